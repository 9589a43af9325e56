//! Copies of unsaved work, for the launch after a crash.
//!
//! Each editor writes `NAME.json` and holds a lock on `NAME.lock`. The system drops the lock however the
//! process ends, so a copy whose lock is free has been abandoned, and one whose lock is held is left alone.

mod stored;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use stored::Damage;
pub(crate) use stored::{Origin, Typed, Work};

/// Edits that come this close together share one write.
const DELAY: Duration = Duration::from_millis(400);

/// This editor's own copy, written in the background so that no keystroke waits for the disk.
pub(crate) struct Recovery {
    copy: Arc<OwnCopy>,
    wake: Sender<()>,
}

/// What the editor's thread and the writing thread share.
struct OwnCopy {
    folder: PathBuf,
    path: PathBuf,
    /// What is still to be done to the file.
    pending: Mutex<Option<Update>>,
    /// The lock file, while there is a copy. Whoever writes holds this mutex.
    claim: Mutex<Option<File>>,
}

enum Update {
    Write(Box<Work>),
    Remove,
}

impl Recovery {
    /// Nothing is written to `folder` until there is work to keep. `on_failure` hears of the first failed write.
    pub fn start(folder: &Path, on_failure: impl FnOnce(io::Error) + Send + 'static) -> Self {
        let copy = Arc::new(OwnCopy {
            folder: folder.to_owned(),
            path: folder.join(format!("{}-{:08x}.json", std::process::id(), fastrand::u32(..))),
            pending: Mutex::default(),
            claim: Mutex::default(),
        });
        let (wake, woken) = mpsc::channel();
        let writer = Arc::clone(&copy);
        std::thread::spawn(move || {
            let mut on_failure = Some(on_failure);
            while woken.recv().is_ok() {
                std::thread::sleep(DELAY);
                // This write also covers the edits that came during the delay.
                while woken.try_recv().is_ok() {}
                if let Err(error) = writer.flush()
                    && let Some(report) = on_failure.take()
                {
                    report(error);
                }
            }
        });
        Self { copy, wake }
    }

    /// Makes the copy hold `work` shortly, or removes it if there is none.
    pub fn keep(&self, work: Option<Work>) {
        let update = work.map_or(Update::Remove, |work| Update::Write(Box::new(work)));
        *locked(&self.copy.pending) = Some(update);
        self.wake.send(()).ok();
    }

    /// Brings the copy up to date now.
    pub fn flush(&self) -> io::Result<()> {
        self.copy.flush()
    }

    /// The copies that no running editor owns and that can be restored, newest first.
    pub fn abandoned(&self) -> Vec<Abandoned> {
        let mut copies: Vec<_> = self.unowned().filter_map(|path| Abandoned::read(path).ok()).collect();
        copies.sort_by_key(|copy| copy.age);
        copies
    }

    /// The copies that no running editor owns and that cannot be restored. They are left where they are,
    /// since most of the puzzle may still be read in a text editor.
    pub fn damaged(&self) -> Vec<Damaged> {
        self.unowned().filter_map(|path| Abandoned::read(path).err()).collect()
    }

    fn unowned(&self) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(&self.copy.folder).into_iter().flatten();
        let paths = entries.filter_map(Result::ok).map(|entry| entry.path());
        paths.filter(|path| path.extension().is_some_and(|extension| extension == "json") && !is_owned(path))
    }
}

impl OwnCopy {
    fn flush(&self) -> io::Result<()> {
        let mut claim = locked(&self.claim);
        let Some(update) = locked(&self.pending).take() else { return Ok(()) };
        let outcome = self.apply(&update, &mut claim);
        if outcome.is_err() {
            // Unless newer work has come, the next flush tries this again.
            locked(&self.pending).get_or_insert(update);
        }
        outcome
    }

    fn apply(&self, update: &Update, claim: &mut Option<File>) -> io::Result<()> {
        match update {
            Update::Write(work) => {
                if claim.is_none() {
                    *claim = Some(self.take_lock()?);
                }
                stored::write(&self.path, work)
            }
            Update::Remove => {
                if claim.is_some() {
                    remove(&self.path)?;
                    *claim = None;
                }
                Ok(())
            }
        }
    }

    fn take_lock(&self) -> io::Result<File> {
        let mut folder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(&self.folder)?;
        let lock = File::create(self.path.with_extension("lock"))?;
        // Where the file system has no locks, an unguarded copy is better than none.
        lock.lock().ok();
        Ok(lock)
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
    fn read(path: PathBuf) -> Result<Self, Damaged> {
        let modified = fs::metadata(&path).and_then(|metadata| metadata.modified());
        let age = modified.ok().and_then(|time| time.elapsed().ok()).unwrap_or_default();
        match stored::read(&path) {
            Ok(work) => Ok(Self { path, work, age }),
            Err(damage) => Err(Damaged { path, damage }),
        }
    }

    pub fn discard(&self) -> io::Result<()> {
        remove(&self.path)
    }
}

/// A copy that cannot be restored. It displays as its path and the reason.
#[derive(Debug, thiserror::Error)]
#[error("{} {damage}", path.display())]
pub(crate) struct Damaged {
    pub path: PathBuf,
    damage: Damage,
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
