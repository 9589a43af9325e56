//! Dialogs. The files of each kind hold only its state and its keys; `actions` joins them to the editor,
//! and `stack` opens and closes them without losing what was typed.

mod actions;
mod clue;
mod comparison;
mod form;
mod line;
mod menu;
mod page;
pub(super) mod paths;
mod picker;
mod prompt;
mod question;
mod rows;
mod stack;

pub(crate) use clue::ClueDraft;
pub(crate) use comparison::{Compared, Comparison};
pub(crate) use form::{Field, Form};
pub(crate) use line::Line;
pub(crate) use menu::{Item, Menu, Picture};
pub(crate) use page::{Page, Topic};
pub(crate) use picker::{DESIGN_KEY, GROUP_KEY, Matches, Picker, THEME_KEY};
pub(crate) use prompt::Prompt;
pub(crate) use question::Question;
