//! The wording of a crossword's clues.

use super::job::Job;
use crate::print::wording::fill;
use crate::puzzle::markup::{self, Emphasis, Part, Run};
use crate::puzzle::{Clue, Direction, Entry, Spelling, enumeration};
use crate::words::Lexicon;

const PLAIN: Emphasis = Emphasis { bold: false, italic: false };
const BOLD: Emphasis = Emphasis { bold: true, italic: false };

impl Job<'_> {
    /// What follows the entry's number with no space between: ",4" for a British "1,4".
    pub fn further_numbers(&self, entry: &Entry) -> String {
        if !self.settings.british {
            return String::new();
        }
        let number = |linked| format!(",{}", self.short_name(linked, entry.direction()));
        self.linked_entries(entry).map(number).collect()
    }

    /// The clue as a solver sees it.
    pub fn clue(&self, entry: &Entry) -> Vec<Run> {
        let mut runs = Vec::new();
        // Joined up again, so that nothing shows where a definition ends.
        for run in self.clue_parts(entry).into_iter().flat_map(|part| part.runs) {
            markup::push(&mut runs, &run.text, run.emphasis);
        }
        runs
    }

    /// The clue with its definitions set apart.
    pub fn clue_parts(&self, entry: &Entry) -> Vec<Part> {
        if let Some(head) = self.link_heads.get(&entry.span())
            && self.puzzle.clue(entry).is_none()
        {
            let name = if self.settings.british {
                self.short_name(head, entry.direction())
            } else {
                self.wording.entry(head)
            };
            return vec![part(fill(&self.wording.see, "entry", name), PLAIN)];
        }
        let Some(clue) = self.puzzle.clues().get(entry.span()) else { return Vec::new() };
        let mut parts = markup::parts(&clue.full_text());
        if !self.settings.british {
            let names = self.linked_entries(entry).map(|linked| format!("& {} ", self.wording.entry(linked)));
            parts.insert(0, part(names.collect(), BOLD));
        } else if clue.enumeration.is_empty() && enumeration::split(&clue.plain()).1.is_empty() {
            parts.push(part(format!(" ({})", self.enumeration(entry, clue)), PLAIN));
        }
        parts
    }

    /// The entries that continue the answer of `entry`.
    pub fn linked_entries(&self, entry: &Entry) -> impl Iterator<Item = &Entry> {
        let clue = self.puzzle.clues().get(entry.span());
        clue.into_iter().flat_map(|clue| &clue.linked).filter_map(|&span| self.labeling.entry(span))
    }

    /// The number of `entry`, and its direction only if a reader of the list for `listed` could mistake it.
    fn short_name(&self, entry: &Entry, listed: Direction) -> String {
        let has_namesake = self.labeling.entry_numbered(entry.number(), entry.direction().other()).is_some();
        if has_namesake && entry.direction() != listed {
            self.wording.entry(entry)
        } else {
            entry.number().to_string()
        }
    }

    /// The lengths of the answer's words, as the built-in list parts them. Linked entries that it does
    /// not know as a whole are taken to be a word or phrase each.
    fn enumeration(&self, entry: &Entry, clue: &Clue) -> String {
        let grid = self.puzzle.grid();
        let is_english = self.puzzle.language.is_none_or(|language| language.is_english());
        let lexicon = Lexicon::builtin();
        let listed = |answer: String| {
            let is_plain = is_english && answer.bytes().all(|letter| letter.is_ascii_alphanumeric());
            is_plain.then(|| Spelling::default().enumeration(&lexicon.text(&answer)))
        };
        let whole = clue.answer(entry.span(), grid).and_then(listed);
        if let Some(lengths) = whole.filter(|lengths| lengths.contains([',', '-'])) {
            return lengths;
        }
        let own = |span| {
            let length = || Clue::default().answer_length(span, grid).to_string();
            grid.answer(span).and_then(listed).unwrap_or_else(length)
        };
        clue.spans(entry.span()).map(own).collect::<Vec<_>>().join(",")
    }
}

fn part(text: String, emphasis: Emphasis) -> Part {
    Part { runs: vec![Run { text, emphasis }], is_definition: false }
}
