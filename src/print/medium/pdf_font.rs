//! A subset font inside a PDF, with the map back to characters that makes its text selectable.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref, Str};

use crate::print::font::{Face, Glyphs};
use crate::print::problem::PrintError;

pub(super) const UNITS_PER_EM: f32 = 1000.0;
const IDENTITY: SystemInfo<'_> =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

/// Adds the font's objects to `pdf`, numbering them from `next`, and returns the one that pages name.
pub(super) fn embed(
    pdf: &mut Pdf,
    next: &mut Ref,
    face: &Face<'_>,
    used: &Glyphs,
) -> Result<Ref, PrintError> {
    let [font, descendant, descriptor, file, characters] = std::array::from_fn(|_| next.bump());
    let name = format!("{}+{}", subset_tag(used), face.postscript_name());
    let name = Name(name.as_bytes());
    pdf.type0_font(font)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(descendant)
        .to_unicode(characters);
    pdf.stream(characters, &deflate(&character_map(used))).filter(Filter::FlateDecode);

    let mut glyphs = pdf.cid_font(descendant);
    glyphs.base_font(name).system_info(IDENTITY).font_descriptor(descriptor);
    glyphs.widths().consecutive(0, used.kept.remapped_gids().map(|id| face.advance(id) * UNITS_PER_EM));
    if face.is_postscript() {
        glyphs.subtype(CidFontType::Type0);
    } else {
        glyphs.subtype(CidFontType::Type2).cid_to_gid_map_predefined(Name(b"Identity"));
    }
    glyphs.finish();

    describe(pdf, descriptor, name, face, file);
    let subset = face.subset(&used.kept)?;
    let packed = deflate(&subset);
    let mut stream = pdf.stream(file, &packed);
    stream.filter(Filter::FlateDecode);
    if face.is_postscript() {
        stream.pair(Name(b"Subtype"), Name(b"OpenType"));
    } else {
        stream.pair(Name(b"Length1"), subset.len() as i32);
    }
    Ok(font)
}

fn describe(pdf: &mut Pdf, id: Ref, name: Name<'_>, face: &Face<'_>, file: Ref) {
    let scaled = |units: f32| (face.in_ems(units) * UNITS_PER_EM).round();
    let metrics = &face.metrics;
    let bounds = metrics.bounds.unwrap_or_default();
    let mut flags = FontFlags::SYMBOLIC;
    flags.set(FontFlags::ITALIC, face.emphasis.italic);
    let mut descriptor = pdf.font_descriptor(id);
    descriptor
        .name(name)
        .flags(flags)
        .bbox(Rect::new(
            scaled(bounds.x_min),
            scaled(bounds.y_min),
            scaled(bounds.x_max),
            scaled(bounds.y_max),
        ))
        .italic_angle(metrics.italic_angle)
        .ascent(scaled(metrics.ascent))
        .descent(scaled(metrics.descent))
        .cap_height(scaled(metrics.cap_height.unwrap_or(metrics.ascent)))
        // Required, but only a reader that substitutes another font looks at it.
        .stem_v(if face.emphasis.bold { 160.0 } else { 80.0 });
    if face.is_postscript() {
        descriptor.font_file3(file);
    } else {
        descriptor.font_file2(file);
    }
}

fn character_map(used: &Glyphs) -> Vec<u8> {
    // Where characters share a glyph, the lowest is the likeliest.
    let mut characters: BTreeMap<_, _> =
        used.characters.iter().rev().map(|(&character, &id)| (id, character)).collect();
    characters.insert(0, char::REPLACEMENT_CHARACTER);
    let mut map = UnicodeCmap::<u16>::new(Name(b"Custom"), IDENTITY);
    for (id, character) in characters {
        map.pair(id, character);
    }
    map.finish().to_vec()
}

/// Six capitals that tell this subset from others, should the PDF be merged into a book.
fn subset_tag(used: &Glyphs) -> String {
    let mut hasher = DefaultHasher::new();
    used.characters.hash(&mut hasher);
    Hasher::finish(&hasher).to_le_bytes()[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect()
}

pub(super) fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}
