//! A word search's worksheet and key.

use unicode_segmentation::UnicodeSegmentation;

use super::Job;
use super::flow::{self, Row};
use super::grid::GridPicture;
use super::heading::{Heading, name_line, passage, subheading};
use super::letters::Letters;
use super::sheets::{NARROW_MARGIN, Sheets};
use super::text::{BOLD, Label, REGULAR};
use super::word_bank::WordBank;
use crate::make::word_search::{self, State, Survey};
use crate::print::shape::Document;
use crate::print::{Layout, first_few};
use crate::puzzle::word_search::Compass;
use crate::puzzle::{WordSearch, spelling};
use crate::text::counted;

const TEXT_SIZE: f32 = 10.5;
const BLANK_SIZE: f32 = 14.0;
const LARGEST_CELL: f32 = 40.0;
/// Squares shrink no further than this to make room for a long word bank.
const ROOMY_CELL: f32 = 15.0;
const GAP: f32 = 12.0;

pub(super) fn lay_out(job: &Job<'_>, search: &WordSearch) -> Document {
    let survey = word_search::survey(job.puzzle.grid(), search);
    let is_key = job.settings.layout == Layout::Key;
    let title = Some(job.puzzle.title().trim()).filter(|title| !title.is_empty()).unwrap_or("Word search");
    let title = if is_key { format!("{title}: Solution") } else { title.to_owned() };
    let heading = Heading { title: &title, ..job.heading() };
    let mut sheets = Sheets::new(job.settings.paper, NARROW_MARGIN);
    heading.open(&mut sheets, job.fonts);
    if !is_key {
        let mut rows = vec![name_line(sheets.width, job.fonts)];
        rows.extend(passage(&instructions(search, &survey), REGULAR, TEXT_SIZE, sheets.width, job.fonts));
        sheets.pour(&rows, 1);
        sheets.y += GAP;
    }

    let hidden = (0..search.words.len()).filter(|&word| survey.state(word) != State::Missing);
    let words = hidden.map(|word| job.settings.cased(&search.words[word])).collect();
    let bank = WordBank::new("WORD BANK", words, sheets.width, job.fonts);
    let secret = secret(job, search, &survey, sheets.width);
    let below = bank.height() + if secret.is_empty() { 0.0 } else { GAP + flow::height(&secret) + 1.0 };
    let letters = Letters {
        grid: job.puzzle.grid(),
        fonts: job.fonts,
        settings: job.settings,
        outlined: survey.hits.iter().flatten().copied().filter(|_| is_key).collect(),
        shaded: if is_key { survey.message_squares(job.puzzle.grid(), search) } else { Vec::new() },
    };
    let picture = GridPicture { word_search: Some(letters), ..job.picture() };
    let cell = picture.cell_within(sheets.width, sheets.room() - below);
    picture.add_to(&mut sheets, if cell < ROOMY_CELL { LARGEST_CELL } else { cell.min(LARGEST_CELL) });
    bank.add_to(&mut sheets);
    sheets.y += GAP;
    sheets.pour(&secret, 1);
    Document { warnings: warnings(job, search, &survey), ..heading.close(sheets, job.fonts) }
}

/// Names the ways that the words really run, which after editing may not be the ways that were chosen.
fn instructions(search: &WordSearch, survey: &Survey) -> String {
    let runs = |way: fn(Compass) -> bool| survey.hits.iter().flatten().any(|hit| way(hit.direction));
    let ways = [
        (runs(|direction| direction.axis() == Compass::East.axis()), "across"),
        (runs(|direction| direction == Compass::South), "down"),
        (runs(|direction| direction == Compass::North), "up"),
        (runs(|direction| direction.delta().0 != 0 && direction.delta().1 != 0), "diagonally"),
        (runs(|direction| direction.delta().1 < 0), "backwards"),
    ];
    let ways: Vec<_> = ways.into_iter().filter_map(|(is_used, way)| is_used.then_some(way)).collect();
    let ways = match ways.split_last() {
        None => return String::new(),
        Some((only, [])) => (*only).to_owned(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    };
    let wrap =
        " Words may wrap around: one that runs off an edge goes on from the other end of the same line.";
    format!("Find and circle the words. They run {ways}.{}", if search.wrap { wrap } else { "" })
}

/// Blanks for the message on the worksheet, and the message itself on the key.
fn secret(job: &Job<'_>, search: &WordSearch, survey: &Survey, width: f32) -> Vec<Row> {
    if !survey.message_shows || spelling::letters(&search.message).is_empty() {
        return Vec::new();
    }
    let mut rows = vec![subheading(Label::new("SECRET MESSAGE", BOLD, job.fonts), TEXT_SIZE + 1.0, width)];
    if job.settings.layout == Layout::Key {
        rows.extend(passage(&job.settings.cased(&search.message), REGULAR, BLANK_SIZE, width, job.fonts));
        return rows;
    }
    let advice = "Copy the letters that are left over, row by row from the top, until the blanks are full.";
    rows.extend(passage(advice, REGULAR, TEXT_SIZE, width, job.fonts));
    let blanks = |word: &str| {
        let blank = |mark| if spelling::letters(mark).is_empty() { mark } else { "___" };
        word.graphemes(true).map(blank).collect::<Vec<_>>().join("\u{a0}")
    };
    let blanks = search.message.split_whitespace().map(blanks).collect::<Vec<_>>().join("     ");
    rows.extend(
        passage(&blanks, REGULAR, BLANK_SIZE, width, job.fonts)
            .into_iter()
            .map(|row| Row { gap: 8.0, ..row }),
    );
    let last = rows.len() - 1;
    rows.iter_mut().take(last.min(3)).for_each(|row| row.stays_with_next = true);
    rows
}

fn warnings(job: &Job<'_>, search: &WordSearch, survey: &Survey) -> Vec<String> {
    let named = |state, what: &str| {
        let words: Vec<_> = survey.words_that_are(state).map(|word| &search.words[word]).collect();
        (!words.is_empty()).then(|| format!("{what}: {}", first_few(&words)))
    };
    let empty = job.puzzle.grid().squares().filter(|(_, square)| square.is_unfilled()).count();
    let warnings = [
        search.words.is_empty().then(|| "the word search has no words".to_owned()),
        named(State::Missing, "not in the grid, so left out of the word bank"),
        named(State::Doubled, "in the grid more than once"),
        (!survey.message_shows)
            .then(|| "the secret message is not in the grid, so it is left out".to_owned()),
        (empty > 0).then(|| format!("the grid has {}", counted(empty, "empty square"))),
    ];
    warnings.into_iter().flatten().collect()
}
