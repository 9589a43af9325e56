//! The model-labelled files. `labels/README.md` gives their forms, and the standard that they follow.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, ensure};

use crate::sources::{read, spelled};

pub const GOOD: &str = include_str!("labels/good.txt");
pub const FAIR: &str = include_str!("labels/fair.txt");
pub const PASSABLE: &str = include_str!("labels/passable.txt");
pub const WEAK: &str = include_str!("labels/weak.txt");
pub const SENSITIVE: &str = include_str!("labels/sensitive.txt");
pub const ADULT: &str = include_str!("labels/adult.txt");
pub const HARMLESS: &str = include_str!("labels/harmless.txt");
pub const OFFENSIVE_ENTRIES: &str = include_str!("labels/offensive-entries.txt");
pub const OFFENSIVE_STEMS: &str = include_str!("labels/offensive-stems.txt");
pub const OFFENSIVE_FRAGMENTS: &str = include_str!("labels/offensive-fragments.txt");
pub const INNOCENT: &str = include_str!("labels/innocent.txt");

/// The words of one of the files above, which are parted by white space. `#` starts a comment line.
pub fn words(file: &str) -> HashSet<String> {
    let lines = file.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).map(str::to_owned).collect()
}

/// How much a solver would like an entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    Lively,
    #[default]
    Familiar,
    Dull,
    Poor,
}

/// Whom an entry is fit for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Harmless,
    Adult,
    Grim,
    Offensive,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub quality: Quality,
    pub tone: Tone,
}

/// One line of a file of marked entries, such as `!+booty call`.
#[derive(Debug, PartialEq, Eq)]
pub struct Label {
    pub marks: Marks,
    pub text: String,
}

impl Label {
    fn parse(line: &str) -> Self {
        let text = line.trim_start_matches(['+', '-', '?', '!', '~', '#']);
        let mut marks = Marks::default();
        for sign in line[..line.len() - text.len()].chars() {
            match sign {
                '+' => marks.quality = Quality::Lively,
                '-' => marks.quality = Quality::Dull,
                '?' => marks.quality = Quality::Poor,
                '!' => marks.tone = Tone::Adult,
                '~' => marks.tone = Tone::Grim,
                _ => marks.tone = Tone::Offensive,
            }
        }
        Self { marks, text: text.to_owned() }
    }
}

/// The files of marked entries, each by the entry's letters.
#[derive(Default)]
pub struct Labels {
    /// Every long entry that was read and is no dictionary word.
    pub phrases: HashMap<String, Label>,
    /// The dictionary words and short entries that earned a mark.
    pub words: HashMap<String, Label>,
    /// Entries that the source lacks or underrates.
    pub added: HashMap<String, Label>,
    /// Texts that the sources would get wrong.
    pub texts: HashMap<String, Label>,
}

impl Labels {
    pub fn read(folder: &Path) -> anyhow::Result<Self> {
        let mut phrases = HashMap::new();
        for initial in 'a'..='z' {
            phrases.extend(marked_entries(&folder.join(format!("phrases/{initial}.txt")))?);
        }
        Ok(Self {
            phrases,
            words: marked_entries(&folder.join("words.txt"))?,
            added: marked_entries(&folder.join("added.txt"))?,
            texts: marked_entries(&folder.join("texts.txt"))?,
        })
    }

    /// The label of an entry that is scored as a phrase.
    pub fn phrase(&self, entry: &str) -> Option<&Label> {
        self.added.get(entry).or_else(|| self.phrases.get(entry))
    }
}

fn marked_entries(path: &Path) -> anyhow::Result<HashMap<String, Label>> {
    let mut labels = HashMap::new();
    for (index, line) in read(path)?.lines().enumerate() {
        let label = Label::parse(line);
        let entry = spelled(&label.text);
        let add = || {
            ensure!(entry.len() >= 2, "an entry needs two letters");
            ensure!(!line.contains(|sign: char| sign.is_ascii_digit()), "digits must be spelt out");
            ensure!(labels.insert(entry, label).is_none(), "it is labelled twice");
            Ok(())
        };
        add().with_context(|| format!("{}, line {}", path.display(), index + 1))?;
    }
    Ok(labels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_come_before_the_text() {
        let marks = Marks { quality: Quality::Lively, tone: Tone::Adult };
        assert_eq!(Label::parse("!+hanky-panky"), Label { marks, text: "hanky-panky".into() });
        assert_eq!(Label::parse("patrol car").marks, Marks::default());
    }
}
