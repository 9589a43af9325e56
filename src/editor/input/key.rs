//! A key press, and its name in the configuration and on screen.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Code {
    /// With Ctrl or Alt, a letter is in lower case.
    Char(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Tab,
    Backspace,
    Delete,
    Insert,
    Esc,
}

const NAMES: [(&str, Code); 15] = [
    ("Space", Code::Char(' ')),
    ("Up", Code::Up),
    ("Down", Code::Down),
    ("Left", Code::Left),
    ("Right", Code::Right),
    ("Home", Code::Home),
    ("End", Code::End),
    ("PageUp", Code::PageUp),
    ("PageDown", Code::PageDown),
    ("Enter", Code::Enter),
    ("Tab", Code::Tab),
    ("Backspace", Code::Backspace),
    ("Delete", Code::Delete),
    ("Insert", Code::Insert),
    ("Esc", Code::Esc),
];

/// A character never has `shift`, which is already part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Key {
    pub code: Code,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
}

impl Key {
    pub const fn plain(code: Code) -> Self {
        Self { code, ctrl: false, alt: false, shift: false }
    }

    pub const fn with_ctrl(letter: char) -> Self {
        Self { ctrl: true, ..Self::plain(Code::Char(letter)) }
    }

    /// The character that this key types, if it types one.
    pub fn character(self) -> Option<char> {
        match self.code {
            Code::Char(character) if !self.ctrl && !self.alt => Some(character),
            _ => None,
        }
    }

    /// Why no command can have this key.
    pub fn objection(self) -> Option<&'static str> {
        match self.code {
            _ if self.character().is_some_and(char::is_alphanumeric) => {
                Some("letters and digits always type into the grid")
            }
            Code::Char(_) if self.shift => Some("terminals do not report Shift with a character"),
            Code::Char(_) if self.ctrl && self.alt => Some("Ctrl with Alt is how AltGr types characters"),
            Code::Char('i' | 'm' | 'j' | 'h' | '[') if self.ctrl => {
                Some("terminals send it as Tab, Enter, Backspace or Esc")
            }
            _ => None,
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (held, name) in [(self.ctrl, "Ctrl-"), (self.alt, "Alt-"), (self.shift, "Shift-")] {
            if held {
                f.write_str(name)?;
            }
        }
        match (NAMES.iter().find(|(_, code)| *code == self.code), self.code) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Code::Char(character)) => write!(f, "{}", character.to_ascii_uppercase()),
            (None, Code::Function(number)) => write!(f, "F{number}"),
            (None, unnamed) => write!(f, "{unnamed:?}"),
        }
    }
}

/// Reads `Ctrl-S`, `ctrl+s`, `shift-tab`, `F2` or `#`.
impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        let mut key = Self::plain(Code::Esc);
        let mut rest = lower.as_str();
        let unknown =
            || format!("{text:?} is not a key: write it like \"ctrl-s\", \"shift-tab\", \"f2\" or \"+\"");
        while let Some((modifier, after)) =
            rest.split_once(['-', '+']).filter(|(modifier, _)| !modifier.is_empty())
        {
            match modifier {
                "ctrl" | "control" => key.ctrl = true,
                "alt" => key.alt = true,
                "shift" => key.shift = true,
                _ => return Err(unknown()),
            }
            rest = after;
        }
        let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(rest)).map(|(_, code)| *code);
        let function = rest
            .strip_prefix('f')
            .and_then(|number| number.parse().ok())
            .filter(|number| (1..=24).contains(number));
        key.code = named
            .or(function.map(Code::Function))
            .or(rest.parse().ok().map(Code::Char))
            .ok_or_else(unknown)?;
        Ok(key)
    }
}
