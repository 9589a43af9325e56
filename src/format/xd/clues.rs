//! Reading xd: the clue lines.

use std::collections::HashMap;

use super::clue_line::{ClueLine, spells};
use super::sections::{Line, field};
use super::styles;
use crate::format::FormatError;
use crate::format::draft::{Draft, FoundClue, LOST_WORD_BREAKS, MOST_CLUES, MOST_PARTS, excerpt, too_many};
use crate::puzzle::{Direction, Entry, Grid, Labeling, Numbering};

/// How many of `lines` name an entry of `grid`, with those whose answer has its length counted twice.
pub(super) fn agreement(lines: &[Line], grid: &Grid) -> usize {
    let labeling = Labeling::new(grid, Numbering::Standard);
    let score = |clue: ClueLine| {
        let entry = clue.entry(&labeling, clue.direction?)?;
        Some(1 + usize::from(clue.split("").1.chars().count() == entry.length()))
    };
    lines.iter().filter_map(|(_, line)| ClueLine::parse(line)).filter_map(score).sum()
}

pub(super) fn read(
    lines: &[Line],
    file: &str,
    is_version_3: bool,
    draft: &mut Draft,
) -> Result<(), FormatError> {
    let labeling = Labeling::new(&draft.grid, Numbering::Standard);
    let mut clues: Vec<FoundClue> = Vec::new();
    let mut latest: HashMap<&str, usize> = HashMap::new();
    let mut spellings: HashMap<_, String> = HashMap::new();
    for &(number, text) in lines {
        let Some(line) = ClueLine::parse(text) else {
            let cause = format!("\"{}\" is no clue: write it on one line, like A1. Pet ~ CAT", excerpt(text));
            return Err(FormatError::at_line(number, cause));
        };
        if line.is_data {
            attach(&line, latest.get(line.label).map(|&index| &mut clues[index]), draft);
            continue;
        }
        if clues.len() >= MOST_CLUES {
            return Err(too_many(MOST_CLUES, "clues"));
        }
        let is_wanted =
            |&way: &Direction| line.direction.map_or(line.entry(&labeling, way).is_some(), |own| own == way);
        let directions: Vec<_> = Direction::BOTH.into_iter().filter(is_wanted).map(Some).collect();
        for &direction in if directions.is_empty() { &[None][..] } else { &directions } {
            let span =
                direction.and_then(|direction| line.entry(&labeling, direction)).map(|entry| entry.span());
            let spell = || span.map(|span| draft.grid.pattern(span, "?")).unwrap_or_default();
            let letters = spellings.entry(span).or_insert_with(spell);
            let (text, answer) = line.split(letters);
            let differs =
                span.is_some() && line.direction.is_some() && !answer.is_empty() && !spells(answer, letters);
            draft
                .warnings
                .add_if(differs, "some answers beside the clues differ from the grid, which is kept");
            let has_breaks = answer.contains('|') && !letters.contains('|');
            draft.warnings.add_if(has_breaks, LOST_WORD_BREAKS);
            let markup = styles::to_markup(text.trim(), is_version_3, &mut draft.warnings);
            latest.insert(line.label, clues.len());
            clues.push(FoundClue {
                direction,
                label: line.number().to_owned(),
                markup,
                ..FoundClue::default()
            });
        }
    }
    // xd has no mark at its end, but its writers give every entry a line.
    let has_line = |entry: &Entry| {
        clues
            .iter()
            .any(|clue| clue.direction == Some(entry.direction()) && clue.label.parse() == Ok(entry.number()))
    };
    if let Some(entry) = labeling.all_entries().last().filter(|entry| !lines.is_empty() && !has_line(entry)) {
        draft.warnings.add(&format!("the clues stop before {entry}, so the file may have been cut short"));
    }
    for clue in clues {
        draft.add_clue(clue)?;
    }
    check_last_line(lines, file, &draft.grid, &labeling)
}

/// Writers give every line its answer or none, so a last one that falls short of the first was cut.
fn check_last_line<'a>(
    lines: &[Line<'a>],
    file: &str,
    grid: &Grid,
    labeling: &Labeling,
) -> Result<(), FormatError> {
    let is_answered = |line: ClueLine| {
        let entry = line.entry(labeling, line.direction?)?;
        Some(line.split(&grid.pattern(entry.span(), "?")).1.chars().count() >= entry.length())
    };
    let clue = |(_, text): &Line<'a>| ClueLine::parse(text).filter(|line| !line.is_data);
    if let Some(last @ &(number, _)) = lines.last()
        && !file.ends_with('\n')
        && file.lines().count() == number
        && lines.iter().find_map(clue).and_then(is_answered) == Some(true)
        && clue(last).and_then(is_answered) == Some(false)
    {
        let cause = "the file ends before this clue's answer does: finish the line, or get a new copy";
        return Err(FormatError::at_line(number, cause));
    }
    Ok(())
}

fn attach(line: &ClueLine, clue: Option<&mut FoundClue>, draft: &mut Draft) {
    let (key, value) = field(line.rest).unwrap_or((line.rest, ""));
    match (key.to_ascii_lowercase().as_str(), clue) {
        ("enumeration", Some(clue)) => clue.enumeration = value.to_owned(),
        ("linked", Some(clue)) => {
            // `D3` becomes `3D`.
            let mention =
                |part: &str| part.split_at_checked(1).map(|(way, number)| (format!("{number}{way}"), None));
            clue.continued = value.split_whitespace().take(MOST_PARTS).filter_map(mention).collect();
        }
        _ => draft.warnings.add(&format!("the \"{}\" of clues is not kept", excerpt(key))),
    }
}
