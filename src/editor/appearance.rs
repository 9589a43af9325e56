//! How the user wants the editor to look, and how much room the screen has. None of it is saved or undone.

use crate::store::config::ThemeName;

/// The room that each square gets on screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Zoom {
    /// Two columns: an overview of a large grid.
    Tiny,
    /// Three columns.
    #[default]
    Compact,
    /// Four columns.
    Wide,
    /// With lines between the squares, which grow to fill the window.
    Boxed,
}

const ZOOMS: [Zoom; 4] = [Zoom::Tiny, Zoom::Compact, Zoom::Wide, Zoom::Boxed];

/// What drawing a frame found out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Measures {
    /// Zooming in and out starts from this.
    pub zoom: Zoom,
    /// The rows that suggested words have. Only the words on screen are worth proving.
    pub word_rows: usize,
    /// How far the open page can scroll.
    pub last_scroll: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    pub theme: ThemeName,
    pub ascii: bool,
    pub hides_suggestions: bool,
    pub hides_numbers: bool,
    /// Unset, checks are live if the puzzle, the configuration or the command line names rules.
    pub live_checks: Option<bool>,
    /// Unset, the largest that fits is used.
    pub zoom: Option<Zoom>,
    pub measures: Measures,
}

impl Appearance {
    pub fn zoom_by(&mut self, steps: isize) {
        let from = self.zoom.unwrap_or(self.measures.zoom) as usize;
        self.zoom = Some(ZOOMS[from.saturating_add_signed(steps).min(ZOOMS.len() - 1)]);
    }

    pub fn zoom_to_fit(&mut self) {
        self.zoom = None;
    }

    pub fn switch_numbers(&mut self) {
        self.hides_numbers = !self.hides_numbers;
    }

    pub fn switch_ascii(&mut self) {
        self.ascii = !self.ascii;
    }
}
