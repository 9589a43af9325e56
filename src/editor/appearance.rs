//! How the user wants the editor to look. None of it is saved with a puzzle or undone.

use super::Editor;
use super::overlay::{Item, Menu};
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
    /// Four columns and two rows, with lines between the squares.
    Boxed,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Appearance {
    pub theme: ThemeName,
    pub ascii: bool,
    pub hides_suggestions: bool,
    /// Unset, the largest that fits is used.
    pub zoom: Option<Zoom>,
    /// The zoom of the last frame, which zooming in and out starts from.
    pub shown_zoom: Zoom,
}

impl Editor {
    pub(super) fn zoom(&mut self, steps: isize) {
        let levels = [Zoom::Tiny, Zoom::Compact, Zoom::Wide, Zoom::Boxed];
        let from = self.appearance.zoom.unwrap_or(self.appearance.shown_zoom);
        self.appearance.zoom =
            Some(levels[(from as usize).saturating_add_signed(steps).min(levels.len() - 1)]);
    }

    pub(super) fn choose_theme(&mut self) {
        let item = |theme: ThemeName| Item::new(theme.name(), move |editor| editor.appearance.theme = theme);
        self.show(
            Menu::filtered("Theme", ThemeName::ALL.iter().copied().map(item).collect())
                .starting_at(self.appearance.theme.name()),
        );
    }
}
