//! Millions of short strings in little more memory than their text.

use std::ops::Index;

/// A list of strings, kept end to end. Together they must be under 4 GB.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strings {
    text: String,
    ends: Vec<u32>,
}

/// The text grows by one part in this many. Doubling could leave hundreds of megabytes unused.
const GROWTH_DIVISOR: usize = 8;

impl Strings {
    pub fn push(&mut self, string: &str) {
        if self.text.capacity() < self.text.len() + string.len() {
            self.text.reserve_exact(string.len() + self.text.len() / GROWTH_DIVISOR);
        }
        self.text.push_str(string);
        self.ends.push(u32::try_from(self.text.len()).expect("callers limit their lists to far less"));
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The length of all the strings together.
    pub fn bytes(&self) -> usize {
        self.text.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| &self[index])
    }
}

impl Index<usize> for Strings {
    type Output = str;

    fn index(&self, index: usize) -> &str {
        let start = if index == 0 { 0 } else { self.ends[index - 1] };
        &self.text[start as usize..self.ends[index] as usize]
    }
}

impl<T: AsRef<str>> FromIterator<T> for Strings {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut strings = Self::default();
        for item in items {
            strings.push(item.as_ref());
        }
        strings
    }
}
