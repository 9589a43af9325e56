//! Starting a free-form crossword from a list of words and clues.

use std::cell::RefCell;

use super::overlay::{Field, Form};
use super::{Document, Editor, term_list};
use crate::import::vocabulary::{Vocabulary, Wanted};
use crate::limits::Limits;
use crate::make::crisscross::{self, Crisscross, MOST_WORDS};
use crate::puzzle::{Puzzle, Size};
use crate::text::counted;

const ADVICE: &str = "Type or paste the words, or give the name of a file that holds them. \
Clues are optional, and a spreadsheet's two columns will do.";

/// A list, and the crossword that it gave.
struct Attempt {
    list: Vocabulary,
    limit: Option<Size>,
    puzzle: Puzzle,
    /// The words that are not in it, with their causes, or `""`.
    left_out: String,
}

impl Attempt {
    fn new(list: Vocabulary, limit: Option<Size>) -> Result<Self, String> {
        if list.terms.is_empty() {
            return Err("There are no words yet: put one on each line.".to_owned());
        }
        let terms: Vec<_> = list.terms.iter().map(|term| (&*term.word, &*term.clue)).collect();
        let Crisscross { puzzle, left_out } = crisscross::make(&terms, limit, 0, Limits::NONE);
        let left_out = crisscross::named(&terms, &left_out);
        let puzzle = puzzle.ok_or_else(|| format!("No word can be placed: {left_out}."))?;
        Ok(Self { list, limit, puzzle, left_out })
    }
}

impl Editor {
    pub(super) fn ask_for_crisscross(&mut self) {
        let fields = vec![
            Field::new("Words", "", "one on each line, such as cat: Mouser").multiline(),
            Field::new("Title", "", ""),
            Field::new("Size", "", "to suit the words, or a limit such as 15"),
        ];
        // The form stays open once for words that are left out, while they can still be changed.
        let refused = RefCell::new(None::<Attempt>);
        self.show(Form::submitting("Crossword from a word list", ADVICE, fields, move |editor, texts| {
            let list = term_list::read(texts[0], Wanted::WordsAndClues, MOST_WORDS)?;
            let limit = term_list::optional_size(texts[2])?;
            let confirmed = refused.take().filter(|last| last.list == list && last.limit == limit);
            let is_confirmed = confirmed.is_some();
            let attempt = confirmed.map_or_else(|| Attempt::new(list, limit), Ok)?;
            if !is_confirmed && !attempt.left_out.is_empty() {
                let objection =
                    format!("Change these, or press Enter to go on without them: {}.", attempt.left_out);
                refused.replace(Some(attempt));
                return Err(objection);
            }
            editor.start_crisscross(attempt, texts[1]);
            Ok(())
        }));
    }

    fn start_crisscross(&mut self, Attempt { list, mut puzzle, left_out, .. }: Attempt, title: &str) {
        *puzzle.details_mut() = self.config.details.clone();
        title.trim().clone_into(&mut puzzle.details_mut().title);
        let [clue, print] = ["edit-clue", "print"].map(|name| self.keymap.route(name));
        let count = counted(list.terms.len(), "word");
        self.inform(format!("Placed {count}. {clue} edits a clue, and {print} prints the worksheet."));
        let left_out = (!left_out.is_empty()).then(|| format!("Left out: {left_out}."));
        let warnings = left_out.into_iter().chain(list.notices).collect();
        self.load_unsaved(Document { warnings, ..Document::untitled(puzzle) });
        self.go_to_first_entry();
    }
}
