//! Telling a reference from text that looks like one.
//!
//! "17-Across" can be nothing else, but "7a" may be an opus, "4d" a price and "3 down" a golf score.
//! Rewriting one of those would spoil a clue unnoticed, while leaving a true reference alone only costs
//! a finding. So the more a form is used for other things, the more the words around it must point at
//! an entry: "See 4d" and "Opposite of 7A" do, and "Cost 4d" and "Like 7A shoes" do not.

use super::tokens::{Class, Token, skip, starts_with};
use crate::puzzle::Direction;

/// Words that may come before a reference without taking its number for themselves, as "Seat" does.
const WORDS_BEFORE: [&str; 24] = [
    "a", "an", "the", "and", "or", "to", "for", "from", "with", "in", "on", "at", "by", "as", "not", "than",
    "after", "before", "about", "around", "answers", "clues", "entries", "both",
];
/// Words that may come after a reference. Any other may be a noun that it describes, as in "3D glasses".
const WORDS_AFTER: [&str; 22] = [
    "and", "or", "is", "are", "was", "has", "for", "to", "in", "with", "of", "on", "at", "as", "that", "who",
    "may", "might", "perhaps", "maybe", "say", "reversed",
];

/// How likely a number with a direction is to be a reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Live,
    Doubtful,
    /// An everyday term in its everyday use, not worth a finding: "shot in 3D".
    Unlikely,
}

/// What comes before a number, from the least suggestive of a reference to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Lead {
    /// "Seat", "Cost".
    OtherWord,
    /// Punctuation, or one of [`WORDS_BEFORE`].
    Connective,
    /// Nothing.
    Start,
    /// "of", "like".
    Comparison,
    /// "see", "cf.", or "With" as the first word.
    Pointer,
}

impl Lead {
    pub fn of(before: &[Token]) -> Self {
        let Some(index) = before.iter().rposition(Token::is_solid) else { return Self::Start };
        let word = &before[index];
        let gap = &before[index + 1..];
        let is_first = !before[..index].iter().any(Token::is_solid);
        if word.is_one_of(&["see", "cf"]) || (is_first && word.is_one_of(&["with"])) {
            Self::Pointer
        } else if gap.iter().any(|token| token.class == Class::Sign) {
            Self::Connective
        } else if word.is_one_of(&["of", "like"]) {
            Self::Comparison
        } else if word.is_one_of(&WORDS_BEFORE) {
            Self::Connective
        } else {
            Self::OtherWord
        }
    }
}

/// What stands between a number and its direction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Joint {
    Nothing,
    Hyphen,
    Space,
}

/// How a number and its direction are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Form {
    /// "17-Across", "4dn": only ever a reference.
    Unmistakable,
    /// "7A", "3 down": a reference after this lead or a stronger one.
    Needs(Lead),
    /// "3D", "1-A": a term in its own right.
    Term,
}

impl Form {
    /// The form of `number`, `joint` and `word`, if `word` can be a direction.
    pub fn of(number: &str, joint: Joint, word: &str) -> Option<(Direction, Self)> {
        use Direction::{Across, Down};
        let is_term = matches!((number, joint, word), ("1", Joint::Hyphen, "A") | ("2" | "3", _, "D" | "d"));
        Some(match (word, joint) {
            ("across", Joint::Space) => (Across, Self::Needs(Lead::Connective)),
            ("down", Joint::Space) => (Down, Self::Needs(Lead::Comparison)),
            ("down", Joint::Hyphen) => (Down, Self::Needs(Lead::Connective)),
            // Acres, and alternating current.
            ("ac" | "AC", Joint::Space) => (Across, Self::Needs(Lead::Pointer)),
            ("Across" | "ACROSS" | "across" | "Ac" | "AC" | "ac", _) => (Across, Self::Unmistakable),
            ("Down" | "DOWN" | "down" | "Dn" | "DN" | "dn", _) => (Down, Self::Unmistakable),
            ("Acrosses" | "ACROSSES" | "acrosses", _) => (Across, Self::Unmistakable),
            ("Downs" | "DOWNS", Joint::Hyphen) => (Down, Self::Unmistakable),
            ("downs", Joint::Hyphen) => (Down, Self::Needs(Lead::Comparison)),
            (_, Joint::Space) | ("a" | "d", Joint::Hyphen) => return None,
            ("A", _) if is_term => (Across, Self::Term),
            ("D" | "d", _) if is_term => (Down, Self::Term),
            ("A" | "a", _) => (Across, Self::Needs(Lead::Start)),
            ("D", _) => (Down, Self::Needs(Lead::Start)),
            // Old pence.
            ("d", _) => (Down, Self::Needs(Lead::Pointer)),
            _ => return None,
        })
    }

    /// Judges this form between the tokens `before` and `after` it.
    pub fn verdict(self, joint: Joint, before: &[Token], after: &[Token]) -> Verdict {
        let lead = Lead::of(before);
        let needed = match self {
            Self::Unmistakable => return Verdict::Live,
            Self::Needs(lead) => lead,
            Self::Term => Lead::Pointer,
        };
        let is_possessive =
            matches!(after, [mark, s, ..] if mark.is_one_of(&["'", "’"]) && s.is_one_of(&["s"]));
        if stands_apart(before, after) && (lead >= needed || is_possessive) {
            return Verdict::Live;
        }
        let last_word = before.iter().rfind(|token| token.is_solid());
        let is_everyday = describes_next_word(after)
            || last_word.is_some_and(|word| word.is_one_of(&["in", "not"]))
            || (joint == Joint::Hyphen && lead != Lead::Comparison);
        if self == Self::Term && is_everyday { Verdict::Unlikely } else { Verdict::Doubtful }
    }
}

/// Whether what lies between `before` and `after` belongs to neither of the words beside it.
pub(super) fn stands_apart(before: &[Token], after: &[Token]) -> bool {
    Lead::of(before) != Lead::OtherWord && !describes_next_word(after)
}

fn describes_next_word(after: &[Token]) -> bool {
    if starts_with(after, Class::Hyphen) {
        return starts_with(&after[1..], Class::Word);
    }
    let next = skip(after, Class::Space).first();
    next.is_some_and(|word| word.class == Class::Word && !word.is_one_of(&WORDS_AFTER))
}

/// Whether `tokens` only join the items of a list, as ", " and " or " do.
pub(super) fn only_join(tokens: &[Token]) -> bool {
    let joins = |token: &Token| token.is_one_of(&[",", ";", ".", "/", "&", "+", "and", "or"]);
    tokens.iter().all(|token| token.class == Class::Space || joins(token))
}
