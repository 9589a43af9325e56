//! The kinds of file that pages are written to.

mod pdf;
mod pdf_font;
mod web;

use std::path::Path;
use std::str::FromStr;

use super::PrintError;
use super::font::{Fonts, Usage};
use super::shape::Document;
use crate::puzzle::UnknownName;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Medium {
    #[default]
    Pdf,
    Svg,
    Html,
}

impl Medium {
    pub const ALL: [Self; 3] = [Self::Pdf, Self::Svg, Self::Html];

    /// Also the usual extension.
    pub fn name(self) -> &'static str {
        match self {
            Self::Pdf => "pdf",
            Self::Svg => "svg",
            Self::Html => "html",
        }
    }

    /// The medium that the extension of `path` names.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?;
        if extension.eq_ignore_ascii_case("htm") { Some(Self::Html) } else { extension.parse().ok() }
    }

    pub(super) fn write(
        self,
        document: &Document,
        fonts: &Fonts<'_>,
        usage: &Usage,
    ) -> Result<Vec<u8>, PrintError> {
        match self {
            Self::Pdf => pdf::write(document, fonts, usage),
            Self::Svg => web::svg(document, fonts, usage).map(String::into_bytes),
            Self::Html => web::html(document, fonts, usage).map(String::into_bytes),
        }
    }
}

impl FromStr for Medium {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::choose("kind of printout", name, &Self::ALL, Self::name)
    }
}

/// A hundredth of a point is finer than any printer, and keeps files short.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
