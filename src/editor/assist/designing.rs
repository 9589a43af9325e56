//! Having the grid designed: from theme answers, from a half-built grid, or by a repair. Results stream into a menu.

use std::time::Duration;

use crate::editor::overlay::{Field, Form, Item, Menu, Overlay};
use crate::editor::post::Worker;
use crate::editor::{Document, Editor};
use crate::make::design::{self, Candidate, Failure, Options, Repair, Request};
use crate::puzzle::Symmetry;
use crate::text::counted;
use crate::words::Lexicon;

const SEARCH_TIME: Duration = Duration::from_secs(90);
/// For the repair that is proposed unasked.
const FIRST_REPAIR_TIME: Duration = Duration::from_secs(3);
const MOST_LISTED: usize = 12;

impl Editor {
    pub(in crate::editor) fn ask_for_theme(&mut self) {
        let fields = vec![
            Field::new("Theme", "", "one answer a line; none makes a themeless").multiline(),
            Field::new("Size", &self.config.size.to_string(), ""),
            Field::new("Rules", &self.profiles.usual.name, "american, nyt, british…"),
            Field::new("Symmetry", "", "rotational, or left-right"),
        ];
        let advice = "Answers go in pairs of the same length. One of odd length may sit alone in the centre.";
        self.show(Form::submitting("Design a grid", advice, fields, |editor, texts| {
            let [theme, size, rules, symmetry] = texts else { return Ok(()) };
            let mut request = Request {
                size: size.parse().map_err(|error| format!("{error}"))?,
                theme: theme.lines().map(str::to_owned).collect(),
                profile: editor.profiles.catalog.get(rules.trim())?,
                symmetry: (!symmetry.trim().is_empty())
                    .then(|| symmetry.parse::<Symmetry>())
                    .transpose()
                    .map_err(|error| error.to_string())?,
            };
            // A comma may be part of an answer, unless the line is too long to be one.
            if let [line] = request.theme.as_slice()
                && editor.config.spelling.normalise(line).chars().count() > request.size.cols()
            {
                request.theme = line.split([',', ';']).map(str::to_owned).collect();
            }
            request.validate(&editor.config.spelling)?;
            editor.browse("Choose a grid", move |worker, lexicon, options| {
                let mut offer = |candidate: &Candidate| offer(worker, candidate, Self::start_from);
                design::design(&request, lexicon, options, worker.limits(SEARCH_TIME), &mut offer).map(drop)
            });
            Ok(())
        }));
    }

    fn start_from(&mut self, candidate: &Candidate) {
        let mut puzzle = candidate.puzzle.clone();
        *puzzle.details_mut() = self.config.details.clone();
        self.load_unsaved(Document::untitled(puzzle));
        self.inform(format!(
            "Here is your grid, with any theme locked. {} writes a clue.",
            self.keymap.route("edit-clue")
        ));
    }

    pub(in crate::editor) fn complete_blocks(&mut self) {
        let (puzzle, profile) = (self.puzzle.clone(), self.profile.clone());
        self.browse("Complete the grid", move |worker, lexicon, options| {
            let take = |editor: &mut Self, candidate: &Candidate| {
                editor.change("completion", |puzzle| *puzzle = candidate.unfilled.clone());
                editor.propose(candidate.puzzle.grid().clone(), false);
            };
            design::complete(
                &puzzle,
                &profile,
                lexicon,
                options,
                worker.limits(SEARCH_TIME),
                &mut |candidate| offer(worker, candidate, take),
            )
            .map(drop)
        });
    }

    pub(in crate::editor) fn browse_repairs(&mut self) {
        let (puzzle, profile) = (self.puzzle.clone(), self.profile.clone());
        self.browse("Changes after which the grid fills", move |worker, lexicon, options| {
            let mut offer = |repair: &Repair| {
                let repair = repair.clone();
                worker.send(|editor| editor.add_to_menu(|_| repair_item(repair)));
            };
            design::repairs(&puzzle, &profile, lexicon, options, worker.limits(SEARCH_TIME), &mut offer)
                .map(drop)
        });
    }

    /// Adds one tested repair to the message that says there is no fill, if that is still showing.
    pub(super) fn propose_a_repair(&mut self) {
        let Some((lexicon, mut message)) = self.lexicon().cloned().zip(self.message.clone()) else { return };
        let (puzzle, profile, options) =
            (self.puzzle.clone(), self.profile.clone(), Options { wanted: 1, ..self.design_options() });
        let key = self.keymap.route("repair");
        let reason = message.text.clone();
        message.text = format!("{reason} {key} looks for repairs.");
        self.message = Some(message.clone());
        self.assistant.first_repair = Some(self.post.spawn(move |worker| {
            let found = design::repairs(
                &puzzle,
                &profile,
                &lexicon,
                &options,
                worker.limits(FIRST_REPAIR_TIME),
                &mut |_| {},
            );
            let Some(repair) = found.into_iter().flatten().next() else { return };
            worker.send(move |editor| {
                if editor.message == Some(message) {
                    editor.complain(format!(
                        "{reason}\nThis makes it fill: {}. {key} lists such repairs.",
                        repair.description
                    ));
                }
            });
        }));
    }

    fn design_options(&self) -> Options {
        Options { min_score: self.config.min_score, seed: fastrand::u64(..), threads: 0, wanted: MOST_LISTED }
    }

    /// Opens a menu that `search` fills from the background. Closing the menu stops the search.
    fn browse(
        &mut self,
        title: &str,
        search: impl FnOnce(&Worker, &Lexicon, &Options) -> Result<(), Failure> + Send + 'static,
    ) {
        let (lexicon, sources) = (self.lexicon().cloned(), self.config.word_lists());
        let options = self.design_options();
        self.assistant.filling = None;
        let job = self.post.spawn(move |worker| {
            // A quick typist can get here before the lists have loaded.
            let lexicon = lexicon.unwrap_or_else(|| super::lists::load(&sources).0);
            let remark = match search(worker, &lexicon, &options) {
                Ok(()) | Err(Failure::Cancelled) => String::new(),
                Err(Failure::Refused(cause)) => format!("Nothing to offer: {cause}."),
                Err(Failure::OutOfTime) => format!("Nothing was found in {} seconds.", SEARCH_TIME.as_secs()),
            };
            worker.send(|editor| {
                if let Some(Overlay::Menu(menu)) = &mut editor.overlay {
                    menu.remark = remark;
                }
            });
        });
        self.show(Menu::filled_by(title, job));
    }

    /// `item` is told its number, from 1.
    fn add_to_menu(&mut self, item: impl FnOnce(usize) -> Item) {
        if let Some(Overlay::Menu(menu)) = &mut self.overlay {
            menu.items.push(item(menu.items.len() + 1));
        }
    }
}

fn offer(worker: &Worker, candidate: &Candidate, take: fn(&mut Editor, &Candidate)) {
    let candidate = candidate.clone();
    let figures = format!("{}, {}", counted(candidate.words, "word"), counted(candidate.blocks, "block"));
    let (score, grid) = (format!("score {:.1}", candidate.mean_score), candidate.puzzle.grid().clone());
    let item = move |number: usize| {
        Item::new(format!("{number:>2}. {figures}"), move |editor| take(editor, &candidate))
            .detail(score)
            .picture(grid)
    };
    worker.send(|editor| editor.add_to_menu(item));
}

fn repair_item(repair: Repair) -> Item {
    let Repair { description, squares, puzzle: repaired, fill } = repair;
    let (filled, first) = (fill.grid.clone(), squares.first().copied());
    let take = move |editor: &mut Editor| {
        editor.change("repair", |puzzle| *puzzle = repaired.clone());
        editor.go_to_squares(first.as_slice());
        editor.propose(fill.grid.clone(), true);
    };
    Item::new(description, take).picture(filled).highlighting(squares)
}
