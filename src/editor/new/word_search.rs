//! Starting a word search from a list of words.

use super::term_list;
use crate::editor::dialog::{Field, Form};
use crate::editor::document::Opened;
use crate::editor::mode::Mode;
use crate::editor::state::{Dialog, Editor, Submitted};
use crate::editor::word_search::words;
use crate::puzzle::word_search::Difficulty;
use crate::puzzle::{Grid, WordSearch};

/// A seed is saved in the file, where a short one is easier to read and change.
const SEEDS: u64 = 1_000_000;

pub(crate) fn form() -> Dialog {
    let fields = vec![
        Field::new("Words", "", "one on each line, or with commas").multiline(),
        Field::new("Title", "", ""),
        Field::new("Size", "", "to suit the words, or such as 15 or 20x12"),
    ];
    Form::new("New word search", words::ADVICE, fields).on_submit(start)
}

fn start(editor: &mut Editor, texts: &[&str]) -> Result<Submitted, String> {
    let (words, notices) = words::read(texts[0], 0)?;
    let size = term_list::optional_size(texts[2])?;
    let directions = Difficulty::Medium.directions();
    let search = WordSearch { words, directions, seed: fastrand::u64(..SEEDS), ..WordSearch::default() };
    let mut puzzle = search.into_puzzle(Grid::new(size.unwrap_or_default()));
    *puzzle.details_mut() = editor.settings.config.details.clone();
    puzzle.details_mut().title = texts[1].trim().to_owned();
    let warnings = editor.load(Opened::unsaved(puzzle, notices));
    if let Mode::WordSearch(workbench) = &mut editor.mode {
        workbench.wants_size_to_suit = size.is_none();
    }
    Ok(Submitted::Done(warnings.into()))
}
