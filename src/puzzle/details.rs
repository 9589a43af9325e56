//! What a puzzle says about itself.

/// Plain text, without markup. Any field may be empty or hold several lines.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub title: String,
    pub author: String,
    /// The constructor's address, for the head of a manuscript.
    pub contact: String,
    pub copyright: String,
    pub notes: String,
    /// Fields that other formats bring, such as `Editor` and `Date`, kept so that they are written again.
    pub extra: Vec<(String, String)>,
}

impl Details {
    pub(super) fn bytes(&self) -> usize {
        let extra = self.extra.iter().flat_map(|(key, value)| [key, value]);
        [&self.title, &self.author, &self.contact, &self.copyright, &self.notes]
            .into_iter()
            .chain(extra)
            .map(String::len)
            .sum()
    }
}
