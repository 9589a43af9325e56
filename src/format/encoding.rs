//! The text of a file, for the readers that have no place for a warning.

use super::FormatError;

pub(crate) fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    Ok(crate::text::decode(bytes)?.text)
}
