//! Terminal screens as an SVG that plays them in a loop.
//!
//! The first screen is drawn whole. Each later one is a layer that holds only the cells that changed, and
//! that CSS reveals in its turn. A viewer that does not animate shows all the layers, and so the last screen.

use std::collections::BTreeMap;
use std::fmt::Write;

const CELL_WIDTH: u16 = 9;
const CELL_HEIGHT: u16 = 19;
const BASELINE: u16 = 14;
const MARGIN: u16 = 14;
const BACKGROUND: &str = "#0d1117";
const TEXT: &str = "#e6edf3";

pub struct Frame {
    pub screen: vt100::Screen,
    pub milliseconds: u32,
}

/// Left, top, width and height.
type Rectangle = [u16; 4];

pub fn animation(frames: &[Frame], title: &str) -> String {
    let total: u32 = frames.iter().map(|frame| frame.milliseconds).sum();
    let mut layers = layer(&frames[0].screen, None);
    let mut keyframes = String::new();
    let mut elapsed = 0;
    for (index, pair) in frames.windows(2).enumerate() {
        elapsed += pair[0].milliseconds;
        let percent = 100.0 * f64::from(elapsed) / f64::from(total);
        writeln!(keyframes, "@keyframes f{index}{{0%{{opacity:0}}{percent:.2}%{{opacity:1}}}}").unwrap();
        let changes = layer(&pair[1].screen, Some(&pair[0].screen));
        writeln!(layers, "<g style=\"animation-name:f{index}\">\n{changes}</g>").unwrap();
    }
    let (rows, cols) = frames[0].screen.size();
    let width = cols * CELL_WIDTH + 2 * MARGIN;
    let height = rows * CELL_HEIGHT + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}">
<title>{title}</title>
<style>
text{{font:15px "DejaVu Sans Mono",Menlo,Consolas,monospace}}
.bold{{font-weight:bold}}
.solid{{shape-rendering:crispEdges}}
g{{animation:{total}ms step-end infinite}}
@media (prefers-reduced-motion:reduce){{g{{animation:none!important}}}}
{keyframes}</style>
<rect width="100%" height="100%" rx="10" fill="{BACKGROUND}"/>
{layers}</svg>
"#
    )
}

/// The cells of `screen` that differ from those of `before`.
fn layer(screen: &vt100::Screen, before: Option<&vt100::Screen>) -> String {
    let mut backgrounds = Paths::default();
    let mut lines = Paths::default();
    let mut letters = Letters::default();
    let (rows, cols) = screen.size();
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let cell = screen.cell(row, col).unwrap();
        if before.is_some_and(|before| before.cell(row, col) == Some(cell)) {
            continue;
        }
        let x = MARGIN + col * CELL_WIDTH;
        let y = MARGIN + row * CELL_HEIGHT;
        let ink = colour(cell.fgcolor(), TEXT);
        backgrounds.add(&colour(cell.bgcolor(), BACKGROUND), [x, y, CELL_WIDTH, CELL_HEIGHT]);
        if cell.underline() {
            lines.add(&ink, [x, y + CELL_HEIGHT - 1, CELL_WIDTH, 1]);
        }
        match strokes(cell.contents()) {
            Some(strokes) => {
                for [left, top, width, height] in strokes {
                    lines.add(&ink, [x + left, y + top, width, height]);
                }
            }
            None => letters.add(&ink, cell.bold(), x, y + BASELINE, cell.contents()),
        }
    }
    // Crisp edges leave no seams between backgrounds, but would lose thin lines when the picture is scaled.
    backgrounds.to_svg("solid") + &lines.to_svg("line") + &letters.to_svg()
}

/// Rectangles by colour. Neighbours in a row are joined, which keeps the file small.
#[derive(Default)]
struct Paths(BTreeMap<String, Vec<Rectangle>>);

impl Paths {
    fn add(&mut self, colour: &str, rectangle: Rectangle) {
        let rectangles = self.0.entry(colour.to_owned()).or_default();
        let [x, y, width, height] = rectangle;
        let neighbour = rectangles
            .iter_mut()
            .rev()
            .find(|other| [other[0] + other[2], other[1], other[3]] == [x, y, height]);
        match neighbour {
            Some(neighbour) => neighbour[2] += width,
            None => rectangles.push(rectangle),
        }
    }

    fn to_svg(&self, class: &str) -> String {
        let mut svg = String::new();
        for (colour, rectangles) in &self.0 {
            let outline = |[x, y, width, height]: &Rectangle| format!("M{x} {y}h{width}v{height}h-{width}z");
            let path: String = rectangles.iter().map(outline).collect();
            writeln!(svg, r#"<path class="{class}" fill="{colour}" d="{path}"/>"#).unwrap();
        }
        svg
    }
}

/// Characters by baseline, colour and boldness. Each has its own x, so that any font keeps to the cells.
#[derive(Default)]
struct Letters(BTreeMap<(u16, String, bool), (Vec<String>, String)>);

impl Letters {
    fn add(&mut self, colour: &str, is_bold: bool, x: u16, y: u16, symbol: &str) {
        let (places, text) = self.0.entry((y, colour.to_owned(), is_bold)).or_default();
        places.push(x.to_string());
        text.push_str(symbol);
    }

    fn to_svg(&self) -> String {
        let mut svg = String::new();
        for ((y, colour, is_bold), (places, text)) in &self.0 {
            let class = if *is_bold { r#" class="bold""# } else { "" };
            let places = places.join(" ");
            let text = html_escape::encode_text(text);
            writeln!(svg, r#"<text x="{places}" y="{y}" fill="{colour}"{class}>{text}</text>"#).unwrap();
        }
        svg
    }
}

fn colour(colour: vt100::Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        vt100::Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        vt100::Color::Idx(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        _ => return default.to_owned(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Lines and blocks are drawn as a terminal draws them, edge to edge, since fonts leave gaps.
fn strokes(symbol: &str) -> Option<Vec<Rectangle>> {
    let thickness = if "━┃┏┓┗┛".contains(symbol) { 3 } else { 1 };
    let x = (CELL_WIDTH - thickness) / 2;
    let y = (CELL_HEIGHT - thickness) / 2;
    let left = [0, y, x + thickness, thickness];
    let right = [x, y, CELL_WIDTH - x, thickness];
    let up = [x, 0, thickness, y + thickness];
    let down = [x, y, thickness, CELL_HEIGHT - y];
    Some(match symbol {
        // A black square's background is black already.
        "" | " " | "█" => vec![],
        "▏" => vec![[0, 0, 1, CELL_HEIGHT]],
        "▕" => vec![[CELL_WIDTH - 1, 0, 1, CELL_HEIGHT]],
        "▔" => vec![[0, 0, CELL_WIDTH, 1]],
        "▁" => vec![[0, CELL_HEIGHT - 1, CELL_WIDTH, 1]],
        "─" | "━" => vec![[0, y, CELL_WIDTH, thickness]],
        "│" | "┃" => vec![[x, 0, thickness, CELL_HEIGHT]],
        "╭" | "┏" => vec![right, down],
        "╮" | "┓" => vec![left, down],
        "╰" | "┗" => vec![right, up],
        "╯" | "┛" => vec![left, up],
        _ => return None,
    })
}
