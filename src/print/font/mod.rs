//! Choosing a glyph for each character, and measuring text. Lengths are in ems.

mod face;
mod usage;
pub(super) mod web;

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use unicode_width::UnicodeWidthChar;

use super::problem::PrintError;
use crate::puzzle::markup::Emphasis;
pub(super) use face::Face;
pub(super) use usage::{Glyphs, Usage};

/// Read in place, so they cost nothing until something is printed.
const BUILT_IN: [(&str, &[u8]); 3] = [
    ("DejaVu Sans Condensed", include_bytes!("../../../assets/fonts/DejaVuSansCondensed.ttf")),
    ("DejaVu Sans Condensed Bold", include_bytes!("../../../assets/fonts/DejaVuSansCondensed-Bold.ttf")),
    (
        "DejaVu Sans Condensed Oblique",
        include_bytes!("../../../assets/fonts/DejaVuSansCondensed-Oblique.ttf"),
    ),
];

/// A font that the user supplies.
#[derive(Clone, Debug)]
pub(crate) struct FontFile {
    name: String,
    bytes: Arc<[u8]>,
}

impl FontFile {
    /// Room for the largest collections of Chinese, Japanese and Korean faces.
    pub const MAX_BYTES: u64 = 256 << 20;

    pub fn new(path: &Path, bytes: Vec<u8>) -> Self {
        Self { name: path.display().to_string(), bytes: bytes.into() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Glyph {
    pub character: char,
    /// An index into [`Fonts::faces`].
    pub face: usize,
    /// 0 is the box that stands for a missing character.
    pub id: u16,
    /// The distance to the next glyph, with kerning.
    pub advance: f32,
}

/// The user's faces, then the built-in ones.
pub(super) struct Fonts<'a> {
    pub faces: Vec<Face<'a>>,
    supplied: usize,
    chosen: RefCell<HashMap<(char, bool, bool), Glyph>>,
}

impl<'a> Fonts<'a> {
    pub fn new(files: &'a [FontFile]) -> Result<Self, PrintError> {
        let supplied = files.iter().map(|file| (file.name.as_str(), &*file.bytes));
        let faces = supplied.chain(BUILT_IN).map(|(name, bytes)| Face::new(name, bytes));
        Ok(Self {
            faces: faces.collect::<Result<_, _>>()?,
            supplied: files.len(),
            chosen: RefCell::default(),
        })
    }

    /// One glyph for each character of `text`.
    pub fn glyphs(&self, text: &str, emphasis: Emphasis) -> Vec<Glyph> {
        let mut chosen = self.chosen.borrow_mut();
        let mut glyphs: Vec<Glyph> = Vec::new();
        for character in text.chars() {
            let key = (character, emphasis.bold, emphasis.italic);
            let glyph = *chosen.entry(key).or_insert_with(|| self.choose(character, emphasis));
            if let Some(previous) = glyphs.last_mut().filter(|previous| previous.face == glyph.face) {
                let face = &self.faces[glyph.face];
                previous.advance += face.in_ems(face.kerning(previous.id, glyph.id).into());
            }
            glyphs.push(glyph);
        }
        glyphs
    }

    pub fn width(&self, text: &str, emphasis: Emphasis) -> f32 {
        width(&self.glyphs(text, emphasis))
    }

    /// Any supplied face comes before a built-in one, and among either the nearest style wins.
    fn choose(&self, character: char, wanted: Emphasis) -> Glyph {
        let rank = |&(index, _): &(usize, u16)| {
            let own = self.faces[index].emphasis;
            // Bold and italic can be imitated, but not taken away.
            let unwanted = (own.bold && !wanted.bold) || (own.italic && !wanted.italic);
            (index >= self.supplied, unwanted, own.bold != wanted.bold, own.italic != wanted.italic)
        };
        let having =
            self.faces.iter().enumerate().filter_map(|(at, face)| Some((at, face.glyph(character)?)));
        let (face, id) = having.min_by_key(rank).unwrap_or((self.supplied, 0));
        // A browser will take a missing character from another font, so it needs its usual room.
        let is_wide_gap = id == 0 && character.width() == Some(2);
        Glyph { character, face, id, advance: if is_wide_gap { 1.0 } else { self.faces[face].advance(id) } }
    }
}

pub(super) fn width(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.advance).sum()
}

/// The stretches of `glyphs` that share a face, each with its distance from the start.
pub(super) fn by_face(glyphs: &[Glyph]) -> impl Iterator<Item = (f32, &[Glyph])> {
    glyphs.chunk_by(|one, other| one.face == other.face).scan(0.0, |offset, stretch| {
        let start = *offset;
        *offset += width(stretch);
        Some((start, stretch))
    })
}
