//! Earlier states of a puzzle that its constructor has kept by name.

use std::sync::Arc;

use super::Puzzle;

/// Each version is saved whole, so their number is limited.
pub(crate) const MOST_VERSIONS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Version {
    pub name: String,
    /// It has no versions of its own.
    pub puzzle: Puzzle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle keeps at most {MOST_VERSIONS} versions: remove one")]
pub(crate) struct TooManyVersions;

impl Puzzle {
    /// Oldest first. No two have the same name.
    pub(crate) fn versions(&self) -> &[Version] {
        &self.versions
    }

    pub(crate) fn version(&self, name: &str) -> Option<&Puzzle> {
        self.versions.iter().find(|version| version.name == name).map(|version| &version.puzzle)
    }

    /// Keeps the present state under `name`, in place of any version with that name.
    pub(crate) fn keep_version(&mut self, name: &str) -> Result<(), TooManyVersions> {
        self.add_version(name, self.clone())
    }

    /// Keeps `puzzle` under `name`, in place of any version with that name.
    pub(crate) fn add_version(&mut self, name: &str, puzzle: Puzzle) -> Result<(), TooManyVersions> {
        self.remove_version(name);
        if self.versions.len() == MOST_VERSIONS {
            return Err(TooManyVersions);
        }
        let puzzle = Puzzle { versions: Arc::default(), ..puzzle };
        Arc::make_mut(&mut self.versions).push(Version { name: name.to_owned(), puzzle });
        Ok(())
    }

    pub(crate) fn remove_version(&mut self, name: &str) {
        Arc::make_mut(&mut self.versions).retain(|version| version.name != name);
    }

    /// Becomes the version called `name`, if there is one. Every version is still kept.
    pub(crate) fn restore_version(&mut self, name: &str) {
        if let Some(earlier) = self.version(name) {
            *self = Puzzle { versions: Arc::clone(&self.versions), ..earlier.clone() };
        }
    }
}
