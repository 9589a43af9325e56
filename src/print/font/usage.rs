//! Which glyphs a document uses, so that only those are embedded, and which characters it cannot show.

use std::collections::{BTreeMap, BTreeSet};

use subsetter::GlyphRemapper;

use super::Fonts;
use crate::print::problem::Warning;
use crate::print::shape::Document;

/// What is used of one face. The embedded font numbers its glyphs afresh.
#[derive(Default)]
pub(in crate::print) struct Glyphs {
    pub kept: GlyphRemapper,
    /// The new number of each character's glyph.
    pub characters: BTreeMap<char, u16>,
    /// Kerning in font units, by new numbers.
    pub pairs: BTreeMap<(u16, u16), i16>,
}

#[derive(Default)]
pub(in crate::print) struct Usage {
    /// By index into [`Fonts::faces`].
    pub faces: BTreeMap<usize, Glyphs>,
    missing: BTreeSet<char>,
}

impl Fonts<'_> {
    pub fn usage(&self, document: &Document) -> Usage {
        let mut usage = Usage::default();
        for text in document.texts() {
            let glyphs = self.glyphs(&text.content, text.emphasis);
            for (index, glyph) in glyphs.iter().enumerate() {
                let used = usage.faces.entry(glyph.face).or_insert_with(Glyphs::new);
                if glyph.id == 0 {
                    usage.missing.insert(glyph.character);
                    continue;
                }
                let id = used.kept.remap(glyph.id);
                used.characters.insert(glyph.character, id);
                if let Some(next) = glyphs.get(index + 1).filter(|next| next.face == glyph.face)
                    && let kerning = self.faces[glyph.face].kerning(glyph.id, next.id)
                    && kerning != 0
                {
                    used.pairs.insert((id, used.kept.remap(next.id)), kerning);
                }
            }
        }
        usage
    }
}

impl Glyphs {
    /// Unlike the default, this keeps glyph 0 for missing characters.
    fn new() -> Self {
        Self { kept: GlyphRemapper::new(), ..Self::default() }
    }
}

impl Usage {
    /// A browser shapes text itself and has other fonts to turn to; a PDF shows just what it is given.
    pub fn warnings(&self, is_pdf: bool) -> Vec<Warning> {
        let mut warnings = Vec::new();
        if !self.missing.is_empty() {
            let characters =
                self.missing.iter().map(|&lost| format!("{lost} (U+{:04X})", lost as u32)).collect();
            let result =
                if is_pdf { "a box is printed instead" } else { "the reader's own fonts must stand in" };
            warnings.push(Warning::MissingCharacters { characters, result });
        }
        let mut characters = self.faces.values().flat_map(|used| used.characters.keys());
        if is_pdf && characters.any(|&character| needs_shaping(character)) {
            warnings.push(Warning::UnshapedScript);
        }
        warnings
    }
}

/// Hebrew, Arabic and the scripts of South and South-East Asia reorder or join their letters.
pub(super) fn needs_shaping(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{dff}' | '\u{f00}'..='\u{109f}' | '\u{1780}'..='\u{18af}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
