//! The `Key: value` lines between the version line and the first section.

use std::collections::BTreeSet;

use super::escape::{escape, unescape};
use crate::format::FormatError;
use crate::format::text::lines::{Line, quoted};
use crate::puzzle::{Language, Puzzle, UnknownName};

pub(super) fn write(puzzle: &Puzzle) -> String {
    let mut text = String::new();
    let mut line = |key: &str, value: &str| text.extend([format!("{key}: {value}").trim_end(), "\n"]);
    let details = puzzle.details();
    let values = [&details.title, &details.author, &details.contact, &details.copyright, &details.notes];
    for (key, value) in ["Title", "Author", "Contact", "Copyright", "Notes"].into_iter().zip(values) {
        if !value.is_empty() {
            line(key, &escape(value, &[]));
        }
    }
    for (key, value) in &details.extra {
        line("Extra", &format!("{} = {}", escape(key, &['=']), escape(value, &[])));
    }
    if let Some(language) = puzzle.language {
        line("Language", &language.to_string());
    }
    if !puzzle.kept_letters.is_empty() {
        line("Keep letters", &escape(&puzzle.kept_letters, &[]));
    }
    line("Numbering", puzzle.numbering().name());
    line("Symmetry", puzzle.symmetry().name());
    if let Some(rules) = &puzzle.rules {
        line("Rules", &escape(rules, &[]));
    }
    for word in &puzzle.banned {
        line("Banned", &escape(word, &[]));
    }
    text
}

pub(super) fn read(
    lines: &[Line],
    puzzle: &mut Puzzle,
    warnings: &mut Vec<String>,
) -> Result<(), FormatError> {
    let mut seen = BTreeSet::new();
    for &(number, line) in lines {
        let refuse = |cause: String| FormatError::at_line(number, cause);
        let unknown = |error: UnknownName| refuse(error.to_string());
        let (name, raw) = line.split_once(':').ok_or_else(|| {
            refuse(format!(
                "{} is no header line: write Key: value, or start a section such as ## Grid",
                quoted(line)
            ))
        })?;
        let key = name.trim().to_lowercase();
        let value = unescape(raw);
        match key.as_str() {
            "extra" => {
                let (key, value) = raw.split_once(" =").unwrap_or((raw, ""));
                puzzle.details_mut().extra.push((unescape(key), unescape(value)));
            }
            "banned" => {
                puzzle.banned.insert(value);
            }
            _ if !seen.insert(key.clone()) => {
                return Err(refuse(format!("{} is given twice: remove one", quoted(name))));
            }
            "title" => puzzle.details_mut().title = value,
            "author" => puzzle.details_mut().author = value,
            "contact" => puzzle.details_mut().contact = value,
            "copyright" => puzzle.details_mut().copyright = value,
            "notes" => puzzle.details_mut().notes = value,
            "rules" => puzzle.rules = Some(value),
            "keep letters" => puzzle.kept_letters = value,
            "language" => match value.parse::<Language>() {
                Ok(language) => puzzle.language = Some(language),
                Err(error) => {
                    warnings.push(format!("line {number}: {error}; it is kept as an extra field"));
                    puzzle.details_mut().extra.push((name.trim().to_owned(), value));
                }
            },
            "numbering" => puzzle.set_numbering(value.parse().map_err(unknown)?),
            "symmetry" => {
                let symmetry = value.parse().map_err(unknown)?;
                puzzle.set_symmetry(symmetry);
                if puzzle.symmetry() != symmetry {
                    warnings.push(format!(
                        "line {number}: {symmetry} symmetry needs a square grid, so it is now {}",
                        puzzle.symmetry()
                    ));
                }
            }
            _ => {
                warnings.push(format!(
                    "line {number}: {} is no known key, and is kept as an extra field",
                    quoted(name)
                ));
                puzzle.details_mut().extra.push((name.trim().to_owned(), value));
            }
        }
    }
    Ok(())
}
