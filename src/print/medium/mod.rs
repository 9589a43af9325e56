//! The kinds of file that pages are written to.

mod pdf;
mod pdf_font;
mod web;

use std::path::Path;
use std::str::FromStr;

use strum::{IntoStaticStr, VariantArray};

use super::font::{Fonts, Usage};
use super::problem::PrintError;
use super::shape::Document;
use crate::puzzle::UnknownName;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Medium {
    #[default]
    Pdf,
    Svg,
    Html,
}

impl Medium {
    /// Also the usual extension.
    pub fn name(self) -> &'static str {
        self.into()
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
        UnknownName::choose("kind of printout", name, Self::VARIANTS, Self::name)
    }
}

/// A hundredth of a point is finer than any printer, and keeps files short.
fn rounded(length: f32) -> f32 {
    (length * 100.0).round() / 100.0
}
