//! Leaving a puzzle, for another or for good.

use std::rc::Rc;

use super::saving;
use crate::editor::mode::Mode;
use crate::editor::solving::commands as solving;
use crate::editor::state::{Action, Editor, Question, Request, Response};

pub(crate) fn quit(editor: &mut Editor) -> Response {
    match &editor.mode {
        // A solver's letters are kept as the editor ends, so there is nothing to ask.
        Mode::Solving(solver) if !solver.is_test() => {
            editor.request = Some(Request::Quit);
            return Response::Nothing;
        }
        Mode::Solving(_) => {
            editor.dialogs.open.clear();
            let message = solving::stop(editor);
            editor.respond(message);
        }
        _ => {}
    }
    let Some(typing) = editor.dialogs.typing() else { return quit_after_saving(editor) };
    let text =
        format!("What you typed under \"{}\" is not in a puzzle yet. Quit and lose it?", typing.dialog);
    Question::new("Unsaved work", text).choice("yd", "Lose it", quit_after_saving).cancelling_first().into()
}

fn quit_after_saving(editor: &mut Editor) -> Response {
    after_unsaved_work(editor, "quitting", |editor| editor.request = Some(Request::Quit))
}

/// Runs `proceed` once any unsaved work has been saved or given up.
pub(crate) fn after_unsaved_work<R: Into<Response>>(
    editor: &mut Editor,
    doing: &str,
    proceed: impl Fn(&mut Editor) -> R + 'static,
) -> Response {
    if !editor.document.is_unsaved() {
        return proceed(editor).into();
    }
    let proceed: Action = Rc::new(move |editor| proceed(editor).into());
    let after_saving = Rc::clone(&proceed);
    Question::new(
        "Unsaved work",
        format!("Save the changes to {} before {doing}?", editor.document.file_name()),
    )
    .choice("ys", "Save", move |editor| saving::save_then(editor, Rc::clone(&after_saving)))
    .choice("nd", "Don't save", move |editor| proceed(editor))
    .into()
}
