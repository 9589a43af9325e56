//! The page of statistics.

use super::page::{Row, paragraph, table};
use crate::editor::Editor;
use crate::puzzle::statistics::Statistics;
use crate::text::counted;

const LONGEST_BAR: usize = 26;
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
