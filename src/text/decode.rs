//! Turning the bytes of any text file that people save into a string.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Guessing is slow, and is no surer after this many bytes past the first that is not ASCII.
const GUESS_BYTES: usize = 256 << 10;
/// UTF-16 with no mark is recognised within this many bytes.
const UTF16_SAMPLE_BYTES: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Decoded {
    /// Without a byte-order mark, and with every line ending as `\n`.
    pub text: String,
    /// The encoding, if it had to be guessed.
    pub guessed: Option<&'static Encoding>,
}

impl Decoded {
    /// The line that tells the user of a guess.
    pub fn warning(&self) -> Option<String> {
        self.guessed.map(guess_warning)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum DecodeError {
    #[error("the file is damaged {encoding} text: save it again as UTF-8")]
    Damaged { encoding: &'static str },
    #[error("line {line}: this is a binary file, not text")]
    Binary { line: usize },
}

/// Decodes UTF-8 and UTF-16, and guesses the encoding of anything else.
pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    decode_declared(bytes, None)
}

/// As [`decode`], for a file whose format says which encoding it has when it is not Unicode.
pub(crate) fn decode_declared(
    bytes: &[u8],
    declared: Option<&'static Encoding>,
) -> Result<Decoded, DecodeError> {
    let decoded = Source::of(bytes, declared).decode()?;
    match decoded.text.find('\0') {
        Some(offset) => Err(DecodeError::Binary { line: line_of(&decoded.text, offset) }),
        None => Ok(decoded),
    }
}

/// As [`decode`], for a reader that skips the lines with zeros in them rather than refusing the file.
pub(crate) fn decode_with_zeros(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    Source::of(bytes, None).decode()
}

/// The bytes of a text, and how to decode them.
#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    /// Without a byte-order mark.
    pub content: &'a [u8],
    pub encoding: &'static Encoding,
    pub guessed: Option<&'static Encoding>,
    /// Whether the bytes themselves show the encoding, so that any which break its rules are damage.
    is_certain: bool,
}

impl<'a> Source<'a> {
    pub fn of(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Self {
        let shown = Encoding::for_bom(bytes)
            .or_else(|| unmarked_utf16(bytes))
            .or_else(|| str::from_utf8(bytes).is_ok().then_some((UTF_8, 0)));
        if let Some((encoding, mark)) = shown {
            return Self { content: &bytes[mark..], encoding, guessed: None, is_certain: true };
        }
        let encoding = declared.unwrap_or_else(|| guess(bytes));
        Self { content: bytes, encoding, guessed: declared.is_none().then_some(encoding), is_certain: false }
    }

    fn decode(self) -> Result<Decoded, DecodeError> {
        let (text, is_damaged) = self.encoding.decode_without_bom_handling(self.content);
        self.check(is_damaged)?;
        Ok(Decoded { text: with_plain_line_ends(text.into_owned()), guessed: self.guessed })
    }

    /// `is_damaged` says that the decoder met bytes which mean nothing.
    pub fn check(self, is_damaged: bool) -> Result<(), DecodeError> {
        if is_damaged && self.is_certain {
            return Err(DecodeError::Damaged { encoding: self.encoding.name() });
        }
        Ok(())
    }
}

pub(super) fn with_plain_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

pub(super) fn guess_warning(guessed: &'static Encoding) -> String {
    let name = guessed.name();
    format!("the text is not UTF-8 and was read as {name}: if letters look wrong, save it as UTF-8")
}

/// The line, from 1, that holds byte `offset` of `text`.
pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + GUESS_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// UTF-16 with no mark shows itself by zeros in every second byte, at least at its line ends.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let sample = &bytes[..bytes.len().min(UTF16_SAMPLE_BYTES)];
    let zeros = |first: usize| sample.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let line_ends = sample.iter().filter(|&&byte| byte == b'\n').count();
    match (zeros(0), zeros(1)) {
        _ if !bytes.len().is_multiple_of(2) => None,
        // A stray zero in 8-bit text.
        (even, odd) if even + odd < line_ends.max(bytes.len().min(8) / 4) => None,
        (even, odd) if odd > 8 * even => Some((UTF_16LE, 0)),
        (even, odd) if even > 8 * odd => Some((UTF_16BE, 0)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{ISO_8859_2, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

    use super::*;

    #[test]
    fn an_old_encoding_is_guessed_and_named() {
        for (text, encoding) in [
            ("łódź;Pływa po jeziorze\nżółw;Nosi własną skorupę\ngęś;Ptak, który głośno gęga\n", ISO_8859_2),
            ("кошка\nсобака\nлошадь\n", WINDOWS_1251),
            ("ねこ\nいぬ\nうさぎ\n", SHIFT_JIS),
            ("café\n", WINDOWS_1252),
            ("Title: “Café” – it’s © 2026\nCAT\n", WINDOWS_1252),
            ("Bär\nKäse\nStraße\n", WINDOWS_1252),
            ("niño\naño\n", WINDOWS_1252),
            ("ÉTÉ\nT#T\nÉTÉ\n", WINDOWS_1252),
        ] {
            let decoded = decode(&encoding.encode(text).0).unwrap();
            assert_eq!(decoded.text, text);
            assert!(decoded.warning().unwrap().contains(encoding.name()), "{decoded:?}");
        }
    }

    #[test]
    fn unicode_and_declared_encodings_need_no_guess() {
        let utf16: Vec<u8> = "\u{feff}été\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let expected = Ok(Decoded { text: "été\n".to_owned(), guessed: None });
        for bytes in [&utf16[..], &utf16[2..], "\u{feff}été\r".as_bytes(), b"\xe9t\xe9\n"] {
            assert_eq!(decode_declared(bytes, Some(WINDOWS_1252)), expected);
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        assert_eq!(decode(b"one\ntw\0o\nsix\n"), Err(DecodeError::Binary { line: 2 }));
        assert_eq!(decode(b"\xef\xbb\xbf\xff"), Err(DecodeError::Damaged { encoding: "UTF-8" }));
    }
}
