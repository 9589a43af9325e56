//! Copies of unsaved work, for the launch after a crash.
//!
//! Each editor writes `NAME.json` and holds a lock on `NAME.lock`. The system drops the lock however the
//! process ends, so a copy whose lock is free has been abandoned, and one whose lock is held is left alone.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::file::{self, Fingerprint};
use crate::format::{self, Format, MAX_FILE_BYTES, Options};
use crate::puzzle::Puzzle;

/// Edits that come this close together share one write.
const DELAY: Duration = Duration::from_millis(400);
const VERSION: u32 = 1;

/// The file that a puzzle came from or was last saved to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub path: PathBuf,
    /// What the file held then; `None` if it did not exist.
    pub fingerprint: Option<Fingerprint>,
    #[serde(serialize_with = "write_format", deserialize_with = "read_format")]
    pub format: Format,
    /// Whether the file has things that its reader could not keep.
    pub holds_more: bool,
}

// `Format` is public, and deriving these would make serde part of its interface.
fn write_format<S: Serializer>(format: &Format, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(format.name())
}

fn read_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Format, D::Error> {
    String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Work {
    pub puzzle: Puzzle,
    pub origin: Option<Origin>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    origin: Option<Origin>,
    /// In the text format.
    puzzle: String,
}

/// This editor's own copy, written in the background so that no keystroke waits for the disk.
pub(crate) struct Recovery {
    shared: Arc<Shared>,
    wake: Sender<()>,
}

struct Shared {
    path: PathBuf,
    /// What the copy should become, while it is behind: some work, or no copy at all.
    pending: Mutex<Option<Option<Work>>>,
    /// The lock file, while there is a copy. Whoever writes holds this mutex.
    claim: Mutex<Option<File>>,
}

impl Recovery {
    /// Nothing is written to `folder` until there is work to keep. `on_failure` hears of the first failed write.
    pub fn start(folder: &Path, on_failure: impl FnOnce(io::Error) + Send + 'static) -> Self {
        let path = folder.join(format!("{}-{:08x}.json", std::process::id(), fastrand::u32(..)));
        let shared = Arc::new(Shared { path, pending: Mutex::default(), claim: Mutex::default() });
        let (wake, woken) = mpsc::channel();
        let writer = Arc::clone(&shared);
        std::thread::spawn(move || {
            let mut on_failure = Some(on_failure);
            while woken.recv().is_ok() {
                std::thread::sleep(DELAY);
                woken.try_iter().count();
                if let Err(error) = writer.flush()
                    && let Some(report) = on_failure.take()
                {
                    report(error);
                }
            }
        });
        Self { shared, wake }
    }

    /// Makes the copy hold `work` shortly, or removes it if there is none.
    pub fn keep(&self, work: Option<Work>) {
        *locked(&self.shared.pending) = Some(work);
        self.wake.send(()).ok();
    }

    /// Brings the copy up to date now.
    pub fn flush(&self) -> io::Result<()> {
        self.shared.flush()
    }

    /// The copies that no running editor owns, newest first. An unreadable one is left where it is.
    pub fn abandoned(&self) -> Vec<Abandoned> {
        let files = self
            .shared
            .path
            .parent()
            .and_then(|folder| fs::read_dir(folder).ok())
            .into_iter()
            .flatten()
            .flatten();
        let paths = files
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|extension| extension == "json"));
        let mut copies: Vec<_> = paths.filter(|path| !is_owned(path)).filter_map(Abandoned::read).collect();
        copies.sort_by_key(|copy| copy.age);
        copies
    }
}

impl Shared {
    fn flush(&self) -> io::Result<()> {
        let mut claim = locked(&self.claim);
        let pending = locked(&self.pending).take();
        match pending {
            Some(Some(work)) => self.write(&work, &mut claim).inspect_err(|_| {
                // Unless newer work has come, the next flush tries this again.
                locked(&self.pending).get_or_insert(Some(work));
            }),
            Some(None) if claim.is_some() => remove(&self.path).map(|()| *claim = None),
            _ => Ok(()),
        }
    }

    fn write(&self, work: &Work, claim: &mut Option<File>) -> io::Result<()> {
        if claim.is_none() {
            let mut folder = fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
            folder.recursive(true).create(self.path.parent().unwrap_or(&self.path))?;
            let lock = File::create(self.path.with_extension("lock"))?;
            // Where the file system has no locks, an unguarded copy is better than none.
            lock.lock().ok();
            *claim = Some(lock);
        }
        let text =
            format::write(&work.puzzle, Format::Text, &Options::default()).map_err(io::Error::other)?.bytes;
        // The next launch may be in another folder. JSON cannot hold a path that is not Unicode.
        let absolute = |origin: Origin| {
            Some(Origin {
                path: std::path::absolute(&origin.path).ok().filter(|path| path.to_str().is_some())?,
                ..origin
            })
        };
        let stored = Stored {
            version: VERSION,
            origin: work.origin.clone().and_then(absolute),
            puzzle: String::from_utf8_lossy(&text).into_owned(),
        };
        file::save(&self.path, &serde_json::to_vec(&stored)?)
    }
}

/// A copy left by an editor that did not end properly.
#[derive(Clone, Debug)]
pub(crate) struct Abandoned {
    path: PathBuf,
    pub work: Work,
    pub age: Duration,
}

impl Abandoned {
    fn read(path: PathBuf) -> Option<Self> {
        // Escaping for JSON can double the text.
        let stored: Stored = serde_json::from_slice(&file::read(&path, 2 * MAX_FILE_BYTES).ok()?).ok()?;
        let puzzle = format::read(stored.puzzle.as_bytes(), &Options::default())
            .ok()
            .filter(|_| stored.version <= VERSION)?
            .puzzle;
        let age =
            SystemTime::now().duration_since(fs::metadata(&path).ok()?.modified().ok()?).unwrap_or_default();
        Some(Self { path, work: Work { puzzle, origin: stored.origin }, age })
    }

    pub fn discard(&self) -> io::Result<()> {
        remove(&self.path)
    }
}

fn is_owned(copy: &Path) -> bool {
    let attempt = File::open(copy.with_extension("lock")).map(|lock| lock.try_lock_shared());
    matches!(attempt, Ok(Err(fs::TryLockError::WouldBlock)))
}

fn remove(copy: &Path) -> io::Result<()> {
    match fs::remove_file(copy) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        _ => {
            fs::remove_file(copy.with_extension("lock")).ok();
            Ok(())
        }
    }
}

/// A panic elsewhere is just when the copy matters most, so a poisoned lock is used all the same.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::arbitrary;

    /// Writes `work` as an editor would, and lets go of the lock as a crash would.
    fn abandon(folder: &Path, work: &Work) {
        let shared = Shared {
            path: folder.join("1-1.json"),
            pending: Mutex::new(Some(Some(work.clone()))),
            claim: Mutex::default(),
        };
        shared.flush().unwrap();
    }

    #[test]
    fn every_field_of_any_puzzle_comes_back() {
        let folder = tempfile::tempdir().unwrap();
        let next_launch = Recovery::start(folder.path(), |error| panic!("{error}"));
        let mut random = fastrand::Rng::with_seed(5);
        for _ in 0..60 {
            let origin = Origin {
                path: folder.path().join("é.txt"),
                fingerprint: Some(Fingerprint::of(b"old")),
                format: Format::AcrossLite,
                holds_more: true,
            };
            let work =
                Work { puzzle: arbitrary::puzzle(&mut random), origin: random.bool().then_some(origin) };
            abandon(folder.path(), &work);
            assert_eq!(next_launch.abandoned()[0].work, work);
        }
    }

    #[test]
    fn a_running_editors_copy_is_not_offered_and_goes_when_the_work_is_saved() {
        let folder = tempfile::tempdir().unwrap();
        let [one, other] = [(); 2].map(|()| Recovery::start(folder.path(), |error| panic!("{error}")));
        one.keep(Some(Work { puzzle: arbitrary::puzzle(&mut fastrand::Rng::with_seed(6)), origin: None }));
        one.flush().unwrap();
        assert_eq!((fs::read_dir(folder.path()).unwrap().count(), other.abandoned().len()), (2, 0));
        one.keep(None);
        one.flush().unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_version_1_copy_still_opens() {
        let folder = tempfile::tempdir().unwrap();
        let frozen = r##"{"version":1,"origin":{"path":"/a/mini.txt","fingerprint":7,"format":"text","holds_more":false},"puzzle":"#A\n..\n"}"##;
        fs::write(folder.path().join("1-1.json"), frozen).unwrap();
        let work = Recovery::start(folder.path(), drop).abandoned().remove(0).work;
        assert_eq!(
            (work.puzzle.grid().to_sketch(), work.origin.unwrap().path),
            ("#A/..".to_owned(), "/a/mini.txt".into())
        );
    }
}
