//! Dialogs. Each owns its state and what to do with its answer; at most one is open.

mod clue;
mod form;
mod line;
mod menu;
mod prompt;
mod question;

pub(crate) use clue::ClueDraft;
pub(crate) use form::{Field, Form};
pub(crate) use line::Line;
pub(crate) use menu::{Item, Menu, Picture};
pub(crate) use prompt::Prompt;
pub(crate) use question::Question;

use super::history::Snapshot;
use super::key::{Code, Key};
use super::{Editor, Picker};
use crate::puzzle::Puzzle;

/// Rows moved by PageUp and PageDown.
const PAGE: usize = 10;

pub(crate) enum Overlay {
    Menu(Menu),
    Prompt(Prompt),
    Question(Question),
    Clue(ClueDraft),
    Form(Form),
    Picker(Box<Picker>),
    /// Only the screen knows how long a page is, so it limits `scroll` as it draws.
    Page {
        page: Page,
        scroll: usize,
    },
}

/// Something to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Help,
    Statistics,
}

impl Overlay {
    /// `puzzle` as it would be if what is being typed into it were kept.
    pub(super) fn draft(&self, puzzle: &Puzzle) -> Option<Puzzle> {
        let mut puzzle = puzzle.clone();
        match self {
            Self::Clue(draft) => draft.apply(&mut puzzle),
            Self::Form(form) => form.apply(&mut puzzle),
            _ => return None,
        }
        Some(puzzle)
    }

    fn is_edited(&self) -> bool {
        match self {
            Self::Clue(draft) => draft.line.is_edited(),
            Self::Form(form) => form.fields.iter().any(|field| field.line.is_edited()),
            _ => false,
        }
    }

    /// Keys and their words, most needed first.
    pub fn hints(&self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Menu(_) => &[("Enter", "choose"), ("Esc", "cancel"), ("Down", "next"), ("Up", "previous")],
            Self::Prompt(prompt) if prompt.is_for_path() => {
                &[("Enter", "accept"), ("Esc", "cancel"), ("Tab", "complete"), ("Down", "browse")]
            }
            Self::Prompt(_) => &[("Enter", "accept"), ("Esc", "cancel")],
            Self::Question(_) => &[("Enter", "choose"), ("Esc", "cancel"), ("Tab", "next")],
            Self::Picker(_) => {
                &[("Enter", "put it in"), ("Esc", "cancel"), ("Down", "next"), ("Up", "previous")]
            }
            Self::Clue(_) => &[
                ("Enter", "keep"),
                ("Esc", "drop"),
                ("Tab", "keep, then next unclued"),
                ("Shift-Tab", "previous"),
            ],
            Self::Form(form) if form.enter_adds_a_line() => {
                &[("Enter", "new line (twice to finish)"), ("Esc", "cancel"), ("Tab", "next field")]
            }
            Self::Form(_) => &[("Enter", "finish"), ("Esc", "cancel"), ("Tab", "next field")],
            Self::Page { .. } => {
                &[("Esc", "close"), ("Down", "more"), ("Up", "back"), ("Ctrl-P", "search commands")]
            }
        }
    }
}

/// Where a navigation key moves from `row`, in a list of `count` rows.
pub(super) fn navigate(key: Key, row: usize, count: usize) -> Option<usize> {
    let last = count.saturating_sub(1);
    Some(match key.code {
        Code::Up => row.saturating_sub(1),
        Code::Down => row.saturating_add(1).min(last),
        Code::Tab if key.shift => row.checked_sub(1).unwrap_or(last),
        Code::Tab if row < last => row + 1,
        Code::Tab => 0,
        Code::PageUp => row.saturating_sub(PAGE),
        Code::PageDown => row.saturating_add(PAGE).min(last),
        _ => return None,
    })
}

impl Editor {
    pub(super) fn show(&mut self, overlay: impl Into<Overlay>) {
        self.overlay = Some(overlay.into());
    }

    /// The dialog is taken out to handle the key, and puts itself back unless it is done.
    pub(super) fn press_in_overlay(&mut self, key: Key) {
        match self.overlay.take() {
            None => {}
            Some(overlay) if key.code == Code::Esc => self.dismiss(&overlay),
            Some(Overlay::Menu(menu)) => menu.press(key, self),
            Some(Overlay::Prompt(prompt)) => prompt.press(key, self),
            Some(Overlay::Question(question)) => question.press(key, self),
            Some(Overlay::Clue(draft)) => draft.press(key, self),
            Some(Overlay::Form(form)) => form.press(key, self),
            Some(Overlay::Picker(picker)) => picker.press(key, self),
            Some(Overlay::Page { page, scroll }) => match navigate(key, scroll, usize::MAX) {
                Some(scroll) => self.overlay = Some(Overlay::Page { page, scroll }),
                None if key.ctrl => self.press(key),
                None => {}
            },
        }
    }

    /// One slip onto Esc must not cost a long clue or note, so redo brings it back.
    fn dismiss(&mut self, overlay: &Overlay) {
        let typed = overlay.draft(&self.puzzle).filter(|draft| overlay.is_edited() && *draft != self.puzzle);
        if let Some(puzzle) = typed {
            self.history.offer(Snapshot { puzzle, cursor: self.cursor, edit: "typing" });
            self.inform(format!("Dropped the typing. {} brings it back.", self.keymap.route("redo")));
        }
    }

    pub(super) fn paste_in_overlay(&mut self, text: &str) {
        match &mut self.overlay {
            Some(Overlay::Menu(menu)) => menu.paste(text),
            Some(Overlay::Prompt(prompt)) => prompt.paste(text),
            Some(Overlay::Clue(draft)) => draft.line.paste(text),
            Some(Overlay::Form(form)) => form.paste(text),
            Some(Overlay::Picker(picker)) => picker.paste(text),
            Some(Overlay::Question(_) | Overlay::Page { .. }) | None => {}
        }
    }

    pub(super) fn click_in_overlay(&mut self, row: usize) {
        match &mut self.overlay {
            Some(Overlay::Menu(menu)) => menu.selected = row,
            Some(Overlay::Picker(picker)) => picker.selected = row,
            Some(Overlay::Prompt(prompt)) => prompt.browse_to(row),
            Some(Overlay::Question(question)) => question.selected = row,
            Some(Overlay::Form(form)) => return form.current = row.min(form.fields.len() - 1),
            Some(Overlay::Clue(_) | Overlay::Page { .. }) | None => return,
        }
        self.press(Key::plain(Code::Enter));
    }
}
