//! The one way that files are written: a check that nothing is in the way, then an atomic replacement.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::reading::not_a_file;

/// How many symbolic links are followed before giving up, as on Linux.
const MOST_LINKS: usize = 40;

/// A path that has been found safe to write. Get one before long work starts, and write to it afterwards.
#[derive(Clone, Debug)]
pub(crate) struct Destination {
    /// With symbolic links followed, so that a link stays a link.
    path: PathBuf,
}

impl Destination {
    /// Refuses a path that cannot be written, or that is one of `inputs` under any name.
    /// Among `inputs`, `-` is standard input.
    pub fn check(path: &Path, inputs: &[PathBuf]) -> io::Result<Self> {
        if let Some(input) = inputs.iter().find(|input| is_same_file(input, path)) {
            let name = if input == path { String::new() } else { format!(" ({})", input.display()) };
            let cause = format!("it is also an input{name}, which would be lost: choose another name");
            return Err(io::Error::new(ErrorKind::AlreadyExists, cause));
        }
        let old = replaceable(path)?;
        let destination = Self { path: links_from(path).last().unwrap_or_else(|| path.to_owned()) };
        // Only trying tells whether a folder takes new files. This one is deleted as it is dropped.
        destination.temporary(old.as_ref())?;
        Ok(destination)
    }

    /// Whether this is the file `input`, by whatever name or link.
    pub fn is(&self, input: &Path) -> bool {
        is_same_file(input, &self.path)
    }

    /// Replaces the file with `bytes`, keeping its permissions and its other names.
    /// A failure leaves the old content whole, or names the file that has the new.
    pub fn write(&self, bytes: &[u8]) -> io::Result<()> {
        let old = replaceable(&self.path)?;
        let mut temporary = self.temporary(old.as_ref())?;
        write_durably(temporary.as_file_mut(), bytes)?;
        if old.as_ref().is_some_and(has_hard_links) {
            return self.overwrite(bytes, temporary);
        }
        temporary.persist(&self.path)?;
        // Makes the rename durable. Not every system can sync a folder, and the file is in place either way.
        File::open(self.folder()).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }

    /// A rename would give the new content to only one of the file's names. Writing in place
    /// reaches them all but is not atomic, so `spare` holds the same bytes until it is done.
    fn overwrite(&self, bytes: &[u8], spare: NamedTempFile) -> io::Result<()> {
        let mut file = File::create(&self.path)?;
        if let Err(error) = write_durably(&mut file, bytes) {
            let (_, kept) = spare.keep()?;
            let cause = format!("{error}; it is cut short, and the whole of it is in {}", kept.display());
            return Err(io::Error::new(error.kind(), cause));
        }
        Ok(())
    }

    /// An empty file beside the destination, with the permissions of the `old` file or else the usual ones.
    fn temporary(&self, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
        let folder = self.folder();
        if !folder.exists() {
            let cause = format!("the folder {} does not exist", folder.display());
            return Err(io::Error::new(ErrorKind::NotFound, cause));
        }
        tempfile::Builder::new().prefix(".crossedit-").suffix(".tmp").make_in(folder, |path| match old {
            Some(old) => create_like(old, path),
            None => File::create_new(path),
        })
    }

    fn folder(&self) -> &Path {
        folder_of(&self.path)
    }
}

/// Checks `path` and writes `bytes` there, for content that was made from no other file.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    Destination::check(path, &[])?.write(bytes)
}

/// Whether `input`, where `-` is standard input, is the file at `path`, by whatever name or link.
fn is_same_file(input: &Path, path: &Path) -> bool {
    // A handle opens its file, and opening a pipe would wait.
    let handle = |path: &Path| if path.is_file() { Handle::from_path(path).ok() } else { None };
    let input = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
    input.is_some() && input == handle(path)
}

/// The open file that `path` stands for: 1 for `/dev/stdout`, 3 for `/dev/fd/3`.
pub(crate) fn descriptor_named_by(path: &Path) -> Option<u32> {
    let descriptors = fs::canonicalize("/dev/fd").ok()?;
    let is_descriptor = |link: &PathBuf| folder_of(link).canonicalize().is_ok_and(|is| is == descriptors);
    links_from(path).find(is_descriptor)?.file_name()?.to_str()?.parse().ok()
}

/// The file at `path`, if there is one, or the reason why it must not be replaced.
fn replaceable(path: &Path) -> io::Result<Option<Metadata>> {
    let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator);
    match fs::metadata(path) {
        _ if names_a_folder => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Err(not_a_file()),
        Ok(old) if old.permissions().readonly() => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"))
        }
        Ok(old) => {
            // Renaming needs only the folder's permission, and would get round the file's own.
            File::options().write(true).open(path)?;
            Ok(Some(old))
        }
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error),
    }
}

fn write_durably(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    file.write_all(bytes)?;
    match file.sync_all() {
        Err(error) if is_unsupported(&error) => Ok(()),
        outcome => outcome,
    }
}

/// Whether the file system lacks the operation, as network shares may, rather than failed at it.
fn is_unsupported(error: &io::Error) -> bool {
    // macOS has a second code for this, which has no `ErrorKind`.
    #[cfg(unix)]
    if error.raw_os_error() == Some(rustix::io::Errno::NOTSUP.raw_os_error()) {
        return true;
    }
    matches!(error.kind(), ErrorKind::Unsupported | ErrorKind::InvalidInput)
}

/// Creates a file with the owner and permissions of `old`, as far as the user and the file system allow.
#[cfg(unix)]
fn create_like(old: &Metadata, path: &Path) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};

    // Created with the old mode, a private file stays private even where the calls below are refused.
    let file = File::options().write(true).create_new(true).mode(old.mode()).open(path)?;
    // Only root may give a file away; anyone else keeps the group if they can.
    if fchown(&file, Some(old.uid()), Some(old.gid())).is_err() {
        fchown(&file, None, Some(old.gid())).ok();
    }
    file.set_permissions(old.permissions()).ok();
    Ok(file)
}

#[cfg(not(unix))]
fn create_like(_old: &Metadata, path: &Path) -> io::Result<File> {
    File::create_new(path)
}

#[cfg(unix)]
fn has_hard_links(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

/// Stable Rust cannot count a file's links on Windows.
#[cfg(not(unix))]
fn has_hard_links(_file: &Metadata) -> bool {
    false
}

/// `path`, then what each symbolic link points to. Unlike with `canonicalize`, the last need not exist.
fn links_from(path: &Path) -> impl Iterator<Item = PathBuf> {
    let target = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), target).take(MOST_LINKS)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
