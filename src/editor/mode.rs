//! What the user is doing. Each mode owns its state, which ends with it.

use super::assist::filling::Filling;
use super::document::Document;
use super::input::commands::ModeName;
use super::solving::solver::Solver;
use super::word_search::workbench::Workbench;
use crate::puzzle::Kind;

pub(crate) enum Mode {
    Grid,
    /// A fill that was on show waits here until the list is closed.
    ClueList {
        filling: Option<Filling>,
    },
    Filling(Filling),
    WordSearch(Workbench),
    Solving(Box<Solver>),
}

impl Mode {
    /// The mode that a puzzle opens in.
    pub fn first_for(document: &Document) -> Self {
        match document.puzzle().kind() {
            Kind::Crossword => Self::Grid,
            Kind::WordSearch => Self::WordSearch(Workbench::default()),
        }
    }

    pub fn name(&self, document: &Document) -> ModeName {
        match self {
            Self::Grid if document.puzzle().source_list().is_some() => ModeName::WordList,
            Self::Grid => ModeName::Grid,
            Self::ClueList { .. } => ModeName::ClueList,
            Self::Filling(_) => ModeName::Filling,
            Self::WordSearch(_) => ModeName::WordSearch,
            Self::Solving(_) => ModeName::Solving,
        }
    }

    /// The fill that is on show, or being sought.
    pub fn filling(&self) -> Option<&Filling> {
        match self {
            Self::Filling(filling) => Some(filling),
            Self::Grid | Self::ClueList { .. } | Self::WordSearch(_) | Self::Solving(_) => None,
        }
    }

    /// The same, even while the clue list hides it.
    pub(super) fn filling_mut(&mut self) -> Option<&mut Filling> {
        match self {
            Self::Filling(filling) => Some(filling),
            Self::ClueList { filling } => filling.as_mut(),
            Self::Grid | Self::WordSearch(_) | Self::Solving(_) => None,
        }
    }

    pub(super) fn stop_filling(&mut self) {
        match self {
            Self::Filling(_) => *self = Self::Grid,
            Self::ClueList { filling } => *filling = None,
            Self::Grid | Self::WordSearch(_) | Self::Solving(_) => {}
        }
    }

    pub(super) fn switch_clue_list(&mut self) {
        *self = match std::mem::replace(self, Self::Grid) {
            Self::Grid => Self::ClueList { filling: None },
            Self::Filling(filling) => Self::ClueList { filling: Some(filling) },
            Self::ClueList { filling } => filling.map_or(Self::Grid, Self::Filling),
            other @ (Self::WordSearch(_) | Self::Solving(_)) => other,
        }
    }

    /// Drops whatever was worked out for an earlier state of `document`.
    pub(super) fn follow(&mut self, document: &Document) {
        match self {
            Self::Grid | Self::ClueList { filling: None } | Self::Solving(_) => {}
            Self::Filling(filling) | Self::ClueList { filling: Some(filling) } => {
                if filling.has_room_in(document.grid()) {
                    filling.follow(document.puzzle());
                } else {
                    self.stop_filling();
                }
            }
            Self::WordSearch(workbench) => workbench.follow(document),
        }
    }
}
