//! The user's rule profiles, and which profile applies to a puzzle.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::config::{Config, read_settings};
use super::file;
use crate::puzzle::Puzzle;
use crate::puzzle::check::{Catalog, Mistake, Profile};
use crate::text::line_of;

/// The built-in profiles, with the `rules.toml` beside the configuration laid over them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Profiles {
    pub catalog: Catalog,
    /// The profile of a puzzle that names none.
    pub usual: Profile,
    /// Whether the configuration chose `usual`.
    is_configured: bool,
    /// One line each, naming the file and the line.
    pub problems: Vec<String>,
}

impl Profiles {
    pub fn load(config: &Config) -> Self {
        let mut catalog = Catalog::default();
        let mut problems = Vec::new();
        // With no folder for the configuration, its path is empty.
        if config.path.parent().is_some() {
            let path = config.rules_path();
            match read_settings(&path) {
                Ok(text) => {
                    let (_, mistakes) = catalog.read(&text, None);
                    problems.extend(mistakes.iter().map(|mistake| located(mistake, &path, &text)));
                }
                Err(error) if error.kind() == ErrorKind::NotFound => {}
                Err(error) => problems.push(unreadable(&path, &error)),
            }
        }
        let mut configured = None;
        if let Some((line, name)) = &config.rules {
            match catalog.get(name) {
                Ok(profile) => configured = Some(profile),
                Err(cause) => problems.push(format!("{}: line {line}: {cause}", config.path.display())),
            }
        }
        let is_configured = configured.is_some();
        let usual = configured.or_else(|| catalog.get(Profile::DEFAULT_NAME).ok()).unwrap_or_default();
        Self { catalog, usual, is_configured, problems }
    }

    /// Whether `puzzle` or the configuration names a profile. If neither does, nobody has asked for rules,
    /// and [`Profiles::for_puzzle`] gives the default.
    pub fn is_named_for(&self, puzzle: &Puzzle) -> bool {
        self.is_configured || puzzle.rules.is_some()
    }

    /// Makes `profile` the usual one, as if the configuration had named it.
    pub fn choose(&mut self, profile: Profile) {
        self.usual = profile;
        self.is_configured = true;
    }

    /// The profile that `--rules` asks for: a name, or else the path of a file that holds one profile.
    pub fn requested(&self, name_or_path: &str) -> Result<Profile, String> {
        let path = Path::new(name_or_path);
        let is_path = path.extension().is_some() || name_or_path.contains(std::path::is_separator);
        match self.catalog.get(name_or_path) {
            Err(_) if is_path || path.is_file() => self.read_profile(path),
            named => named.map_err(|unknown| format!("{unknown}, or the path of a file")),
        }
    }

    /// The profile that `puzzle` names, or the usual one. A puzzle from someone else may name a profile
    /// that is not here; then there is a warning too. The name is never taken for a path.
    pub fn for_puzzle(&self, puzzle: &Puzzle) -> (Profile, Option<String>) {
        let Some(name) = &puzzle.rules else { return (self.usual.clone(), None) };
        match self.catalog.get(name) {
            Ok(profile) => (profile, None),
            Err(_) => {
                let warning =
                    format!("there is no rule profile called {name:?} here, so {} applies", self.usual.name);
                (self.usual.clone(), Some(warning))
            }
        }
    }

    /// Any mistake refuses the file, since it was asked for and half of it would pass bad grids.
    fn read_profile(&self, path: &Path) -> Result<Profile, String> {
        let text = read_settings(path).map_err(|error| unreadable(path, &error))?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut catalog = self.catalog.clone();
        let (names, mistakes) = catalog.read(&text, Some(&stem));
        if let Some(mistake) = mistakes.first() {
            return Err(located(mistake, path, &text));
        }
        let shown = path.display();
        match names.as_slice() {
            [] => Err(format!("{shown}: there are no rules in it: add a line such as min-length = 3")),
            [only] => catalog.get(only),
            _ if names.contains(&stem.to_lowercase()) => catalog.get(&stem),
            _ => Err(format!(
                "{shown}: it holds several profiles ({}): name the file after the one to use",
                names.join(", ")
            )),
        }
    }
}

fn unreadable(path: &Path, error: &io::Error) -> String {
    format!("{}: cannot be read: {}", path.display(), file::explain(error))
}

fn located(mistake: &Mistake, path: &Path, text: &str) -> String {
    format!("{}: line {}: {}", path.display(), line_of(text, mistake.offset), mistake.cause)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Grid, Numbering};

    #[test]
    fn the_default_profile_differs_from_the_same_one_named() {
        let mut puzzle = Puzzle::new(Grid::sketch("."), Numbering::Simple);
        let configured = Config { rules: Some((1, "american".into())), ..Config::default() };
        assert!(Profiles::load(&configured).is_named_for(&puzzle));
        assert!(!Profiles::load(&Config::default()).is_named_for(&puzzle));
        puzzle.rules = Some("american".into());
        assert!(Profiles::load(&Config::default()).is_named_for(&puzzle));
    }

    #[test]
    fn a_puzzle_s_own_profile_beats_the_configured_one() {
        let profiles = Profiles::load(&Config { rules: Some((1, "lat".into())), ..Config::default() });
        let mut puzzle = Puzzle::new(Grid::sketch("."), Numbering::Simple);
        for (own, expected, warns) in [
            (None, "lat", false),
            (Some("british"), "british", false),
            (Some("assets/rules.toml"), "lat", true),
        ] {
            puzzle.rules = own.map(str::to_owned);
            let (profile, warning) = profiles.for_puzzle(&puzzle);
            assert_eq!((profile.name.as_str(), warning.is_some()), (expected, warns));
        }
    }
}
