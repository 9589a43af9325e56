//! The commands that edit a crossword. Most need nothing but the document.

pub(super) mod clipboard;
pub(super) mod cluing;
pub(super) mod findings;
pub(super) mod links;
pub(super) mod marks;
pub(super) mod moving;
pub(super) mod shape;
pub(super) mod squares;
pub(super) mod typing;
pub(super) mod versions;
pub(super) mod word_list;
