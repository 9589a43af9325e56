//! From keys and clicks to commands.

pub(crate) mod commands;
mod dialogs;
pub(super) mod events;
pub(super) mod gesture;
pub(super) mod hints;
pub(super) mod key;
pub(super) mod keymap;
mod palette;
pub(super) mod pointer;
pub(super) mod run;
