//! File names as people type them: `~`, completion and default names.

use std::path::{Path, PathBuf, is_separator};

use crate::store::folders;

/// A folder of any size must not hold up a keystroke.
const MOST_FILES_READ: usize = 5000;

/// The path that `typed` means. Dropping a file on a terminal pastes its name in quotes or, on macOS,
/// with a backslash before each space.
pub(crate) fn expand(typed: &str) -> PathBuf {
    let typed = typed.trim();
    let in_quotes = ['\'', '"'].iter().find_map(|&quote| typed.strip_prefix(quote)?.strip_suffix(quote));
    let name = match in_quotes {
        Some(name) => name.to_owned(),
        None if is_separator('\\') || Path::new(typed).exists() => typed.to_owned(),
        None => unescaped(typed),
    };
    folders::expand_home(&name)
}

fn unescaped(text: &str) -> String {
    let mut plain = String::new();
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        plain.push(if character == '\\' { characters.next().unwrap_or(character) } else { character });
    }
    plain
}

/// The ways to finish `typed`, each in full. Folders end in a slash.
pub(crate) fn completions(typed: &str) -> Vec<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |at| at + 1));
    let entries =
        std::fs::read_dir(expand(folder).join(".")).into_iter().flatten().flatten().take(MOST_FILES_READ);
    let lower_start = start.to_lowercase();
    let complete = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let is_wanted =
            name.to_lowercase().starts_with(&lower_start) && (!name.starts_with('.') || !start.is_empty());
        is_wanted.then(|| format!("{folder}{name}{}", if entry.path().is_dir() { "/" } else { "" }))
    };
    let mut completions: Vec<String> = entries.filter_map(complete).collect();
    completions.sort_by_cached_key(|completion| completion.to_lowercase());
    completions
}

/// `stem.extension`, with a number if that is taken.
pub(crate) fn unused(stem: &str, extension: &str) -> String {
    let mut name = format!("{stem}.{extension}");
    for number in 2.. {
        if !Path::new(&name).exists() {
            break;
        }
        name = format!("{stem}-{number}.{extension}");
    }
    name
}

pub(crate) fn with_default_extension(path: &Path, extension: &str) -> PathBuf {
    if path.extension().is_some() || path.exists() { path.to_owned() } else { path.with_extension(extension) }
}
