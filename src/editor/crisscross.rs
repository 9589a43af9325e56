//! Starting a free-form crossword from a list of words and clues.

use std::cell::RefCell;
use std::sync::atomic::AtomicBool;

use super::overlay::{Field, Form};
use super::{Document, Editor, term_list};
use crate::format::vocabulary::Wanted;
use crate::layout::crisscross::{self, Crisscross, MOST_WORDS};
use crate::puzzle::Puzzle;
use crate::text::counted;

const ADVICE: &str = "Type or paste the words, or give the name of a file that holds them. \
Clues are optional, and a spreadsheet's two columns will do.";

impl Editor {
    pub(super) fn ask_for_crisscross(&mut self) {
        let fields = vec![
            Field::new("Words", "", "one on each line, such as cat: Mouser").multiline(),
            Field::new("Title", "", ""),
            Field::new("Size", "", "to suit the words, or at most such as 15"),
        ];
        // The form stays open once for words that are left out, while they can still be changed.
        let warned_of = RefCell::new(String::new());
        self.show(Form::submitting("Crossword from a word list", ADVICE, fields, move |editor, texts| {
            let mut list = term_list::read(texts[0], Wanted::WordsAndClues, MOST_WORDS)?;
            if list.terms.is_empty() {
                return Err("There are no words yet: put one on each line.".to_owned());
            }
            let terms: Vec<_> = list.terms.iter().map(|term| (&*term.word, &*term.clue)).collect();
            let limit = term_list::optional_size(texts[2])?;
            let Crisscross { puzzle, left_out } = crisscross::make(&terms, limit, 0, &AtomicBool::new(false));
            let named = crisscross::named(&terms, &left_out);
            let puzzle = puzzle.ok_or_else(|| format!("No word can be placed: {named}."))?;
            if !left_out.is_empty() {
                let count = counted(left_out.len(), "word");
                if warned_of.replace(named.clone()) != named {
                    return Err(format!(
                        "{count} will not go in. Change the list, or Enter goes on without: {named}."
                    ));
                }
                list.notices.push(format!("Left out: {named}."));
            }
            editor.start_crisscross(puzzle, texts[1], list.notices);
            Ok(())
        }));
    }

    fn start_crisscross(&mut self, mut puzzle: Puzzle, title: &str, warnings: Vec<String>) {
        *puzzle.details_mut() = self.config.details.clone();
        title.trim().clone_into(&mut puzzle.details_mut().title);
        let [clue, print] = ["edit-clue", "print"].map(|name| self.keymap.route(name));
        self.inform(format!("Every word is in. {clue} edits a clue, and {print} prints the worksheet."));
        self.load_unsaved(Document { warnings, ..Document::untitled(puzzle) });
        let first = self.labeling.all_entries().next().map(|entry| entry.span());
        if let Some(first) = first {
            self.go_to_span(first);
        }
    }
}
