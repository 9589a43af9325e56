//! Across Lite's text format: tags on lines of their own, each followed by its lines.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, HashSet};

use super::draft::{DIAGRAMLESS, Draft, FoundClue, excerpt, too_many, with_copyright_sign};
use super::export::{Export, one_line, without_controls, without_sign};
use super::{FormatError, latin};
use crate::puzzle::{Direction, Labeling, Numbering, Position, Size, Square, markup};

const TAGS: [&str; 9] =
    ["<TITLE>", "<AUTHOR>", "<COPYRIGHT>", "<SIZE>", "<GRID>", "<REBUS>", "<ACROSS>", "<DOWN>", "<NOTEPAD>"];
/// Readers drop blank lines, so this stands for a missing clue.
const NO_CLUE: &str = "-";
const MOST_LINES: usize = 200_000;
const NOTEPAD_CHARACTERS: usize = 1023;

pub(super) fn is_start(file: &[u8]) -> bool {
    const START: &[u8] = b"<ACROSS PUZZLE";
    file.get(..START.len()).is_some_and(|start| start.eq_ignore_ascii_case(START))
}

/// The lines under one tag.
#[derive(Default)]
struct Section<'a> {
    /// The line of the tag, or 0 if it is missing.
    line: usize,
    rows: Vec<(usize, &'a str)>,
}

impl Section<'_> {
    fn joined(&self, separator: &str) -> String {
        self.rows.iter().map(|(_, row)| *row).collect::<Vec<_>>().join(separator)
    }
}

fn tag_index(line: &str) -> Option<usize> {
    TAGS.iter().position(|tag| tag.eq_ignore_ascii_case(line.trim()))
}

fn sections(text: &str) -> Result<[Section<'_>; 9], FormatError> {
    let mut sections: [Section; 9] = Default::default();
    let mut current: Option<usize> = None;
    for (row, line) in text.lines().zip(1..) {
        let tag = current.map(|index| TAGS[index]);
        // A clue may look like a tag that has had its turn.
        let is_due = |&index: &usize| sections[index].line == 0;
        match (tag_index(row).filter(is_due), current) {
            _ if line > MOST_LINES => return Err(too_many(MOST_LINES, "lines")),
            (_, Some(index)) if tag == Some("<NOTEPAD>") => sections[index].rows.push((line, row)),
            (Some(index), _) => {
                sections[index].line = line;
                current = Some(index);
            }
            (None, Some(index)) if !row.trim().is_empty() => sections[index].rows.push((line, row.trim())),
            (None, _) => {}
        }
    }
    let is_missing = |tag: &&str| tag_index(tag).is_some_and(|index| sections[index].line == 0);
    match ["<SIZE>", "<GRID>", "<ACROSS>", "<DOWN>"].into_iter().find(is_missing) {
        Some(tag) => {
            Err(FormatError::new(format!("the {tag} line is missing: add it, or get a new copy of the file")))
        }
        None => Ok(sections),
    }
}

pub(super) fn read(text: &str) -> Result<Draft, FormatError> {
    let [title, author, copyright, size, grid, rebus, across, down, notepad] = sections(text)?;
    let size = excerpt(&size.joined(" "))
        .parse::<Size>()
        .map_err(|error| FormatError::at_line(size.line + 1, error.to_string()))?;
    let mut draft = Draft::new(size.cols(), size.rows())?;
    read_grid(&grid, &rebus, &mut draft)?;
    for (key, value) in [
        ("title", title.joined(" ")),
        ("author", author.joined(" ")),
        ("copyright", with_copyright_sign(copyright.joined(" "))),
        ("notes", notepad.joined("\n")),
    ] {
        draft.add_field(key, &value)?;
    }
    let labeling = Labeling::new(&draft.grid, Numbering::Standard);
    for (direction, list) in Direction::BOTH.into_iter().zip([across, down]) {
        let entries = labeling.entries(direction);
        if entries.len() != list.rows.len() {
            let clues = list.rows.len();
            let entries = entries.len();
            let cause = format!(
                "there are {clues} {direction} clues for {entries} entries: give each a line, with - for none"
            );
            return Err(FormatError::at_line(list.line, cause));
        }
        for (entry, (_, clue)) in entries.iter().zip(list.rows).filter(|(_, (_, clue))| *clue != NO_CLUE) {
            draft.add_clue(FoundClue::new(direction, entry.number(), markup::escape(clue)))?;
        }
    }
    Ok(draft)
}

fn read_grid(grid: &Section, rebus: &Section, draft: &mut Draft) -> Result<(), FormatError> {
    let size = draft.grid.size();
    if grid.rows.len() != size.rows() {
        let cause =
            format!("the grid has {} rows, but its size is {size}: correct one of them", grid.rows.len());
        return Err(FormatError::at_line(grid.line, cause));
    }
    let (has_circles, rebuses) = read_rebuses(rebus, draft)?;
    for (row, &(line, squares)) in grid.rows.iter().enumerate() {
        let count = squares.chars().count();
        if count != size.cols() {
            let cause = format!("this row has {count} squares, but the size is {size}: correct one of them");
            return Err(FormatError::at_line(line, cause));
        }
        for (col, symbol) in squares.chars().enumerate() {
            let position = Position::new(row, col);
            draft.warnings.add_if(symbol == ':', DIAGRAMLESS);
            match rebuses.get(&symbol).or_else(|| rebuses.get(&symbol.to_ascii_uppercase())) {
                Some(text) => draft.set_text(position, text)?,
                None if ".:".contains(symbol) => draft.grid[position] = Square::BLACK,
                None if symbol == '-' => {}
                None => draft.set_text(position, &symbol.to_string())?,
            }
            draft.grid[position].set_circled(has_circles && symbol.is_lowercase());
        }
    }
    let symbols = grid.joined("").replace(['.', ':'], "");
    let is_blank = |symbol: char| symbol == 'X' || (symbol == 'x' && has_circles);
    if symbols.chars().all(is_blank) && !symbols.is_empty() && rebuses.is_empty() {
        draft.withhold_solution("the solution is withheld (every square is X)");
    }
    Ok(())
}

/// Whether lower case means a circle, and what each marker stands for.
fn read_rebuses<'a>(
    section: &Section<'a>,
    draft: &mut Draft,
) -> Result<(bool, HashMap<char, &'a str>), FormatError> {
    let mut has_circles = false;
    let mut rebuses = HashMap::new();
    for &(line, rule) in &section.rows {
        if rule.trim_end_matches(';').eq_ignore_ascii_case("MARK") {
            has_circles = true;
            continue;
        }
        let mut characters = rule.chars();
        let (Some(marker), Some(':')) = (characters.next(), characters.next()) else {
            let cause = format!("\"{}\" is no rebus: write MARK; or a line like 1:HEART:H", excerpt(rule));
            return Err(FormatError::at_line(line, cause));
        };
        let (text, stand_in) = characters.as_str().rsplit_once(':').unwrap_or((characters.as_str(), "X"));
        let glyph = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')?.parse::<u8>().ok());
        draft.warnings.add_if(glyph.is_some(), "Webdings pictures in the grid become their stand-in letters");
        rebuses.insert(marker, if glyph.is_some() { stand_in } else { text });
    }
    Ok((has_circles, rebuses))
}

pub(super) fn write(export: &Export, notices: &mut Vec<String>) -> Result<Vec<u8>, FormatError> {
    let details = export.puzzle.details();
    let (grid, rebus) = picture(export)?;
    let is_first_version =
        rebus.is_empty() && grid.concat().chars().all(|c| c == '.' || c.is_ascii_uppercase());
    let clues = |direction| {
        let clues = export.labeling.entries(direction).iter().map(|entry| export.plain_clue(entry));
        clues
            .map(|clue| if without_controls(&clue).trim().is_empty() { NO_CLUE.to_owned() } else { clue })
            .collect()
    };
    let sections: [Vec<String>; 8] = [
        vec![details.title.clone()],
        vec![details.author.clone()],
        vec![without_sign(&details.copyright).to_owned()],
        vec![export.grid().size().to_string()],
        grid,
        rebus,
        clues(Direction::Across),
        clues(Direction::Down),
    ];
    // Files have both `V2` and `v2`, but puzpy takes only the second.
    let mut text = if is_first_version { "<ACROSS PUZZLE>\n" } else { "<ACROSS PUZZLE v2>\n" }.to_owned();
    for (tag, rows) in TAGS.iter().zip(sections).filter(|(tag, rows)| **tag != "<REBUS>" || !rows.is_empty())
    {
        text += &format!("{tag}\n");
        for row in rows.iter().map(|row| one_line(&without_controls(row))) {
            text += &if tag_index(&row).is_some() { format!("\t\"{row}\"\n") } else { format!("\t{row}\n") };
        }
    }
    if !details.notes.is_empty() {
        text += &format!("<NOTEPAD>\n{}\n", without_controls(&details.notes));
    }
    if details.notes.chars().count() > NOTEPAD_CHARACTERS {
        notices
            .push(format!("Across Lite shows only the first {NOTEPAD_CHARACTERS} characters of the notes"));
    }
    latin::notice_odd_square(export.grid().squares().map(|(_, square)| square.text()), notices);
    Ok(latin::encode(&text).unwrap_or_else(|| {
        notices.push("text beyond Latin-1 is written as UTF-8, which Across Lite may garble".to_owned());
        text.into_bytes()
    }))
}

/// The rows of the grid, and those of the rebus section.
fn picture(export: &Export) -> Result<(Vec<String>, Vec<String>), FormatError> {
    let squares = || export.grid().squares().map(|(_, square)| square).filter(|square| square.is_open());
    let has_circles = squares().any(latin::is_marked);
    let is_all_x = squares().all(|square| square.text() == "X");
    // A real solution of nothing but X goes in as a rebus, or it would mean none.
    let own_symbol = |square: &Square| match (square.text().as_bytes(), latin::is_marked(square)) {
        _ if is_all_x => None,
        ([], is_marked) => Some(if is_marked { 'x' } else { 'X' }),
        ([letter @ b'A'..=b'Z'], true) => Some(letter.to_ascii_lowercase().into()),
        ([letter @ b'A'..=b'Z'], false) => Some((*letter).into()),
        ([symbol], false) => Some((*symbol).into()).filter(|&symbol| latin::SYMBOLS.contains(symbol)),
        _ => None,
    };
    let taken: HashSet<char> = squares().filter_map(own_symbol).collect();
    let lower_case = if has_circles { "" } else { "abcdefghijklmnopqrstuvwxyz" };
    let mut plain_markers =
        latin::SYMBOLS.chars().chain(lower_case.chars()).filter(|marker| !taken.contains(marker));
    let mut circled_markers = ('a'..='z').rev().filter(|marker| !taken.contains(marker));
    let mut rules = Vec::from_iter(has_circles.then(|| "MARK;".to_owned()));
    let mut markers = HashMap::new();
    for square in squares().filter(|square| own_symbol(square).is_none()) {
        let text = square.text();
        let is_marked = latin::is_marked(square);
        if let Entry::Vacant(place) = markers.entry((text, is_marked)) {
            let marker = if is_marked { circled_markers.next() } else { plain_markers.next() };
            let marker = marker.ok_or_else(|| export.refusal("this many different rebuses"))?;
            rules.push(format!("{marker}:{text}:{}", latin::stand_in(text)));
            place.insert(marker);
        }
    }
    let symbol = |_, square: &Square| {
        let marker = || markers[&(square.text(), latin::is_marked(square))];
        if square.is_open() { own_symbol(square).unwrap_or_else(marker) } else { '.' }
    };
    Ok((export.rows(symbol).into_iter().map(String::from_iter).collect(), rules))
}
