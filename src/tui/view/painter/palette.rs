//! The grid's colours. They are the same in every theme: a crossword is black and white.

use ratatui::style::{Color, Modifier, Style};

use super::face::Face;
use super::look::{Light, Pencil, Tint};
use crate::tui::theme::{Theme, basic};

/// One colour as a 256-colour terminal shows it, and as one with only the basic colours does.
#[derive(Clone, Copy)]
pub(super) struct Colour {
    shade: u8,
    basic: u8,
}

impl Colour {
    const fn new(shade: u8, basic: u8) -> Self {
        Self { shade, basic }
    }

    /// Without colour this is the terminal's own, so that no colour code is ever written.
    pub fn on(self, theme: &Theme) -> Color {
        if theme.has_shades {
            Color::Indexed(self.shade)
        } else if theme.has_colour {
            Color::Indexed(self.basic)
        } else {
            Color::Reset
        }
    }
}

/// Charcoal, which shows against a black terminal.
pub(super) const BLOCK: Colour = Colour::new(235, basic::BLACK);
/// The terminal's own background would pass for a white square or a black one.
pub(super) const VOID: Colour = Colour::new(242, basic::BLUE);
pub(super) const INK: Colour = Colour::new(16, basic::BLACK);
pub(super) const LINE: Colour = Colour::new(247, basic::BLACK);
/// The edge of a black square where the grid has no frame.
pub(super) const EDGE: Colour = Colour::new(244, basic::WHITE);
pub(super) const RING: Colour = Colour::new(238, basic::BLACK);
pub(super) const NUMBER: Colour = Colour::new(239, basic::BLUE);
/// Nearly as pale as the floor, which takes the number's colour beneath it.
pub(super) const NUMBER_ON_FLOOR: Colour = Colour::new(241, basic::BLUE);
/// A number that shares its row with a letter gives way to it.
pub(super) const FAINT_NUMBER: Colour = Colour::new(67, basic::BLUE);
const PROPOSED: Colour = Colour::new(239, basic::BLUE);
const TIGHT: Colour = Colour::new(166, basic::RED);
const LOCKED: Colour = Colour::new(20, basic::BLUE);
const WRONG: Colour = Colour::new(160, basic::RED);
const REVEALED: Colour = Colour::new(22, basic::BLUE);
const CIRCLED: Colour = Colour::new(125, basic::RED);

/// The background of a white square.
struct Paper {
    plain: u8,
    /// Every other square has this where a checkerboard stands in for lines.
    darker: u8,
    shaded: u8,
    basic: u8,
}

impl Paper {
    const WHITE: Self = Self { plain: 231, darker: 255, shaded: 250, basic: basic::WHITE };
    const GOLD: Self = Self { plain: 220, darker: 220, shaded: 178, basic: basic::YELLOW };
    const BLUE: Self = Self { plain: 153, darker: 153, shaded: 110, basic: basic::CYAN };
    const GREEN: Self = Self { plain: 157, darker: 157, shaded: 114, basic: basic::GREEN };
    const VIOLET: Self = Self { plain: 183, darker: 183, shaded: 140, basic: basic::MAGENTA };
    const LILAC: Self = Self { plain: 189, darker: 189, shaded: 146, basic: basic::WHITE };
    const PINK: Self = Self { plain: 224, darker: 224, shaded: 181, basic: basic::WHITE };
    const ROSE: Self = Self { plain: 218, darker: 218, shaded: 175, basic: basic::CYAN };
    const CREAM: Self = Self { plain: 230, darker: 229, shaded: 187, basic: basic::WHITE };
    const PEACH: Self = Self { plain: 223, darker: 223, shaded: 180, basic: basic::WHITE };
    const ORCHID: Self = Self { plain: 225, darker: 225, shaded: 182, basic: basic::WHITE };
    const MINT: Self = Self { plain: 194, darker: 194, shaded: 151, basic: basic::GREEN };

    fn of(light: Light, tint: Option<Tint>) -> Self {
        match (light, tint) {
            (Light::Cursor, _) => Self::GOLD,
            (Light::Selected, _) => Self::GREEN,
            (Light::PartnerOfCursor, _) => Self::VIOLET,
            (Light::Entry, Some(Tint::Error)) => Self::ROSE,
            (Light::Entry, _) => Self::BLUE,
            (_, Some(Tint::Error | Tint::Wrong)) => Self::PINK,
            (_, Some(Tint::Warning)) => Self::CREAM,
            (_, Some(Tint::Weak)) => Self::PEACH,
            (_, Some(Tint::Related)) => Self::ORCHID,
            (_, Some(Tint::Referenced | Tint::Revealed)) => Self::MINT,
            (_, Some(Tint::Changed)) => Self::GOLD,
            (Light::Partner, None) => Self::LILAC,
            (Light::None, None) => Self::WHITE,
        }
    }
}

/// The style of a white square's empty cells.
pub(super) fn paper(theme: &Theme, face: &Face<'_>, is_checkered: bool) -> Style {
    if !theme.has_colour {
        let is_lit = matches!(face.look.light, Light::Cursor | Light::Selected);
        return if is_lit { Style::new().add_modifier(Modifier::REVERSED) } else { Style::new() };
    }
    let paper = Paper::of(face.look.light, face.look.tint);
    let shade = if face.square.is_shaded() {
        paper.shaded
    } else if is_checkered && face.is_odd {
        paper.darker
    } else {
        paper.plain
    };
    Style::new().fg(INK.on(theme)).bg(Colour::new(shade, paper.basic).on(theme))
}

/// The style of a square's letter. `lacks_ring` is for a circled square that had no room for its circle.
pub(super) fn ink(theme: &Theme, face: &Face<'_>, paper: Style, lacks_ring: bool) -> Style {
    let colour = match (face.look.pencil, face.look.tint) {
        (Some(Pencil::Tight | Pencil::Dead), _) => TIGHT,
        (Some(Pencil::Proposed | Pencil::Forced(_)), _) => PROPOSED,
        (None, Some(Tint::Wrong)) => WRONG,
        (None, Some(Tint::Error)) if !theme.has_shades => WRONG,
        (None, Some(Tint::Revealed)) => REVEALED,
        _ if lacks_ring => CIRCLED,
        _ if face.square.is_locked() => LOCKED,
        _ => INK,
    };
    let mut style = paper.fg(colour.on(theme));
    // Among the basic colours, bold black is drawn as grey.
    let is_bold = if theme.has_colour {
        theme.has_shades && face.look.pencil.is_none()
    } else {
        face.look.light == Light::Entry
    };
    if is_bold {
        style = style.add_modifier(Modifier::BOLD);
    }
    if !theme.has_shades && face.square.is_shaded() {
        style = style.add_modifier(Modifier::ITALIC);
    }
    style
}

/// The colour of the outline that shows a light or a tint on a black square.
pub(super) fn outline(face: &Face<'_>) -> Option<Colour> {
    let paper = match (face.look.light, face.look.tint) {
        (Light::Cursor | Light::Selected, _) => Paper::of(face.look.light, None),
        (Light::Partner | Light::PartnerOfCursor, _) => Paper::VIOLET,
        (_, Some(Tint::Error | Tint::Wrong)) => return Some(Colour::new(203, basic::RED)),
        (_, Some(tint)) => Paper::of(Light::None, Some(tint)),
        (_, None) => return None,
    };
    Some(Colour::new(paper.plain, paper.basic))
}
