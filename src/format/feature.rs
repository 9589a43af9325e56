//! What a puzzle can hold, and which formats hold it. Losses and the manual's table both come from here.

use strum::{IntoStaticStr, VariantArray};

use super::Format;

/// In the order in which losses are reported: what matters most to a solver comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub(super) enum Feature {
    #[strum(serialize = "letters and rebuses")]
    Letters,
    #[strum(serialize = "a partly filled grid")]
    EmptySquares,
    #[strum(serialize = "circles")]
    Circles,
    #[strum(serialize = "shading")]
    Shading,
    #[strum(serialize = "bars")]
    Bars,
    #[strum(serialize = "voids")]
    Voids,
    #[strum(serialize = "clue text")]
    ClueText,
    #[strum(serialize = "italic and bold")]
    Emphasis,
    #[strum(serialize = "enumerations")]
    Enumerations,
    #[strum(serialize = "links between entries")]
    Links,
    #[strum(serialize = "annotations")]
    Annotations,
    #[strum(serialize = "marked definitions")]
    Definitions,
    #[strum(serialize = "title, author, copyright and notes")]
    Details,
    #[strum(serialize = "other fields")]
    OtherFields,
    #[strum(serialize = "contact details")]
    Contact,
    #[strum(serialize = "simple numbering")]
    SimpleNumbers,
    #[strum(serialize = "detached clues")]
    DetachedClues,
    #[strum(serialize = "the language")]
    Language,
    #[strum(serialize = "the choice of symmetry")]
    Symmetry,
    #[strum(serialize = "the rule profile")]
    Rules,
    #[strum(serialize = "locks")]
    Locks,
    #[strum(serialize = "banned words")]
    Banned,
    #[strum(serialize = "preferred words")]
    Preferred,
    #[strum(serialize = "a criss-cross's word list")]
    SourceList,
    #[strum(serialize = "named versions")]
    Versions,
    #[strum(serialize = "the marks on stale, draft and flagged clues")]
    ClueMarks,
    #[strum(serialize = "the targets of broken and doubtful references")]
    Targets,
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
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether this only helps to construct a puzzle, so that no solver would miss it.
    pub fn is_working_aid(self) -> bool {
        matches!(
            self,
            Self::Language
                | Self::Symmetry
                | Self::Rules
                | Self::Locks
                | Self::Banned
                | Self::Preferred
                | Self::SourceList
                | Self::Versions
                | Self::ClueMarks
                | Self::Targets
        )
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
            (Self::Links, Puz | AcrossLite) => Fate::Becomes("\"See\" clues"),
            (Self::Shading | Self::Voids | Self::Enumerations | Self::Links, Cfp)
            | (Self::Emphasis, Puz | AcrossLite) => Fate::Dropped,
            (Self::Annotations | Self::Definitions, Ipuz | Exolve)
            | (Self::OtherFields, Ipuz | Xd | Jpz | Xml)
            | (Self::Letters | Self::EmptySquares | Self::Circles | Self::Shading | Self::Bars, _)
            | (Self::Voids | Self::ClueText | Self::Emphasis | Self::Enumerations | Self::Links, _)
            | (Self::Details, _) => Fate::Kept,
            _ => Fate::Dropped,
        }
    }
}
