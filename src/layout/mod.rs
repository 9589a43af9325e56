//! Making grids from words.

pub(crate) mod crisscross;
