//! Keeping a recovery copy of unsaved work, and offering the copies that other runs left.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::overlay::{Item, Menu};
use super::{Document, Editor, paths};
use crate::store::file;
use crate::store::recovery::{Abandoned, Recovery, Work};
use crate::text::counted;

impl Editor {
    /// Starts keeping copies in `folder`, and offers any that are there.
    pub fn start_recovery(&mut self, folder: &Path) {
        let post = self.post.clone();
        self.recovery = Some(Recovery::start(folder, move |error| {
            let cause = file::explain(&error);
            post.send(move |editor| {
                editor.complain(format!("No recovery copy can be kept ({cause}), so save often."))
            });
        }));
        self.offer_recovery();
    }

    /// Tells the recovery copy of any change since the last call.
    pub(super) fn update_recovery(&mut self) {
        let draft = self
            .overlay
            .as_ref()
            .and_then(|overlay| overlay.draft(&self.puzzle))
            .filter(|draft| *draft != self.puzzle);
        let puzzle =
            draft.or_else(|| self.is_unsaved.then(|| self.puzzle.clone())).filter(|_| !self.is_quitting());
        let work = puzzle.map(|puzzle| Work { puzzle, origin: self.origin.clone(), typed: None });
        if let Some(recovery) = &self.recovery
            && work != self.kept
        {
            recovery.keep(work.clone());
            self.kept = work;
        }
    }

    /// Writes the recovery copy now, and says whether there is one.
    pub fn flush_recovery(&mut self) -> io::Result<bool> {
        self.update_recovery();
        self.recovery.as_ref().map_or(Ok(()), Recovery::flush).map(|()| self.kept.is_some())
    }

    pub(super) fn choose_recovery(&mut self) {
        if !self.offer_recovery() {
            match self.recovery.as_ref().and_then(|recovery| recovery.damaged().pop()) {
                Some(copy) => self.complain(format!("The recovery copy {copy}.")),
                None => self.inform("There is no unsaved work from an earlier run."),
            }
        }
    }

    fn offer_recovery(&mut self) -> bool {
        let mut copies = self.recovery.as_ref().map(Recovery::abandoned).unwrap_or_default();
        if copies.is_empty() {
            return false;
        }
        let open_path = self.origin.as_ref().and_then(|origin| std::path::absolute(&origin.path).ok());
        copies.sort_by_key(|copy| copy.work.origin.as_ref().map(|origin| &origin.path) != open_path.as_ref());
        let mut items: Vec<_> = copies.iter().map(|copy| item("Restore", copy, Self::restore)).collect();
        items.push(Item::new("Not now", |_| {}).detail("offered again next time"));
        items.extend(copies.iter().map(|copy| item("Delete", copy, Self::discard)));
        self.show(Menu::fixed("Recover unsaved work", items));
        true
    }

    fn restore(&mut self, copy: &Abandoned) {
        let copy = copy.clone();
        self.after_unsaved_work("restoring", move |editor| {
            editor.load_unsaved(Document {
                origin: copy.work.origin.clone(),
                ..Document::untitled(copy.work.puzzle.clone())
            });
            // The old copy goes only once this editor's own is on disk.
            if editor.flush_recovery().is_ok() {
                copy.discard().ok();
            }
            editor
                .inform(format!("Restored. It is not saved yet: {} saves it.", editor.keymap.route("save")));
        });
    }

    fn discard(&mut self, copy: &Abandoned) {
        match copy.discard() {
            Ok(()) => _ = self.offer_recovery(),
            Err(error) => {
                self.complain(format!("Could not delete the recovery copy: {}.", file::explain(&error)))
            }
        }
    }
}

fn item(verb: &str, copy: &Abandoned, act: fn(&mut Editor, &Abandoned)) -> Item {
    let name = copy
        .work
        .origin
        .as_ref()
        .map_or_else(|| "untitled".to_owned(), |origin| paths::name_of(&origin.path));
    let (grid, chosen) = (copy.work.puzzle.grid(), copy.clone());
    Item::new(format!("{verb} {name}"), move |editor| act(editor, &chosen))
        .detail(format!("{}, {}", grid.size(), ago(copy.age)))
        .picture(grid.clone())
}

fn ago(age: Duration) -> String {
    let minutes = (age.as_secs() / 60) as usize;
    match minutes {
        0 => "just now".to_owned(),
        1..120 => format!("{} ago", counted(minutes, "minute")),
        120..2880 => format!("{} hours ago", minutes / 60),
        _ => format!("{} days ago", minutes / 1440),
    }
}
