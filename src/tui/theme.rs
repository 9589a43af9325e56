//! The styles of the text around the grid.
//!
//! Where a terminal has 256 colours only the fixed ones, 16 to 255, are used, so that its palette cannot
//! spoil them. Text on the terminal's own background is a middle tone that shows on both light and dark.

use ratatui::style::{Color, Modifier, Style};

use super::colours::Colours;
use crate::store::config::ThemeName;

pub(super) const INK: Color = Color::Indexed(16);
pub(super) const PAPER: Color = Color::Indexed(231);

const UNCHANGED: Style = Style::new().fg(Color::Reset).bg(Color::Reset);

/// The colours that every colour terminal has.
pub(super) mod basic {
    pub const BLACK: u8 = 0;
    pub const RED: u8 = 1;
    pub const GREEN: u8 = 2;
    pub const YELLOW: u8 = 3;
    pub const BLUE: u8 = 4;
    pub const MAGENTA: u8 = 5;
    pub const CYAN: u8 = 6;
    /// Light grey where there are only eight colours.
    pub const WHITE: u8 = 15;
}

#[derive(Clone, Copy)]
pub(super) struct Theme {
    /// False under `NO_COLOR`, where a colour change would also erase reverse video.
    pub has_colour: bool,
    /// Whether there are greys and pale tints, which takes 256 colours.
    pub has_shades: bool,
    pub is_ascii: bool,
    pub text: Style,
    pub muted: Style,
    pub heading: Style,
    pub problem: Style,
    pub good: Style,
    /// The cursor's entry in a list, and the selected row of a menu.
    pub current: Style,
    /// The entry that crosses the cursor's.
    pub crossing: Style,
    pub status: Style,
    /// The count of faults in the status line.
    pub alarm: Style,
}

const fn pair(text: u8, background: u8) -> Style {
    Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(background))
}

impl Theme {
    pub fn new(name: ThemeName, colours: Colours, is_ascii: bool) -> Self {
        let theme = match (name, colours) {
            (ThemeName::Mono, _) => Self::mono(),
            (ThemeName::Terminal, Colours::All) => Self::shaded(UNCHANGED, [244, 32, 166, 34]),
            (ThemeName::Dark, Colours::All) => Self::shaded(pair(253, 236), [247, 75, 210, 114]),
            (ThemeName::Light, Colours::All) => Self::shaded(pair(234, 254), [241, 25, 124, 28]),
            (ThemeName::Terminal, _) => Self::basic(UNCHANGED, basic::MAGENTA),
            (ThemeName::Dark, _) => Self::basic(pair(basic::WHITE, basic::BLACK), basic::CYAN),
            (ThemeName::Light, _) => Self::basic(pair(basic::BLACK, basic::WHITE), basic::BLUE),
        };
        Self { is_ascii, ..theme }
    }

    fn shaded(text: Style, [muted, accent, problem, good]: [u8; 4]) -> Self {
        Self {
            has_colour: true,
            has_shades: true,
            is_ascii: false,
            text,
            muted: text.fg(Color::Indexed(muted)),
            heading: text.fg(Color::Indexed(accent)).add_modifier(Modifier::BOLD),
            problem: text.fg(Color::Indexed(problem)),
            good: text.fg(Color::Indexed(good)),
            current: pair(16, 153),
            crossing: text.fg(Color::Indexed(accent)),
            status: pair(231, 24),
            alarm: pair(16, 217),
        }
    }

    fn basic(text: Style, accent: u8) -> Self {
        Self {
            has_shades: false,
            muted: text,
            // Bold brightens a basic colour, which may then be too pale for the background.
            heading: text.add_modifier(Modifier::BOLD),
            current: pair(basic::BLACK, basic::CYAN),
            status: pair(basic::WHITE, basic::BLUE),
            alarm: pair(basic::WHITE, basic::RED),
            ..Self::shaded(text, [accent, accent, basic::RED, basic::GREEN])
        }
    }

    fn mono() -> Self {
        let text = Style::new();
        let bold = text.add_modifier(Modifier::BOLD);
        let reversed = text.add_modifier(Modifier::REVERSED);
        Self {
            has_colour: false,
            has_shades: false,
            is_ascii: false,
            text,
            muted: text,
            heading: bold,
            problem: bold,
            good: text,
            current: reversed,
            crossing: bold,
            status: reversed,
            alarm: bold,
        }
    }
}
