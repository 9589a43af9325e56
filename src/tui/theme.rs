//! Colours. Only the fixed ones, 16 to 255, are used, so that no terminal's palette can spoil them,
//! and text on the terminal's own background is a middle tone that shows on both light and dark.

use ratatui::style::{Color, Modifier, Style};

use crate::store::config::ThemeName;

pub(super) const INK: Color = Color::Indexed(16);
pub(super) const PAPER: Color = Color::Indexed(231);

/// The styles of everything around the grid.
#[derive(Clone, Copy)]
pub(super) struct Theme {
    /// False under `NO_COLOR`, where a colour change would also erase reverse video.
    pub has_colour: bool,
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

const fn colours(text: u8, background: u8) -> Style {
    Style::new().fg(Color::Indexed(text)).bg(Color::Indexed(background))
}

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        let (text, [muted, accent, problem, good]) = match name {
            ThemeName::Terminal => (Style::new().fg(Color::Reset).bg(Color::Reset), [244, 32, 166, 34]),
            ThemeName::Dark => (colours(253, 236), [247, 75, 210, 114]),
            ThemeName::Light => (colours(234, 254), [241, 25, 124, 28]),
            ThemeName::Mono => return Self::mono(),
        };
        Self {
            has_colour: true,
            text,
            muted: text.fg(Color::Indexed(muted)),
            heading: text.fg(Color::Indexed(accent)).add_modifier(Modifier::BOLD),
            problem: text.fg(Color::Indexed(problem)),
            good: text.fg(Color::Indexed(good)),
            current: colours(16, 153),
            crossing: text.fg(Color::Indexed(accent)),
            status: colours(231, 24),
            alarm: colours(16, 217),
        }
    }

    fn mono() -> Self {
        let [text, bold, reversed] = [Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]
            .map(|modifier| Style::new().add_modifier(modifier));
        Self {
            has_colour: false,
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
