//! The rules that a puzzle is checked by.

use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use crate::puzzle::UnknownName;

/// Findings of one level are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Rule {
    ShortEntry,
    Unchecked,
    Disconnected,
    Asymmetric,
    WordCount,
    BlockCount,
    Duplicate,
    BrokenReference,
    DoubtfulReference,
    BrokenLink,
    WrongEnumeration,
    StaleClue,
    FlaggedClue,
    RelatedEntries,
    SharedRun,
    AnswerInClue,
    RepeatedClue,
    PastClue,
    LowScore,
    WeakCrossing,
    DetachedClue,
    Unfilled,
    MissingClue,
    DraftClue,
    MissingEnumeration,
}

impl Rule {
    /// The name in JSON and in profiles.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl FromStr for Rule {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("rule", name, Self::VARIANTS, Self::name)
    }
}
