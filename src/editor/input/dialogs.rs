//! Events while a dialog is open. None of them reaches the grid.

use super::commands::{Command, ModeName};
use super::key::{Code, Key};
use super::pointer::{Pointer, Target};
use crate::editor::assist::finding;
use crate::editor::crossword::{cluing, versions};
use crate::editor::dialog::{DESIGN_KEY, Form};
use crate::editor::reference::panel;
use crate::editor::state::{Dialog, Editor, OnSubmit, Response, Submitted};

pub(super) fn press(editor: &mut Editor, key: Key) {
    if key.code == Code::Esc {
        let message = editor.dismiss_dialog();
        return editor.respond(message);
    }
    if let Some(command) = editor.settings.keymap.command_for(key, ModeName::ClueLine)
        && key.character().is_none()
        && obey(editor, command, key)
    {
        return;
    }
    // The dialog is taken out meanwhile, so that its action may use the whole editor.
    let Some(mut dialog) = editor.dialogs.open.pop() else { return };
    let place = editor.dialogs.open.len();
    match answer(&mut dialog, key, editor) {
        Some(response) => editor.respond(response),
        // It goes back beneath any dialog that it opened.
        None => editor.dialogs.open.insert(place.min(editor.dialogs.open.len()), dialog),
    }
}

/// Runs a command of the clue line or the reference panel, and says whether it applies to the open dialog.
fn obey(editor: &mut Editor, command: Command, key: Key) -> bool {
    let desk = &mut editor.reference;
    match (editor.dialogs.top_mut(), command) {
        (Some(Dialog::Clue(draft)), Command::ReferenceCopy) => panel::copy(desk, draft),
        (Some(Dialog::Clue(draft)), Command::MarkDefinition) => draft.mark_definition(),
        (Some(Dialog::Clue(draft)), Command::SwitchAnnotation) => draft.is_annotating = !draft.is_annotating,
        (Some(Dialog::Clue(_)), _) => return panel::browse(desk, command),
        // The plain arrows move through the picker's own words.
        (Some(Dialog::Picker(picker)), _) if picker.subject.is_some() && !is_plain_arrow(key) => {
            return panel::browse(desk, command);
        }
        _ => return false,
    }
    true
}

pub(super) fn is_plain_arrow(key: Key) -> bool {
    key == Key::plain(Code::Up) || key == Key::plain(Code::Down)
}

/// Gives `key` to `dialog`. If that ends the dialog, returns the response of its action.
fn answer(dialog: &mut Dialog, key: Key, editor: &mut Editor) -> Option<Response> {
    match dialog {
        Dialog::Menu(menu) => menu.press(key).map(|action| action(editor)),
        Dialog::Question(question) => {
            let choice = question.press(key)?;
            Some(choice.action.as_ref().map(|action| action(editor)).into())
        }
        Dialog::Prompt(prompt, on_answer) => {
            let answer = prompt.press(key)?;
            match on_answer(editor, &answer) {
                Ok(response) => Some(response),
                Err(error) => {
                    prompt.error = Some(error);
                    None
                }
            }
        }
        Dialog::Form(form, on_submit) => {
            if form.press(key) {
                submit(form, on_submit, editor)
            } else {
                None
            }
        }
        Dialog::Clue(draft) => cluing::press(&mut editor.document, draft, key),
        Dialog::Comparison(comparison) => versions::press(editor, comparison, key),
        Dialog::Picker(finder) if key == DESIGN_KEY && finder.subject.is_none() => {
            Some(finding::design_from(editor, finder))
        }
        Dialog::Picker(picker) => {
            picker.press(key);
            None
        }
        Dialog::Page(page) => {
            page.press(key, editor.settings.appearance.measures.last_scroll);
            None
        }
    }
}

fn submit(form: &mut Form, on_submit: &OnSubmit, editor: &mut Editor) -> Option<Response> {
    match on_submit {
        OnSubmit::Edit(edit) => {
            editor.document.change("change of details", |puzzle| edit(puzzle, &form.texts()));
            return Some(Response::Nothing);
        }
        OnSubmit::Act(act) => match act(editor, &form.texts()) {
            Ok(Submitted::Done(response)) => return Some(response),
            Ok(Submitted::Waiting(job)) => form.job = Some(job),
            Ok(Submitted::Over(dialog)) => editor.dialogs.show(*dialog),
            Err(error) => form.error = Some(error),
        },
    }
    None
}

pub(super) fn paste(dialog: &mut Dialog, text: &str) {
    match dialog {
        Dialog::Menu(menu) => menu.paste(text),
        Dialog::Prompt(prompt, _) => prompt.paste(text),
        Dialog::Clue(draft) => draft.paste(text),
        Dialog::Form(form, _) => form.paste(text),
        Dialog::Picker(picker) => picker.paste(text),
        Dialog::Question(_) | Dialog::Page(_) | Dialog::Comparison(_) => {}
    }
}

pub(super) fn point(editor: &mut Editor, pointer: Pointer) {
    match pointer {
        Pointer::Click(Target::Row(row)) => click(editor, row),
        Pointer::Click(Target::ReferenceTab(tab)) => editor.reference.turn_to(tab),
        Pointer::Click(Target::ReferenceRow(row)) => match editor.dialogs.top_mut() {
            Some(Dialog::Clue(draft)) if editor.reference.selected == row => {
                panel::copy(&editor.reference, draft)
            }
            _ => editor.reference.selected = row,
        },
        Pointer::Wheel { down } => press(editor, Key::plain(if down { Code::Down } else { Code::Up })),
        _ => {}
    }
}

/// A click chooses a row. In a form it only goes to the field.
fn click(editor: &mut Editor, row: usize) {
    match editor.dialogs.top_mut() {
        Some(Dialog::Menu(menu)) => menu.selected = row,
        Some(Dialog::Picker(picker)) => {
            picker.selected = row;
            picker.has_moved = true;
        }
        Some(Dialog::Prompt(prompt, _)) => prompt.browse_to(row),
        Some(Dialog::Question(question)) => question.selected = row,
        Some(Dialog::Form(form, _)) => {
            form.current = row.min(form.fields.len() - 1);
            return;
        }
        Some(Dialog::Clue(_) | Dialog::Page(_) | Dialog::Comparison(_)) | None => return,
    }
    press(editor, Key::plain(Code::Enter));
}
