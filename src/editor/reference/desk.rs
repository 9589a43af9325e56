//! What the editor holds of its reference works.

use std::sync::Arc;

use super::page::{Page, Tab};
use crate::editor::jobs::Job;
use crate::reference::past::PastClues;

#[derive(Default)]
pub(crate) struct Desk {
    pub tab: Tab,
    /// `None` while it is being looked up.
    pub page: Option<Page>,
    /// The highlighted row of the page.
    pub selected: usize,
    pub is_hidden: bool,
    /// The word that `page` is for, and the job that looks it up.
    pub(super) look_up: Option<(String, Job)>,
    /// Whether the user has done anything that past clues would help with.
    pub(in crate::editor) wants_past: bool,
    pub(super) past: Past,
    /// The revision that was last checked for repeated clues, and the job that checks it.
    pub(super) check: Option<(u64, Job)>,
    pub(super) drafting: Drafting,
}

/// The sources of past clues.
#[derive(Default)]
pub(super) enum Past {
    #[default]
    Closed,
    Opening {
        /// How much of a source has been indexed, if one needs it.
        percent: Option<u64>,
        _job: Job,
    },
    Open(Arc<PastClues>),
}

#[derive(Default)]
pub(super) enum Drafting {
    #[default]
    Idle,
    /// For the word lists and the past clues.
    Waiting,
    Running {
        _job: Job,
    },
}

impl Desk {
    pub(super) fn past_clues(&self) -> Option<Arc<PastClues>> {
        match &self.past {
            Past::Open(clues) => Some(Arc::clone(clues)),
            Past::Closed | Past::Opening { .. } => None,
        }
    }

    /// How far the indexing of past clues has come, while that is under way.
    pub fn indexing_percent(&self) -> Option<u64> {
        match self.past {
            Past::Opening { percent, .. } => percent,
            Past::Closed | Past::Open(_) => None,
        }
    }

    pub(in crate::editor) fn turn_to(&mut self, tab: Tab) {
        self.tab = tab;
        self.close_page();
    }

    pub(super) fn close_page(&mut self) {
        self.page = None;
        self.selected = 0;
        self.look_up = None;
    }

    pub(super) fn step(&mut self, rows: isize) {
        let count = self.page.as_ref().map_or(0, |page| page.rows.len());
        self.selected = self.selected.saturating_add_signed(rows).min(count.saturating_sub(1));
    }

    /// The last puzzle may have been saved among the sources, so they are looked at again too.
    pub(in crate::editor) fn forget_puzzle(&mut self) {
        *self = Self { tab: self.tab, is_hidden: self.is_hidden, ..Self::default() };
    }
}
