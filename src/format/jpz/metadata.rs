//! The fields that Crossword Compiler has.

/// The elements of `metadata`, each with its field.
pub(super) const METADATA: [(&str, &str); 8] = [
    ("title", "title"),
    ("created", "Date"),
    ("creator", "author"),
    ("editor", "Editor"),
    ("copyright", "copyright"),
    ("publisher", "Publisher"),
    ("identifier", "UniqueID"),
    ("description", "notes"),
];
