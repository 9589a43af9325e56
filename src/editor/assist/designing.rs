//! Having the black squares completed or repaired. Results stream into a menu.

use std::time::Duration;

use super::assistant::FailedFill;
use super::filling::{Filling, Progress, Proposal};
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Dialog, Editor, Item, Menu, Response, Worker};
use crate::make::design::{self, Candidate, Failure, Options, Repair};
use crate::puzzle::{Entry, Grid};
use crate::store::config::Config;
use crate::text::counted;
use crate::words::Lexicon;

pub(crate) const SEARCH_TIME: Duration = Duration::from_secs(90);
/// For the repair that is proposed unasked.
const FIRST_REPAIR_TIME: Duration = Duration::from_secs(3);
/// As many as a menu shows without scrolling.
const MOST_LISTED: usize = 12;

pub(crate) fn complete_blocks(editor: &mut Editor) -> Menu {
    let puzzle = editor.document.puzzle().clone();
    let profile = editor.document.profile().clone();
    browse(editor, "Complete the grid", move |worker, lexicon, options| {
        let mut offer = |candidate: &Candidate| offer(worker, candidate, take_completion);
        design::complete(&puzzle, &profile, lexicon, options, worker.limits(SEARCH_TIME), &mut offer)
            .map(drop)
    })
}

fn take_completion(editor: &mut Editor, candidate: &Candidate) -> Response {
    editor.document.change("completion", |puzzle| *puzzle = candidate.unfilled.clone());
    propose(editor, candidate.puzzle.grid().clone(), Progress::Finished);
    Response::Nothing
}

pub(crate) fn browse_repairs(editor: &mut Editor) -> Menu {
    let puzzle = editor.document.puzzle().clone();
    let profile = editor.document.profile().clone();
    browse(editor, "Changes after which the grid fills", move |worker, lexicon, options| {
        let mut offer = |repair: &Repair| {
            let repair = repair.clone();
            worker.reply(|editor| add_to_menu(editor, |_| repair_item(repair)));
        };
        design::repairs(&puzzle, &profile, lexicon, options, worker.limits(SEARCH_TIME), &mut offer).map(drop)
    })
}

fn repair_item(repair: Repair) -> Item {
    let Repair { description, squares, puzzle: repaired, fill } = repair;
    let picture = fill.grid.clone();
    let first = squares.first().copied();
    let take = move |editor: &mut Editor| {
        editor.document.change("repair", |puzzle| *puzzle = repaired.clone());
        editor.document.go_to_squares(first.as_slice());
        // The fill that proved the repair is a rough one, so a search for a better one starts.
        propose(editor, fill.grid.clone(), Progress::NotStarted);
    };
    Item::new(description, take).highlighted_picture(picture, squares)
}

/// Shows `filled` as autofill would show a fill of its own.
fn propose(editor: &mut Editor, filled: Grid, progress: Progress) {
    let puzzle = editor.document.puzzle();
    let rules = editor.settings.fill_rules();
    let proposal = editor.assistant.lexicon().map(|lexicon| Proposal::new(filled, puzzle, lexicon, rules));
    editor.mode = Mode::Filling(Filling { progress, proposal, ..Filling::new(puzzle, None) });
}

/// Says why there is no fill. One tested repair is added, if it is found while that is still showing.
pub(super) fn report_no_fill(editor: &mut Editor, reason: String, entries: Vec<Entry>) {
    let first_message = Message::problem(&reason).tip(Command::Repair, "looks for repairs");
    editor.respond(first_message.clone());
    let puzzle = editor.document.puzzle().clone();
    let profile = editor.document.profile().clone();
    let options = Options { wanted: 1, ..design_options(&editor.settings.config) };
    let job = editor.assistant.lexicon().cloned().map(|lexicon| {
        editor.jobs.spawn(move |worker| {
            let limits = worker.limits(FIRST_REPAIR_TIME);
            let found = design::repairs(&puzzle, &profile, &lexicon, &options, limits, &mut |_| {});
            let Some(repair) = found.into_iter().flatten().next() else { return };
            let fuller = Message::problem(format!("{reason}\nThis makes it fill: {}.", repair.description));
            worker.reply(move |editor| {
                if editor.message == Some(first_message) {
                    editor.respond(fuller.tip(Command::Repair, "lists such repairs"));
                }
            });
        })
    });
    editor.assistant.failure = Some(FailedFill { revision: editor.document.revision(), entries, _job: job });
}

fn design_options(config: &Config) -> Options {
    Options {
        min_score: config.min_score,
        seed: fastrand::u64(..),
        wanted: MOST_LISTED,
        ..Options::default()
    }
}

/// A menu that `search` fills from the background. Closing the menu stops the search.
pub(crate) fn browse(
    editor: &mut Editor,
    title: &str,
    search: impl FnOnce(&Worker, &Lexicon, &Options) -> Result<(), Failure> + Send + 'static,
) -> Menu {
    editor.mode.stop_filling();
    let lexicon = editor.assistant.lexicon().cloned();
    let sources = editor.sources();
    let options = design_options(&editor.settings.config);
    let job = editor.jobs.spawn(move |worker| {
        // A quick typist can get here before the lists have loaded.
        let lexicon = lexicon.unwrap_or_else(|| sources.load_readable().lexicon);
        let remark = match search(worker, &lexicon, &options) {
            Ok(()) | Err(Failure::Cancelled) => String::new(),
            Err(Failure::Refused(cause)) => format!("Nothing to offer: {cause}."),
            Err(Failure::OutOfTime) => format!("Nothing was found in {} seconds.", SEARCH_TIME.as_secs()),
        };
        worker.reply(|editor| {
            if let Some(Dialog::Menu(menu)) = editor.dialogs.top_mut() {
                menu.remark = remark;
            }
        });
    });
    Menu::filled_by(title, job)
}

/// Adds `candidate` to the open menu. Choosing it runs `take`.
pub(crate) fn offer(worker: &Worker, candidate: &Candidate, take: fn(&mut Editor, &Candidate) -> Response) {
    let candidate = candidate.clone();
    let item = move |number: usize| {
        let label = format!(
            "{number:>2}. {}, {}",
            counted(candidate.words, "word"),
            counted(candidate.blocks, "block")
        );
        let score = match candidate.preferred.len() {
            0 => format!("score {:.1}", candidate.mean_score),
            count => format!("{count} preferred"),
        };
        let picture = candidate.puzzle.grid().clone();
        Item::new(label, move |editor| take(editor, &candidate)).detail(score).picture(picture)
    };
    worker.reply(|editor| add_to_menu(editor, item));
}

/// `item` is told its number, from 1.
pub(super) fn add_to_menu(editor: &mut Editor, item: impl FnOnce(usize) -> Item) {
    if let Some(Dialog::Menu(menu)) = editor.dialogs.top_mut() {
        menu.items.push(item(menu.items.len() + 1));
    }
}
