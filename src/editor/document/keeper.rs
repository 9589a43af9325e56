//! A document's recovery copy, which is rewritten only when the work has changed.

use std::io;

use crate::store::recovery::{Abandoned, Damaged, Recovery, Work};

#[derive(Default)]
pub(super) struct Keeper {
    recovery: Option<Recovery>,
    /// What `recovery` was last told to keep.
    kept: Option<Work>,
    pub has_failed: bool,
}

impl Keeper {
    pub fn new(recovery: Recovery) -> Self {
        Self { recovery: Some(recovery), ..Self::default() }
    }

    pub fn keep(&mut self, work: Option<Work>) {
        if let Some(recovery) = &self.recovery
            && work != self.kept
        {
            recovery.keep(work.clone());
            self.kept = work;
        }
    }

    pub fn flush(&self) -> io::Result<bool> {
        if let Some(recovery) = &self.recovery {
            recovery.flush()?;
        }
        Ok(self.kept.is_some())
    }

    pub fn damaged(&self) -> Vec<Damaged> {
        self.recovery.as_ref().map(Recovery::damaged).unwrap_or_default()
    }

    pub fn abandoned(&self) -> Vec<Abandoned> {
        self.recovery.as_ref().map(Recovery::abandoned).unwrap_or_default()
    }
}
