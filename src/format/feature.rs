//! What a puzzle can hold, and which formats hold it. Losses and the manual's table both come from here.

use super::Format;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feature {
    Letters,
    EmptySquares,
    Circles,
    Shading,
    Bars,
    Voids,
    ClueText,
    Emphasis,
    Enumerations,
    Links,
    Details,
    OtherFields,
    Contact,
    SimpleNumbers,
    Symmetry,
    Rules,
    Locks,
    Banned,
    DetachedClues,
    StaleClues,
    BrokenReferences,
}

/// What becomes of a feature in a format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    Kept,
    Dropped,
    /// Something else stands in for it.
    Becomes(&'static str),
    /// Dropping it would change the puzzle itself.
    Refused,
}

impl Feature {
    pub const ALL: [Self; 21] = [
        Self::Letters,
        Self::EmptySquares,
        Self::Circles,
        Self::Shading,
        Self::Bars,
        Self::Voids,
        Self::ClueText,
        Self::Emphasis,
        Self::Enumerations,
        Self::Links,
        Self::Details,
        Self::OtherFields,
        Self::Contact,
        Self::SimpleNumbers,
        Self::Symmetry,
        Self::Rules,
        Self::Locks,
        Self::Banned,
        Self::DetachedClues,
        Self::StaleClues,
        Self::BrokenReferences,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Letters => "letters and rebuses",
            Self::EmptySquares => "a partly filled grid",
            Self::Circles => "circles",
            Self::Shading => "shading",
            Self::Bars => "bars",
            Self::Voids => "voids",
            Self::ClueText => "clue text",
            Self::Emphasis => "italic and bold",
            Self::Enumerations => "enumerations",
            Self::Links => "links between entries",
            Self::Details => "title, author, copyright and notes",
            Self::OtherFields => "other fields",
            Self::Contact => "contact details",
            Self::SimpleNumbers => "simple numbering",
            Self::Symmetry => "the choice of symmetry",
            Self::Rules => "the rule profile",
            Self::Locks => "locks",
            Self::Banned => "banned words",
            Self::DetachedClues => "detached clues",
            Self::StaleClues => "the marks on stale clues",
            Self::BrokenReferences => "the targets of broken references",
        }
    }

    pub fn fate_in(self, format: Format) -> Fate {
        use Format::{AcrossLite, Cfp, Exolve, Ipuz, Jpz, Puz, Text, Xd, Xml};
        match (self, format) {
            (_, Text) => Fate::Kept,
            (Self::EmptySquares, AcrossLite) | (Self::Bars, Puz | AcrossLite | Cfp) => Fate::Refused,
            (Self::Shading, Puz | AcrossLite) => Fate::Becomes("circles"),
            (Self::Voids, Puz | AcrossLite | Exolve) => Fate::Becomes("black squares"),
            (Self::Enumerations, Puz | AcrossLite) => Fate::Becomes("clue text"),
            (Self::SimpleNumbers, _) => Fate::Becomes("standard numbers"),
            (Self::Shading | Self::Voids | Self::Enumerations, Cfp)
            | (Self::Emphasis, Puz | AcrossLite)
            | (Self::Links, Puz | AcrossLite | Cfp) => Fate::Dropped,
            (Self::OtherFields, Ipuz | Xd | Jpz | Xml)
            | (Self::Letters | Self::EmptySquares | Self::Circles | Self::Shading | Self::Bars, _)
            | (Self::Voids | Self::ClueText | Self::Emphasis | Self::Enumerations | Self::Links, _)
            | (Self::Details, _) => Fate::Kept,
            _ => Fate::Dropped,
        }
    }
}
