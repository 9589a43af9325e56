//! Laying out pages. `text`, `flow`, `sheets` and `word_bank` know nothing of puzzles.

mod clues;
mod flow;
mod grid;
mod heading;
mod key;
mod letters;
mod manuscript;
mod newspaper;
mod sheets;
mod text;
mod window;
mod word_bank;
mod word_search;

use super::content::{Hunt, Job};
use super::font::Fonts;
use super::settings::{Layout, Settings};
use super::shape::{Document, Page};
use crate::puzzle::Puzzle;

/// The pages of each of `versions` in turn, and then those of their keys if they are asked for.
pub(super) fn lay_out(versions: &[Puzzle], settings: &Settings, fonts: &Fonts<'_>) -> Document {
    let first = Job::new(&versions[0], settings, fonts);
    let title = first.title();
    let mut document = Document {
        title: text::clean(if title.is_empty() { first.kind_name() } else { &title }),
        author: text::clean(first.puzzle.author()),
        paper: settings.paper,
        pages: Vec::new(),
        warnings: Vec::new(),
    };
    let mut parts = vec![settings.clone()];
    if settings.with_key && settings.layout != Layout::Key {
        parts.push(Settings { layout: Layout::Key, ..settings.clone() });
    }
    for settings in &parts {
        for (puzzle, letter) in versions.iter().zip('A'..='Z') {
            let letter = (versions.len() > 1).then_some(letter);
            document.pages.extend(pages(&Job { letter, ..Job::new(puzzle, settings, fonts) }));
        }
        // The versions have the same words and clues, so the first speaks for all.
        for warning in Job::new(&versions[0], settings, fonts).warnings() {
            if !document.warnings.contains(&warning) {
                document.warnings.push(warning);
            }
        }
    }
    document
}

fn pages(job: &Job<'_>) -> Vec<Page> {
    if let Some(search) = job.puzzle.word_search() {
        return word_search::lay_out(job, &Hunt::new(job, search));
    }
    match job.settings.layout {
        Layout::Puzzle | Layout::Play => newspaper::lay_out(job),
        Layout::Key => key::lay_out(job),
        Layout::Manuscript => manuscript::lay_out(job),
    }
}
