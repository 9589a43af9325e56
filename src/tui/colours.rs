//! How many colours the terminal has, and output for one that has only 8 or 16.

use std::io::{self, Write};

const ESCAPE: u8 = 0x1b;

/// Names in `TERM` whose terminfo entries have eight colours or none.
const EIGHT_COLOUR_TERMINALS: [&str; 8] =
    ["ansi", "cons25", "cygwin", "pcansi", "rxvt", "screen", "tmux", "xterm"];

/// A colour whose channels differ by less than this, of 255, counts as a grey.
const LEAST_SATURATION: u8 = 30;
/// Greys from this level count as white. It is above the middle because grey text is written on white.
const DARKEST_WHITE: u8 = 160;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Colours {
    Eight,
    Sixteen,
    #[default]
    All,
}

impl Colours {
    pub fn of_this_terminal() -> Self {
        let variable = |name| std::env::var(name).unwrap_or_default();
        Self::of(&variable("TERM"), &variable("COLORTERM"))
    }

    /// An unknown terminal is taken to be a modern one.
    fn of(term: &str, colorterm: &str) -> Self {
        if term.contains("256") || matches!(colorterm, "truecolor" | "24bit") {
            Self::All
        } else if term.ends_with("-16color") || term.ends_with("-88color") {
            Self::Sixteen
        } else if EIGHT_COLOUR_TERMINALS.contains(&term)
            || term.starts_with("linux")
            || term.starts_with("vt") && !term.starts_with("vte")
            || term.ends_with("-color")
        {
            Self::Eight
        } else {
            Self::All
        }
    }
}

/// Holds a whole frame, so that the terminal gets it in one write and does not flicker.
///
/// crossterm writes even the basic colours in the 256-colour form, `38;5;N`. For a terminal with
/// fewer colours, they are rewritten here as the codes that it knows.
pub(super) struct FrameWriter<W> {
    terminal: W,
    colours: Colours,
    frame: Vec<u8>,
}

impl<W> FrameWriter<W> {
    pub fn new(terminal: W, colours: Colours) -> Self {
        Self { terminal, colours, frame: Vec::new() }
    }
}

impl<W: Write> Write for FrameWriter<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.frame.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        if self.colours != Colours::All {
            self.frame = with_basic_colours(&self.frame, self.colours);
        }
        let written = self.terminal.write_all(&self.frame);
        self.frame.clear();
        written?;
        self.terminal.flush()
    }
}

fn with_basic_colours(frame: &[u8], colours: Colours) -> Vec<u8> {
    let mut output = Vec::with_capacity(frame.len());
    let mut follows_escape = false;
    for piece in frame.split_inclusive(|&byte| byte == ESCAPE) {
        match split_style(piece) {
            Some((codes, rest)) if follows_escape => {
                output.push(b'[');
                output.extend(basic_codes(codes, colours).bytes());
                output.extend(rest);
            }
            _ => output.extend(piece),
        }
        follows_escape = true;
    }
    output
}

/// Splits `[1;4mtext` into `1;4` and `mtext`, if it starts with a change of style.
fn split_style(piece: &[u8]) -> Option<(&str, &[u8])> {
    let piece = piece.strip_prefix(b"[")?;
    let end = piece.iter().position(|byte| !matches!(byte, b'0'..=b'9' | b';'))?;
    let (codes, rest) = piece.split_at(end);
    rest.starts_with(b"m").then_some((str::from_utf8(codes).ok()?, rest))
}

fn basic_codes(codes: &str, colours: Colours) -> String {
    let codes: Vec<&str> = codes.split(';').collect();
    let mut rest = codes.as_slice();
    let mut basic = Vec::new();
    while let Some(first) = rest.first() {
        if let [layer @ ("38" | "48"), "5", index, ..] = rest
            && let Ok(index) = index.parse()
        {
            let black = if *layer == "38" { 30 } else { 40 };
            let colour = nearest_basic(index);
            let brightening = if colour >= 8 && colours == Colours::Sixteen { 60 } else { 0 };
            basic.push((black + brightening + colour % 8).to_string());
            rest = &rest[3..];
        } else {
            basic.push((*first).to_owned());
            rest = &rest[1..];
        }
    }
    basic.join(";")
}

/// The one of the first 16 colours that has the hue of `index`. By distance, every pale tint would be white.
fn nearest_basic(index: u8) -> u8 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index {
        0..16 => return index,
        16..232 => [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level),
        232.. => [8 + 10 * (index - 232); 3],
    };
    let darkest = red.min(green).min(blue);
    let lightest = red.max(green).max(blue);
    if lightest - darkest < LEAST_SATURATION {
        return if lightest < DARKEST_WHITE { 0 } else { 15 };
    }
    // A basic colour's number has one bit for each channel.
    let bit = |channel: u8| u8::from(channel >= darkest.midpoint(lightest));
    bit(red) + 2 * bit(green) + 4 * bit(blue)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_are_known_by_name() {
        for (term, colorterm, expected) in [
            ("linux", "", Colours::Eight),
            ("vt220", "", Colours::Eight),
            ("xterm", "", Colours::Eight),
            ("xterm", "truecolor", Colours::All),
            ("xterm-16color", "", Colours::Sixteen),
            ("screen-256color", "", Colours::All),
            ("xterm-kitty", "", Colours::All),
            ("", "", Colours::All),
        ] {
            assert_eq!(Colours::of(term, colorterm), expected, "{term}");
        }
    }

    #[test]
    fn colours_are_rewritten_and_text_is_not() {
        let frame = "[38;5;1m\x1b[38;5;5H\x1b[38;5;16;48;5;231m[48;5;9m\x1b[39;48;5;220mé\x1b[0m";
        let written = |colours| {
            let mut writer = FrameWriter::new(Vec::new(), colours);
            writer.write_all(frame.as_bytes()).and_then(|()| writer.flush()).unwrap();
            String::from_utf8(writer.terminal).unwrap()
        };
        assert_eq!(written(Colours::All), frame);
        assert_eq!(written(Colours::Eight), "[38;5;1m\x1b[38;5;5H\x1b[30;47m[48;5;9m\x1b[39;43mé\x1b[0m");
        assert_eq!(written(Colours::Sixteen), "[38;5;1m\x1b[38;5;5H\x1b[30;107m[48;5;9m\x1b[39;43mé\x1b[0m");
    }
}
