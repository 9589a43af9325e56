//! Starting a word search from a list of words.

use super::term_list;
use crate::editor::dialog::{Field, Form};
use crate::editor::document::Opened;
use crate::editor::mode::Mode;
use crate::editor::state::{Dialog, Editor, Question, Response, Submitted};
use crate::editor::word_search::words;
use crate::import::vocabulary::Wanted;
use crate::make::word_search::SEEDS;
use crate::puzzle::word_search::Difficulty;
use crate::puzzle::{Grid, Size, WordSearch};

pub(crate) fn form() -> Dialog {
    let fields = vec![
        Field::new("Words", "", "one on each line, or with commas").multiline(),
        Field::new("Title", "", ""),
        Field::new("Size", "", "to suit the words, or such as 15 or 20x12"),
        term_list::column_field(),
    ];
    Form::new("New word search", words::ADVICE, fields).on_submit(submit)
}

fn submit(editor: &mut Editor, texts: &[&str]) -> Result<Submitted, String> {
    let mut list = words::read(texts[0], term_list::request(Wanted::Words, texts[3])?, 0)?;
    list.notices.extend(term_list::direction_notice(&list.terms));
    let size = term_list::optional_size(texts[2])?;
    let directions = Difficulty::Medium.directions();
    let mut search = WordSearch { directions, seed: fastrand::u64(..SEEDS), ..WordSearch::default() };
    search.add(list.terms);
    let mut puzzle = search.into_puzzle(Grid::new(size.unwrap_or_default()));
    puzzle.set_spelling(&editor.settings.config.spelling);
    *puzzle.details_mut() = editor.settings.config.details.clone();
    puzzle.details_mut().title = texts[1].trim().to_owned();
    if list.summary.is_none() {
        return Ok(Submitted::Done(start(editor, Opened::unsaved(puzzle, list.notices), size)));
    }
    // A guess is put to the user first, while the list can still be changed.
    let question =
        Question::new("Make the word search?", list.notices.join("\n")).choice("y", "Go on", move |editor| {
            start(editor, Opened::unsaved(puzzle.clone(), Vec::new()), size)
        });
    Ok(Submitted::Over(Box::new(Dialog::Question(question))))
}

fn start(editor: &mut Editor, opened: Opened, size: Option<Size>) -> Response {
    let warnings = editor.load(opened);
    if let Mode::WordSearch(workbench) = &mut editor.mode {
        workbench.wants_size_to_suit = size.is_none();
    }
    warnings.into()
}
