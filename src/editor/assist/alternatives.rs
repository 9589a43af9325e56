//! Browsing the different fills of a selection.

use std::time::Duration;

use super::designing::{browse, propose};
use super::filling::Progress;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Item, Menu};
use crate::fill::{self, Fill, Options, Outcome};
use crate::make::design::Failure;

const SEARCH_TIME: Duration = Duration::from_secs(30);
/// More than anyone reads through.
const MOST_LISTED: usize = 100;
/// A row names this many of a fill's words, the longest first; the picture has the rest.
const WORDS_NAMED: usize = 3;

pub(crate) fn list(editor: &mut Editor) -> Result<Menu, Message> {
    let advice =
        Message::info("Select some empty squares first.").tip(Command::SelectRight, "starts a selection");
    let region = editor.document.chosen_squares();
    if editor.document.selection().is_none()
        || !region.iter().any(|&at| editor.document.grid()[at].is_unfilled())
    {
        return Err(advice);
    }
    let puzzle = editor.document.puzzle().clone();
    let options = Options { rules: editor.settings.fill_rules(), region: Some(region), ..Options::default() };
    Ok(browse(editor, "Fills of the selection, best first", move |worker, lexicon, _| {
        let mut has_found = false;
        let outcome = fill::alternatives(
            &puzzle,
            lexicon,
            &options,
            MOST_LISTED,
            worker.limits(SEARCH_TIME),
            |fills| {
                has_found = true;
                let fills = fills.to_vec();
                worker.reply(move |editor| show(editor, &fills));
            },
        );
        match outcome {
            Outcome::Impossible(impossible) if !has_found => Err(Failure::Refused(impossible.message)),
            Outcome::OutOfTime if !has_found => Err(Failure::Refused("no fill was found in time".to_owned())),
            _ => Ok(()),
        }
    }))
}

/// A better fill may arrive above the highlighted one, which stays highlighted.
fn show(editor: &mut Editor, fills: &[Fill]) {
    let Some(Dialog::Menu(menu)) = editor.dialogs.top_mut() else { return };
    let highlighted = menu.items.get(menu.selected).and_then(|item| item.picture.as_ref());
    let place = highlighted.and_then(|picture| fills.iter().position(|fill| fill.grid == picture.grid));
    menu.selected = place.unwrap_or(0);
    menu.items = fills.iter().map(item).collect();
}

fn item(fill: &Fill) -> Item {
    let mut words: Vec<String> =
        fill.words.iter().filter_map(|(entry, _)| entry.answer(&fill.grid)).collect();
    words.sort_by_key(|word| std::cmp::Reverse(word.chars().count()));
    words.truncate(WORDS_NAMED);
    let filled = fill.grid.clone();
    Item::new(format!("{:.1}  {}", fill.quality(), words.join(" ")), move |editor| {
        let region = editor.document.chosen_squares();
        editor.document.deselect();
        propose(editor, filled.clone(), Some(region), Progress::Finished);
    })
    .highlighted_picture(fill.grid.clone(), fill.squares.clone())
}
