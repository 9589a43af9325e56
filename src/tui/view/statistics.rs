//! The page of statistics.

use std::collections::{BTreeMap, HashSet};

use super::page::{Row, paragraph, table};
use crate::editor::Editor;
use crate::puzzle::statistics::Statistics;
use crate::text::counted;
use crate::words::Score;

const LONGEST_BAR: usize = 26;
/// Scores are counted in bands of this width.
const BAND: Score = 10;
const MOST_FLAWS_NAMED: usize = 8;
const MOST_PREFERRED_NAMED: usize = 100;
const MOST_CHEATERS_NAMED: usize = 24;

pub(super) fn content(editor: &Editor, width: u16) -> Vec<Row> {
    let figures = Statistics::new(editor.document.grid(), editor.document.labeling());
    let summary = format!(
        "{}, mean length {:.2}; {} ({:.1}%); {}",
        counted(figures.words, "word"),
        figures.mean_length(),
        counted(figures.blocks, "block"),
        figures.block_percent(),
        counted(figures.unfilled, "empty square"),
    );
    let mut rows: Vec<_> = paragraph(&summary, width).collect();

    rows.extend(preferred_words(editor, width));
    rows.extend(scores(editor, width));

    rows.push(Row::Heading("Entries by length"));
    let most = figures.lengths.values().copied().max().unwrap_or(1);
    let bar = |(length, count): (&usize, &usize)| {
        (format!("{length:>3} {}", "▄".repeat((count * LONGEST_BAR).div_ceil(most))), count.to_string())
    };
    rows.extend(table(&figures.lengths.iter().map(bar).collect::<Vec<_>>(), 0, width));

    rows.push(Row::Heading("Letters"));
    let counts: Vec<_> =
        figures.letters.iter().map(|(letter, count)| format!("{letter} {count:<4}")).collect();
    rows.extend(counts.chunks(usize::from(width / 6).max(1)).map(|counts| Row::Text(counts.concat())));
    let missing = figures.missing_letters();
    rows.extend(paragraph(
        &if missing.is_empty() { "A pangram.".to_owned() } else { format!("A pangram lacks {missing}.") },
        width,
    ));

    rows.push(Row::Heading("Cheater squares"));
    let places: Vec<_> = figures
        .cheaters
        .iter()
        .take(MOST_CHEATERS_NAMED)
        .map(|at| format!("  r{}c{}", at.row + 1, at.col + 1))
        .collect();
    let rest = if figures.cheaters.len() > places.len() { " …" } else { "" };
    rows.extend(paragraph(
        &format!(
            "{} that could be white with the same word count{}{rest}",
            counted(figures.cheaters.len(), "block"),
            places.concat()
        ),
        width,
    ));
    rows
}

/// Which of them are in the grid, or in the fill on show.
fn preferred_words(editor: &Editor, width: u16) -> Vec<Row> {
    let terms = editor.document.puzzle().preferred();
    let Some(lexicon) = editor.assistant.lexicon() else { return Vec::new() };
    let grid = editor.proposal().unwrap_or(editor.document.grid());
    let answers = editor.document.labeling().all_entries().filter_map(|entry| entry.answer(grid));
    let answers: HashSet<String> = answers.map(|answer| lexicon.spelling().normalise(&answer)).collect();
    let words = terms.iter().map(|term| term.word.as_str());
    let (used, unused): (Vec<&str>, Vec<&str>) =
        words.partition(|word| answers.contains(&lexicon.spelling().normalise(word)));
    let mut rows = Vec::new();
    for (heading, words) in [("Preferred words that are in", used), ("Preferred words that are not", unused)]
    {
        if !words.is_empty() {
            let named = &words[..words.len().min(MOST_PREFERRED_NAMED)];
            let rest = if named.len() < words.len() { " …" } else { "" };
            rows.push(Row::Heading(heading));
            rows.extend(paragraph(&format!("{}: {}{rest}", words.len(), named.join(", ")), width));
        }
    }
    rows
}

fn scores(editor: &Editor, width: u16) -> Vec<Row> {
    let appraisal = editor.appraisal();
    if appraisal.scores.is_empty() {
        return Vec::new();
    }
    let mut rows = vec![Row::Heading("Scores")];
    rows.extend(paragraph(&format!("{}; {} in no list", appraisal.summary(), appraisal.unlisted), width));
    let mut bands: BTreeMap<Score, usize> = BTreeMap::new();
    for score in &appraisal.scores {
        *bands.entry(score / BAND * BAND).or_default() += 1;
    }
    let most = bands.values().copied().max().unwrap_or(1);
    let bar = |(band, count): (&Score, &usize)| {
        (format!("{band:>3}+ {}", "▄".repeat((count * LONGEST_BAR).div_ceil(most))), count.to_string())
    };
    rows.extend(table(&bands.iter().rev().map(bar).collect::<Vec<_>>(), 0, width));
    rows.extend(
        appraisal.flaws.iter().take(MOST_FLAWS_NAMED).map(|flaw| Row::Text(flaw.description.clone())),
    );
    rows
}
