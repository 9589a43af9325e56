//! Everything that decides how one square is drawn, and the parts that all sizes share.

use std::borrow::Cow;

use ratatui::layout::Rect;
use unicode_segmentation::UnicodeSegmentation;

use super::look::{Light, Look, Pencil};
use crate::puzzle::Square;
use crate::tui::theme::Theme;
use crate::tui::view::canvas::width;

/// Half a column and a quarter of a row are about equally thick.
pub(super) const BAR_LEFT: &str = "▌";
pub(super) const BAR_RIGHT: &str = "▐";
pub(super) const BAR_BELOW: &str = "▂";

pub(super) const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub(super) struct Face<'a> {
    pub square: &'a Square,
    pub look: Look<'a>,
    pub number: Option<u32>,
    pub is_in_numbered_grid: bool,
    /// Its colour on a checkerboard.
    pub is_odd: bool,
    pub bar_left: bool,
    pub bar_right: bool,
    pub bar_below: bool,
    pub lacks_frame_left: bool,
    pub lacks_frame_above: bool,
    pub lacks_frame_below: bool,
    pub right: Option<&'a Square>,
    pub below: Option<&'a Square>,
}

impl Face<'_> {
    pub fn is_highlighted(&self) -> bool {
        self.look.light != Light::None || self.look.tint.is_some() || self.square.is_shaded()
    }

    /// The square's letters, or what is pencilled in it.
    pub fn text(&self, theme: &Theme) -> Cow<'_, str> {
        let text = self.square.text();
        match self.look.pencil {
            // With few colours, its case tells a proposed letter from a typed one.
            Some(Pencil::Proposed) if !theme.has_shades => text.to_lowercase().into(),
            Some(Pencil::Forced(letter)) => letter.to_lowercase().into(),
            Some(Pencil::Tight) => "∘".into(),
            Some(Pencil::Dead) => "×".into(),
            Some(Pencil::Proposed) | None => text.into(),
        }
    }

    /// Stands for a tint or for shading that the terminal has no colour for.
    pub fn tint_mark(&self, theme: &Theme) -> Option<&'static str> {
        match self.look.tint {
            _ if theme.has_shades => None,
            Some(tint) => Some(tint.mark()),
            None => self.square.is_shaded().then_some("%"),
        }
    }

    /// Stands for a light that the terminal has no colour for, in an empty square.
    pub fn light_mark(&self, theme: &Theme) -> Option<&'static str> {
        match self.look.light {
            Light::Cursor | Light::Selected | Light::Entry if !theme.has_colour => Some("•"),
            Light::PartnerOfCursor if !theme.has_colour => Some("◦"),
            Light::Partner if !theme.has_shades => Some("◦"),
            _ => None,
        }
    }

    pub fn digit_count(&self) -> u16 {
        self.number.map_or(0, |number| number.max(1).ilog10() as u16 + 1)
    }

    /// The number's digits, from the last.
    pub fn digits_backwards(&self) -> impl Iterator<Item = usize> {
        let number = self.number.unwrap_or(0) as usize;
        (0..self.digit_count()).map(move |place| number / 10_usize.pow(place.into()) % 10)
    }
}

/// The row of a square that holds its letter: the middle one, and never the number's if there is another.
pub(super) fn letter_row(area: Rect) -> u16 {
    area.height / 2
}

/// Splits `text` after as many letters as fit in `room` columns.
pub(super) fn split_at_width(text: &str, room: u16) -> (&str, &str) {
    let mut used = 0;
    for (start, letter) in text.grapheme_indices(true) {
        used += width(letter);
        if used > room {
            return text.split_at(start);
        }
    }
    (text, "")
}

/// `text` in at most `room` columns. A rebus that is cut ends in `+`.
pub(super) fn shortened(text: &str, room: u16) -> Cow<'_, str> {
    if width(text) <= room {
        return text.into();
    }
    let (start, _) = split_at_width(text, room.saturating_sub(1));
    format!("{start}+").into()
}
