//! The warnings and refusals that several readers share.

use crate::format::FormatError;
use crate::text::printable;

pub(in crate::format) const LOST_STYLES: &str =
    "styles other than italic and bold (such as underlining, links and pictures) are not kept; their text is";
pub(in crate::format) const LOST_EMPHASIS: &str =
    "italic and bold are kept in clues only, so the title and notes are plain";
pub(in crate::format) const LOST_PROGRESS: &str =
    "the solver's progress is not kept; the grid shows the solution";
pub(in crate::format) const LOST_WORD_BREAKS: &str = "the word breaks in answers are not kept";
pub(in crate::format) const LOST_GIVENS: &str =
    "letters that are given to the solver become ordinary letters";
pub(in crate::format) const LOST_ALTERNATIVES: &str =
    "a square with several right answers keeps only the first";
pub(in crate::format) const LOST_DECORATION: &str =
    "pictures, corner marks and other decorations of squares are not kept";
pub(in crate::format) const DIAGRAMLESS: &str =
    "this diagramless puzzle opens as an ordinary one, with its black squares";

const MOST_WARNINGS: usize = 30;

/// Lines for the user, each once.
#[derive(Default)]
pub(in crate::format) struct Warnings(Vec<String>);

impl Warnings {
    pub fn add(&mut self, line: &str) {
        if self.0.len() < MOST_WARNINGS && !self.0.iter().any(|known| known == line) {
            self.0.push(line.to_owned());
        }
    }

    /// Adds `line` before the others, as the one that matters most.
    pub fn add_first(&mut self, line: String) {
        self.0.insert(0, line);
    }

    pub fn add_if(&mut self, applies: bool, line: &str) {
        if applies {
            self.add(line);
        }
    }

    pub fn into_lines(self) -> Vec<String> {
        self.0
    }
}

pub(in crate::format) fn too_many(limit: usize, things: &str) -> FormatError {
    FormatError::new(format!("the file has more than {limit} {things}, so it is damaged or no crossword"))
}

/// Enough of a file's text to find it by, for a message.
pub(in crate::format) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 60;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
