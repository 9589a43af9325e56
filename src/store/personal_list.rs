//! Changing one word in the personal list. People also edit that file by hand, so its other lines keep
//! their bytes, whatever their encodings.

use std::borrow::Cow;

use encoding_rs::{Encoding, WINDOWS_1252};

use crate::text::{self, DecodeError};
use crate::words::{Score, Spelling, written_words};

/// That of the lines which are not UTF-8. A guess could change as lines come and go, and lose a ban.
pub(super) const OLD_ENCODING: &Encoding = WINDOWS_1252;

/// `old` with `typed` given `score`, on a line at the end, or with no line for `typed`.
pub(super) fn with_score(
    old: &[u8],
    typed: &str,
    score: Option<Score>,
    spelling: &Spelling,
) -> Result<Vec<u8>, DecodeError> {
    // UTF-16 cannot be mixed with other encodings, so it loses nothing by becoming UTF-8.
    let old = if old.contains(&0) { Cow::Owned(text::decode(old)?.text.into_bytes()) } else { old.into() };
    let lines = lines(&old);
    let decoded = decoded(&lines)?;
    let word = spelling.normalise(typed);

    let mut new = Vec::with_capacity(old.len());
    let mut written = phrase(typed, spelling);
    let mut note = None;
    for ((bytes, line), own) in lines.iter().zip(&decoded).zip(written_words(&decoded)) {
        match own.filter(|own| spelling.normalise(own) == word) {
            Some(own) => {
                written = written.or_else(|| phrase(own, spelling));
                note = note.or(line.trim_end().splitn(3, ';').nth(2));
            }
            None => new.extend_from_slice(bytes),
        }
    }
    let ending = if old.ends_with(b"\r\n") { "\r\n" } else { "\n" };
    if new.last().is_some_and(|byte| !matches!(byte, b'\n' | b'\r')) {
        new.extend(ending.bytes());
    }
    if let Some(score) = score {
        let note = note.map(|note| format!(";{note}")).unwrap_or_default();
        new.extend(format!("{};{score}{note}{ending}", written.unwrap_or(word)).bytes());
    }
    Ok(new)
}

/// `text` made safe for a line, if it has word breaks to keep.
fn phrase(text: &str, spelling: &Spelling) -> Option<String> {
    let is_safe = |sign: &char| !sign.is_control() && !";:,|\"#/`=".contains(*sign);
    let safe: String = text.chars().filter(is_safe).collect();
    (spelling.words(&safe).len() > 1).then(|| safe.trim().to_owned())
}

/// The lines of `bytes`, with their endings.
fn lines(bytes: &[u8]) -> Vec<&[u8]> {
    let ending = if bytes.contains(&b'\n') { b'\n' } else { b'\r' };
    bytes.split_inclusive(|&byte| byte == ending).collect()
}

/// Each line as text.
fn decoded(lines: &[&[u8]]) -> Result<Vec<String>, DecodeError> {
    lines.iter().map(|line| Ok(text::decode_declared(line, Some(OLD_ENCODING))?.text)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changed(old: &[u8], typed: &str, score: Option<Score>) -> Vec<u8> {
        with_score(old, typed, score, &Spelling::default()).unwrap()
    }

    #[test]
    fn other_lines_keep_their_bytes_in_any_mix_of_encodings() {
        let old = b"\xef\xbb\xbf# mine\r\ncr\xc3\xa8me;60\r\ncaf\xe9;55\r\nbee;50\r\n";
        assert_eq!(changed(old, "ant", Some(0)), [&old[..], b"ANT;0\r\n"].concat());
        assert_eq!(changed(old, "CAFE", None), b"\xef\xbb\xbf# mine\r\ncr\xc3\xa8me;60\r\nbee;50\r\n");
        assert_eq!(changed(b"ant,60\rbee,50", "ant", Some(5)), b"bee,50\nANT;5\n");
    }

    #[test]
    fn a_phrase_keeps_its_breaks_and_its_note() {
        assert_eq!(changed(b"", "#yes; dear", Some(60)), b"yes dear;60\n");
        assert_eq!(changed(b"sea cow;60;a note\n", "SEACOW", Some(20)), b"sea cow;20;a note\n");
    }
}
