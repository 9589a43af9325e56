//! Reading a file within a limit, and replacing one atomically.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

/// How many symbolic links are followed before giving up, as on Linux.
const MOST_LINKS: usize = 40;

/// A digest of a file's content, to notice a change that timestamps would miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

/// Reads the file at `path`, refusing at once one of more than `limit` bytes.
pub(crate) fn read(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = File::open(path)?;
    if file.metadata()?.len() > limit {
        return Err(too_large(limit));
    }
    read_stream(file, limit)
}

/// Reads a pipe or device, which cannot say its size beforehand.
pub(crate) fn read_stream(stream: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

fn too_large(limit: u64) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MB", limit >> 20))
}

/// Replaces the file at `path` with `bytes`, or fails and leaves it as it was.
/// A symbolic link stays a link, and the file keeps its permissions.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // Renaming over a device or a pipe would replace it with a plain file.
        Ok(old) if !old.is_file() => return File::options().write(true).open(path)?.write_all(bytes),
        Ok(old) if old.permissions().readonly() => return Err(io::Error::other("the file is read-only")),
        Ok(old) => Some(old),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    if old.is_some() {
        // Renaming needs only the folder's permission, and would get round the file's own.
        File::options().write(true).open(path)?;
    }
    let target = follow_links(path);
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    if !folder.exists() {
        return Err(io::Error::other(format!("the folder {} does not exist", folder.display())));
    }
    // Opened by hand so that a new file gets the usual permissions, not a temporary file's private ones.
    let mut temporary = tempfile::Builder::new()
        .prefix(".crossedit-")
        .suffix(".tmp")
        .make_in(folder, |path| File::create_new(path))?;
    if let Some(old) = old {
        copy_access(&old, temporary.as_file())?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(&target).map_err(|failure| failure.error)?;
    // Makes the rename durable. Not every system can sync a folder, and the file is in place either way.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

fn copy_access(old: &fs::Metadata, new: &File) -> io::Result<()> {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        // Only root may give a file away; anyone else keeps the group if they can.
        fchown(new, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(new, None, Some(old.gid()))).ok();
    }
    new.set_permissions(old.permissions())
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(target) = fs::read_link(&path) else { break };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

/// The cause of `error` in plain words, without the system's error number.
pub(crate) fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => "there is no such file".to_owned(),
        ErrorKind::IsADirectory => "it is a folder, not a file".to_owned(),
        ErrorKind::StorageFull => "the disk is full".to_owned(),
        _ if error.raw_os_error().is_some() => {
            let message = error.to_string();
            message.split(" (os error").next().unwrap_or_default().to_lowercase()
        }
        _ => error.to_string(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn saving_through_a_link_keeps_the_link_and_the_permissions() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("grid.txt"), folder.path().join("link.txt"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("grid.txt", &link).unwrap();
        save(&link, b"new").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "new");
        assert!(link.is_symlink());
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }

    #[test]
    fn failed_saves_name_the_cause_and_leave_the_file() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("grid.txt");
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
        let cause = |path: &Path| explain(&save(path, b"new").unwrap_err());
        assert_eq!(cause(&file), "the file is read-only");
        assert_eq!(cause(folder.path()), "it is a folder, not a file");
        assert!(cause(&folder.path().join("gone/grid.txt")).ends_with("gone does not exist"));
        assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    }

    #[test]
    fn an_endless_stream_is_refused() {
        assert_eq!(
            explain(&read_stream(io::repeat(b'.'), 1 << 20).unwrap_err()),
            "it is larger than the limit of 1 MB"
        );
    }
}
