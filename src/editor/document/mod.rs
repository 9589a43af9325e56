//! The open puzzle. Its fields are private, so every edit is an undo step and nothing derived goes stale.

mod clues;
mod cursor;
mod derived;
mod history;
pub(super) mod home;
mod keeper;
mod navigation;
mod opened;
pub(super) mod region;

use std::io;

pub(crate) use cursor::Cursor;
use derived::Derived;
use history::{History, Snapshot};
use keeper::Keeper;
pub(crate) use opened::{OpenError, Opened};

use crate::make::word_search::Sightings;
use crate::puzzle::check::{Finding, Profile};
use crate::puzzle::{Grid, Kind, Labeling, Puzzle};
use crate::store::profiles::Profiles;
use crate::store::recovery::{Abandoned, Damaged, Origin, Recovery, Typed, Work};

pub(crate) struct Document {
    puzzle: Puzzle,
    /// Always on the grid. It is kept here because undo puts it back where the edit was made.
    cursor: Cursor,
    /// Goes up with every change of the puzzle, so others can tell that what they hold is out of date.
    revision: u64,
    derived: Derived,
    profiles: Profiles,
    /// The findings that need the word lists. A job renews them after each edit.
    word_findings: Vec<Finding>,
    /// The same for those that need the past clues.
    repeat_findings: Vec<Finding>,
    /// How many references in clues have been renumbered since the user was last told.
    rewritten_references: usize,
    history: History,
    /// The puzzle as it was opened or last saved; `None` for work that is in no file.
    saved: Option<Puzzle>,
    origin: Option<Origin>,
    keeper: Keeper,
}

impl Document {
    /// Returns the warnings of `opened` too.
    pub fn new(opened: Opened, profiles: Profiles) -> (Self, Vec<String>) {
        let Opened { puzzle, origin, mut warnings, is_unsaved } = opened;
        let (profile, warning) = profiles.for_puzzle(&puzzle);
        warnings.extend(warning);
        let mut document = Self {
            cursor: Cursor::default(),
            revision: 0,
            derived: Derived::new(&puzzle, profile),
            profiles,
            word_findings: Vec::new(),
            repeat_findings: Vec::new(),
            rewritten_references: 0,
            history: History::default(),
            saved: (!is_unsaved).then(|| puzzle.clone()),
            origin,
            keeper: Keeper::default(),
            puzzle,
        };
        if document.puzzle.kind() == Kind::Crossword && document.grid()[document.cursor.position].is_void() {
            document.go_to_first_entry();
        }
        (document, warnings)
    }

    /// Replaces the puzzle and its history, and returns the warnings.
    pub fn open(&mut self, opened: Opened) -> Vec<String> {
        let (fresh, warnings) = Self::new(opened, self.profiles.clone());
        *self = Self { revision: self.revision + 1, keeper: std::mem::take(&mut self.keeper), ..fresh };
        warnings
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn grid(&self) -> &Grid {
        self.puzzle.grid()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn labeling(&self) -> &Labeling {
        &self.derived.labeling
    }

    pub fn profile(&self) -> &Profile {
        &self.derived.profile
    }

    pub fn profiles(&self) -> &Profiles {
        &self.profiles
    }

    pub fn findings(&self) -> &[Finding] {
        self.derived.findings(&self.puzzle, &[&self.word_findings, &self.repeat_findings])
    }

    pub fn set_word_findings(&mut self, findings: Vec<Finding>) {
        if findings != self.word_findings {
            self.word_findings = findings;
            self.derived.forget_findings();
        }
    }

    pub fn set_repeat_findings(&mut self, findings: Vec<Finding>) {
        if findings != self.repeat_findings {
            self.repeat_findings = findings;
            self.derived.forget_findings();
        }
    }

    /// The index of the finding last gone to, until the next edit.
    pub fn last_finding(&self) -> Option<usize> {
        self.derived.last_finding
    }

    pub fn set_last_finding(&mut self, index: usize) {
        self.derived.last_finding = Some(index);
    }

    /// Where a word search's words are in the grid.
    pub fn word_survey(&self) -> Option<&Sightings> {
        self.derived.word_survey(&self.puzzle)
    }

    /// Makes one undo step, unless nothing changes. `edit` follows "Undid the".
    pub fn change(&mut self, edit: &'static str, apply: impl FnOnce(&mut Puzzle)) {
        if let Some(changed) = self.changed_by(apply) {
            self.history
                .record(Snapshot { puzzle: self.puzzle.clone(), cursor: self.cursor, edit }, &changed);
            self.adopt(changed);
        }
    }

    pub fn change_grid(&mut self, edit: &'static str, apply: impl FnOnce(&mut Grid)) {
        self.change(edit, |puzzle| puzzle.edit_grid(apply));
    }

    /// Adds to the last undo step if the last thing done was an edit, as when a stroke goes on.
    pub fn continue_change(&mut self, edit: &'static str, apply: impl FnOnce(&mut Puzzle)) {
        if self.history.can_extend() {
            self.complete(apply);
        } else {
            self.change(edit, apply);
        }
    }

    /// Finishes what an earlier edit began. It is no step of its own, and leaves redo as it is.
    pub fn complete(&mut self, apply: impl FnOnce(&mut Puzzle)) {
        if let Some(changed) = self.changed_by(apply) {
            self.adopt(changed);
        }
    }

    /// Makes redo lead to `puzzle`, as if that edit had been made and undone.
    pub fn offer_as_redo(&mut self, edit: &'static str, puzzle: Puzzle) {
        self.history.offer(Snapshot { puzzle, cursor: self.cursor, edit });
    }

    pub fn take_rewritten_references(&mut self) -> usize {
        std::mem::take(&mut self.rewritten_references)
    }

    /// Returns the edit that was undone, if there was one.
    pub fn undo(&mut self) -> Option<&'static str> {
        let before = self.history.undo(&self.puzzle, self.cursor)?;
        Some(self.return_to(before))
    }

    pub fn redo(&mut self) -> Option<&'static str> {
        let after = self.history.redo(&self.puzzle, self.cursor)?;
        Some(self.return_to(after))
    }

    fn return_to(&mut self, snapshot: Snapshot) -> &'static str {
        self.cursor = Cursor { anchor: None, ..snapshot.cursor };
        self.adopt(snapshot.puzzle);
        snapshot.edit
    }

    /// Working on a copy leaves the puzzle whole, and fit to recover, if the edit should panic.
    fn changed_by(&mut self, apply: impl FnOnce(&mut Puzzle)) -> Option<Puzzle> {
        let mut changed = self.puzzle.clone();
        apply(&mut changed);
        self.rewritten_references += changed.references_rewritten_since(&self.puzzle);
        (changed != self.puzzle).then_some(changed)
    }

    fn adopt(&mut self, puzzle: Puzzle) {
        let size = puzzle.grid().size();
        if size != self.grid().size() {
            self.cursor.anchor = None;
        }
        self.cursor.position = size.clamp(self.cursor.position);
        let profile = if puzzle.rules == self.puzzle.rules {
            self.profile().clone()
        } else {
            self.profiles.for_puzzle(&puzzle).0
        };
        self.derived = Derived::new(&puzzle, profile);
        self.puzzle = puzzle;
        self.revision += 1;
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }

    /// The name of the open file, without its folder.
    pub fn file_name(&self) -> String {
        self.origin.as_ref().map_or_else(|| "untitled".to_owned(), Origin::file_name)
    }

    pub fn is_unsaved(&self) -> bool {
        self.saved.as_ref() != Some(&self.puzzle)
    }

    /// Notes that the puzzle was written to `origin`. It counts as saved only if the file holds it whole.
    pub fn note_written(&mut self, origin: Origin, is_whole: bool) {
        self.origin = Some(origin);
        self.saved = is_whole.then(|| self.puzzle.clone());
    }

    pub fn start_recovery(&mut self, recovery: Recovery) {
        self.keeper = Keeper::new(recovery);
    }

    /// Brings the recovery copy up to date, with what a dialog holds: `draft` of the puzzle, or other `typing`.
    pub fn keep(&mut self, draft: Option<Puzzle>, typing: Option<Typed>) {
        let has_work = draft.is_some() || typing.is_some() || self.is_unsaved();
        let work = has_work.then(|| Work {
            puzzle: draft.unwrap_or_else(|| self.puzzle.clone()),
            origin: self.origin.clone(),
            typed: typing,
        });
        self.keeper.keep(work);
    }

    /// Removes the recovery copy, for when the user has saved the work or given it up.
    pub fn keep_nothing(&mut self) {
        self.keeper.keep(None);
    }

    /// Writes the recovery copy now, and says whether there is one.
    pub fn flush_recovery(&self) -> io::Result<bool> {
        self.keeper.flush()
    }

    pub fn note_recovery_failed(&mut self) {
        self.keeper.has_failed = true;
    }

    pub fn has_recovery_failed(&self) -> bool {
        self.keeper.has_failed
    }

    /// The recovery copies that other runs left, and that cannot be read.
    pub fn damaged_copies(&self) -> Vec<Damaged> {
        self.keeper.damaged()
    }

    /// The recovery copies that other runs left.
    pub fn abandoned_copies(&self) -> Vec<Abandoned> {
        self.keeper.abandoned()
    }
}
