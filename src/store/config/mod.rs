//! The optional `config.toml`. A mistake in it costs only its own setting, and is reported.

mod setting;
#[cfg(test)]
mod tests;

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue, Deserializer, ValueDeserializer};

use super::word_lists::{self, Sources};
use super::{file, folders};
use crate::format::Options;
use crate::print::Paper;
use crate::puzzle::{Details, Language, Numbering, Size, Symmetry};
use crate::text::{decode, line_of};
use crate::words::{Score, Spelling};
pub(crate) use setting::ThemeName;
use setting::{Parsed, Setting, Texts};

/// The largest file of settings.
const MAX_BYTES: u64 = 1 << 20;

/// A file with this many lines that are not TOML is plainly no configuration.
const MOST_BROKEN_LINES: usize = 20;

/// One line of `[keys]`. The editor, which knows the commands, checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Binding {
    pub line: usize,
    pub command: String,
    pub keys: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    pub path: PathBuf,
    pub theme: ThemeName,
    /// Unset, it follows the locale.
    pub ascii: Option<bool>,
    /// Unset, the mouse is on.
    pub mouse: Option<bool>,
    pub hides_suggestions: bool,
    pub size: Size,
    pub symmetry: Symmetry,
    pub numbering: Numbering,
    /// The line and the name of the rule profile for puzzles that name none. `Profiles` checks it.
    pub rules: Option<(usize, String)>,
    pub paper: Paper,
    /// What a new puzzle starts with.
    pub details: Details,
    /// Word lists, from the bottom up.
    pub lists: Vec<PathBuf>,
    pub min_score: Option<Score>,
    pub spelling: Spelling,
    /// Whether words that are unfit for a classroom are left out.
    pub school: bool,
    /// The language of new puzzles. `spelling` already follows it.
    pub language: Option<Language>,
    /// Files and folders of past clues.
    pub clue_sources: Vec<PathBuf>,
    /// Where their indexes are kept.
    pub cache: Option<PathBuf>,
    pub bindings: Vec<Binding>,
    /// One line each, naming the file and the line.
    pub problems: Vec<String>,
}

/// A `name = value` line, with where each half is in the file.
type Pair<'a> = (Spanned<DeString<'a>>, Spanned<DeValue<'a>>);

impl Config {
    /// The user's configuration, or the defaults if there is none.
    pub fn load() -> Self {
        let read = folders::config().map(|folder| Self::read(&folder.join("config.toml")));
        Self { cache: folders::cache(), ..read.unwrap_or_default() }
    }

    fn read(path: &Path) -> Self {
        let mut config = Self { path: path.to_owned(), ..Self::default() };
        match read_settings(path) {
            Ok(text) => config.apply(&text),
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => config.problems.push(format!("{}: {}", path.display(), file::explain(&error))),
        }
        config
    }

    /// How files are read and written under this configuration.
    pub fn format_options(&self, black: Option<String>) -> Options {
        Options { black, numbering: self.numbering }
    }

    /// The word lists of this configuration, with the personal one.
    pub fn word_lists(&self) -> Sources {
        Sources {
            lists: self.lists.clone(),
            spelling: self.spelling.clone(),
            personal: word_lists::personal_path(),
            school: self.school,
        }
    }

    /// The user's own files that this configuration reads. No result may be written over one.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = vec![self.path.clone(), self.rules_path()];
        files.extend(word_lists::personal_path());
        files.extend(self.lists.iter().chain(&self.clue_sources).cloned());
        files
    }

    /// Where the user's rule profiles are.
    pub fn rules_path(&self) -> PathBuf {
        self.path.with_file_name("rules.toml")
    }

    pub fn report(&mut self, line: usize, cause: &str) {
        self.problems.push(format!("{}: line {line}: {cause}", self.path.display()));
    }

    /// Takes every setting of `text` that is right, and reports the others.
    pub fn apply(&mut self, text: &str) {
        let mut lines: Vec<&str> = text.split('\n').collect();
        for _ in 0..MOST_BROKEN_LINES {
            let text = lines.join("\n");
            let error = match DeTable::parse(&text) {
                Ok(table) => return self.apply_table(table.into_inner(), &text),
                Err(error) => error,
            };
            // The parser's own recovery can lose the lines after a broken one, so that one is blanked instead.
            // An unclosed bracket is noticed further on, perhaps at the very end.
            let noticed = line_of(&text, error.span().map_or(0, |span| span.start));
            let index = lines[..noticed].iter().rposition(|line| !line.trim().is_empty()).unwrap_or(0);
            self.report(index + 1, error.message());
            lines[index] = "";
        }
        self.problems.push(format!("{}: is not TOML, so none of it is used", self.path.display()));
    }

    fn apply_table(&mut self, table: DeTable<'_>, text: &str) {
        for (section, pair) in pairs(table) {
            let line = line_of(text, pair.0.span().start);
            let outcome = match section.as_deref() {
                None => self.set(pair, line),
                Some("keys") => self.bind(pair, line),
                Some(other) => Err(format!(
                    "there is no section called [{other}]: settings go at the top, keys under [keys]"
                )),
            };
            if let Err(cause) = outcome {
                self.report(line, &cause);
            }
        }
        self.spelling = self.spelling.in_language(self.language);
    }

    fn bind(&mut self, (command, keys): Pair<'_>, line: usize) -> Result<(), String> {
        let keys = Texts::deserialize(ValueDeserializer::from(keys));
        let keys = keys.map_err(|error| error.message().to_owned())?.into_vec();
        self.bindings.push(Binding { line, command: command.into_inner().into_owned(), keys });
        Ok(())
    }

    fn set(&mut self, pair: Pair<'_>, line: usize) -> Result<(), String> {
        let alone = Spanned::new(pair.0.span(), DeTable::from_iter([pair]));
        match Setting::deserialize(Deserializer::from(alone)).map_err(|error| error.message().to_owned())? {
            Setting::Theme(Parsed(theme)) => self.theme = theme,
            Setting::Ascii(is_on) => self.ascii = Some(is_on),
            Setting::Mouse(is_on) => self.mouse = Some(is_on),
            Setting::Suggestions(is_on) => self.hides_suggestions = !is_on,
            Setting::Size(Parsed(size)) => self.size = size,
            Setting::Symmetry(Parsed(symmetry)) => self.symmetry = symmetry,
            Setting::Numbering(Parsed(numbering)) => self.numbering = numbering,
            Setting::Rules(Parsed(name)) => self.rules = Some((line, name)),
            Setting::Paper(Parsed(paper)) => self.paper = paper,
            Setting::Author(Parsed(author)) => self.details.author = author,
            Setting::Contact(Parsed(contact)) => self.details.contact = contact,
            Setting::Copyright(Parsed(copyright)) => self.details.copyright = copyright,
            Setting::Lists(names) => self.lists = self.locate(names),
            Setting::MinScore(Parsed(score)) => self.min_score = Some(score),
            Setting::KeepLetters(Parsed(letters)) => self.spelling = Spelling::keeping(&letters),
            Setting::School(is_on) => self.school = is_on,
            Setting::Language(Parsed(language)) => self.language = Some(language),
            Setting::ClueSources(names) => self.clue_sources = self.locate(names),
        }
        Ok(())
    }

    /// The files that `names` mean: `~` is the home folder, and a relative path starts beside this file.
    fn locate(&self, names: Texts) -> Vec<PathBuf> {
        let locate = |name: String| match name.as_str() {
            word_lists::BUILTIN => PathBuf::from(name),
            _ => self.path.with_file_name(folders::expand_home(&name)),
        };
        names.into_vec().into_iter().map(locate).collect()
    }
}

/// The text of the configuration, or of a file of rule profiles.
pub(super) fn read_settings(path: &Path) -> io::Result<String> {
    let bytes = file::read_file_or_stream(path, MAX_BYTES)?;
    Ok(decode(&bytes).map_err(io::Error::other)?.text)
}

/// Each line of `table` with the name of its section, in the file's order.
fn pairs(table: DeTable<'_>) -> Vec<(Option<String>, Pair<'_>)> {
    let mut pairs = Vec::new();
    for (name, value) in table {
        match value.get_ref().as_table() {
            Some(section) => {
                pairs.extend(section.clone().into_iter().map(|pair| (Some(name.to_string()), pair)))
            }
            None => pairs.push((None, (name, value))),
        }
    }
    pairs.sort_by_key(|(_, (name, _))| name.span().start);
    pairs
}
