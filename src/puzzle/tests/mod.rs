mod clues;
mod label;
