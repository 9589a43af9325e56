//! A list that has been cut into rows and fields.

pub(super) struct Table {
    pub separator: Separator,
    pub rows: Vec<Row>,
}

/// What parted the fields of each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// A spreadsheet's delimiter, any number of times. A workbook's cells count as parted by tabs.
    Delimiter(char),
    /// A mark such as a colon or a dash, once at most.
    Pair,
    /// The space after the first word.
    FirstSpace,
}

/// A line of the list in its fields.
pub(super) struct Row {
    /// From 1.
    pub line: usize,
    pub fields: Vec<String>,
    /// Whether it had a bullet or a number.
    pub is_marked: bool,
    /// Whether a blank line or a rule follows.
    pub is_set_apart: bool,
}

impl Row {
    pub fn field(&self, column: usize) -> &str {
        self.fields.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(String::as_str).filter(|field| !field.is_empty())
    }
}

/// Whether more than half of `items` pass `test`.
pub(super) fn most<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().filter(|item| test(item)).count() * 2 > items.len()
}

pub(super) fn has_letters(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// Whether `word`, in any case, is among the `names`, which spaces part.
pub(super) fn is_one_of(word: &str, names: &str) -> bool {
    let word = word.to_lowercase();
    names.split_whitespace().any(|name| name == word)
}

/// `text` with one space between its words, and none around them.
pub(super) fn single_spaced(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
