//! A word search's list: going from word to word, and adding, changing and removing them.

use std::collections::HashSet;

use super::making::{edit_search, remake};
use super::workbench::Workbench;
use crate::editor::dialog::{Field, Form, Prompt};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::new::term_list;
use crate::editor::state::{Dialog, Response, Submitted};
use crate::import::vocabulary::{Request, Vocabulary, Wanted};
use crate::make::word_search::MOST_WORDS;
use crate::puzzle::{Size, Term};
use crate::text::{counted, some_of};

pub(crate) const ADVICE: &str = "Type or paste the words, or give the name of a file that holds them.";

/// The list that `typed` gives, to join `held` other words.
pub(crate) fn read(typed: &str, request: Request, held: usize) -> Result<Vocabulary, String> {
    term_list::read(typed, request, MOST_WORDS.saturating_sub(held))
}

fn listed(document: &Document) -> &[String] {
    document.puzzle().word_search().map_or(&[], |search| &search.words)
}

pub(crate) fn next_word(document: &mut Document, workbench: &mut Workbench) -> Result<(), Message> {
    let count = word_count(document)?;
    let next = last_visited(document, workbench).map_or(0, |word| (word + 1) % count);
    workbench.go_to_word(document, next);
    Ok(())
}

pub(crate) fn previous_word(document: &mut Document, workbench: &mut Workbench) -> Result<(), Message> {
    let count = word_count(document)?;
    let previous = (last_visited(document, workbench).unwrap_or(0) + count - 1) % count;
    workbench.go_to_word(document, previous);
    Ok(())
}

fn word_count(document: &Document) -> Result<usize, Message> {
    match listed(document).len() {
        0 => Err(Message::info("There are no words yet.").tip(Command::AddWords, "adds some")),
        count => Ok(count),
    }
}

/// There is none before the first step, so that goes to an end of the list wherever the cursor is.
fn last_visited(document: &Document, workbench: &Workbench) -> Option<usize> {
    let (picked, _) = workbench.picked?;
    Some(workbench.current_word(document).unwrap_or(picked))
}

pub(crate) fn ask_for_words() -> Dialog {
    let fields = vec![Field::new("Words", "", "one on each line, or with commas").multiline()];
    Form::new("Add words", ADVICE, fields).on_submit(|editor, texts| {
        let Mode::WordSearch(workbench) = &mut editor.mode else {
            return Ok(Submitted::Done(Response::Nothing));
        };
        Ok(Submitted::Done(add(&mut editor.document, workbench, texts[0])?.into()))
    })
}

pub(crate) fn paste(document: &mut Document, workbench: &mut Workbench, text: &str) -> Option<Message> {
    add(document, workbench, text).unwrap_or_else(|cause| Some(Message::problem(cause)))
}

fn add(document: &mut Document, workbench: &mut Workbench, typed: &str) -> Result<Option<Message>, String> {
    let first_new = listed(document).len();
    let Vocabulary { terms, mut notices, .. } = read(typed, Wanted::Words.into(), first_new)?;
    let spelling = document.puzzle().spelling();
    let held: HashSet<String> = listed(document).iter().map(|word| spelling.normalise(word)).collect();
    let (old, new): (Vec<_>, Vec<_>) =
        terms.into_iter().partition(|term| held.contains(&spelling.normalise(&term.word)));
    let words = |terms: &[Term]| some_of(&terms.iter().map(|term| term.word.clone()).collect::<Vec<_>>());
    if !old.is_empty() {
        notices.push(format!("Already in the list: {}.", words(&old)));
    }
    let warnings = Message::warnings(&notices);
    if new.is_empty() {
        return Ok(warnings);
    }
    let added = Message::info(format!("Added {}: {}.", counted(new.len(), "word"), words(&new)));
    remake(document, workbench, "adding of words", |search| search.add(new));
    workbench.go_to_word(document, first_new);
    Ok(Some(added.after(warnings)))
}

fn word_here(document: &Document, workbench: &Workbench) -> Result<usize, Message> {
    workbench
        .current_word(document)
        .ok_or(Message::info("No word is here.").tip(Command::NextWord, "goes to one"))
}

pub(crate) fn edit_word(document: &mut Document, workbench: &mut Workbench) -> Result<Dialog, Message> {
    let index = word_here(document, workbench)?;
    let advice = "Spaces and punctuation show in the word bank, but take no square.";
    Ok(Prompt::new("Change the word", advice).holding(&listed(document)[index]).on_answer(
        move |editor, typed| {
            let Mode::WordSearch(workbench) = &mut editor.mode else { return Ok(()) };
            replace(&mut editor.document, workbench, index, typed.trim())
        },
    ))
}

fn replace(
    document: &mut Document,
    workbench: &mut Workbench,
    index: usize,
    word: &str,
) -> Result<(), String> {
    let spelling = document.puzzle().spelling();
    if !(1..=Size::MAX_SIDE).contains(&spelling.squares(word).len()) {
        return Err(format!("A word has from 1 to {} letters.", Size::MAX_SIDE));
    }
    let spelt = spelling.normalise(word);
    match listed(document).iter().position(|own| spelling.normalise(own) == spelt) {
        Some(twin) if twin != index => return Err(format!("{word} is already in the list.")),
        // The letters are the same, so the grid can stay.
        Some(_) => document.change("change of word", |puzzle| {
            edit_search(puzzle, |search| search.rename(index, word));
        }),
        None => remake(document, workbench, "change of word", |search| search.rename(index, word)),
    }
    workbench.go_to_word(document, index);
    Ok(())
}

pub(crate) fn remove_word(document: &mut Document, workbench: &mut Workbench) -> Result<Message, Message> {
    let index = word_here(document, workbench)?;
    let removed = Message::info(format!("Removed {}.", listed(document)[index]));
    remake(document, workbench, "removal of a word", |search| {
        search.words.remove(index);
    });
    let last = listed(document).len().saturating_sub(1);
    workbench.go_to_word(document, index.min(last));
    Ok(removed.tip(Command::Undo, "brings it back"))
}
