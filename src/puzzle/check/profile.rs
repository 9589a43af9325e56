//! One publisher's rules, with all that they inherit worked in.

use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::Rule;
use crate::puzzle::{Size, Symmetry, UnknownName};

/// How many of an entry's squares must be *checked*, that is, in a crossing entry as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Checking {
    Full,
    /// At least half, with never three unchecked in a row, nor two at either end.
    Half,
    Any,
}

impl Checking {
    /// What is wrong with an entry whose squares are `checked` so, in words that follow its name.
    pub fn fault(self, checked: &[bool]) -> Option<&'static str> {
        match self {
            Self::Full if checked.contains(&false) => Some("has an unchecked letter"),
            Self::Full | Self::Any => None,
            _ if checked.starts_with(&[false; 2]) => Some("starts with two unchecked letters"),
            _ if checked.ends_with(&[false; 2]) => Some("ends with two unchecked letters"),
            _ if checked.windows(3).any(|run| run == [false; 3]) => {
                Some("has three unchecked letters in a row")
            }
            _ if 2 * checked.iter().filter(|&&is_checked| is_checked).count() < checked.len() => {
                Some("has fewer than half of its letters checked")
            }
            Self::Half => None,
        }
    }
}

impl FromStr for Checking {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("checking rule", name, Self::VARIANTS, Self::into)
    }
}

/// A limit for one size, or for every size. A `most` of `None` lifts an inherited one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Limit {
    pub size: Option<Size>,
    pub most: Option<usize>,
}

/// One line of a profile.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Setting {
    Description(String),
    MinLength(usize),
    Checking(Checking),
    Symmetries(Vec<Symmetry>),
    MaxWords(Vec<Limit>),
    MaxBlocks(Vec<Limit>),
    MaxShared(usize),
    Ignore(Vec<Rule>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Profile {
    pub name: String,
    /// A few words for a list of profiles; may be empty.
    pub description: String,
    /// The fewest squares in an entry.
    pub min_length: usize,
    pub checking: Checking,
    /// The grid must have one of these, the usual one first. If there are none, any grid will do.
    pub symmetries: Vec<Symmetry>,
    /// The longest run of letters that two answers may share; 0 lifts the rule.
    pub max_shared: usize,
    /// Later limits override earlier ones.
    word_limits: Vec<Limit>,
    block_limits: Vec<Limit>,
    ignored: Vec<Rule>,
}

impl Profile {
    /// The profile that applies when nothing names another.
    pub const DEFAULT_NAME: &str = "american";

    /// The result of `settings`, of which later ones win.
    pub(super) fn new<'a>(name: &str, settings: impl Iterator<Item = &'a Setting>) -> Self {
        let mut profile = Self {
            name: name.to_owned(),
            description: String::new(),
            min_length: 0,
            checking: Checking::Any,
            symmetries: Vec::new(),
            max_shared: 0,
            word_limits: Vec::new(),
            block_limits: Vec::new(),
            ignored: Vec::new(),
        };
        for setting in settings.cloned() {
            match setting {
                Setting::Description(text) => profile.description = text,
                Setting::MinLength(length) => profile.min_length = length,
                Setting::Checking(checking) => profile.checking = checking,
                Setting::Symmetries(symmetries) => profile.symmetries = symmetries,
                Setting::MaxWords(limits) => profile.word_limits.extend(limits),
                Setting::MaxBlocks(limits) => profile.block_limits.extend(limits),
                Setting::MaxShared(length) => profile.max_shared = length,
                Setting::Ignore(rules) => profile.ignored = rules,
            }
        }
        profile
    }

    pub fn max_words(&self, size: Size) -> Option<usize> {
        limit_for(&self.word_limits, size)
    }

    pub fn max_blocks(&self, size: Size) -> Option<usize> {
        limit_for(&self.block_limits, size)
    }

    pub fn ignores(&self, rule: Rule) -> bool {
        self.ignored.contains(&rule)
    }
}

fn limit_for(limits: &[Limit], size: Size) -> Option<usize> {
    limits.iter().rfind(|limit| limit.size.is_none_or(|own| own == size))?.most
}
