//! Blank grids and starter patterns, with the user's defaults.

use crate::format::{self, Options};
use crate::puzzle::{Grid, Numbering, Puzzle, Size};
use crate::store::config::Config;

/// Each pattern's name, the rules that suit it, and its rows.
const PATTERNS: [(&str, &str, &str); 7] = [
    ("Mini", "american", include_str!("../../../assets/patterns/mini.txt")),
    ("Midi", "american", include_str!("../../../assets/patterns/midi.txt")),
    ("American daily", "nyt", include_str!("../../../assets/patterns/daily.txt")),
    ("American themeless", "nyt-themeless", include_str!("../../../assets/patterns/themeless.txt")),
    ("American Sunday", "nyt", include_str!("../../../assets/patterns/sunday.txt")),
    ("British lattice", "british", include_str!("../../../assets/patterns/british.txt")),
    ("British barred", "british", include_str!("../../../assets/patterns/barred.txt")),
];

pub(crate) fn blank_puzzle(size: Size, config: &Config) -> Puzzle {
    let mut puzzle = Puzzle::new(Grid::new(size), config.numbering);
    puzzle.set_symmetry(config.symmetry);
    *puzzle.details_mut() = config.details.clone();
    puzzle
}

pub(crate) fn starters(config: &Config) -> impl Iterator<Item = (&'static str, Puzzle)> {
    PATTERNS.into_iter().filter_map(|(name, rules, rows)| {
        let mut puzzle = format::read(rows.as_bytes(), &Options::default()).ok()?.puzzle;
        // A lattice numbered by the simple rule would have numbers with no clue.
        let numbering = if puzzle.label().rules_disagree() { Numbering::Standard } else { config.numbering };
        puzzle.set_numbering(numbering);
        puzzle.rules = Some(rules.to_owned());
        *puzzle.details_mut() = config.details.clone();
        Some((name, puzzle))
    })
}
