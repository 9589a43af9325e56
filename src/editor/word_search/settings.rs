//! How a word search is made: directions, wrap-around, shape, size and secret message.

use crate::editor::overlay::{Item, Line, Menu, Prompt};
use crate::editor::{Editor, term_list};
use crate::make::word_search;
use crate::puzzle::word_search::{Difficulty, Directions, Shape};
use crate::puzzle::{Grid, Square};

const PICTURE_SIZE: &str = "19";

/// "easy", or the directions themselves if they are no difficulty's.
pub(crate) fn directions_name(directions: &Directions) -> String {
    let level = Difficulty::ALL.into_iter().find(|level| level.directions() == *directions);
    level.map_or_else(|| directions.to_string(), |level| level.name().to_owned())
}

impl Editor {
    pub(in crate::editor) fn choose_setting(&mut self) {
        let Some(search) = self.word_search() else { return };
        let size = self.grid().size();
        let shape =
            if word_search::has_shape(self.grid(), search.shape) { search.shape.name() } else { "your own" };
        let items = vec![
            Item::new("Difficulty", Self::choose_directions)
                .alias("directions")
                .detail(directions_name(&search.directions)),
            Item::new("Shape", Self::choose_outline).detail(shape),
            Item::new("Size", Self::ask_for_search_size).detail(if self.is_sized_to_suit() {
                format!("{size}, to suit the words")
            } else {
                size.to_string()
            }),
            Item::new("Secret message", Self::ask_for_secret).detail(if search.message.is_empty() {
                "none"
            } else {
                &search.message
            }),
            Item::new("Wrap around the edges", Self::switch_wrap).detail(if search.wrap {
                "yes"
            } else {
                "no"
            }),
            Item::new("Title", Self::edit_details).detail(self.puzzle.title()),
        ];
        self.show(Menu::filtered("Word search options", items).placeholder("Choose what to change"));
    }

    pub(in crate::editor) fn choose_directions(&mut self) {
        let Some(search) = self.word_search() else { return };
        let item = |directions: Directions| {
            Item::new(directions_name(&directions), move |editor| {
                editor.remake("change of directions", |search| search.directions = directions.clone());
            })
        };
        let details = ["across and down", "also diagonally", "all eight directions, backwards too"];
        let levels: Vec<_> = Difficulty::ALL
            .iter()
            .zip(details)
            .map(|(level, detail)| item(level.directions()).detail(detail))
            .collect();
        let menu = Menu::searching("Difficulty", move |typed| {
            let mut items = Item::matching(&levels, typed);
            match typed.parse::<Directions>() {
                Ok(own) if typed.parse::<Difficulty>().is_err() => items.insert(0, item(own)),
                Err(error) if items.is_empty() => return Err(error.to_string()),
                _ => {}
            }
            Ok(items)
        });
        let menu = menu.starting_at(&directions_name(&search.directions));
        self.show(menu.placeholder("Choose below, or type directions such as E S NW"));
    }

    pub(in crate::editor) fn switch_wrap(&mut self) {
        self.remake("change of wrap-around", |search| search.wrap ^= true);
        self.inform(if self.word_search().is_some_and(|search| search.wrap) {
            "Words may now run off one edge and go on from the other end of their line."
        } else {
            "Words now stay inside the edges."
        });
    }

    pub(in crate::editor) fn choose_outline(&mut self) {
        let Some(search) = self.word_search() else { return };
        let item = |shape: Shape| {
            Item::new(shape.name(), move |editor| {
                let outline = word_search::outline(shape, editor.grid().size());
                editor.remake_in("change of shape", &outline, |search| search.shape = shape);
            })
            .picture(silhouette(shape))
        };
        let menu = Menu::filtered("Shape", Shape::all().into_iter().map(item).collect());
        self.show(menu.starting_at(search.shape.name()));
    }

    pub(in crate::editor) fn ask_for_search_size(&mut self) {
        let advice = format!(
            "Columns by rows, such as 15 or 20x12 (now {}). Leave it empty to suit the words.",
            self.grid().size()
        );
        self.show(Prompt::new("Size", advice, |editor, typed| {
            let (size, grid) = (term_list::optional_size(typed)?, editor.grid());
            let shape = editor.word_search().map(|search| search.shape).unwrap_or_default();
            let outline = word_search::resized(grid, shape, size.unwrap_or(grid.size()));
            editor.remake_in("change of size", &outline, |_| {});
            editor.workbench.is_sized_to_suit = size.is_none();
            editor.workbench.may_grow = size.is_none() && !editor.is_sized_to_suit();
            Ok(())
        }));
    }

    pub(in crate::editor) fn ask_for_secret(&mut self) {
        let advice = "The first letters that no word uses will spell it. Leave it empty for none.";
        let mut prompt = Prompt::new("Secret message", advice, |editor, typed| {
            if editor.word_search().is_some_and(|search| search.message != typed.trim()) {
                editor.remake("change of message", |search| typed.trim().clone_into(&mut search.message));
            }
            Ok(())
        });
        prompt.line = Line::new(self.word_search().map_or("", |search| &search.message));
        self.show(prompt);
    }
}

/// White on black, which shows on any background and without colour.
fn silhouette(shape: Shape) -> Grid {
    let outline = word_search::outline(shape, PICTURE_SIZE.parse().unwrap_or_default());
    Grid::from_fn(outline.size(), |at| if outline[at].is_open() { Square::EMPTY } else { Square::BLACK })
}
