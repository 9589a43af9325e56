//! What follows from one state of the puzzle. An edit replaces all of it.
//! The slower parts are worked out when first needed, so a burst of edits pays for them once.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use crate::make::word_search::{self, Sightings};
use crate::puzzle::check::{self, Finding, Profile};
use crate::puzzle::{Entry, Kind, Labeling, Puzzle, Span};

pub(super) struct Derived {
    pub labeling: Labeling,
    pub profile: Profile,
    pub last_finding: Option<usize>,
    findings: OnceCell<Vec<Finding>>,
    link_heads: OnceCell<BTreeMap<Span, Entry>>,
    word_survey: OnceCell<Sightings>,
}

impl Derived {
    pub fn new(puzzle: &Puzzle, profile: Profile) -> Self {
        Self {
            labeling: puzzle.label(),
            profile,
            last_finding: None,
            findings: OnceCell::new(),
            link_heads: OnceCell::new(),
            word_survey: OnceCell::new(),
        }
    }

    pub fn findings(&self, puzzle: &Puzzle, from_jobs: &[&[Finding]]) -> &[Finding] {
        self.findings.get_or_init(|| match puzzle.kind() {
            Kind::Crossword => {
                check::merged(check::findings(puzzle, &self.labeling, &self.profile), from_jobs.concat())
            }
            Kind::WordSearch => Vec::new(),
        })
    }

    pub fn forget_findings(&mut self) {
        self.findings = OnceCell::new();
    }

    pub fn link_heads(&self, puzzle: &Puzzle) -> &BTreeMap<Span, Entry> {
        self.link_heads.get_or_init(|| puzzle.clues().link_heads(&self.labeling))
    }

    pub fn word_survey(&self, puzzle: &Puzzle) -> Option<&Sightings> {
        let search = puzzle.word_search()?;
        Some(self.word_survey.get_or_init(|| word_search::survey(puzzle.grid(), search, &puzzle.spelling())))
    }
}
