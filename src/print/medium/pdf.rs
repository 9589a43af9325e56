//! PDF. It holds no date, so the same puzzle always gives the same bytes.

use pdf_writer::types::{LineCapStyle, TextRenderingMode};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};

use super::pdf_font::{self, UNITS_PER_EM, deflate};
use super::rounded;
use crate::print::font::{self, Fonts, Glyph, Usage};
use crate::print::problem::PrintError;
use crate::print::shape::{Cap, Document, Ink, Point, Shape, Text};

/// The tangent of 11°, the slant of the built-in oblique face.
const SLANT: f32 = 0.194;
/// The outline that imitates bold, in ems.
const EMBOLDENING: f32 = 0.04;
/// How far along its tangents a Bézier curve's control points lie, for a quarter circle of radius 1.
const QUARTER_CIRCLE: f32 = 0.552_284_8;

pub(super) fn write(document: &Document, fonts: &Fonts<'_>, usage: &Usage) -> Result<Vec<u8>, PrintError> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let [catalog, tree] = [next.bump(), next.bump()];
    pdf.catalog(catalog).pages(tree).viewer_preferences().pair(Name(b"DisplayDocTitle"), true);
    pdf.document_info(next.bump())
        .title(TextStr(&document.title))
        .author(TextStr(&document.author))
        .creator(TextStr("crossedit"));
    let mut embedded = Vec::new();
    for (&face, used) in &usage.faces {
        embedded.push((font_name(face), pdf_font::embed(&mut pdf, &mut next, &fonts.faces[face], used)?));
    }
    let (width, height) = document.paper.size();
    let mut pages = Vec::new();
    for shapes in &document.pages {
        let [id, contents] = [next.bump(), next.bump()];
        let mut painter = Painter { content: Content::new(), height, fonts, usage };
        for shape in shapes {
            painter.paint(shape);
        }
        pdf.stream(contents, &deflate(&painter.content.finish())).filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
        page.resources().fonts().pairs(embedded.iter().map(|(name, font)| (Name(name.as_bytes()), *font)));
        page.finish();
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    Ok(pdf.finish())
}

fn font_name(face: usize) -> String {
    format!("F{face}")
}

struct Painter<'a> {
    content: Content,
    height: f32,
    fonts: &'a Fonts<'a>,
    usage: &'a Usage,
}

impl Painter<'_> {
    /// PDF measures up from the bottom of the page.
    fn place(&self, point: Point) -> (f32, f32) {
        (rounded(point.x), rounded(self.height - point.y))
    }

    fn paint(&mut self, shape: &Shape) {
        match *shape {
            Shape::Rectangle { corner, width, height, ink } => {
                let (x, y) = self.place(corner.moved(0.0, height));
                self.content
                    .set_fill_gray(grey(ink))
                    .rect(x, y, rounded(width), rounded(height))
                    .fill_nonzero();
            }
            Shape::Line { from, to, thickness, ink, cap } => {
                let from = self.place(from);
                let to = self.place(to);
                self.pen(thickness, ink).set_line_cap(match cap {
                    Cap::Square => LineCapStyle::ProjectingSquareCap,
                    Cap::Round => LineCapStyle::RoundCap,
                });
                self.content.move_to(from.0, from.1).line_to(to.0, to.1).stroke();
            }
            Shape::Ring { centre, radius, thickness, ink } => {
                self.pen(thickness, ink);
                self.ring(centre, radius);
            }
            Shape::Text(ref text) => {
                for (offset, glyphs) in font::by_face(&self.fonts.glyphs(&text.content, text.emphasis)) {
                    self.start_text(text, offset, glyphs[0].face);
                    self.show(glyphs);
                    self.content.end_text();
                }
            }
        }
    }

    fn pen(&mut self, thickness: f32, ink: Ink) -> &mut Content {
        self.content.set_line_width(rounded(thickness)).set_stroke_gray(grey(ink))
    }

    fn ring(&mut self, centre: Point, radius: f32) {
        let (x, y) = self.place(centre);
        self.content.move_to(x + radius, y);
        for (right, up) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let pull_right = right * QUARTER_CIRCLE;
            let pull_up = up * QUARTER_CIRCLE;
            let end_x = x - up;
            let end_y = y + right;
            self.content.cubic_to(
                x + right - pull_up,
                y + up + pull_right,
                end_x + pull_right,
                end_y + pull_up,
                end_x,
                end_y,
            );
        }
        self.content.close_and_stroke();
    }

    fn start_text(&mut self, text: &Text, offset: f32, face: usize) {
        let imitated = self.fonts.faces[face].lacks(text.emphasis);
        if imitated.bold {
            self.pen(text.size * EMBOLDENING, Ink::BLACK);
        }
        let (x, y) = self.place(text.at.moved(offset * text.size, 0.0));
        self.content
            .set_fill_gray(0.0)
            .begin_text()
            .set_font(Name(font_name(face).as_bytes()), text.size)
            .set_text_rendering_mode(if imitated.bold {
                TextRenderingMode::FillStroke
            } else {
                TextRenderingMode::Fill
            })
            .set_text_matrix([1.0, 0.0, if imitated.italic { SLANT } else { 0.0 }, 1.0, x, y]);
    }

    /// Shows glyphs of one face, breaking the string wherever kerning moves the next.
    fn show(&mut self, glyphs: &[Glyph]) {
        let face = &self.fonts.faces[glyphs[0].face];
        let used = &self.usage.faces[&glyphs[0].face];
        let closing = |glyph: &Glyph| ((face.advance(glyph.id) - glyph.advance) * UNITS_PER_EM).round();
        let mut operation = self.content.show_positioned();
        let mut items = operation.items();
        for stretch in glyphs.split_inclusive(|glyph| closing(glyph) != 0.0) {
            let codes = stretch.iter().flat_map(|glyph| used.kept.get(glyph.id).unwrap_or(0).to_be_bytes());
            items.show(Str(&codes.collect::<Vec<_>>()));
            if let Some(amount) = stretch.last().map(closing).filter(|&amount| amount != 0.0) {
                items.adjust(amount);
            }
        }
    }
}

fn grey(ink: Ink) -> f32 {
    rounded(f32::from(ink.0) / 255.0)
}
