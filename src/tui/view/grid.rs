//! The grid: which squares are lit, and the frame around them.

use std::collections::BTreeMap;

use ratatui::layout::{Position as Point, Rect};

use super::canvas::Canvas;
use super::square::{Face, Ghost, Light};
use crate::editor::{Editor, Region, Tip, Zoom};
use crate::puzzle::check::Level;
use crate::puzzle::{Direction, Position, Span, Square};
use crate::tui::layout::Viewport;

/// The cursor, its entry, and their symmetric partners.
struct Lights {
    cursor: Position,
    selection: Option<Region>,
    partners: Vec<Position>,
    entry: Option<Span>,
    partner_entries: Vec<Span>,
}

impl Lights {
    fn new(editor: &Editor) -> Self {
        let (symmetry, size, cursor) =
            (editor.puzzle().symmetry(), editor.grid().size(), editor.cursor.position);
        let entry = editor.entry().map(|entry| entry.span());
        let partner_entries = entry.into_iter().flat_map(|entry| symmetry.span_orbit(entry, size)).collect();
        Self {
            cursor,
            selection: editor.selection(),
            partners: symmetry.orbit(cursor, size).collect(),
            entry,
            partner_entries,
        }
    }

    fn on(&self, position: Position, square: &Square) -> Light {
        if position == self.cursor {
            Light::Cursor
        } else if let Some(selection) = self.selection {
            if selection.contains(position) { Light::Selected } else { Light::None }
        } else if self.partners.contains(&position) {
            Light::Partner
        } else if self.entry.is_some_and(|entry| entry.contains(position)) {
            Light::Entry
        } else if square.is_open() && self.partner_entries.iter().any(|entry| entry.contains(position)) {
            Light::PartnerEntry
        } else {
            Light::None
        }
    }
}

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, viewport: &Viewport, editor: &Editor) {
    let (grid, lights) = (editor.grid(), Lights::new(editor));
    let mut faults = BTreeMap::<Position, Level>::new();
    for finding in editor.faults() {
        for &position in &finding.squares {
            // Errors come first, and outrank warnings.
            faults.entry(position).or_insert(finding.level);
        }
    }
    faults.extend(
        editor
            .assistant
            .unfillable
            .iter()
            .flat_map(|entry| entry.span().positions())
            .map(|position| (position, Level::Error)),
    );
    let picked = editor.picked_grid();
    let preview = picked.as_ref().or(editor.proposal());
    for (position, area) in viewport.squares() {
        let square = &preview.unwrap_or(grid)[position];
        let tip =
            editor.assistant.suggestions.tip(position).filter(|_| {
                square.is_unfilled() && preview.is_none() && !editor.appearance.hides_suggestions
            });
        let ghost = match tip {
            _ if square.text() != grid[position].text() => Some(Ghost::Proposed),
            Some(Tip::Forced(letter)) => Some(Ghost::Forced(letter)),
            Some(Tip::Tight) => Some(Ghost::Tight),
            Some(Tip::Dead) => Some(Ghost::Dead),
            None => None,
        };
        let left = position.behind(Direction::Across);
        let is_open =
            |neighbour: Option<Position>| neighbour.and_then(|at| grid.get(at)).is_some_and(Square::is_open);
        let face = Face {
            square,
            ghost,
            number: editor.labeling().number_at(position),
            light: lights.on(position, square),
            fault: faults.get(&position).copied(),
            is_odd: (position.row + position.col) % 2 == 1,
            bar_left: left.is_some_and(|left| grid.has_bar(left, Direction::Across)),
            bar_below: grid.has_bar(position, Direction::Down),
            open_left: is_open(left),
            open_below: is_open(Some(position.ahead(Direction::Down, 1))),
            ascii: editor.appearance.ascii,
        };
        face.draw(canvas, area, viewport.zoom == Zoom::Boxed);
        if face.light == Light::Cursor && !canvas.theme.has_colour {
            canvas.caret = Some(Point::new(area.x + 2.min(area.width - 1), area.bottom() - 1));
        }
    }
    draw_frame(canvas, room, viewport);
}

/// A thin line on each side that has room, so that black squares at the edge show on a dark terminal.
fn draw_frame(canvas: &mut Canvas<'_>, room: Rect, viewport: &Viewport) {
    let area = viewport.area;
    let is_boxed = viewport.zoom == Zoom::Boxed;
    let sides = [
        (area.y.checked_sub(1).map(|y| Rect { y, height: 1, ..area }), "▁"),
        (Some(Rect { x: area.right(), width: 1, ..area }), "▏"),
        ((!is_boxed || canvas.theme.has_colour).then_some(Rect { y: area.bottom(), height: 1, ..area }), "▔"),
        (
            area.x.checked_sub(1).filter(|_| !is_boxed || canvas.theme.has_colour).map(|x| Rect {
                x,
                width: 1,
                ..area
            }),
            "▕",
        ),
    ];
    for (side, symbol) in sides {
        canvas.fill(side.unwrap_or_default().intersection(room), symbol, canvas.theme.muted);
    }
}
