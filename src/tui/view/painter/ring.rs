//! A circle in Braille characters, whose two by four dots a cell are about evenly spaced.

use ratatui::layout::Rect;

const NO_DOTS: u32 = 0x2800;
/// The bit of each dot in a Braille character, by row and column.
const DOT_BITS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
/// How far from the circle a dot may be, in dots. A half would leave gaps on the diagonals.
const HALF_THICKNESS: f32 = 0.55;

/// The column, row and character of each cell that the circle in `area` passes through.
/// It keeps a column from each side, where the square's lines are.
pub(super) fn cells(area: Rect) -> impl Iterator<Item = (u16, u16, char)> {
    let centre_x = f32::from(area.width) - 0.5;
    let centre_y = f32::from(2 * area.height) - 0.5;
    let radius = (centre_x - 2.0).min(centre_y - 1.0);
    area.positions().filter_map(move |cell| {
        let mut bits = 0;
        for (dot_y, row) in (4 * (cell.y - area.y)..).zip(DOT_BITS) {
            for (dot_x, bit) in (2 * (cell.x - area.x)..).zip(row) {
                let distance = (f32::from(dot_x) - centre_x).hypot(f32::from(dot_y) - centre_y);
                if (distance - radius).abs() < HALF_THICKNESS {
                    bits |= bit;
                }
            }
        }
        let dots = char::from_u32(NO_DOTS + bits)?;
        (bits != 0).then_some((cell.x, cell.y, dots))
    })
}
