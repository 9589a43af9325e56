//! Solving a crossword. The editor's document is swapped for a blank copy, and the real one goes into a private
//! field of the solver. So no view or command can show an answer, except by asking the solver to reveal it.

pub(super) mod commands;
mod sheet;
pub(super) mod solver;
