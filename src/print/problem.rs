//! What can be wrong with a printout. The messages name no flag or key: each caller adds its own way out.

use crate::text::{counted, some_of};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PrintError {
    #[error("{font}: {cause}: choose a .ttf, .otf or .ttc font with outlines")]
    Font { font: String, cause: String },
    #[error("a word search has no manuscript layout, which is for crosswords: choose puzzle or key")]
    NoManuscript,
    #[error("a playable page is one .html file, with one version of the puzzle")]
    PlayIsOnePage,
    #[error("there is nothing to solve: the grid has no words")]
    NothingToPlay,
}

/// A fault that does not stop the file from being written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Warning {
    #[error("the puzzle has no clues")]
    NoClues,
    #[error("there is no clue for {}", some_of(.0))]
    Unclued(Vec<String>),
    /// The standard numbering rule has none of these.
    #[error("some numbers begin no entry and so have no clue ({})", some_of(.0))]
    IdleNumbers(Vec<String>),
    #[error("the answers are incomplete: the grid has {}", counted(*.0, "empty square"))]
    IncompleteAnswers(usize),
    #[error("the manuscript lacks the {0}: fill in the puzzle's details")]
    ManuscriptLacks(&'static str),
    #[error("the word search has no words")]
    NoWords,
    #[error("not in the grid, so left out of the word bank: {}", some_of(.0))]
    MissingWords(Vec<String>),
    #[error("in the grid more than once: {}", some_of(.0))]
    DoubledWords(Vec<String>),
    #[error("shown as they are, for want of a clue: {}", some_of(.0))]
    WordsWithoutClues(Vec<String>),
    #[error("the secret message is not in the grid, so it is left out")]
    MissingMessage,
    #[error("the grid has {}", counted(*.0, "empty square"))]
    EmptySquares(usize),
    /// Another font may have them.
    #[error("the font lacks {}, so {result}", some_of(.characters))]
    MissingCharacters { characters: Vec<String>, result: &'static str },
    #[error("a PDF gets right-to-left and joined scripts wrong: print to .html instead")]
    UnshapedScript,
}
