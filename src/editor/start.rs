//! Starting a new puzzle: blank at any size, or from a starter pattern.

use super::overlay::{Item, Menu};
use super::{Document, Editor};
use crate::format::{self, Options};
use crate::puzzle::{Grid, Numbering, Puzzle, Size};
use crate::store::config::Config;

const PATTERNS: [(&str, &str); 6] = [
    ("Mini", include_str!("../../assets/patterns/mini.txt")),
    ("Midi", include_str!("../../assets/patterns/midi.txt")),
    ("American daily", include_str!("../../assets/patterns/daily.txt")),
    ("American themeless", include_str!("../../assets/patterns/themeless.txt")),
    ("American Sunday", include_str!("../../assets/patterns/sunday.txt")),
    ("British lattice", include_str!("../../assets/patterns/british.txt")),
];

/// An empty puzzle with the user's defaults.
pub(crate) fn blank_puzzle(size: Size, config: &Config) -> Puzzle {
    let mut puzzle = Puzzle::new(Grid::new(size), config.numbering);
    puzzle.set_symmetry(config.symmetry);
    *puzzle.details_mut() = config.details.clone();
    puzzle
}

/// The starter patterns, by name, with the user's defaults.
pub(super) fn patterns(config: &Config) -> impl Iterator<Item = (&'static str, Puzzle)> {
    PATTERNS.into_iter().filter_map(|(name, text)| {
        let mut puzzle = format::read(text.as_bytes(), &Options::default()).ok()?.puzzle;
        // A lattice numbered by the simple rule would have numbers with no clue.
        puzzle.set_numbering(if puzzle.label().rules_disagree() {
            Numbering::Standard
        } else {
            config.numbering
        });
        *puzzle.details_mut() = config.details.clone();
        Some((name, puzzle))
    })
}

impl Editor {
    pub(super) fn choose_new(&mut self) {
        self.after_unsaved_work("starting a new puzzle", |editor| {
            let config = editor.config.clone();
            let blank = move |size: Size| starter(format!("Blank {size}"), blank_puzzle(size, &config));
            let mut items = vec![blank(editor.config.size)];
            items.push(Item::new("Design from theme answers", Self::ask_for_theme).detail("filled for you"));
            items.extend(patterns(&editor.config).map(|(name, puzzle)| {
                let detail = format!("{}, {} words", puzzle.grid().size(), puzzle.label().word_count());
                starter(name.to_owned(), puzzle).detail(detail)
            }));
            items.push(
                Item::new("Crossword from a word list", Self::ask_for_crisscross)
                    .alias("crisscross vocabulary"),
            );
            items.push(Item::new("Word search", Self::ask_for_word_search).alias("wordsearch"));
            let menu = Menu::searching("New", move |typed| match typed.parse::<Size>() {
                Ok(size) => Ok(vec![blank(size)]),
                Err(error) if typed.starts_with(|first: char| first.is_ascii_digit()) => {
                    Err(error.to_string())
                }
                Err(_) => Ok(Item::matching(&items, typed)),
            });
            editor.show(menu.placeholder("Type any size, such as 21 or 16x15, or choose below"));
        });
    }
}

fn starter(label: String, puzzle: Puzzle) -> Item {
    let picture = puzzle.grid().clone();
    Item::new(label, move |editor| {
        editor.load(Document::untitled(puzzle.clone()));
        if !editor.grid()[editor.cursor.position].is_open() {
            editor.go_to_first_entry();
        }
    })
    .picture(picture)
}
