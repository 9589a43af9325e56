//! Reading what people make puzzles from: vocabulary lists and grids of letters.

pub(crate) mod letter_grid;
pub(crate) mod vocabulary;
