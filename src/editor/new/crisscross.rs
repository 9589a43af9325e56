//! Starting a free-form crossword from a list of words and clues. The form stays open while a job lays it out.

use super::term_list;
use crate::editor::dialog::{Field, Form};
use crate::editor::document::Opened;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Question, Submitted};
use crate::import::vocabulary::Wanted;
use crate::make::crisscross::{self, Crisscross, MOST_WORDS};
use crate::puzzle::{Puzzle, SourceList};
use crate::text::counted;

const ADVICE: &str = "Type or paste the words, or give the name of a file that holds them. \
Clues are optional, and a spreadsheet's two columns will do.";

pub(crate) fn form() -> Dialog {
    let fields = vec![
        Field::new("Words", "", "one on each line, such as cat: Mouser").multiline(),
        Field::new("Title", "", ""),
        Field::new("Size", "", "to suit the words, or a limit such as 15"),
        term_list::column_field(),
    ];
    Form::new("Crossword from a word list", ADVICE, fields).on_submit(lay_out)
}

fn lay_out(editor: &mut Editor, texts: &[&str]) -> Result<Submitted, String> {
    let mut list =
        term_list::read(texts[0], term_list::request(Wanted::WordsAndClues, texts[3])?, MOST_WORDS)?;
    let limit = term_list::optional_size(texts[2])?;
    if list.terms.is_empty() {
        return Err("There are no words yet: put one on each line.".to_owned());
    }
    let mut details = editor.settings.config.details.clone();
    details.title = texts[1].trim().to_owned();
    list.notices.extend(term_list::direction_notice(&list.terms));
    let source = SourceList { terms: list.terms, limit, seed: 0 };
    let spelling = editor.settings.config.spelling.clone();
    Ok(Submitted::Waiting(editor.jobs.spawn(move |worker| {
        let Crisscross { mut puzzle, left_out } =
            crisscross::make(&source, &spelling, worker.until_dropped());
        if let Some(puzzle) = &mut puzzle {
            *puzzle.details_mut() = details;
        }
        let left_out = crisscross::named(&source.terms, &left_out);
        worker.reply(move |editor| take_layout(editor, puzzle, &left_out, list.notices));
    })))
}

/// Whatever was guessed or left out is put to the user first, while the list can still be changed.
fn take_layout(editor: &mut Editor, puzzle: Option<Puzzle>, left_out: &str, mut notices: Vec<String>) {
    let Some(Dialog::Form(form, _)) = editor.dialogs.top_mut() else { return };
    form.job = None;
    let Some(puzzle) = puzzle else {
        form.error = Some(format!("No word can be placed: {left_out}."));
        return;
    };
    if !left_out.is_empty() {
        notices.push(format!("Left out: {left_out}."));
    }
    if notices.is_empty() {
        let message = start(editor, puzzle);
        return editor.respond(message);
    }
    let question = Question::new("Make the crossword?", notices.join("\n"));
    editor.respond(question.choice("y", "Go on", move |editor| start(editor, puzzle.clone())));
}

fn start(editor: &mut Editor, puzzle: Puzzle) -> Message {
    let warnings = editor.load(Opened::unsaved(puzzle, Vec::new()));
    editor.document.go_to_first_entry();
    Message::info(format!("Placed {}.", counted(editor.document.labeling().word_count(), "word")))
        .tip(Command::EditClue, "edits a clue")
        .tip(Command::Print, "prints the worksheet")
        .after(warnings)
}
