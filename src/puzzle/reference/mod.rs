//! References to other entries in a clue, such as "17-Across", "See 6" and "17-, 23- and 40-Across".
//!
//! The text alone says where the *mentions* are, and which are *live* rather than *doubtful*. The grid
//! says which entry each one names when it is written: its *target*. From then on a live mention is
//! rewritten to follow its target. A doubtful one is never changed, and the checks report it if it has a target.

mod find;
mod judge;
mod renumber;
mod tokens;
pub(crate) mod version_1;

use std::ops::Range;

pub(crate) use find::{Mention, find};
pub(super) use renumber::{names, renumber};

use super::{Direction, Entry, Labeling};

/// Words of a clue that follow an entry when numbers change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reference {
    pub entry: Entry,
    /// The bytes of the words in the clue as it is typed.
    pub markup: Range<usize>,
    /// Their bytes in the clue as it is shown, without markup.
    pub plain: Range<usize>,
}

impl Reference {
    pub(super) fn new(mention: Mention, entry: Option<&Entry>) -> Option<Self> {
        let reference = Self { entry: *entry?, markup: mention.markup, plain: mention.plain };
        mention.is_live.then_some(reference)
    }
}

/// The live references in `text`, which is being typed and so goes by today's numbers.
pub(crate) fn live_in(text: &str, labeling: &Labeling) -> Vec<Reference> {
    let reference = |mention: Mention| {
        let mut directions = mention.directions(Direction::Across);
        let entry = directions.find_map(|direction| labeling.entry_numbered(mention.number, direction));
        Reference::new(mention, entry)
    };
    find(text).into_iter().filter_map(reference).collect()
}

impl Mention {
    /// The directions that this may mean, the likelier first, in a clue that runs the `usual` way.
    pub(super) fn directions(&self, usual: Direction) -> impl Iterator<Item = Direction> + Clone + use<> {
        let own = self.direction;
        [usual, usual.other()].into_iter().filter(move |&direction| own.is_none_or(|own| own == direction))
    }
}
