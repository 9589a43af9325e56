//! What is known about an answer: its definitions, its past clues and its wordplay.

mod common;
pub(crate) mod dictionary;
pub(crate) mod draft;
pub(crate) mod past;
pub(crate) mod wordplay;
