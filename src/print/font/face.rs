//! One style of one typeface.

use skrifa::attribute::Style;
use skrifa::charmap::Charmap;
use skrifa::instance::{LocationRef, Size};
use skrifa::metrics::{GlyphMetrics, Metrics};
use skrifa::raw::TableProvider;
use skrifa::raw::tables::kern::{Subtable0, SubtableKind};
use skrifa::string::StringId;
use skrifa::{FontRef, MetadataProvider, Tag};
use subsetter::GlyphRemapper;

use crate::print::problem::PrintError;
use crate::puzzle::markup::Emphasis;

pub(in crate::print) struct Face<'a> {
    name: &'a str,
    bytes: &'a [u8],
    font: FontRef<'a>,
    characters: Charmap<'a>,
    advances: GlyphMetrics<'a>,
    pairs: Option<Subtable0<'a>>,
    pub metrics: Metrics,
    pub emphasis: Emphasis,
}

impl<'a> Face<'a> {
    /// The first face in `bytes`. Errors call it `name`.
    pub fn new(name: &'a str, bytes: &'a [u8]) -> Result<Self, PrintError> {
        let refuse = |cause: &str| PrintError::Font { font: name.to_owned(), cause: cause.to_owned() };
        let font =
            FontRef::from_index(bytes, 0).map_err(|_| refuse("this is not a TrueType or OpenType font"))?;
        let attributes = font.attributes();
        let kerning = font.kern().into_iter().flat_map(|table| table.subtables()).flatten();
        let pairs =
            kerning.filter(|table| table.is_horizontal() && !table.is_cross_stream()).find_map(|table| {
                if let Ok(SubtableKind::Format0(pairs)) = table.kind() { Some(pairs) } else { None }
            });
        let face = Self {
            name,
            bytes,
            characters: font.charmap(),
            advances: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            pairs,
            metrics: font.metrics(Size::unscaled(), LocationRef::default()),
            emphasis: Emphasis {
                bold: attributes.weight.value() >= 600.0,
                italic: attributes.style != Style::Normal,
            },
            font,
        };
        let has_outlines = face.is_postscript() || face.table(b"glyf").is_some();
        if !has_outlines || !face.characters.has_map() || face.metrics.units_per_em == 0 {
            return Err(refuse("the font is damaged, or of a kind that cannot be embedded"));
        }
        Ok(face)
    }

    pub fn glyph(&self, character: char) -> Option<u16> {
        u16::try_from(self.characters.map(character)?.to_u32()).ok().filter(|&id| id != 0)
    }

    pub fn advance(&self, id: u16) -> f32 {
        self.in_ems(self.advances.advance_width(id.into()).unwrap_or(0.0))
    }

    /// In the font's own units.
    pub fn kerning(&self, left: u16, right: u16) -> i16 {
        self.pairs.as_ref().and_then(|pairs| pairs.kerning(left.into(), right.into())).unwrap_or(0) as i16
    }

    pub fn in_ems(&self, units: f32) -> f32 {
        units / f32::from(self.metrics.units_per_em)
    }

    /// The part of `wanted` that this face lacks, and that a medium has to imitate.
    pub fn lacks(&self, wanted: Emphasis) -> Emphasis {
        Emphasis { bold: wanted.bold && !self.emphasis.bold, italic: wanted.italic && !self.emphasis.italic }
    }

    /// Whether the outlines are CFF rather than TrueType.
    pub fn is_postscript(&self) -> bool {
        self.table(b"CFF ").is_some()
    }

    pub fn postscript_name(&self) -> String {
        let name = self.font.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first();
        let is_safe = |character: &char| character.is_ascii_alphanumeric() || *character == '-';
        name.map_or_else(|| "Font".to_owned(), |name| name.chars().filter(is_safe).take(63).collect())
    }

    pub fn table(&self, tag: &[u8; 4]) -> Option<&'a [u8]> {
        self.font.table_data(Tag::new(tag)).map(|data| data.as_bytes())
    }

    /// A font with only the `kept` glyphs, under their new numbers.
    pub fn subset(&self, kept: &GlyphRemapper) -> Result<Vec<u8>, PrintError> {
        subsetter::subset(self.bytes, 0, kept).map_err(|error| self.cannot_embed(error))
    }

    pub fn cannot_embed(&self, cause: impl std::fmt::Display) -> PrintError {
        PrintError::Font {
            font: self.name.to_owned(),
            cause: format!("the font cannot be embedded ({cause})"),
        }
    }
}
