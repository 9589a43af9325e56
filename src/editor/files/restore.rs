//! Keeping a recovery copy of unsaved work, and offering the copies that other runs left.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::leaving::after_unsaved_work;
use crate::editor::assist::list_choice;
use crate::editor::crossword::word_list;
use crate::editor::document::{Document, Opened};
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::new::{crisscross, theme, word_search};
use crate::editor::state::{Dialog, Editor, Item, Menu, Request, Response};
use crate::editor::word_search::words;
use crate::store::file;
use crate::store::recovery::{Abandoned, Origin, Recovery, Typed};
use crate::text::counted;

const MINUTES_PER_HOUR: usize = 60;
const HOURS_PER_DAY: usize = 24;

impl Editor {
    /// Starts keeping copies in `folder`, and offers what earlier runs left there.
    pub fn start_recovery(&mut self, folder: &Path) {
        let jobs = self.jobs.clone();
        self.document.start_recovery(Recovery::start(folder, move |error| {
            let warning = format!("No recovery copy can be kept ({}), so save often.", file::explain(&error));
            jobs.reply(move |editor| {
                editor.document.note_recovery_failed();
                editor.respond(Message::problem(warning));
            });
        }));
        if let Some(damage) = damage_report(&self.document) {
            self.message = Some(damage.after(self.message.take()));
        }
        let response = offer_at_start(&self.document, self.message.clone());
        self.respond(response);
    }

    pub(in crate::editor) fn update_recovery(&mut self) {
        if self.request == Some(Request::Quit) {
            return self.document.keep_nothing();
        }
        let draft = self.dialogs.top().and_then(|dialog| dialog.draft(self.document.puzzle()));
        self.document.keep(draft, self.dialogs.typing());
    }

    /// Writes the recovery copy and any solver's progress now, and says whether there is a copy.
    pub fn flush_recovery(&mut self) -> io::Result<bool> {
        if let Mode::Solving(solver) = &mut self.mode {
            let has_copy = solver.flush_recovery()?;
            solver.keep_progress(&self.document)?;
            return Ok(has_copy);
        }
        self.update_recovery();
        self.document.flush_recovery()
    }
}

/// With no file named, every copy is offered. With one, only its own are, and the rest are mentioned.
fn offer_at_start(document: &Document, warnings: Option<Message>) -> Response {
    let copies = document.abandoned_copies();
    let open_path = document.origin().and_then(|origin| std::path::absolute(&origin.path).ok());
    let is_wanted = |copy: &Abandoned| {
        open_path.is_none() || copy.work.origin.as_ref().map(|origin| &origin.path) == open_path.as_ref()
    };
    let (own, others): (Vec<_>, Vec<_>) = copies.into_iter().partition(is_wanted);
    let mention = format!("There is also unsaved work on {}.", counted(others.len(), "other puzzle"));
    match (own.is_empty(), others.is_empty()) {
        (true, true) => Response::Nothing,
        (true, false) => Message::info(mention).tip(Command::Restore, "offers it").after(warnings).into(),
        (false, true) => menu(&own).into(),
        (false, false) => {
            let mut menu = menu(&own);
            menu.items.push(Item::new("Show the others", |editor| choose(&editor.document)));
            menu.remark = mention;
            menu.into()
        }
    }
}

pub(crate) fn choose(document: &Document) -> Response {
    let copies = document.abandoned_copies();
    if copies.is_empty() {
        return damage_report(document)
            .unwrap_or(Message::info("There is no unsaved work from an earlier run."))
            .into();
    }
    menu(&copies).into()
}

fn damage_report(document: &Document) -> Option<Message> {
    let damaged: Vec<String> =
        document.damaged_copies().iter().map(|copy| format!("The recovery copy {copy}.")).collect();
    Message::warnings(&damaged)
}

fn menu(copies: &[Abandoned]) -> Menu {
    let mut items: Vec<Item> = copies.iter().map(|copy| item("Restore", copy, restore)).collect();
    items.push(Item::new("Not now", |_| {}).detail("offered again next time"));
    items.extend(copies.iter().map(|copy| item("Delete", copy, discard)));
    Menu::fixed("Recover unsaved work", items)
}

fn item(verb: &str, copy: &Abandoned, act: fn(&mut Editor, &Abandoned) -> Response) -> Item {
    let name = copy.work.origin.as_ref().map_or_else(|| "untitled".to_owned(), Origin::file_name);
    let grid = copy.work.puzzle.grid();
    let what = copy.work.typed.as_ref().map_or(grid.size().to_string(), |typing| typing.dialog.clone());
    let chosen = copy.clone();
    Item::new(format!("{verb} {name}"), move |editor| act(editor, &chosen))
        .detail(format!("{what}, {}", ago(copy.age)))
        .picture(grid.clone())
}

fn restore(editor: &mut Editor, copy: &Abandoned) -> Response {
    let copy = copy.clone();
    after_unsaved_work(editor, "restoring", move |editor| {
        let work = copy.work.clone();
        let warnings =
            editor.load(Opened { origin: work.origin, ..Opened::unsaved(work.puzzle, Vec::new()) });
        editor.respond(
            Message::info("Restored. It is not saved yet.").tip(Command::Save, "saves it").after(warnings),
        );
        if let Some(typing) = &work.typed {
            let response = retype(editor, typing);
            editor.respond(response);
        }
        // The old copy goes only once this editor's own is on disk.
        if editor.flush_recovery().is_ok() {
            copy.discard().ok();
        }
    })
}

/// Opens the form that `typing` was in. A one-line prompt belonged to a place that is not kept, so its text is shown.
fn retype(editor: &mut Editor, typing: &Typed) -> Response {
    for mut dialog in [
        crisscross::form(),
        word_search::form(),
        theme::form(editor),
        words::ask_for_words(),
        word_list::ask_for_words(),
        list_choice::ask_for_preferred(&editor.document),
    ] {
        if let Dialog::Form(form, _) = &mut dialog
            && form.title == typing.dialog
        {
            form.refill(&typing.fields);
            return dialog.into();
        }
    }
    let typed = format!("Under \"{}\" you had typed: {}", typing.dialog, typing.fields.join(", "));
    Message::info(typed).after(editor.message.take()).into()
}

fn discard(editor: &mut Editor, copy: &Abandoned) -> Response {
    match copy.discard() {
        Ok(()) => offer_at_start(&editor.document, None),
        Err(error) => {
            Message::problem(format!("Could not delete the recovery copy: {}.", file::explain(&error))).into()
        }
    }
}

/// An age in the largest unit that it has two of.
fn ago(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as usize;
    let hours = minutes / MINUTES_PER_HOUR;
    let days = hours / HOURS_PER_DAY;
    if days >= 2 {
        format!("{days} days ago")
    } else if hours >= 2 {
        format!("{hours} hours ago")
    } else if minutes >= 1 {
        format!("{} ago", counted(minutes, "minute"))
    } else {
        "just now".to_owned()
    }
}
