//! How a word search is made: directions, wrap-around, shape, size and secret message.

use strum::VariantArray;

use super::making::{remake, remake_in};
use super::workbench::Workbench;
use crate::editor::details;
use crate::editor::dialog::Prompt;
use crate::editor::document::Document;
use crate::editor::message::Message;
use crate::editor::new::term_list;
use crate::editor::state::{Dialog, Item, Menu};
use crate::make::word_search;
use crate::puzzle::word_search::{Difficulty, Directions, Shape};
use crate::puzzle::{Grid, Size, Square};

/// The side of a shape's picture in the menu: large enough to tell a heart from a circle.
const PICTURE_SIDE: usize = 19;

/// "easy", or the directions themselves if they are no difficulty's.
pub(crate) fn directions_name(directions: &Directions) -> String {
    let level = Difficulty::VARIANTS.iter().find(|level| level.directions() == *directions);
    level.map_or_else(|| directions.to_string(), |level| level.name().to_owned())
}

pub(crate) fn choose_option(document: &mut Document, workbench: &mut Workbench) -> Option<Menu> {
    let search = document.puzzle().word_search()?;
    let shape =
        if word_search::has_shape(document.grid(), search.shape) { search.shape.name() } else { "your own" };
    let sizing = if workbench.is_sized_to_suit(document) { ", to suit the words" } else { "" };
    let secret = if search.message.is_empty() { "none" } else { &search.message };
    let items = vec![
        Item::new("Difficulty", |editor| choose_directions(&editor.document))
            .alias("directions")
            .detail(directions_name(&search.directions)),
        Item::new("Shape", |editor| choose_outline(&editor.document)).detail(shape),
        Item::new("Size", |editor| ask_for_size(&editor.document))
            .detail(format!("{}{sizing}", document.grid().size())),
        Item::new("Secret message", |editor| ask_for_secret(&editor.document)).detail(secret),
        Item::new("Wrap around the edges", |editor| editor.in_word_search(switch_wrap))
            .detail(if search.wrap { "yes" } else { "no" }),
        Item::new("Title", |editor| details::edit(&editor.document, &editor.settings.config))
            .detail(document.puzzle().title()),
    ];
    Some(Menu::filtered("Word search options", items).placeholder("Choose what to change"))
}

pub(crate) fn choose_directions(document: &Document) -> Option<Menu> {
    let current = directions_name(&document.puzzle().word_search()?.directions);
    let detail = |level: Difficulty| match level {
        Difficulty::Easy => "across and down",
        Difficulty::Medium => "also diagonally",
        Difficulty::Hard => "all eight directions, backwards too",
    };
    let item = |&level: &Difficulty| directions_item(level.directions()).detail(detail(level));
    let levels: Vec<_> = Difficulty::VARIANTS.iter().map(item).collect();
    let menu = Menu::searching("Difficulty", move |typed| {
        let mut items = Item::matching(&levels, typed);
        match typed.parse::<Directions>() {
            Ok(own) if typed.parse::<Difficulty>().is_err() => items.insert(0, directions_item(own)),
            Err(error) if items.is_empty() => return Err(error.to_string()),
            _ => {}
        }
        Ok(items)
    });
    Some(menu.starting_at(&current).placeholder("Choose below, or type directions such as E S NW"))
}

fn directions_item(directions: Directions) -> Item {
    Item::new(directions_name(&directions), move |editor| {
        editor.in_word_search(|document, workbench| {
            remake(document, workbench, "change of directions", |search| {
                search.directions = directions.clone()
            });
        })
    })
}

pub(crate) fn switch_wrap(document: &mut Document, workbench: &mut Workbench) -> Option<Message> {
    let wraps = !document.puzzle().word_search()?.wrap;
    remake(document, workbench, "change of wrap-around", |search| search.wrap = wraps);
    Some(Message::info(if wraps {
        "Words may now run off one edge and go on from the other end of their line."
    } else {
        "Words now stay inside the edges."
    }))
}

pub(crate) fn choose_outline(document: &Document) -> Option<Menu> {
    let current = document.puzzle().word_search()?.shape;
    let item = |shape: Shape| {
        Item::new(shape.name(), move |editor| {
            editor.in_word_search(|document, workbench| {
                let outline = word_search::outline(shape, document.grid().size());
                remake_in(document, workbench, "change of shape", &outline, |search| search.shape = shape);
            })
        })
        .picture(silhouette(shape))
    };
    Some(Menu::filtered("Shape", Shape::all().into_iter().map(item).collect()).starting_at(current.name()))
}

/// White on black, which shows on any background and without colour.
fn silhouette(shape: Shape) -> Grid {
    let outline = word_search::outline(shape, Size::new(PICTURE_SIDE, PICTURE_SIDE).unwrap_or_default());
    Grid::from_fn(outline.size(), |at| if outline[at].is_open() { Square::EMPTY } else { Square::BLACK })
}

pub(crate) fn ask_for_size(document: &Document) -> Dialog {
    let now = document.grid().size();
    let advice =
        format!("Columns by rows, such as 15 or 20x12 (now {now}). Leave it empty to suit the words.");
    Prompt::new("Size", advice).on_answer(|editor, typed| {
        let size = term_list::optional_size(typed)?;
        Ok(editor.in_word_search(|document, workbench| set_size(document, workbench, size)))
    })
}

fn set_size(document: &mut Document, workbench: &mut Workbench, size: Option<Size>) {
    let shape = document.puzzle().word_search().map(|search| search.shape).unwrap_or_default();
    let outline = word_search::resized(document.grid(), shape, size.unwrap_or(document.grid().size()));
    remake_in(document, workbench, "change of size", &outline, |_| {});
    workbench.wants_size_to_suit = size.is_none();
    // An outline drawn by hand cannot be made to suit, but it can grow.
    workbench.attempt.may_grow = size.is_none() && !workbench.is_sized_to_suit(document);
}

pub(crate) fn ask_for_secret(document: &Document) -> Option<Dialog> {
    let old = document.puzzle().word_search()?.message.clone();
    let advice = "The first letters that no word uses will spell it. Leave it empty for none.";
    Some(Prompt::new("Secret message", advice).holding(&old).on_answer(move |editor, typed| {
        Ok(editor.in_word_search(|document, workbench| {
            if typed.trim() != old {
                remake(document, workbench, "change of message", |search| {
                    search.message = typed.trim().to_owned()
                });
            }
        }))
    }))
}
