//! Editing a word search. An edit that calls for a new grid only clears the letters, and a job fills
//! any grid that has none. So the edit is one undo step, and is safe, whether or not the job has finished.

pub(super) mod making;
pub(super) mod options;
pub(super) mod words;
pub(super) mod workbench;
