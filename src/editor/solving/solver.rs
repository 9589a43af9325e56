//! The state of a solve: the hidden puzzle, what has been checked or revealed, and the clock.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use super::sheet::blank_copy;
use crate::editor::document::{Document, Opened};
use crate::editor::jobs::Job;
use crate::puzzle::{Clue, Grid, Position, Span, Spelling};
use crate::store::progress::{self, Progress};

pub(crate) struct Solver {
    /// The puzzle with its answers.
    hidden: Document,
    /// Whether there is an editor to go back to.
    is_test: bool,
    /// Each letter that was checked and found wrong. The mark goes when the letter does.
    wrong: BTreeMap<Position, String>,
    revealed: BTreeSet<Position>,
    /// The time up to when the clock last started.
    earlier: Duration,
    /// `None` once the puzzle is solved.
    running_since: Option<Instant>,
    /// Wakes the editor each second, to redraw the clock and keep the progress.
    pub(super) ticker: Option<Job>,
    progress_path: Option<PathBuf>,
    /// The revision of the sheet when progress was last written.
    kept_revision: u64,
    /// The revision of the sheet when it was last looked at for being finished.
    judged_revision: u64,
}

/// What a full grid is found to be.
pub(super) enum Verdict {
    Solved,
    HasMistakes,
    /// The file lacks some of its answers.
    Unknown,
}

impl Solver {
    /// Takes the puzzle out of `document`, and leaves a blank sheet there.
    pub(super) fn begin(document: &mut Document, is_test: bool, progress_path: Option<PathBuf>) -> Self {
        let (sheet, _) =
            Document::new(Opened::untitled(blank_copy(document.puzzle())), document.profiles().clone());
        let hidden = std::mem::replace(document, sheet);
        document.go_to_first_entry();
        Self {
            hidden,
            is_test,
            wrong: BTreeMap::new(),
            revealed: BTreeSet::new(),
            earlier: Duration::ZERO,
            running_since: Some(Instant::now()),
            ticker: None,
            progress_path,
            kept_revision: document.revision(),
            judged_revision: document.revision(),
        }
    }

    /// Gives back the document that `begin` took.
    pub(super) fn end(self) -> Document {
        self.hidden
    }

    pub fn is_test(&self) -> bool {
        self.is_test
    }

    pub fn file_name(&self) -> String {
        self.hidden.file_name()
    }

    pub fn time(&self) -> Duration {
        self.earlier + self.running_since.map_or(Duration::ZERO, |start| start.elapsed())
    }

    /// The time as "4:07" or "1:04:07".
    pub fn clock(&self) -> String {
        let seconds = self.time().as_secs();
        match seconds / 3600 {
            0 => format!("{}:{:02}", seconds / 60, seconds % 60),
            hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.running_since.is_none()
    }

    pub fn is_marked_wrong(&self, sheet: &Grid, at: Position) -> bool {
        self.wrong.get(&at).is_some_and(|letter| letter == sheet[at].text())
    }

    pub fn is_revealed(&self, at: Position) -> bool {
        self.revealed.contains(&at)
    }

    pub(super) fn revealed_count(&self) -> usize {
        self.revealed.len()
    }

    pub(super) fn has_answer(&self, at: Position) -> bool {
        !self.hidden.grid()[at].text().is_empty()
    }

    /// Accents count only where the puzzle's language has them as letters.
    fn is_right(&self, sheet: &Grid, at: Position) -> bool {
        let spelling = Spelling::default().in_language(self.hidden.puzzle().language);
        let [typed, answer] = [sheet[at].text(), self.hidden.grid()[at].text()];
        // A symbol or a digit can be normalised to nothing, and must then be typed as it is.
        let spelt = spelling.normalise(answer);
        typed == answer || (!spelt.is_empty() && spelling.normalise(typed) == spelt)
    }

    /// Marks the wrong letters among `squares`, and returns how many there are.
    pub(super) fn check(&mut self, sheet: &Grid, squares: &[Position]) -> usize {
        let mut count = 0;
        for &at in squares {
            if !sheet[at].text().is_empty() && self.has_answer(at) && !self.is_right(sheet, at) {
                self.wrong.insert(at, sheet[at].text().to_owned());
                count += 1;
            }
        }
        count
    }

    pub(super) fn reveal(&mut self, sheet: &mut Document, squares: &[Position]) {
        let mut changed = sheet.grid().clone();
        for &at in squares {
            if self.has_answer(at) && !self.is_right(&changed, at) {
                changed[at].set_text(self.hidden.grid()[at].text());
                self.revealed.insert(at);
            }
        }
        sheet.change_grid("revealing", |grid| *grid = changed);
    }

    /// Looks at `sheet` if it has changed, and stops or restarts the clock. A full grid gets a verdict.
    pub(super) fn judge(&mut self, sheet: &Document) -> Option<Verdict> {
        if std::mem::replace(&mut self.judged_revision, sheet.revision()) == sheet.revision() {
            return None;
        }
        let grid = sheet.grid();
        let open: Vec<Position> =
            grid.squares().filter(|(_, square)| square.is_open()).map(|(at, _)| at).collect();
        let verdict = if open.iter().any(|&at| grid[at].is_unfilled()) {
            None
        } else if open.iter().any(|&at| self.has_answer(at) && !self.is_right(grid, at)) {
            Some(Verdict::HasMistakes)
        } else if open.iter().all(|&at| self.has_answer(at)) {
            Some(Verdict::Solved)
        } else {
            Some(Verdict::Unknown)
        };
        self.earlier = self.time();
        self.running_since =
            if matches!(verdict, Some(Verdict::Solved)) { None } else { Some(Instant::now()) };
        verdict
    }

    pub(super) fn start_again(&mut self, sheet: &mut Document) {
        let blank = blank_copy(self.hidden.puzzle());
        sheet.change("fresh start", |puzzle| *puzzle = blank);
        sheet.go_to_first_entry();
        self.wrong.clear();
        self.revealed.clear();
        self.earlier = Duration::ZERO;
        self.running_since = Some(Instant::now());
    }

    pub fn is_flagged(&self, span: Span) -> bool {
        self.is_test && self.hidden.puzzle().clues().get(span).is_some_and(|clue| clue.is_flagged)
    }

    /// The flag is an edit of the real puzzle, so it is undone and recovered as any other is.
    pub(super) fn switch_flag(&mut self, span: Span) {
        self.hidden.change("flag", |puzzle| {
            puzzle.edit_clues(|clues| {
                let clue = clues.get(span).cloned().unwrap_or_default();
                clues.set(span, Clue { is_flagged: !clue.is_flagged, ..clue });
            });
        });
        self.hidden.keep(None, None);
    }

    /// Writes the real puzzle's recovery copy now, and says whether there is one.
    pub fn flush_recovery(&self) -> io::Result<bool> {
        self.hidden.flush_recovery()
    }

    /// Puts any earlier progress on `sheet`.
    pub(super) fn resume(&mut self, sheet: &mut Document) -> io::Result<()> {
        let Some(path) = &self.progress_path else { return Ok(()) };
        let Some(progress) = progress::read(path)? else { return Ok(()) };
        let positions: Vec<Position> = sheet.grid().size().positions().collect();
        sheet.complete(|puzzle| {
            puzzle.edit_grid(|grid| {
                for (&at, letter) in positions.iter().zip(&progress.letters) {
                    grid[at].set_text(letter);
                }
            });
        });
        self.revealed = progress.revealed.iter().filter_map(|&place| positions.get(place).copied()).collect();
        self.earlier = Duration::from_secs(progress.seconds);
        self.kept_revision = sheet.revision();
        Ok(())
    }

    pub(super) fn has_unkept_letters(&self, sheet: &Document) -> bool {
        self.kept_revision != sheet.revision()
    }

    pub fn keep_progress(&mut self, sheet: &Document) -> io::Result<()> {
        // A puzzle that was only looked at leaves nothing behind.
        let is_untouched = sheet.revision() == 0;
        let (Some(path), false) = (&self.progress_path, is_untouched) else { return Ok(()) };
        let size = sheet.grid().size();
        let progress = Progress {
            letters: sheet.grid().squares().map(|(_, square)| square.text().to_owned()).collect(),
            revealed: self.revealed.iter().map(|&at| size.index_of(at)).collect(),
            seconds: self.time().as_secs(),
        };
        self.kept_revision = sheet.revision();
        progress::write(path, &progress)
    }
}
