//! Superscripts and subscripts as the Unicode characters for them, so that 10⁶ does not become 106.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Script {
    Super,
    Sub,
}

const ORDINARY: &str = "0123456789+-−=()nx";

impl Script {
    /// `text` raised or lowered, if Unicode has all its characters in that form.
    pub fn spell(self, text: &str) -> Option<String> {
        let shifted = match self {
            Self::Super => "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿˣ",
            Self::Sub => "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₙₓ",
        };
        let shift = |character| shifted.chars().nth(ORDINARY.chars().position(|known| known == character)?);
        text.chars().map(shift).collect()
    }
}
