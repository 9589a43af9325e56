//! SVG, and HTML that holds one SVG picture for each page. Neither refers to anything outside itself.

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use html_escape::encode_text;

use super::rounded;
use crate::print::font::{self, Fonts, Usage};
use crate::print::problem::PrintError;
use crate::print::shape::{Cap, Document, Ink, Page, Point, Shape, Text};

/// For programs that ignore embedded fonts: the built-in face if it is installed, or one about as wide.
const STAND_INS: &str = "'DejaVu Sans Condensed',Arial,Helvetica,sans-serif";
/// The grey band between the pages of an SVG file.
const PAGE_GAP: f32 = 12.0;

/// One picture, with the pages one under another.
pub(super) fn svg(document: &Document, fonts: &Fonts<'_>, usage: &Usage) -> Result<String, PrintError> {
    let (width, height) = document.paper.size();
    let total = rounded((height + PAGE_GAP) * document.pages.len() as f32 - PAGE_GAP);
    let mut out = format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{total}pt" viewBox="0 0 {width} {total}" xml:space="preserve">
<title>{}</title>
<style>
{}</style>
<rect width="{width}" height="{total}" fill="#ccc"/>
"##,
        encode_text(&document.title),
        font_styles(fonts, usage)?,
    );
    for (index, page) in document.pages.iter().enumerate() {
        let top = rounded((height + PAGE_GAP) * index as f32);
        out += &format!("<g transform=\"translate(0 {top})\">\n");
        out += &format!(
            "<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n{}</g>\n",
            elements(page, fonts)
        );
    }
    Ok(out + "</svg>\n")
}

/// Sheets that scale with the window on screen, and print one to a page.
pub(super) fn html(document: &Document, fonts: &Fonts<'_>, usage: &Usage) -> Result<String, PrintError> {
    let (width, height) = document.paper.size();
    let mut out = format!(
        r#"<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{}body{{margin:0}}
svg{{display:block;width:100%;height:auto;background:#fff}}
@page{{size:{width}pt {height}pt;margin:0}}
@media screen{{body{{background:#e8e8e8}}svg{{max-width:1060px;margin:24px auto;box-shadow:0 1px 8px #0004}}}}
@media print{{svg{{max-height:99.8vh;break-inside:avoid}}svg+svg{{break-before:page}}}}
</style>
</head>
<body>
"#,
        encode_text(&document.title),
        font_styles(fonts, usage)?,
    );
    for page in &document.pages {
        out += &format!("<svg viewBox=\"0 0 {width} {height}\">\n{}</svg>\n", elements(page, fonts));
    }
    Ok(out + "</body>\n</html>\n")
}

fn font_styles(fonts: &Fonts<'_>, usage: &Usage) -> Result<String, PrintError> {
    let mut styles = "text{white-space:pre;text-rendering:geometricPrecision;font-variant-ligatures:none}\n\
                      .b{font-weight:bold}\n.i{font-style:italic}\n"
        .to_owned();
    for (&index, used) in &usage.faces {
        let face = &fonts.faces[index];
        let weight = if face.emphasis.bold { "bold" } else { "normal" };
        let slant = if face.emphasis.italic { "italic" } else { "normal" };
        let kind = if face.is_postscript() { "otf" } else { "ttf" };
        let data = BASE64.encode(font::web::font(face, used)?);
        styles += &format!(
            "@font-face{{font-family:face{index};font-weight:{weight};font-style:{slant};\
             src:url(data:font/{kind};base64,{data})}}\n.f{index}{{font-family:face{index},{STAND_INS}}}\n"
        );
    }
    Ok(styles)
}

fn elements(page: &Page, fonts: &Fonts<'_>) -> String {
    page.iter().map(|shape| element(shape, fonts) + "\n").collect()
}

fn element(shape: &Shape, fonts: &Fonts<'_>) -> String {
    let place = |point: Point| (rounded(point.x), rounded(point.y));
    let colour = |Ink(grey): Ink| format!("#{grey:02x}{grey:02x}{grey:02x}");
    let pen = |thickness: f32, ink: Ink| {
        format!(r#"stroke="{}" stroke-width="{}""#, colour(ink), rounded(thickness))
    };
    match *shape {
        Shape::Rectangle { corner, width, height, ink } => {
            let (x, y) = place(corner);
            let [width, height] = [width, height].map(rounded);
            format!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#, colour(ink))
        }
        Shape::Line { from, to, thickness, ink, cap } => {
            let (x1, y1) = place(from);
            let (x2, y2) = place(to);
            let pen = pen(thickness, ink);
            let cap = if cap == Cap::Round { "round" } else { "square" };
            format!(r#"<line x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}" {pen} stroke-linecap="{cap}"/>"#)
        }
        Shape::Ring { centre, radius, thickness, ink } => {
            let (x, y) = place(centre);
            format!(
                r#"<circle cx="{x}" cy="{y}" r="{}" fill="none" {}/>"#,
                rounded(radius),
                pen(thickness, ink)
            )
        }
        Shape::Text(ref text) => text_elements(text, fonts),
    }
}

fn text_elements(text: &Text, fonts: &Fonts<'_>) -> String {
    let bold = if text.emphasis.bold { " b" } else { "" };
    let italic = if text.emphasis.italic { " i" } else { "" };
    let y = rounded(text.at.y);
    let size = rounded(text.size);
    font::by_face(&fonts.glyphs(&text.content, text.emphasis))
        .map(|(offset, glyphs)| {
            let x = rounded(text.at.x + offset * text.size);
            let face = glyphs[0].face;
            // Layout has already replaced the characters that XML forbids.
            let characters: String = glyphs.iter().map(|glyph| glyph.character).collect();
            let content = encode_text(&characters);
            format!(
                r#"<text x="{x}" y="{y}" font-size="{size}" class="f{face}{bold}{italic}">{content}</text>"#
            )
        })
        .collect()
}
