//! The formats by name and by extension.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use crate::puzzle::UnknownName;

/// A kind of puzzle file. It displays as people call it, and parses from its [`Format::name`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// crossedit's own text format, which holds everything.
    #[default]
    Text,
    /// Across Lite's binary format.
    Puz,
    /// Across Lite's text format.
    AcrossLite,
    /// ipuz, which is JSON.
    Ipuz,
    /// xd, in any of its dialects.
    Xd,
    /// Crossword Compiler's XML, zipped.
    Jpz,
    /// Crossword Compiler's XML, bare.
    Xml,
    /// CrossFire's format, which is read but not written.
    Cfp,
    /// Exolve's format, alone or inside a web page.
    Exolve,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Puz,
        Self::AcrossLite,
        Self::Ipuz,
        Self::Xd,
        Self::Jpz,
        Self::Xml,
        Self::Cfp,
        Self::Exolve,
    ];

    /// The name that `--to` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::AcrossLite => "across-lite",
            _ => self.extension(),
        }
    }

    /// The usual extension, without its dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::AcrossLite => "txt",
            Self::Puz => "puz",
            Self::Ipuz => "ipuz",
            Self::Xd => "xd",
            Self::Jpz => "jpz",
            Self::Xml => "xml",
            Self::Cfp => "cfp",
            Self::Exolve => "exolve",
        }
    }

    /// The format that the extension of `path` names, in any case. `.txt` is [`Format::Text`].
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.iter().copied().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }

    /// Whether [`write`](super::write) makes files of this format.
    pub fn is_writable(self) -> bool {
        self != Self::Cfp
    }

    /// Whether [`read`](super::read) opens files of this format.
    pub fn is_readable(self) -> bool {
        true
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Text => "crossedit text",
            Self::Puz => ".puz",
            Self::AcrossLite => "Across Lite text",
            Self::Ipuz => ".ipuz",
            Self::Xd => ".xd",
            Self::Jpz => ".jpz",
            Self::Xml => "Crossword Compiler XML",
            Self::Cfp => "CrossFire",
            Self::Exolve => "Exolve",
        })
    }
}

/// Takes a name or an extension.
impl FromStr for Format {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        match name.trim().trim_start_matches('.').to_ascii_lowercase().as_str() {
            "txt" => Ok(Self::Text),
            "acrosslite" | "across-lite-text" => Ok(Self::AcrossLite),
            name => UnknownName::choose("format", name, Self::ALL, Self::name),
        }
    }
}
