//! Turning the bytes of any text file that people save into a string.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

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
        let name = self.guessed?.name();
        Some(format!("the text is not UTF-8 and was read as {name}: if letters look wrong, save it as UTF-8"))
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
    let mut guessed = None;
    let text = if let Some((encoding, mark)) = Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
        text.ok_or(DecodeError::Damaged { encoding: encoding.name() })?
    } else if let Ok(text) = str::from_utf8(bytes) {
        Cow::Borrowed(text)
    } else {
        let encoding = declared.unwrap_or_else(|| *guessed.insert(guess(bytes)));
        encoding.decode_without_bom_handling(bytes).0
    };
    let text = if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    match text.find('\0') {
        Some(offset) => Err(DecodeError::Binary { line: line_of(&text, offset) }),
        None => Ok(Decoded { text, guessed }),
    }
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
