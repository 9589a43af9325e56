//! Browsing the different fills of a selection.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use super::appraisal::Appraisal;
use super::designing::browse;
use super::placing;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Item, Menu};
use crate::fill::{self, Fill, Options, Outcome, Rules};
use crate::make::design::Failure;
use crate::puzzle::{Grid, Position, Puzzle};
use crate::words::Lexicon;

const SEARCH_TIME: Duration = Duration::from_secs(30);
/// More than anyone reads through.
const MOST_LISTED: usize = 100;
/// A row names this many of a fill's words; the picture has the rest.
const WORDS_NAMED: usize = 3;

#[derive(Clone)]
struct Alternative {
    fill: Fill,
    /// The new words, each with its mark if it has one.
    words: Vec<(Option<char>, String)>,
}

pub(crate) fn list(editor: &mut Editor) -> Result<Menu, Message> {
    if editor.document.selection().is_none() {
        return Err(
            Message::info("Select some squares first.").tip(Command::SelectRight, "starts a selection")
        );
    }
    let region = editor.document.chosen_squares();
    let mut puzzle = editor.document.puzzle().clone();
    let mut seen = Vec::new();
    if !has_room(puzzle.grid(), &region) {
        seen.push(puzzle.grid().clone());
        puzzle.edit_grid(|grid| grid.erase_unlocked(region.iter().copied()));
    }
    if !has_room(puzzle.grid(), &region) {
        return Err(Message::info("The selection has no square that a fill may change."));
    }
    let rules = editor.settings.fill_rules();
    let options = Options { rules, region: Some(region), seen, ..Options::default() };
    Ok(browse(editor, "Fills of the selection, best first", move |worker, lexicon, _| {
        let mut listed: Vec<Alternative> = Vec::new();
        let limits = worker.limits(SEARCH_TIME);
        let outcome = fill::alternatives(&puzzle, lexicon, &options, MOST_LISTED, limits, |place, fill| {
            listed.insert(place, Alternative::new(fill, &puzzle, lexicon, rules));
            let listed = listed.clone();
            let lexicon = lexicon.clone();
            worker.reply(move |editor| show(editor, &listed, &lexicon));
        });
        if !listed.is_empty() {
            return Ok(());
        }
        match outcome {
            Outcome::Impossible(impossible) => Err(Failure::Refused(impossible.message)),
            Outcome::OutOfTime => Err(Failure::Refused("no fill was found in time".to_owned())),
            Outcome::Filled(_) | Outcome::Cancelled => Ok(()),
        }
    }))
}

fn has_room(grid: &Grid, region: &[Position]) -> bool {
    region.iter().any(|&at| grid[at].is_unfilled() && !grid[at].is_locked())
}

impl Alternative {
    fn new(fill: &Fill, puzzle: &Puzzle, lexicon: &Lexicon, rules: Rules) -> Self {
        let appraisal = Appraisal::of(&fill.grid, puzzle, lexicon, rules);
        let words = fill
            .words
            .iter()
            .filter_map(|(entry, _)| Some((appraisal.mark(entry.span()), entry.answer(&fill.grid)?)));
        Self { words: words.collect(), fill: fill.clone() }
    }

    /// The score and a few words: the marked ones, since they decide the order, and then those that tell this fill
    /// from the others. `uses` has the number of fills that each word is in.
    fn label(&self, uses: &HashMap<&str, usize>) -> String {
        let mut words: Vec<_> = self.words.iter().collect();
        words
            .sort_by_key(|(mark, word)| (mark.is_none(), uses[word.as_str()], Reverse(word.chars().count())));
        let mut label = format!("{:.1} ", self.fill.quality());
        for (mark, word) in words.into_iter().take(WORDS_NAMED) {
            let mark = mark.map(String::from).unwrap_or_default();
            label += &format!(" {mark}{word}");
        }
        label
    }
}

/// A better fill may arrive above the highlighted one, which stays highlighted once the user has moved to it.
fn show(editor: &mut Editor, listed: &[Alternative], lexicon: &Lexicon) {
    let Some(Dialog::Menu(menu)) = editor.dialogs.top_mut() else { return };
    if menu.selected > 0
        && let Some(picture) = &menu.items[menu.selected].picture
    {
        menu.selected = listed.iter().position(|other| other.fill.grid == picture.grid).unwrap_or(0);
    }
    let mut uses = HashMap::new();
    for (_, word) in listed.iter().flat_map(|alternative| &alternative.words) {
        *uses.entry(word.as_str()).or_default() += 1;
    }
    menu.items = listed.iter().map(|one| item(one.label(&uses), &one.fill, lexicon.clone())).collect();
}

fn item(label: String, fill: &Fill, lexicon: Lexicon) -> Item {
    let filled = fill.grid.clone();
    Item::new(label, move |editor| {
        placing::take_fill(&mut editor.document, &lexicon, filled.clone());
        editor.assistant.is_asked = true;
        Message::info("Filled the selection.").tip(Command::Undo, "takes that back")
    })
    .highlighted_picture(fill.grid.clone(), fill.squares.clone())
}
