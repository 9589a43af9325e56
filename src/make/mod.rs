//! Making grids from words.

pub(crate) mod crisscross;
pub(crate) mod design;
pub(crate) mod word_search;
