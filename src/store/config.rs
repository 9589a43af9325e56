//! The optional `config.toml`. A mistake in it costs only that line's setting, and is reported.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use toml::de::{DeTable, DeValue};

use super::word_lists::{self, Sources};
use super::{file, folders};
use crate::format::Options;
use crate::format::encoding::{decode, line_of};
use crate::print::Paper;
use crate::puzzle::{Details, Numbering, Size, Symmetry, UnknownName};
use crate::words::{Score, Spelling};

const MAX_BYTES: u64 = 1 << 20;

/// The colours around the grid. The grid itself is black and white in every theme but `Mono`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ThemeName {
    /// The terminal's own background.
    #[default]
    Terminal,
    Dark,
    Light,
    /// No colours at all, as under `NO_COLOR`.
    Mono,
}

impl ThemeName {
    pub const ALL: [Self; 4] = [Self::Terminal, Self::Dark, Self::Light, Self::Mono];

    pub fn name(self) -> &'static str {
        match self {
            Self::Terminal => "terminal",
            Self::Dark => "dark",
            Self::Light => "light",
            Self::Mono => "mono",
        }
    }
}

impl FromStr for ThemeName {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("theme", name, &Self::ALL, Self::name)
    }
}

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
    pub bindings: Vec<Binding>,
    /// One line each, naming the file and the line.
    pub problems: Vec<String>,
}

impl Config {
    /// The user's configuration, or the defaults if there is none.
    pub fn load() -> Self {
        folders::config().map_or_else(Self::default, |folder| Self::read(&folder.join("config.toml")))
    }

    fn read(path: &Path) -> Self {
        let mut config = Self { path: path.to_owned(), ..Self::default() };
        let text = match file::read(path, MAX_BYTES) {
            Ok(bytes) => decode(&bytes).map_err(|error| error.to_string()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            Err(error) => Err(file::explain(&error)),
        };
        match text {
            Ok(text) => config.apply(&text),
            Err(cause) => config.problems.push(format!("{}: {cause}", path.display())),
        }
        config
    }

    /// How files are read and written under this configuration.
    pub fn format_options(&self, black: Option<String>) -> Options {
        Options { black, numbering: self.numbering }
    }

    /// The word lists of this configuration, with the personal one.
    pub fn word_lists(&self) -> Sources {
        let lists = self.lists.iter().map(|list| word_lists::locate(list, &self.path)).collect();
        Sources { lists, spelling: self.spelling.clone(), personal: word_lists::personal_path() }
    }

    pub fn report(&mut self, line: usize, cause: &str) {
        self.problems.push(format!("{}: line {line}: {cause}", self.path.display()));
    }

    pub fn apply(&mut self, text: &str) {
        let (table, errors) = DeTable::parse_recoverable(text);
        let mut broken_lines = Vec::new();
        for error in errors {
            let line = line_of(text, error.span().map_or(0, |span| span.start));
            if !broken_lines.contains(&line) {
                self.report(line, error.message());
                broken_lines.push(line);
            }
        }
        for (key, value) in table.get_ref() {
            let settings = match value.get_ref() {
                DeValue::Table(section) => {
                    section.iter().map(|(name, value)| (key.get_ref().as_ref(), name, value)).collect()
                }
                _ => vec![("", key, value)],
            };
            for (section, name, value) in settings {
                let line = line_of(text, name.span().start);
                if !broken_lines.contains(&line)
                    && let Err(cause) = self.set(section, name.get_ref(), value.get_ref(), line)
                {
                    self.report(line, &cause);
                }
            }
        }
    }

    fn set(&mut self, section: &str, name: &str, value: &DeValue<'_>, line: usize) -> Result<(), String> {
        match (section, name) {
            ("keys", command) => {
                self.bindings.push(Binding { line, command: command.to_owned(), keys: list(value)? })
            }
            ("", "theme") => self.theme = parsed(value)?,
            ("", "ascii") => self.ascii = Some(switch(value)?),
            ("", "mouse") => self.mouse = Some(switch(value)?),
            ("", "suggestions") => self.hides_suggestions = !switch(value)?,
            ("", "size") => self.size = parsed(value)?,
            ("", "symmetry") => self.symmetry = parsed(value)?,
            ("", "numbering") => self.numbering = parsed(value)?,
            ("", "rules") => self.rules = Some((line, parsed(value)?)),
            ("", "paper") => self.paper = parsed(value)?,
            ("", "author") => self.details.author = parsed(value)?,
            ("", "contact") => self.details.contact = parsed(value)?,
            ("", "copyright") => self.details.copyright = parsed(value)?,
            ("", "lists") => self.lists = list(value)?.into_iter().map(PathBuf::from).collect(),
            ("", "min-score") => {
                self.min_score = Some(parsed(value).map_err(|_| "this setting takes a score, such as 50")?)
            }
            ("", "keep-letters") => self.spelling = Spelling::keeping(&parsed::<String>(value)?),
            ("", _) => return Err(format!("there is no setting called {name:?}")),
            _ => {
                return Err(format!(
                    "there is no section called [{section}]: settings go at the top, keys under [keys]"
                ));
            }
        }
        Ok(())
    }
}

fn parsed<T: FromStr<Err: ToString>>(value: &DeValue<'_>) -> Result<T, String> {
    let text = match value {
        DeValue::String(text) => text.to_string(),
        DeValue::Integer(number) => number.to_string(),
        _ => return Err("this setting takes text in quotes".to_owned()),
    };
    text.parse().map_err(|error: T::Err| error.to_string())
}

fn switch(value: &DeValue<'_>) -> Result<bool, String> {
    value.as_bool().ok_or_else(|| "this setting takes true or false, without quotes".to_owned())
}

/// A list of texts, or one text on its own.
fn list(value: &DeValue<'_>) -> Result<Vec<String>, String> {
    match value {
        DeValue::Array(items) => items.iter().map(|item| parsed(item.get_ref())).collect(),
        _ => Ok(vec![parsed(value)?]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_costs_only_its_own_line() {
        let mut config = Config { path: "config.toml".into(), ..Config::default() };
        config.apply("size = 21\ntheme = \"pink\"\nsymmetry = left-right\nmouse = false\ncolour = 1\n[keys]\nsave = [\"f2\", \"ctrl-s\"]\n");
        assert_eq!((config.size.to_string(), config.mouse), ("21x21".to_owned(), Some(false)));
        assert_eq!(
            config.bindings,
            [Binding { line: 7, command: "save".into(), keys: vec!["f2".into(), "ctrl-s".into()] }]
        );
        config.problems.sort();
        assert_eq!(config.problems.len(), 3, "{:?}", config.problems);
        assert_eq!(
            config.problems[0],
            "config.toml: line 2: \"pink\" is not a theme: use one of terminal, dark, light, mono"
        );
        assert!(config.problems[1].starts_with("config.toml: line 3: "));
        assert_eq!(config.problems[2], "config.toml: line 5: there is no setting called \"colour\"");
    }
}
