//! Reading xd: one line of the clues.

use crate::puzzle::{Direction, Entry, Labeling};

/// `A1. text ~ ANSWER`, or `A1 ^Key: value`.
pub(super) struct ClueLine<'a> {
    pub direction: Option<Direction>,
    /// With its letter.
    pub label: &'a str,
    pub rest: &'a str,
    pub is_data: bool,
}

impl<'a> ClueLine<'a> {
    pub fn parse(line: &'a str) -> Option<Self> {
        let end = line.find(|c: char| c == '.' || c.is_whitespace())?;
        let (label, rest) = line.split_at(end);
        let direction = match label.chars().next()? {
            'A' | 'a' => Some(Direction::Across),
            'D' | 'd' => Some(Direction::Down),
            _ => None,
        };
        let number = label.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(label);
        let (rest, is_data) = match rest.strip_prefix('.') {
            Some(text) => (text, false),
            None => (rest.trim_start().strip_prefix('^')?, true),
        };
        number.starts_with(|c: char| c.is_ascii_digit()).then_some(Self { direction, label, rest, is_data })
    }

    pub fn number(&self) -> &'a str {
        if self.direction.is_some() { &self.label[1..] } else { self.label }
    }

    pub fn entry(&self, labeling: &Labeling, direction: Direction) -> Option<Entry> {
        labeling.entry_numbered(self.number().parse().ok()?, direction).copied()
    }

    /// The text and the answer. Older files may have ` ~ ` in the text, and newer ones several answers.
    pub fn split(&self, letters: &str) -> (&'a str, &'a str) {
        let rest = self.rest;
        let parts = |(at, _): (usize, &str)| {
            let text = &rest[..at];
            let after = &rest[at + 1..];
            // Text that was copied from a web page may have non-breaking spaces.
            let is_spaced =
                text.ends_with(char::is_whitespace) && after.chars().next().is_none_or(char::is_whitespace);
            is_spaced.then(|| (text, after.split_whitespace().next().unwrap_or_default()))
        };
        let mut splits = rest.match_indices('~').filter_map(parts);
        let is_answer = |(_, answer): &(&str, &str)| !answer.chars().any(char::is_lowercase);
        let matching = splits.clone().find(|(_, answer)| spells(answer, letters));
        matching.or_else(|| splits.clone().find(is_answer)).or_else(|| splits.next()).unwrap_or((rest, ""))
    }
}

/// Whether `answer` is `letters`, apart from case and word breaks.
pub(super) fn spells(answer: &str, letters: &str) -> bool {
    let bare = |text: &'_ str| {
        text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase).collect::<String>()
    };
    !answer.is_empty() && answer.len() * 4 >= letters.len() && bare(answer) == bare(letters)
}
