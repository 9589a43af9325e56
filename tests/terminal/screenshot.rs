//! The README's screenshot is the real screen, turned into SVG. `CROSSEDIT_UPDATE=1 cargo test` renews it.

use std::fmt::Write;

use super::*;

const WINDOW: (u16, u16) = (112, 37);
const CELL: (u16, u16) = (9, 19);
const MARGIN: u16 = 12;
const BACKGROUND: &str = "#1c2128";
const TEXT: &str = "#dddddd";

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
fn block(symbol: &str) -> Option<(u16, u16, u16, u16)> {
    let (width, height) = CELL;
    Some(match symbol {
        "█" => (0, 0, width, height),
        "▏" => (0, 0, 1, height),
        "▕" => (width - 1, 0, 1, height),
        "▔" => (0, 0, width, 1),
        "▁" => (0, height - 1, width, 1),
        "─" => (0, height / 2, width, 1),
        _ => return None,
    })
}

fn svg(screen: &vt100::Screen) -> String {
    // One path for each colour and layer keeps the file small.
    let mut paths = std::collections::BTreeMap::<(u8, String), String>::new();
    let mut letters = String::new();
    for (row, col) in (0..WINDOW.1).flat_map(|row| (0..WINDOW.0).map(move |col| (row, col))) {
        let cell = screen.cell(row, col).unwrap();
        let (x, y) = (MARGIN + col * CELL.0, MARGIN + row * CELL.1);
        let (ink, paper) = (colour(cell.fgcolor(), TEXT), colour(cell.bgcolor(), BACKGROUND));
        let mut paint = |layer: u8, fill: &str, (left, top, width, height)| {
            write!(
                paths.entry((layer, fill.to_owned())).or_default(),
                "M{} {}h{width}v{height}h-{width}z",
                x + left,
                y + top
            )
            .unwrap();
        };
        if paper != BACKGROUND {
            paint(0, &paper, (0, 0, CELL.0, CELL.1));
        }
        if cell.underline() {
            paint(1, &ink, (0, CELL.1 - 1, CELL.0, 1));
        }
        let symbol = cell.contents().trim().replace('&', "&amp;").replace('<', "&lt;");
        if let Some(part) = block(&symbol) {
            paint(1, &ink, part);
        } else if !symbol.is_empty() {
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            writeln!(letters, r#"<text x="{x}" y="{}" fill="{ink}"{weight}>{symbol}</text>"#, y + 14)
                .unwrap();
        }
    }
    let shapes: String =
        paths.iter().map(|((_, fill), path)| format!("<path fill=\"{fill}\" d=\"{path}\"/>\n")).collect();
    let (width, height) = (WINDOW.0 * CELL.0 + 2 * MARGIN, WINDOW.1 * CELL.1 + 2 * MARGIN);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 {width} {height}\" width=\"{width}\" font-size=\"15\" \
         font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n\
         <rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{BACKGROUND}\"/>\n{shapes}{letters}</svg>\n"
    )
}

#[test]
fn the_screenshot_is_current() {
    let assets = concat!(env!("CARGO_MANIFEST_DIR"), "/assets");
    let home = home();
    let mut editor = Pty::spawn(&[PROGRAM, &format!("{assets}/sample.txt")], home.path(), WINDOW);
    editor.wait_for("15x15").send("\x0718a\r").send(RIGHT).wait_for("r3 c8");
    let path = format!("{assets}/screenshot.svg");
    if std::env::var_os("CROSSEDIT_UPDATE").is_some() {
        editor.settle(std::time::Duration::from_secs(2));
        fs::write(&path, svg(editor.screen())).unwrap();
    }
    let committed = fs::read_to_string(path).unwrap();
    editor.wait_until(|screen| svg(screen) == committed);
}
