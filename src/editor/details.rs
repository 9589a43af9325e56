//! The form for a puzzle's title, author and notes.

use super::Editor;
use super::overlay::{Field, Form};

impl Editor {
    pub(super) fn edit_details(&mut self) {
        let details = self.puzzle.details();
        // A puzzle that was opened, not made here, still gets the user's own name as a suggestion.
        let or_usual =
            |own: &'_ String, usual: &'_ String| if own.is_empty() { usual.clone() } else { own.clone() };
        let usual = &self.config.details;
        let fields = vec![
            Field::new("Title", &details.title, ""),
            Field::new("Author", &or_usual(&details.author, &usual.author), ""),
            Field::new("Copyright", &or_usual(&details.copyright, &usual.copyright), ""),
            Field::new(
                "Contact",
                &or_usual(&details.contact, &usual.contact),
                "your address, for the head of a manuscript",
            )
            .multiline(),
            Field::new("Notes", &details.notes, "shown to solvers").multiline(),
        ];
        self.show(Form::new("Details", fields, |puzzle, texts| {
            let details = puzzle.details_mut();
            let fields = [
                &mut details.title,
                &mut details.author,
                &mut details.copyright,
                &mut details.contact,
                &mut details.notes,
            ];
            for (field, text) in fields.into_iter().zip(texts) {
                (*text).clone_into(field);
            }
        }));
    }
}
