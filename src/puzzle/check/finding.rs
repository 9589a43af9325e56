//! What a check reports, and how its one-line messages are put together.

use std::fmt::Display;

use strum::{IntoStaticStr, VariantArray};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Profile, Rule};
use crate::puzzle::Position;
use crate::text::printable;

/// After this many findings of one rule and level, the rest are folded into one.
const MOST_LISTED: usize = 50;
/// The columns that a quoted answer or clue may take in a message.
const QUOTE_WIDTH: usize = 21;
/// The columns of a whole message.
const MESSAGE_WIDTH: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Level {
    Error,
    Warning,
}

impl Level {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub rule: Rule,
    pub level: Level,
    /// One line that is safe to print and fits 80 columns.
    pub message: String,
    /// The squares at fault, beginning with the best one to go to. Limits and detached clues have none.
    pub squares: Vec<Position>,
}

impl Finding {
    /// Whether this is work still to do rather than a fault, so that its squares are not worth marking.
    pub fn is_unfinished(&self) -> bool {
        matches!(
            self.rule,
            Rule::DetachedClue
                | Rule::Unfilled
                | Rule::MissingClue
                | Rule::DraftClue
                | Rule::MissingEnumeration
        )
    }
}

/// Collects the findings that a profile wants.
pub(crate) struct Report<'a> {
    profile: &'a Profile,
    /// For each level and rule: how many there were, and those listed.
    lists: [[(usize, Vec<Finding>); Rule::VARIANTS.len()]; 2],
}

impl<'a> Report<'a> {
    pub fn new(profile: &'a Profile) -> Self {
        Self { profile, lists: Default::default() }
    }

    /// `message` is called only if the finding is listed on its own.
    pub fn add(
        &mut self,
        rule: Rule,
        level: Level,
        squares: impl IntoIterator<Item = Position>,
        message: impl FnOnce() -> String,
    ) {
        if self.profile.ignores(rule) {
            return;
        }
        let (count, list) = &mut self.lists[level as usize][rule as usize];
        *count += 1;
        match list.get_mut(MOST_LISTED) {
            Some(rest) => rest.squares.extend(squares),
            None => list.push(Finding { rule, level, message: message(), squares: Vec::from_iter(squares) }),
        }
    }

    pub fn finish(self) -> Vec<Finding> {
        let mut findings = Vec::new();
        for (count, mut list) in self.lists.into_iter().flatten() {
            if count > list.len() {
                let rest = &mut list[MOST_LISTED];
                rest.message = format!("{} more {} findings", count - MOST_LISTED, rest.rule.name());
            }
            findings.append(&mut list);
        }
        findings
    }
}

/// The user's `text`, made safe and short enough to quote.
pub(crate) fn brief(text: &str) -> String {
    let text = printable(text);
    if text.width() <= QUOTE_WIDTH {
        return text;
    }
    let mut width = "...".len();
    let fits = |character: &char| {
        width += character.width().unwrap_or(0);
        width <= QUOTE_WIDTH
    };
    text.chars().take_while(fits).collect::<String>() + "..."
}

/// `heading`, then as many of `names` as fit in a message, then how many more there are.
pub(crate) fn naming(heading: &str, names: impl ExactSizeIterator<Item = String>) -> String {
    let count = names.len();
    let mut shown = heading.to_owned();
    let mut message = shown.clone();
    for (place, name) in names.enumerate() {
        shown += if place == 0 { ": " } else { ", " };
        shown += &name;
        let longer = match count - place - 1 {
            0 => shown.clone(),
            more => format!("{shown} and {more} more"),
        };
        if longer.width() > MESSAGE_WIDTH {
            break;
        }
        message = longer;
    }
    message
}

/// "1-Across", "1-Across and 2-Down" or "1-Across, 2-Down and 5 more".
pub(super) fn listed(items: &[impl Display]) -> String {
    match items {
        [] => String::new(),
        [only] => only.to_string(),
        [first, second] => format!("{first} and {second}"),
        [first, second, third] => format!("{first}, {second} and {third}"),
        [first, second, rest @ ..] => format!("{first}, {second} and {} more", rest.len()),
    }
}
