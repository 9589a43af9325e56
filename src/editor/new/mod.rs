//! The ways to start a puzzle.

pub(super) mod crisscross;
pub(super) mod menu;
pub(super) mod patterns;
pub(super) mod term_list;
pub(super) mod theme;
pub(super) mod word_search;
