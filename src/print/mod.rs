//! Printing. [`page`] lays a puzzle out as pages of [`shape`]s, and [`medium`] writes those as PDF, SVG or HTML.

mod font;
mod medium;
mod page;
mod settings;
mod shape;
#[cfg(test)]
mod tests;

pub(crate) use font::FontFile;
pub(crate) use medium::Medium;
pub(crate) use settings::{Layout, Paper, Settings};

use crate::puzzle::{Kind, Puzzle};
use font::Fonts;
use shape::Document;

/// A file's content, and what the user should know before handing it out.
#[derive(Clone, Debug)]
pub(crate) struct Printout {
    pub bytes: Vec<u8>,
    /// One line each.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum PrintError {
    #[error("{font}: {cause}: choose a .ttf, .otf or .ttc font with outlines")]
    Font { font: String, cause: String },
    #[error("a word search has no manuscript layout, which is for crosswords: choose puzzle or key")]
    NoManuscript,
}

pub(crate) fn render(puzzle: &Puzzle, medium: Medium, settings: &Settings) -> Result<Printout, PrintError> {
    if puzzle.kind() == Kind::WordSearch && settings.layout == Layout::Manuscript {
        return Err(PrintError::NoManuscript);
    }
    let fonts = Fonts::new(&settings.fonts)?;
    finish(page::lay_out(puzzle, settings, &fonts), medium, &fonts)
}

/// Writes any laid-out document, adding warnings about characters that will not come out right.
fn finish(document: Document, medium: Medium, fonts: &Fonts<'_>) -> Result<Printout, PrintError> {
    let usage = fonts.usage(&document);
    let bytes = medium.write(&document, fonts, &usage)?;
    let mut warnings = document.warnings;
    warnings.extend(usage.warnings(medium == Medium::Pdf));
    Ok(Printout { bytes, warnings })
}

/// "1, 2, 3" or, for a long list, its start and "and 40 more".
fn first_few(items: &[impl ToString]) -> String {
    const SHOWN: usize = 8;
    let shown = items.iter().take(SHOWN).map(ToString::to_string).collect::<Vec<_>>().join(", ");
    if items.len() > SHOWN { format!("{shown} and {} more", items.len() - SHOWN) } else { shown }
}
