//! The sections that list words: `- word`, with `Clue: text` below if it has one.

use super::escape::{escape, unescape};
use super::sections::{self, Sections};
use crate::format::FormatError;
use crate::format::text::lines::{Line, quoted};
use crate::puzzle::{Puzzle, SourceList, Term};

pub(super) fn write(puzzle: &Puzzle) -> Vec<(&'static str, String)> {
    let mut written = vec![(sections::PREFERRED, write_terms(puzzle.preferred()))];
    if let Some(source) = puzzle.source_list() {
        let size = source.limit.map(|limit| format!("Size: {limit}\n")).unwrap_or_default();
        written.push((sections::CRISSCROSS, format!("{size}Seed: {}\n", source.seed)));
        written.push((sections::CRISSCROSS_WORDS, write_terms(&source.terms)));
    }
    written
}

pub(super) fn read(sections: &Sections, puzzle: &mut Puzzle) -> Result<(), FormatError> {
    puzzle.set_preferred(read_terms(sections.get(sections::PREFERRED)));
    let settings = sections.get(sections::CRISSCROSS);
    let terms = read_terms(sections.get(sections::CRISSCROSS_WORDS));
    if settings.is_empty() && terms.is_empty() {
        return Ok(());
    }
    let mut source = SourceList { terms, ..SourceList::default() };
    sections::read_settings(settings, |key, value| {
        match key {
            "size" => source.limit = Some(value.parse().map_err(|error| format!("{error}"))?),
            "seed" => source.seed = seed(&value)?,
            _ => return Err(format!("{} is no setting: use Size or Seed", quoted(key))),
        }
        Ok(())
    })?;
    puzzle.set_source_list(Some(source));
    Ok(())
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| format!("{} is no seed: use a whole number", quoted(text)))
}

pub(super) fn write_terms(terms: &[Term]) -> String {
    let mut text = String::new();
    for term in terms {
        // The bullet keeps a word from being read as a heading or a clue.
        text += format!("- {}", escape(&term.word, &[])).trim_end();
        text += "\n";
        if !term.clue.is_empty() {
            text += &format!("  Clue: {}\n", escape(&term.clue, &[]));
        }
    }
    text
}

/// A word that was typed in without its bullet is a word too.
pub(super) fn read_terms(lines: &[Line]) -> Vec<Term> {
    let mut terms: Vec<Term> = Vec::new();
    for (_, line) in lines {
        if let Some((key, clue)) = line.split_once(':')
            && key.trim().eq_ignore_ascii_case("clue")
            && let Some(term) = terms.last_mut().filter(|term| term.clue.is_empty())
        {
            term.clue = unescape(clue);
        } else {
            terms.push(Term { word: unescape(line.strip_prefix('-').unwrap_or(line)), clue: String::new() });
        }
    }
    terms
}
