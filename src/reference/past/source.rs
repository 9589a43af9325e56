//! One file or folder of past clues, and keeping its index fresh.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use tempfile::NamedTempFile;

use super::index::{Builder, Index, Stamp, Use};
use super::reading::{self, Reader};
use super::watch::{Error, Progress, Watch};
use crate::format::Format;
use crate::puzzle::Spelling;
use crate::store::file;

/// Raise this when the index's layout changes, or what the readers take from a file.
const INDEX_VERSION: u32 = 2;

/// The most files and folders that are looked at under one source.
const MOST_PATHS: usize = 200_000;

pub(super) struct Source {
    listing: Listing,
    spelling: Spelling,
    /// Where the index is kept, if there is a cache folder.
    index_path: Option<PathBuf>,
    /// `None` until it is built.
    index: Mutex<Option<Index>>,
}

/// The files of a source, as they were when it was opened.
struct Listing {
    /// The source as the user named it.
    named: PathBuf,
    /// The source itself if it is a folder, or else the folder that holds it. It has no links in it.
    folder: PathBuf,
    is_folder: bool,
    files: Vec<Listed>,
}

#[derive(Hash, PartialEq, Eq, PartialOrd, Ord)]
struct Listed {
    path: PathBuf,
    bytes: u64,
    modified: Option<SystemTime>,
}

/// `paths` without those that name the same thing as an earlier one.
pub(super) fn distinct(paths: &[PathBuf]) -> Vec<&Path> {
    let mut seen = HashSet::new();
    let is_new = |path: &&Path| seen.insert(path.canonicalize().unwrap_or_else(|_| path.to_path_buf()));
    paths.iter().map(PathBuf::as_path).filter(is_new).collect()
}

impl Source {
    pub fn open(
        path: &Path,
        spelling: &Spelling,
        cache: Option<&Path>,
        watch: Watch<'_>,
    ) -> Result<Self, Error> {
        let root = canonical(path)?;
        let spelling_name = format!("{spelling:?}");
        let index_name = format!("{:016x}.index", digest((&root, spelling_name)));
        let mut source = Self {
            listing: Listing::new(path, root, watch)?,
            spelling: spelling.clone(),
            index_path: cache.map(|folder| folder.join(index_name)),
            index: Mutex::new(None),
        };
        let kept = source.index_path.as_deref().and_then(|path| Index::open(path, source.stamp()));
        let index = kept.map_or_else(|| source.build(watch), Ok)?;
        source.index = Mutex::new(Some(index));
        Ok(source)
    }

    /// The uses of the normalised `answer`, but for those in the puzzle at the canonical `own_path`.
    pub fn uses(&self, answer: &str, own_path: Option<&Path>, watch: Watch<'_>) -> Result<Vec<Use>, Error> {
        let mut index = self.index.lock().unwrap_or_else(PoisonError::into_inner);
        let mut uses = match index.as_mut().and_then(|index| index.uses(answer)) {
            Some(uses) => uses,
            None => index
                .insert(self.build(watch)?)
                .uses(answer)
                .ok_or_else(|| self.unwritable("it is damaged"))?,
        };
        if let Some(own) = own_path.and_then(|path| path.strip_prefix(&self.listing.folder).ok()) {
            let is_own = |origin: &Path| {
                origin == own
                    || Format::from_path(origin).is_some()
                        && origin.with_extension("") == own.with_extension("")
            };
            uses.retain(|row| !is_own(Path::new(&row.origin)));
        }
        Ok(uses)
    }

    fn stamp(&self) -> Stamp {
        digest((INDEX_VERSION, env!("CARGO_PKG_VERSION"), &self.listing.files))
    }

    fn build(&self, watch: Watch<'_>) -> Result<Index, Error> {
        let Listing { named, folder, is_folder, files } = &self.listing;
        let total_bytes = files.iter().map(|listed| listed.bytes).sum();
        let mut reader = Reader::new(named, total_bytes, &self.spelling, watch);
        for listed in files {
            let name = listed.path.strip_prefix(folder).unwrap_or(&listed.path);
            if *is_folder {
                reader.read_among_others(&listed.path, name, listed.bytes)?;
            } else {
                reader.read_alone(&listed.path, name, listed.bytes)?;
            }
        }
        let (builder, notes) = reader.finish();
        (watch.report)(Progress::Indexed { source: named, clues: builder.rows });
        for note in &notes {
            (watch.report)(Progress::Problem(note));
        }
        let file = self.keep(&builder).or_else(|error| {
            let note =
                format!("{}, so it will be read again next time", self.unwritable(&file::explain(&error)));
            (watch.report)(Progress::Problem(&note));
            let file = tempfile::tempfile()?;
            builder.write(self.stamp(), &file).map(|()| file)
        });
        let file = file.map_err(|error| self.unwritable(&file::explain(&error)))?;
        Index::from_file(file, self.stamp()).ok_or_else(|| self.unwritable("it is damaged"))
    }

    /// Writes the index into the cache folder, where it appears whole or not at all.
    fn keep(&self, builder: &Builder) -> io::Result<File> {
        let path = self.index_path.as_deref().ok_or_else(|| io::Error::other("there is no cache folder"))?;
        let folder = path.parent().unwrap_or(path);
        fs::create_dir_all(folder)?;
        let temporary = NamedTempFile::new_in(folder)?;
        builder.write(self.stamp(), temporary.as_file())?;
        Ok(temporary.persist(path)?)
    }

    fn unwritable(&self, cause: &str) -> Error {
        Error::Unindexed { path: self.listing.named.clone(), cause: cause.to_owned() }
    }
}

impl Listing {
    fn new(named: &Path, root: PathBuf, watch: Watch<'_>) -> Result<Self, Error> {
        let named = named.to_owned();
        if root.is_dir() {
            let files = files_under(&named, &root, watch)?;
            return Ok(Self { named, folder: root, is_folder: true, files });
        }
        let folder = root.parent().unwrap_or(&root).to_owned();
        Ok(Self { named, folder, is_folder: false, files: Vec::from_iter(Listed::new(root)) })
    }
}

impl Listed {
    /// `None` if `path` is no plain file, nor a link to one.
    fn new(path: PathBuf) -> Option<Self> {
        let metadata = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?;
        Some(Self { path, bytes: metadata.len(), modified: metadata.modified().ok() })
    }
}

fn canonical(path: &Path) -> Result<PathBuf, Error> {
    if file::is_stream(path) || path == Path::new("-") {
        let cause = "a pipe or a device cannot be indexed: save its clues as a file".to_owned();
        return Err(Error::Unreadable { path: path.to_owned(), cause });
    }
    path.canonicalize().map_err(|error| Error::unreadable(path, &error))
}

/// The files that may hold clues, in order. Hidden names are passed over, and so are links to folders,
/// which could go round in a circle.
fn files_under(named: &Path, root: &Path, watch: Watch<'_>) -> Result<Vec<Listed>, Error> {
    let mut files = Vec::new();
    let mut folders = vec![root.to_owned()];
    let mut seen = 0;
    while let Some(folder) = folders.pop() {
        watch.limits.check()?;
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) if folder == root => return Err(Error::unreadable(named, &error)),
            Err(error) => {
                (watch.report)(Progress::Problem(&Error::unreadable(&folder, &error).to_string()));
                continue;
            }
        };
        for entry in entries.flatten().filter(|entry| !entry.file_name().to_string_lossy().starts_with('.')) {
            seen += 1;
            if seen > MOST_PATHS {
                return Err(Error::TooLarge { path: named.to_owned(), limit: format!("{MOST_PATHS} files") });
            }
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(entry.path());
            } else if reading::may_hold_clues(&entry.path()) {
                files.extend(Listed::new(entry.path()));
            }
        }
    }
    files.sort();
    Ok(files)
}

/// The same from run to run. If another compiler changes it, the indexes are merely rebuilt.
fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
