//! The profiles that can be asked for by name, read from TOML: the built-in ones and then the user's.

use std::collections::BTreeMap;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::Profile;
use super::profile::{Limit, Setting};
use crate::puzzle::{Size, Symmetry};

const BUILT_IN: &str = include_str!("../../../assets/rules.toml");
const SETTINGS: &str =
    "description, inherits, min-length, checking, symmetry, max-words, max-blocks, max-shared, ignore";

/// Something wrong in a file of profiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// The byte of the text where it is.
    pub offset: usize,
    pub cause: String,
}

/// A profile as it is written. Inheritance waits until it is asked for, so that a change to
/// `american` reaches `nyt`.
#[derive(Clone, Debug, Default)]
struct Definition {
    parent: Option<String>,
    settings: Vec<Setting>,
}

/// Every definition's line of parents ends, in a definition that has none.
#[derive(Clone, Debug)]
pub(crate) struct Catalog {
    definitions: BTreeMap<String, Definition>,
}

/// The built-in profiles.
impl Default for Catalog {
    fn default() -> Self {
        let mut catalog = Self { definitions: BTreeMap::new() };
        let (_, mistakes) = catalog.read(BUILT_IN, None);
        debug_assert_eq!(mistakes, []);
        catalog
    }
}

/// The built-in `american`.
impl Default for Profile {
    fn default() -> Self {
        Catalog::default().get(Self::DEFAULT_NAME).expect("the default profile is built in")
    }
}

impl Catalog {
    /// The names, in alphabetical order.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.definitions.keys().map(String::as_str)
    }

    /// The profile called `name`, whatever its case, or a message that lists the names.
    pub fn get(&self, name: &str) -> Result<Profile, String> {
        let key = key(name);
        let lineage = self.lineage(&key).ok_or_else(|| self.unknown(name))?;
        Ok(Profile::new(&key, lineage.iter().rev().flat_map(|definition| &definition.settings)))
    }

    /// Adds or changes a profile for each table of `text`, and returns their names. Settings outside any
    /// table make a profile called `untitled`, if that is given. A wrong setting costs only its own line,
    /// but broken TOML costs the whole text, since it leaves unclear which profile a line belongs to.
    pub fn read(&mut self, text: &str, untitled: Option<&str>) -> (Vec<String>, Vec<Mistake>) {
        let document = match DeTable::parse(text) {
            Ok(document) => document.into_inner(),
            Err(error) => {
                let offset = error.span().map_or(0, |span| span.start);
                return (Vec::new(), vec![Mistake { offset, cause: error.message().to_owned() }]);
            }
        };
        let before = self.clone();
        let mut mistakes = Vec::new();
        let mut defined = Vec::new();
        for (name, table) in tables(&document, untitled, &mut mistakes) {
            let offset = self.define(&name, table, &before, &mut mistakes);
            defined.push((name, offset));
        }
        // Undoing one definition can orphan another, so look again after each.
        while let Some((index, cause)) = self.first_orphan(&defined) {
            let (name, offset) = defined.remove(index);
            mistakes.push(Mistake { offset, cause });
            match before.definitions.get(&name) {
                Some(old) => self.definitions.insert(name, old.clone()),
                None => self.definitions.remove(&name),
            };
        }
        mistakes.sort_by_key(|mistake| mistake.offset);
        (defined.into_iter().map(|(name, _)| name).collect(), mistakes)
    }

    /// Returns the place of the table's `inherits`, or 0.
    fn define(
        &mut self,
        name: &str,
        table: &DeTable<'_>,
        before: &Self,
        mistakes: &mut Vec<Mistake>,
    ) -> usize {
        // A description is not inherited.
        let fresh = |parent| Definition { parent, settings: vec![Setting::Description(String::new())] };
        let default = before.definitions.contains_key(Profile::DEFAULT_NAME).then_some(Profile::DEFAULT_NAME);
        let old = before.definitions.get(name).cloned();
        let mut definition = old.unwrap_or_else(|| fresh(default.map(str::to_owned)));
        let mut settings = Vec::new();
        let mut inherits_at = 0;
        for (field, value) in table {
            let outcome = match field_name(field).as_str() {
                "inherits" => parsed::<String>(value.get_ref()).map(|parent| {
                    inherits_at = field.span().start;
                    if key(&parent) != name || !before.definitions.contains_key(name) {
                        definition = fresh(Some(key(&parent)));
                    }
                }),
                field => setting(field, value.get_ref()).map(|setting| settings.push(setting)),
            };
            mistakes.extend(outcome.err().map(|cause| Mistake { offset: field.span().start, cause }));
        }
        definition.settings.extend(settings);
        self.definitions.insert(name.to_owned(), definition);
        inherits_at
    }

    /// The first of `defined` whose own `inherits` names nothing or leads back to it.
    fn first_orphan(&self, defined: &[(String, usize)]) -> Option<(usize, String)> {
        let parent = |name: &str| self.definitions.get(name)?.parent.as_deref();
        let mut heirs = defined
            .iter()
            .enumerate()
            .filter(|(_, (_, offset))| *offset > 0)
            .chain(defined.iter().enumerate());
        heirs.find_map(|(index, (name, _))| {
            let own = parent(name)?;
            let mut ancestors =
                std::iter::successors(Some(own), |name| parent(name)).take(self.definitions.len());
            if !self.definitions.contains_key(own) {
                Some((index, self.unknown(own)))
            } else if ancestors.any(|ancestor| ancestor == name) {
                Some((index, format!("{name:?} would inherit from itself: name another profile")))
            } else {
                None
            }
        })
    }

    /// The definition of `key`, then its parent's, and so on.
    fn lineage(&self, key: &str) -> Option<Vec<&Definition>> {
        let own = self.definitions.get(key)?;
        Some(std::iter::successors(Some(own), |heir| self.definitions.get(heir.parent.as_ref()?)).collect())
    }

    fn unknown(&self, name: &str) -> String {
        format!("{name:?} is not a rule profile: use one of {}", self.names().collect::<Vec<_>>().join(", "))
    }
}

fn key(name: &str) -> String {
    name.trim().to_lowercase()
}

fn field_name(field: &Spanned<DeString<'_>>) -> String {
    key(field.get_ref()).replace('_', "-")
}

/// Each profile of `document`, with its name.
fn tables<'a, 'i>(
    document: &'a DeTable<'i>,
    untitled: Option<&str>,
    mistakes: &mut Vec<Mistake>,
) -> Vec<(String, &'a DeTable<'i>)> {
    let is_setting =
        |field: &Spanned<DeString<'_>>| SETTINGS.split(", ").any(|name| name == field_name(field));
    let is_loose =
        |(field, value): (_, &Spanned<DeValue<'_>>)| is_setting(field) || !value.get_ref().is_table();
    if let Some(name) = untitled.filter(|_| document.iter().any(is_loose)) {
        return vec![(key(name), document)];
    }
    let mut tables = Vec::new();
    for (field, value) in document {
        match value.get_ref().as_table().filter(|_| !is_setting(field)) {
            Some(table) => tables.push((key(field.get_ref()), table)),
            None => mistakes.push(Mistake {
                offset: field.span().start,
                cause: "this belongs to no profile: put a name above it, such as [mine]".to_owned(),
            }),
        }
    }
    tables
}

fn setting(field: &str, value: &DeValue<'_>) -> Result<Setting, String> {
    Ok(match field {
        "description" => Setting::Description(parsed(value)?),
        "min-length" => Setting::MinLength(number(value)?),
        "checking" => Setting::Checking(parsed(value)?),
        "symmetry" => {
            let symmetries = list(value)?;
            Setting::Symmetries(if symmetries.contains(&Symmetry::None) { Vec::new() } else { symmetries })
        }
        "max-words" => Setting::MaxWords(limits(value)?),
        "max-blocks" => Setting::MaxBlocks(limits(value)?),
        "max-shared" => Setting::MaxShared(number(value)?),
        "ignore" => Setting::Ignore(list(value)?),
        _ => return Err(format!("a profile has no setting called {field:?}: use one of {SETTINGS}")),
    })
}

fn parsed<T: FromStr<Err: ToString>>(value: &DeValue<'_>) -> Result<T, String> {
    value
        .as_str()
        .ok_or("this setting takes text in quotes")?
        .parse()
        .map_err(|error: T::Err| error.to_string())
}

fn list<T: FromStr<Err: ToString>>(value: &DeValue<'_>) -> Result<Vec<T>, String> {
    match value.as_array() {
        Some(items) => items.iter().map(|item| parsed(item.get_ref())).collect(),
        None => Ok(vec![parsed(value)?]),
    }
}

fn number(value: &DeValue<'_>) -> Result<usize, String> {
    let number = match value {
        DeValue::Integer(digits) => usize::from_str_radix(digits.as_str(), digits.radix()).ok(),
        DeValue::String(text) => text.trim().parse().ok(),
        _ => None,
    };
    number.ok_or_else(|| "this setting takes a whole number, 0 or more".to_owned())
}

/// `78`, `false`, or a table of those by size.
fn limits(value: &DeValue<'_>) -> Result<Vec<Limit>, String> {
    let most = |value: &DeValue<'_>| match value.as_bool() {
        Some(false) => Ok(None),
        _ => number(value).map(Some).map_err(|_| "write a limit as 78, { 15x15 = 78 }, or false for none"),
    };
    let Some(table) = value.as_table() else {
        return Ok(vec![Limit { size: None, most: most(value)? }]);
    };
    let limit = |(size, value): (&Spanned<DeString<'_>>, &Spanned<DeValue<'_>>)| {
        let size = size.get_ref().parse::<Size>().map_err(|error| error.to_string())?;
        Ok(Limit { size: Some(size), most: most(value.get_ref())? })
    };
    table.iter().map(limit).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::check::Checking;

    fn extended(text: &str) -> (Catalog, Vec<(usize, String)>) {
        let mut catalog = Catalog::default();
        let (_, mistakes) = catalog.read(text, None);
        let line = |offset: usize| text[..offset].matches('\n').count() + 1;
        (catalog, mistakes.into_iter().map(|mistake| (line(mistake.offset), mistake.cause)).collect())
    }

    #[test]
    fn the_built_in_profiles_have_their_publishers_limits() {
        let (daily, sunday) = (Size::default(), Size::new(21, 21).unwrap());
        for (name, expected) in [
            ("american", [None, None, None]),
            ("NYT", [Some(78), Some(140), None]),
            ("nyt-themeless", [Some(72), None, None]),
            ("lat", [Some(78), Some(144), Some(43)]),
        ] {
            let profile = Catalog::default().get(name).unwrap();
            assert_eq!(
                [profile.max_words(daily), profile.max_words(sunday), profile.max_blocks(daily)],
                expected
            );
            assert_eq!((profile.min_length, profile.checking), (3, Checking::Full));
            assert_eq!(profile.symmetries, [Symmetry::Rotational, Symmetry::LeftRight]);
        }
    }

    #[test]
    fn a_change_to_a_profile_reaches_its_heirs() {
        let (catalog, mistakes) = extended(
            "[a]\ninherits = 'nyt'\nmax-words = { 21 = false, 16x15 = 80 }\n[american]\nmin_length = 4\n[b]",
        );
        assert_eq!(mistakes, []);
        let profile = catalog.get("a").unwrap();
        let limits = ["15", "16x15", "21"].map(|size| profile.max_words(size.parse().unwrap()));
        assert_eq!((profile.min_length, limits), (4, [Some(78), Some(80), None]));
        assert_eq!((profile.description.as_str(), catalog.get("b").unwrap().checking), ("", Checking::Full));
    }

    #[test]
    fn inheriting_afresh_replaces_a_built_in_profile() {
        let (catalog, _) = extended("[nyt]\ninherits = 'free'\n[lat]\ninherits = 'lat'\nmin-length = 5");
        assert_eq!(catalog.get("nyt").unwrap().max_words(Size::default()), None);
        assert_eq!(catalog.get("lat").unwrap().max_words(Size::default()), Some(78));
    }

    #[test]
    fn a_wrong_setting_costs_only_its_line() {
        let (catalog, mistakes) =
            extended("x = 1\n[a]\nmin-length = -1\ncolour = 2\nchecking = 'half'\nignore = ['y']");
        assert_eq!(mistakes.iter().map(|mistake| mistake.0).collect::<Vec<_>>(), [1, 3, 4, 6]);
        let profile = catalog.get("a").unwrap();
        assert_eq!((profile.min_length, profile.checking), (3, Checking::Half));
    }

    #[test]
    fn circles_and_missing_parents_are_undone() {
        let (catalog, mistakes) = extended(
            "[a]\ninherits = 'b'\n[b]\ninherits = 'gone'\n[american]\ninherits = 'c'\n[c]\n[free]\ninherits = 'lat'",
        );
        assert_eq!(mistakes.iter().map(|mistake| mistake.0).collect::<Vec<_>>(), [2, 4, 6, 9]);
        assert!(
            mistakes[1].1.starts_with("\"gone\" is not a rule profile") && mistakes[2].1.contains("itself")
        );
        assert!(catalog.get("a").is_err());
        assert_eq!(catalog.get("american"), Ok(Profile::default()));
    }
}
