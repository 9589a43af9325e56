//! Laying out pages. `text`, `flow`, `sheets`, `heading` and `word_bank` know nothing of crosswords.

mod clues;
mod flow;
mod grid;
mod heading;
mod letters;
mod manuscript;
mod newspaper;
mod sheets;
mod text;
mod word_bank;
mod word_search;

use super::font::Fonts;
use super::shape::Document;
use super::{Layout, Settings};
use crate::puzzle::{Labeling, Puzzle};
use crate::text::counted;
use grid::GridPicture;
use heading::Heading;
use sheets::{NARROW_MARGIN, Sheets};

/// A puzzle with all that its layouts need.
struct Job<'a> {
    puzzle: &'a Puzzle,
    labeling: Labeling,
    settings: &'a Settings,
    fonts: &'a Fonts<'a>,
}

pub(super) fn lay_out(puzzle: &Puzzle, settings: &Settings, fonts: &Fonts<'_>) -> Document {
    let job = Job { puzzle, labeling: puzzle.label(), settings, fonts };
    if let Some(search) = puzzle.word_search() {
        return word_search::lay_out(&job, search);
    }
    let mut document = match settings.layout {
        Layout::Puzzle => newspaper::lay_out(&job),
        Layout::Key => key(&job),
        Layout::Manuscript => manuscript::lay_out(&job),
    };
    if settings.layout != Layout::Key {
        document.warnings.extend(clues::warnings(puzzle, &job.labeling));
    }
    let empty = puzzle.grid().squares().filter(|(_, square)| square.is_unfilled()).count();
    if empty > 0 && (settings.layout != Layout::Puzzle || settings.word_bank) {
        document
            .warnings
            .push(format!("the answers are incomplete: the grid has {}", counted(empty, "empty square")));
    }
    document
}

impl Job<'_> {
    fn picture(&self) -> GridPicture<'_> {
        GridPicture {
            grid: self.puzzle.grid(),
            labeling: &self.labeling,
            fonts: self.fonts,
            shows_letters: self.settings.layout != Layout::Puzzle,
            grey: self.settings.grey,
            word_search: None,
        }
    }

    fn heading(&self) -> Heading<'_> {
        let details = self.puzzle.details();
        let editor = details.extra.iter().find(|(name, _)| name.eq_ignore_ascii_case("editor"));
        Heading {
            title: &details.title,
            author: &details.author,
            editor: editor.map_or("", |(_, name)| name),
            notes: &details.notes,
            copyright: &details.copyright,
        }
    }
}

fn key(job: &Job<'_>) -> Document {
    let title = match job.puzzle.title().trim() {
        "" => "Solution".to_owned(),
        title => format!("{title}: Solution"),
    };
    let heading = Heading { title: &title, ..job.heading() };
    let mut sheets = Sheets::new(job.settings.paper, NARROW_MARGIN);
    heading.open(&mut sheets, job.fonts);
    job.picture().add_to(&mut sheets, f32::INFINITY);
    heading.close(sheets, job.fonts)
}
