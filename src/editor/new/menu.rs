//! The New menu.

use super::patterns::{blank_puzzle, starters};
use super::{crisscross, theme, word_search};
use crate::editor::document::Opened;
use crate::editor::files::leaving::after_unsaved_work;
use crate::editor::state::{Editor, Item, Menu, Response};
use crate::puzzle::{Puzzle, Size};
use crate::store::config::Config;

pub(crate) fn open(editor: &mut Editor) -> Response {
    after_unsaved_work(editor, "starting a new puzzle", |editor| menu(editor.settings.config.clone()))
}

fn menu(config: Config) -> Menu {
    let mut items = vec![blank(config.size, &config)];
    items.push(Item::new("Design from theme answers", theme::form).detail("filled for you"));
    for (name, puzzle) in starters(&config) {
        let detail = format!("{}, {} words", puzzle.grid().size(), puzzle.label().word_count());
        items.push(starter(name.to_owned(), puzzle).detail(detail));
    }
    items
        .push(Item::new("Crossword from a word list", |_| crisscross::form()).alias("crisscross vocabulary"));
    items.push(Item::new("Word search", |_| word_search::form()).alias("wordsearch"));
    let menu = Menu::searching("New", move |typed| match typed.parse::<Size>() {
        Ok(size) => Ok(vec![blank(size, &config)]),
        Err(error) if typed.starts_with(|first: char| first.is_ascii_digit()) => Err(error.to_string()),
        Err(_) => Ok(Item::matching(&items, typed)),
    });
    menu.placeholder("Type any size, such as 21 or 16x15, or choose below")
}

fn blank(size: Size, config: &Config) -> Item {
    starter(format!("Blank {size}"), blank_puzzle(size, config))
}

fn starter(label: String, puzzle: Puzzle) -> Item {
    let picture = puzzle.grid().clone();
    Item::new(label, move |editor| {
        let warnings = editor.load(Opened::untitled(puzzle.clone()));
        let document = &mut editor.document;
        if !document.grid()[document.cursor().position].is_open() {
            document.go_to_first_entry();
        }
        warnings
    })
    .picture(picture)
}
