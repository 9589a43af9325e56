//! Printing. [`page`] lays a puzzle out as pages of [`shape`]s, and [`medium`] writes those as PDF, SVG
//! or HTML. [`play`] makes a web page to solve it on instead. Both take what they show from [`content`].

mod content;
mod font;
mod medium;
mod page;
mod play;
mod problem;
mod settings;
mod shape;
#[cfg(test)]
mod tests;
mod wording;

pub(crate) use font::FontFile;
pub(crate) use medium::Medium;
pub(crate) use problem::{PrintError, Warning};
pub(crate) use settings::{Layout, Paper, Settings};

use crate::puzzle::{Kind, Puzzle};
use content::Job;
use font::Fonts;
use shape::Document;

/// A file's content, and what the user should know before handing it out.
#[derive(Clone, Debug)]
pub(crate) struct Printout {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Warning>,
}

/// Prints one puzzle, or from 2 to 26 versions of one, which are lettered. Any keys come after them all.
pub(crate) fn render(
    versions: &[Puzzle],
    medium: Medium,
    settings: &Settings,
) -> Result<Printout, PrintError> {
    let fonts = Fonts::new(&settings.fonts)?;
    match (settings.layout, versions) {
        (Layout::Play, [puzzle]) if medium == Medium::Html => {
            let job = Job::new(puzzle, settings, &fonts);
            Ok(Printout { bytes: play::page(&job)?.into_bytes(), warnings: job.warnings() })
        }
        (Layout::Play, _) => Err(PrintError::PlayIsOnePage),
        (Layout::Manuscript, [puzzle, ..]) if puzzle.kind() == Kind::WordSearch => {
            Err(PrintError::NoManuscript)
        }
        _ => finish(page::lay_out(versions, settings, &fonts), medium, &fonts),
    }
}

/// Writes any laid-out document, adding warnings about characters that will not come out right.
fn finish(document: Document, medium: Medium, fonts: &Fonts<'_>) -> Result<Printout, PrintError> {
    let usage = fonts.usage(&document);
    let bytes = medium.write(&document, fonts, &usage)?;
    let mut warnings = document.warnings;
    warnings.extend(usage.warnings(medium == Medium::Pdf));
    Ok(Printout { bytes, warnings })
}
