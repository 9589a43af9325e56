use std::collections::HashSet;

use ratatui::buffer::Buffer;
use ratatui::style::Color;

use super::*;
use crate::puzzle::Numbering;
use crate::store::config::ThemeName;
use crate::tui::colours::Colours;
use crate::tui::layout::Pitch;
use crate::tui::theme::Theme;

const PITCHES: [(u16, u16); 7] = [(2, 1), (3, 1), (4, 1), (4, 2), (5, 2), (7, 3), (11, 5)];

fn colourful() -> Theme {
    Theme::new(ThemeName::Terminal, Colours::All, false)
}

fn paint(drawing: &Drawing<'_>, (width, height): (u16, u16), theme: Theme, look: Look<'static>) -> Buffer {
    let (cols, rows) = (drawing.grid.size().cols(), drawing.grid.size().rows());
    let area = Rect::new(1, 1, width * cols as u16, height * rows as u16);
    let viewport = Viewport { pitch: Pitch { width, height }, area, first: Position::default(), cols, rows };
    let room = Rect::new(0, 0, area.width + 2, area.height + 2);
    let mut buffer = Buffer::empty(room);
    drawing.paint(&mut Canvas::new(&mut buffer, theme), room, &viewport, |_| look);
    buffer
}

fn bare(grid: &Grid) -> Drawing<'_> {
    Drawing { grid, labeling: None, cursor: None }
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(|cell| cell.symbol()).collect()
}

#[test]
fn a_large_square_has_plain_digits_and_its_letter_in_the_middle() {
    let grid = Grid::sketch("AB/CD");
    let labeling = Labeling::new(&grid, Numbering::Standard);
    let buffer =
        paint(&Drawing { labeling: Some(&labeling), ..bare(&grid) }, (11, 5), colourful(), Look::default());
    assert_eq!([buffer[(1, 1)].symbol(), buffer[(6, 3)].symbol()], ["1", "A"]);
}

#[test]
fn the_cursor_shows_on_a_black_square_and_leaves_it_black() {
    let grid = Grid::sketch("#");
    for pitch in PITCHES {
        let plain = paint(&bare(&grid), pitch, colourful(), Look::default());
        let with_cursor = Drawing { cursor: Some(Position::default()), ..bare(&grid) };
        let lit = paint(&with_cursor, pitch, colourful(), Look::default());
        assert!(lit.content.iter().zip(&plain.content).all(|(lit, plain)| lit.bg == plain.bg));
        assert_eq!(lit[(1, 1)].fg, Color::Indexed(220));
    }
}

#[test]
fn a_rebus_is_whole_where_there_is_room() {
    let mut grid = Grid::sketch(".");
    grid[Position::default()].set_text("strawberry");
    let letters = |pitch| {
        let mut text = text(&paint(&bare(&grid), pitch, colourful(), Look::default()));
        text.retain(|symbol| symbol.is_ascii_graphic());
        text
    };
    assert_eq!([(4, 1), (5, 2), (7, 3), (11, 5)].map(letters), ["STR+", "STRA+", "STRAWBERRY", "STRAWBERRY"]);
}

#[test]
fn both_kinds_of_bar_show_at_every_size() {
    let mut grid = Grid::sketch("AB/CD");
    grid.set_bar(Position::new(0, 1), Direction::Down, true);
    grid.set_bar(Position::new(1, 0), Direction::Across, true);
    for pitch in PITCHES {
        let text = text(&paint(&bare(&grid), pitch, colourful(), Look::default()));
        assert!(text.contains('▂') && text.contains(['▌', '▐']), "{pitch:?}");
    }
}

#[test]
fn tints_that_can_meet_look_different_on_every_terminal() {
    let grid = Grid::sketch("A");
    let editing = [Tint::Error, Tint::Warning, Tint::Weak, Tint::Related, Tint::Referenced];
    let solving = [Tint::Wrong, Tint::Revealed, Tint::Referenced];
    let basic = Theme::new(ThemeName::Terminal, Colours::Eight, true);
    for theme in [colourful(), basic, Theme::new(ThemeName::Mono, Colours::All, false)] {
        for tints in [&editing[..], &solving, &[Tint::Changed]] {
            let looks =
                tints.iter().copied().map(Some).chain([None]).map(|tint| Look { tint, ..Look::default() });
            let pictures: HashSet<_> = looks.map(|look| paint(&bare(&grid), (7, 3), theme, look)).collect();
            assert_eq!(pictures.len(), tints.len() + 1);
        }
    }
}
