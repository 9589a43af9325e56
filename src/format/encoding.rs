//! Turning the bytes of any text file that people save into a string.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::FormatError;

/// Decodes UTF-8, UTF-16 or Windows-1252, without its byte-order mark and with every line ending as `\n`.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    let text = match Encoding::for_bom(bytes).or_else(|| unmarked_utf16(bytes)) {
        Some((encoding, mark)) => {
            encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]).ok_or_else(|| {
                FormatError::new(format!(
                    "the file is damaged {} text: save it again as UTF-8",
                    encoding.name()
                ))
            })?
        }
        None => str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Into::into),
    };
    let text = if text.contains('\r') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into_owned()
    };
    match text.find('\0') {
        Some(at) => Err(FormatError::at_line(line_of(&text, at), "this is a binary file, not text")),
        None => Ok(text),
    }
}

/// The line, from 1, that holds byte `offset` of `text`.
pub(crate) fn line_of(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// UTF-16 with no mark shows itself by zeros in every second byte, at least at its line ends.
fn unmarked_utf16(bytes: &[u8]) -> Option<(&'static Encoding, usize)> {
    let zeros =
        |first: usize| bytes.iter().take(4096).skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let line_ends = bytes.iter().take(4096).filter(|&&byte| byte == b'\n').count();
    match (zeros(0), zeros(1)) {
        _ if !bytes.len().is_multiple_of(2) => None,
        // A stray zero in 8-bit text.
        (even, odd) if even + odd < line_ends.max(bytes.len().min(8) / 4) => None,
        (even, odd) if odd > 8 * even => Some((UTF_16LE, 0)),
        (even, odd) if even > 8 * odd => Some((UTF_16BE, 0)),
        _ => None,
    }
}
