//! Changing the word list that a free-form crossword was made from, which lays it out anew.

use super::cluing::clued_entry;
use crate::editor::dialog::{Field, Form};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::jobs::Job;
use crate::editor::message::Message;
use crate::editor::new::term_list;
use crate::editor::state::{Dialog, Editor, Menu, Response, Submitted};
use crate::import::vocabulary::Wanted;
use crate::make::crisscross::{self, Crisscross, MOST_WORDS};
use crate::puzzle::{Clue, Entry, Puzzle, SourceList, Term};
use crate::text::counted;

const WAITING_TITLE: &str = "Laying out the words";

/// The clue that `puzzle` has for `answer`.
fn clue_for<'a>(puzzle: &'a Puzzle, answer: &str) -> Option<&'a Clue> {
    puzzle.clues().placed.values().find(|clue| clue.written_for == answer)
}

/// The puzzle's list, with the clues as they have since been edited.
fn present_list(editor: &Editor) -> SourceList {
    let puzzle = editor.document.puzzle();
    let spelling = puzzle.spelling();
    let mut list = puzzle.source_list().cloned().unwrap_or_default();
    for term in &mut list.terms {
        if let Some(clue) = clue_for(puzzle, &spelling.normalise(&term.word)) {
            term.clue = clue.plain();
        }
    }
    list
}

/// The entry under the cursor, and its place in the list.
fn word_here(editor: &mut Editor) -> Result<(Entry, usize), Message> {
    let entry = clued_entry(&mut editor.document)?;
    let answer = entry.answer(editor.document.grid());
    let spelling = editor.document.puzzle().spelling();
    let place =
        present_list(editor).terms.iter().position(|term| Some(spelling.normalise(&term.word)) == answer);
    let place = place.ok_or(
        Message::info(format!("{entry} is not a word of the list.")).tip(Command::ClueList, "has its clue"),
    )?;
    Ok((entry, place))
}

pub(crate) fn ask_for_words() -> Dialog {
    let fields = vec![Field::new("Words", "", "one on each line, such as cat: Mouser").multiline()];
    Form::new("Add words to the crossword", "It is laid out anew with them.", fields).on_submit(
        |editor, texts| {
            let mut list = present_list(editor);
            let added = term_list::read(
                texts[0],
                Wanted::WordsAndClues.into(),
                MOST_WORDS.saturating_sub(list.terms.len()),
            )?;
            for term in added.terms {
                check_is_new(editor, &list.terms, &term.word)?;
                list.terms.push(term);
            }
            Ok(Submitted::Waiting(lay_out(editor, list, "adding of words", added.notices)))
        },
    )
}

fn check_is_new(editor: &Editor, terms: &[Term], word: &str) -> Result<(), String> {
    let spelling = editor.document.puzzle().spelling();
    let spelt = spelling.normalise(word);
    if spelt.is_empty() {
        return Err("Type a word.".to_owned());
    }
    if terms.iter().any(|term| spelling.normalise(&term.word) == spelt) {
        return Err(format!("{word} is already in the list."));
    }
    Ok(())
}

pub(crate) fn edit_word(editor: &mut Editor) -> Result<Dialog, Message> {
    let (entry, place) = word_here(editor)?;
    let clue = editor.document.clue_of(&entry).map(Clue::full_text).unwrap_or_default();
    let fields =
        vec![Field::new("Clue", &clue, ""), Field::new("Word", &present_list(editor).terms[place].word, "")];
    let form = Form::new("Change the clue or the word", "A new word lays the crossword out anew.", fields);
    Ok(form.on_submit(move |editor, texts| change_word(editor, entry, place, texts[0], texts[1].trim())))
}

fn change_word(
    editor: &mut Editor,
    entry: Entry,
    place: usize,
    typed_clue: &str,
    word: &str,
) -> Result<Submitted, String> {
    let mut list = present_list(editor);
    let old = list.terms.remove(place);
    check_is_new(editor, &list.terms, word)?;
    let mut clue = editor.document.clue_of(&entry).cloned().unwrap_or_default();
    clue.retype(typed_clue);
    list.terms.insert(place, Term { word: word.to_owned(), clue: clue.plain() });
    let spelling = editor.document.puzzle().spelling();
    if spelling.normalise(word) != spelling.normalise(&old.word) {
        return Ok(Submitted::Waiting(lay_out(editor, list, "change of word", Vec::new())));
    }
    editor.document.change("clue", |puzzle| {
        puzzle.set_source_list(Some(list));
        puzzle.edit_clues(|clues| clues.set(entry.span(), clue));
    });
    Ok(Submitted::Done(Response::Nothing))
}

pub(crate) fn remove_word(editor: &mut Editor) -> Result<Menu, Message> {
    let (_, place) = word_here(editor)?;
    let mut list = present_list(editor);
    let removed = format!("Removed {}.", list.terms.remove(place).word);
    Ok(Menu::filled_by(WAITING_TITLE, lay_out(editor, list, "removal of a word", vec![removed])))
}

pub(crate) fn reshuffle(editor: &mut Editor) -> Menu {
    let mut list = present_list(editor);
    list.seed = list.seed.wrapping_add(1);
    Menu::filled_by(WAITING_TITLE, lay_out(editor, list, "reshuffle", Vec::new()))
}

/// The job belongs to a dialog, which keeps the puzzle from changing meanwhile.
fn lay_out(editor: &Editor, list: SourceList, edit: &'static str, mut notices: Vec<String>) -> Job {
    let spelling = editor.document.puzzle().spelling();
    let old = editor.document.puzzle().clone();
    let is_reshuffle = old.source_list().is_some_and(|own| own.seed != list.seed);
    editor.jobs.spawn(move |worker| {
        let unlike = if is_reshuffle { vec![old] } else { Vec::new() };
        let Crisscross { puzzle, left_out } =
            crisscross::make_unlike(&list, &spelling, &unlike, worker.until_dropped());
        if !left_out.is_empty() {
            notices.push(format!(
                "Left out, but still in the list: {}.",
                crisscross::named(&list.terms, &left_out)
            ));
        }
        worker.reply(move |editor| {
            editor.dialogs.open.clear();
            let message = match puzzle {
                Some(made) => take_layout(&mut editor.document, made, edit),
                None => Message::problem("No crossword can be made of those words, so nothing has changed."),
            };
            editor.respond(message.after(Message::warnings(&notices)));
        });
    })
}

fn take_layout(document: &mut Document, made: Puzzle, edit: &'static str) -> Message {
    document.change(edit, |puzzle| {
        let old = puzzle.clone();
        puzzle.take_layout_of(made);
        // The list has only plain text, so a clue's italics and lengths come from the old grid.
        puzzle.edit_clues(|clues| {
            for clue in clues.placed.values_mut() {
                if let Some(earlier) = clue_for(&old, &clue.written_for) {
                    *clue = Clue { linked: Vec::new(), targets: Vec::new(), ..earlier.clone() };
                }
            }
        });
    });
    document.go_to_first_entry();
    Message::info(format!("Laid out {}.", counted(document.labeling().word_count(), "word")))
        .tip(Command::Undo, "goes back")
}
