//! Word searches: finding words in a grid, and hiding them in one.

mod board;
mod filler;
mod find;
mod line;
mod make;
mod matcher;
mod pack;
mod shape;
mod survey;
mod tape;
#[cfg(test)]
mod tests;

pub(crate) use find::{Hit, find, unused_letters};
pub(crate) use make::{MOST_WORDS, SEEDS, choose_size, regenerate, size_that_fits};
pub(crate) use shape::{has_shape, outline, resized};
pub(crate) use survey::{Sightings, State, survey};
