//! The editor's grid: what the painter is told about each square.

use std::collections::BTreeMap;

use ratatui::layout::Rect;

use super::canvas::Canvas;
use super::painter::{Drawing, Light, Look, Pencil, Tint};
use crate::editor::{Editor, FlawKind, Region, Tip};
use crate::puzzle::check::Level;
use crate::puzzle::{Grid, Position, Span, Square};
use crate::tui::layout::Viewport;

pub(super) fn draw(canvas: &mut Canvas<'_>, room: Rect, viewport: &Viewport, editor: &Editor) {
    let picked = editor.picked_grid();
    let preview = picked.as_ref().or(editor.proposal());
    let lights = Lights::new(editor);
    let tints = tints(editor);
    let shows_suggestions = editor.shows_suggestions();
    let drawing = Drawing {
        grid: preview.unwrap_or(editor.document.grid()),
        labeling: (!editor.settings.appearance.hides_numbers).then_some(editor.document.labeling()),
        cursor: Some(editor.document.cursor().position),
    };
    drawing.paint(canvas, room, viewport, |position| Look {
        light: lights.on(position, &drawing.grid[position]),
        tint: tints.get(&position).copied(),
        pencil: match preview {
            Some(preview) => proposed(editor, preview, position),
            None if shows_suggestions => suggested(editor, position),
            None => None,
        },
    });
}

/// The cursor's entry or the selection, and the symmetric partners.
struct Lights {
    selection: Option<Region>,
    partners: Vec<Position>,
    entry: Option<Span>,
    partner_entries: Vec<Span>,
}

impl Lights {
    fn new(editor: &Editor) -> Self {
        let symmetry = editor.document.puzzle().symmetry();
        let size = editor.document.grid().size();
        let entry = editor.document.entry().map(|entry| entry.span());
        // An entry's partner matters for placing answers, not while black squares are being drawn.
        let has_letters = editor.document.grid().has_letters();
        let partner_entries = match entry {
            Some(entry) if has_letters => symmetry.span_orbit(entry, size).collect(),
            _ => Vec::new(),
        };
        Self {
            selection: editor.document.selection(),
            partners: symmetry.orbit(editor.document.cursor().position, size).collect(),
            entry,
            partner_entries,
        }
    }

    fn on(&self, position: Position, square: &Square) -> Light {
        if let Some(selection) = self.selection {
            if selection.contains(position) { Light::Selected } else { Light::None }
        } else if self.partners.contains(&position) {
            if self.partner_entries.is_empty() { Light::Partner } else { Light::PartnerOfCursor }
        } else if self.entry.is_some_and(|entry| entry.contains(position)) {
            Light::Entry
        } else if square.is_open() && self.partner_entries.iter().any(|entry| entry.contains(position)) {
            Light::Partner
        } else {
            Light::None
        }
    }
}

fn tints(editor: &Editor) -> BTreeMap<Position, Tint> {
    let mut tints = BTreeMap::new();
    for span in editor.document.entry().map(|entry| editor.document.referenced_by(&entry)).unwrap_or_default()
    {
        tints.extend(span.positions().map(|position| (position, Tint::Referenced)));
    }
    for flaw in editor.marked_appraisal().iter().flat_map(|appraisal| &appraisal.flaws).rev() {
        let tint = if flaw.kind == FlawKind::Related { Tint::Related } else { Tint::Weak };
        tints.extend(flaw.entry.span().positions().map(|position| (position, tint)));
    }
    for finding in editor.faults() {
        let tint = if finding.level == Level::Error { Tint::Error } else { Tint::Warning };
        for &position in &finding.squares {
            if tint == Tint::Error || !tints.contains_key(&position) {
                tints.insert(position, tint);
            }
        }
    }
    for entry in editor.assistant.unfillable() {
        tints.extend(entry.span().positions().map(|position| (position, Tint::Error)));
    }
    tints
}

fn proposed(editor: &Editor, preview: &Grid, position: Position) -> Option<Pencil<'static>> {
    (preview[position].text() != editor.document.grid()[position].text()).then_some(Pencil::Proposed)
}

fn suggested(editor: &Editor, position: Position) -> Option<Pencil<'_>> {
    if !editor.document.grid()[position].is_unfilled() {
        return None;
    }
    Some(match editor.assistant.suggestions.tip(position)? {
        Tip::Forced(letter) => Pencil::Forced(letter),
        Tip::Tight => Pencil::Tight,
        Tip::Dead => Pencil::Dead,
    })
}
