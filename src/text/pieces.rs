//! Decoding a text a piece at a time, where the whole would take too much memory.

use super::decode::{DecodeError, Source, guess_warning, line_of, with_plain_line_ends};

/// How many bytes are decoded at once.
const PIECE_BYTES: usize = 64 << 10;

/// The most of a line ending that can come before its line feed.
const LONGEST_OPEN_ENDING: &str = "\r\r";

/// Text that is still in its bytes.
pub(crate) struct Encoded<'a>(Source<'a>);

impl<'a> Encoded<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(Source::of(bytes, None))
    }

    /// The line that tells the user of a guess.
    pub fn warning(&self) -> Option<String> {
        self.0.guessed.map(guess_warning)
    }

    /// Together, what [`decode`](super::decode()) gives. A piece may end within a line.
    pub fn pieces(&self) -> impl Iterator<Item = Result<String, DecodeError>> {
        let source = self.0;
        let mut decoder = source.encoding.new_decoder_without_bom_handling();
        let count = source.content.len().div_ceil(PIECE_BYTES);
        let mut open_ending = String::new();
        let mut lines_before = 0;
        (1..).zip(source.content.chunks(PIECE_BYTES)).map(move |(number, bytes)| {
            let is_last = number == count;
            let mut text = std::mem::take(&mut open_ending);
            text.reserve(decoder.max_utf8_buffer_length(bytes.len()).expect("a piece is small"));
            let (_, _, is_damaged) = decoder.decode_to_string(bytes, &mut text, is_last);
            source.check(is_damaged)?;
            if !is_last {
                let returns = text.len() - text.trim_end_matches('\r').len();
                open_ending = text.split_off(text.len() - returns.min(LONGEST_OPEN_ENDING.len()));
            }
            let text = with_plain_line_ends(text);
            if let Some(offset) = text.find('\0') {
                return Err(DecodeError::Binary { line: lines_before + line_of(&text, offset) });
            }
            lines_before += text.matches('\n').count();
            Ok(text)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::decode;

    #[test]
    fn the_pieces_make_up_the_whole_wherever_they_are_cut() {
        let line = "żółw\r\r\n";
        for shift in 0..line.len() {
            let text = "a".repeat(shift) + &line.repeat(PIECE_BYTES / line.len() + 1);
            let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let binary = [text.as_bytes(), b"\0"].concat();
            for bytes in [text.as_bytes(), &utf16, &binary, b"caf\xe9\r", b"\xef\xbb\xbf\xff"] {
                let joined: Result<String, _> = Encoded::new(bytes).pieces().collect();
                assert!(joined == decode(bytes).map(|decoded| decoded.text), "shifted by {shift}");
            }
        }
    }
}
