//! A word search's worksheet and key.

use unicode_segmentation::UnicodeSegmentation;

use super::flow::{self, Row};
use super::grid::GridPicture;
use super::heading::{Heading, INSTRUCTION_SIZE, name_line, passage, subheading};
use super::letters::Letters;
use super::sheets::{NARROW_MARGIN, Sheets};
use super::text::{BOLD, Label, Paragraph, REGULAR};
use super::word_bank::WordBank;
use crate::print::content::{Hunt, Job, Quarry};
use crate::print::shape::Page;
use crate::puzzle::markup;

const MESSAGE_SIZE: f32 = 14.0;
/// Room to write above each line of blanks.
const BLANKS_GAP: f32 = 8.0;
/// How many of the message's first rows stay on one page: its name, the advice and some blanks.
const UNBROKEN_ROWS: usize = 4;
const LARGEST_CELL: f32 = 40.0;
/// The word bank is set in larger type only while the squares stay this large.
const ROOMY_CELL: f32 = 28.0;
/// Squares shrink no further than this to make room for a long word bank.
const TIGHT_CELL: f32 = 15.0;
const GAP: f32 = 12.0;

pub(super) fn lay_out(job: &Job<'_>, hunt: &Hunt<'_>) -> Vec<Page> {
    let heading = Heading::of(job);
    let mut sheets = Sheets::new(job.settings.paper, NARROW_MARGIN);
    let width = sheets.width;
    heading.open(&mut sheets);
    if !job.is_key() {
        let task = if hunt.shows_clues() { &job.wording.find_answers } else { &job.wording.find_words };
        let instructions = format!("{task} {}", hunt.ways());
        let mut rows = vec![name_line(width, job)];
        rows.extend(passage(&instructions, REGULAR, INSTRUCTION_SIZE, width, job.fonts));
        sheets.pour(&rows, 1);
        sheets.y += GAP;
    }

    let picture = GridPicture::of_word_search(job, Letters { job, hunt });
    let secret = hunt.message().map(|message| secret(job, &message, width)).unwrap_or_default();
    let room = sheets.room() - if secret.is_empty() { 0.0 } else { GAP + flow::height(&secret) + 1.0 };
    let roomy = picture.cell_within(width, room).min(ROOMY_CELL);
    let bank = bank(job, hunt, width, |height| picture.cell_within(width, room - height) >= roomy);
    let cell = picture.cell_within(width, room - bank.height());
    picture.add_to(&mut sheets, if cell < TIGHT_CELL { LARGEST_CELL } else { cell.min(LARGEST_CELL) });
    bank.add_to(&mut sheets);
    sheets.y += GAP;
    sheets.pour(&secret, 1);
    heading.close(sheets)
}

fn bank(job: &Job<'_>, hunt: &Hunt<'_>, width: f32, has_room: impl Fn(f32) -> bool) -> WordBank {
    let name = job.wording.capitals(hunt.list_name());
    let quarries = hunt.quarries();
    if hunt.shows_clues() {
        let clues: Vec<_> =
            quarries.iter().zip(1..).map(|(quarry, number)| clue(job, quarry, number)).collect();
        WordBank::of_clues(&name, &clues, width, job.fonts, has_room)
    } else {
        let words: Vec<_> = quarries.into_iter().map(|quarry| quarry.word).collect();
        WordBank::of_words(&name, &words, width, job.fonts, has_room)
    }
}

/// A numbered clue, which on the key has its answer after it.
fn clue(job: &Job<'_>, quarry: &Quarry, number: usize) -> Paragraph {
    let mut runs = Vec::new();
    markup::push(&mut runs, &format!("{number}  "), BOLD);
    markup::push(&mut runs, quarry.clue.as_ref().unwrap_or(&quarry.word), REGULAR);
    if job.is_key() && quarry.clue.is_some() {
        markup::push(&mut runs, &format!("  {}", quarry.word), BOLD);
    }
    Paragraph::new(&runs, job.fonts)
}

/// Blanks for the message on the worksheet, and the message itself on the key.
fn secret(job: &Job<'_>, message: &str, width: f32) -> Vec<Row> {
    let name = Label::new(&job.wording.capitals(&job.wording.secret_message), BOLD, job.fonts);
    let mut rows = vec![subheading(name, INSTRUCTION_SIZE + 1.0, width)];
    if job.is_key() {
        rows.extend(passage(message, REGULAR, MESSAGE_SIZE, width, job.fonts));
        return rows;
    }
    rows.extend(passage(&job.wording.secret_advice, REGULAR, INSTRUCTION_SIZE, width, job.fonts));
    let words: Vec<String> = message.split_whitespace().map(|word| blanks(job, word)).collect();
    for row in passage(&words.join("     "), REGULAR, MESSAGE_SIZE, width, job.fonts) {
        rows.push(Row { gap: BLANKS_GAP, ..row });
    }
    let unbroken = rows.len().min(UNBROKEN_ROWS);
    for row in &mut rows[..unbroken - 1] {
        row.stays_with_next = true;
    }
    rows
}

/// A blank for each square that `word` takes. Its punctuation stays.
fn blanks(job: &Job<'_>, word: &str) -> String {
    let marks = |mark| match job.spelling.squares(mark).len() {
        0 => vec![mark],
        squares => vec!["___"; squares],
    };
    word.graphemes(true).flat_map(marks).collect::<Vec<_>>().join("\u{a0}")
}
