//! The editor as a state machine: events go in, and the screen is drawn from its state. It knows no terminal.
//!
//! `state` says what the editor consists of, and `input` turns each event into a command.
//! The commands are functions in `crossword`, `word_search`, `assist`, `reference`, `solving`, `files` and `new`.

mod appearance;
mod assist;
mod crossword;
mod details;
pub(crate) mod dialog;
mod document;
mod files;
mod input;
mod jobs;
mod message;
mod mode;
mod new;
mod reference;
mod settings;
mod solving;
mod start;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod word_search;

pub(crate) use appearance::{Appearance, Measures, Zoom};
pub(crate) use assist::appraisal::{FlawKind, PREFERRED_MARK};
pub(crate) use assist::filling::Filling;
pub(crate) use assist::suggestions::{Rating, Tip};
pub(crate) use document::region::Region;
pub(crate) use document::{Document, Opened};
pub(crate) use input::commands::{self, Command};
pub(crate) use input::events::Event;
pub(crate) use input::hints::{Hint, command_summaries};
pub(crate) use input::key::{Code, Key};
pub(crate) use input::pointer::{Pointer, Target};
pub(crate) use jobs::Reply;
pub(crate) use message::Message;
pub(crate) use mode::Mode;
pub(crate) use new::patterns::blank_puzzle;
pub(crate) use reference::desk::Desk;
pub(crate) use reference::page::{Page as ReferencePage, Row as ReferenceRow, Tab};
pub(crate) use solving::solver::Solver;
pub(crate) use state::{Dialog, Editor, Menu, Question, Request};
pub(crate) use word_search::options::directions_name;
pub(crate) use word_search::workbench::Workbench;
