//! The form for a puzzle's title, author and notes.

use super::dialog::{Field, Form};
use super::document::Document;
use super::state::Dialog;
use crate::puzzle::Puzzle;
use crate::store::config::Config;

pub(super) fn edit(document: &Document, config: &Config) -> Dialog {
    let own = document.puzzle().details();
    let usual = &config.details;
    let contact_advice = "your address, for the head of a manuscript";
    let fields = vec![
        Field::new("Title", &own.title, ""),
        Field::new("Author", or_usual(&own.author, &usual.author), ""),
        Field::new("Copyright", or_usual(&own.copyright, &usual.copyright), ""),
        Field::new("Contact", or_usual(&own.contact, &usual.contact), contact_advice).multiline(),
        Field::new("Notes", &own.notes, "shown to solvers").multiline(),
    ];
    Form::new("Details", "", fields).editing(apply)
}

/// A puzzle that was opened, not made here, still gets the user's own name as a suggestion.
fn or_usual<'a>(own: &'a str, usual: &'a str) -> &'a str {
    if own.is_empty() { usual } else { own }
}

fn apply(puzzle: &mut Puzzle, texts: &[&str]) {
    let &[title, author, copyright, contact, notes] = texts else { return };
    let details = puzzle.details_mut();
    details.title = title.to_owned();
    details.author = author.to_owned();
    details.copyright = copyright.to_owned();
    details.contact = contact.to_owned();
    details.notes = notes.to_owned();
}
