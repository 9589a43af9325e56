//! Clues, held by the squares of their entries rather than by number, so that no grid edit loses one.

use std::collections::BTreeMap;

use super::markup::{self, Run};
use super::reference::{self, Mention};
use super::{Entry, Grid, Labeling, Reshape, Span};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clue {
    /// The text, with [`markup`]. Its mentions carry today's numbers.
    pub text: String,
    /// Word lengths without their brackets, such as `4,3`; empty if there are none.
    pub enumeration: String,
    /// The answer that the clue was written for; empty until its entries are first filled.
    pub written_for: String,
    /// Further entries that continue the answer, in order.
    pub linked: Vec<Span>,
    /// The squares that each mention in `text` stands for. They may stop being an entry and become one again;
    /// `None` is a number that named no entry, or squares cut from the grid. Left empty, the numbers decide.
    pub targets: Vec<Option<Span>>,
}

impl Clue {
    pub fn new(markup: impl Into<String>) -> Self {
        Self { text: markup.into(), ..Self::default() }
    }

    /// Whether there is nothing to keep.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.enumeration.is_empty() && self.linked.is_empty()
    }

    /// The text without markup or enumeration.
    pub fn plain(&self) -> String {
        markup::plain(&self.text)
    }

    /// The markup followed by any enumeration, as the clue is typed and printed.
    pub fn full_text(&self) -> String {
        match (self.text.as_str(), self.enumeration.as_str()) {
            (text, "") => text.to_owned(),
            ("", lengths) => format!("({lengths})"),
            (text, lengths) => format!("{text} ({lengths})"),
        }
    }

    /// [`Clue::full_text`] in its styles.
    pub fn runs(&self) -> Vec<Run> {
        markup::parse(&self.full_text())
    }

    /// The clue's own `span`, then those linked to it.
    pub fn spans(&self, span: Span) -> impl Iterator<Item = Span> {
        std::iter::once(span).chain(self.linked.iter().copied())
    }

    /// What the clue at `span` and its linked entries spell now, once they are filled.
    pub fn answer(&self, span: Span, grid: &Grid) -> Option<String> {
        self.spans(span).map(|span| grid.answer(span)).collect()
    }

    /// Whether the answer has changed since the clue at `span` was written.
    pub fn is_stale(&self, span: Span, grid: &Grid) -> bool {
        !self.written_for.is_empty() && self.answer(span, grid).as_ref() != Some(&self.written_for)
    }

    /// Each mention in the text, with the entry that it stands for unless that is missing.
    pub fn references(&self, labeling: &Labeling) -> Vec<(Mention, Option<Entry>)> {
        let entry = |target: &Option<Span>| labeling.entry((*target)?).copied();
        reference::find(&self.text).into_iter().zip(self.targets.iter().map(entry)).collect()
    }

    /// Binds new mentions to their entries, and gives bound ones today's numbers.
    fn follow_references(&mut self, labeling: &Labeling) {
        let mentions = reference::find(&self.text);
        if self.targets.len() != mentions.len() {
            let named = |mention: &Mention| {
                labeling.entry_numbered(mention.number, mention.direction).map(Entry::span)
            };
            self.targets = mentions.iter().map(named).collect();
        }
        let entries: Vec<_> = self.targets.iter().map(|target| labeling.entry((*target)?).copied()).collect();
        self.text = reference::renumber(&self.text, &mentions, &entries);
    }
}

/// All the clues of a puzzle. A clue is *attached* while its span is an entry, and otherwise *detached*.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clues {
    /// None is blank, and each span lies on the grid and has two squares or more.
    pub placed: BTreeMap<Span, Clue>,
    /// Detached clues whose squares were cut from the grid.
    pub loose: Vec<Clue>,
}

impl Clues {
    pub fn is_empty(&self) -> bool {
        self.placed.is_empty() && self.loose.is_empty()
    }

    pub fn get(&self, span: Span) -> Option<&Clue> {
        self.placed.get(&span)
    }

    /// Puts `clue` at `span`; a blank one removes what is there.
    pub fn set(&mut self, span: Span, clue: Clue) {
        if clue.is_blank() {
            self.placed.remove(&span);
        } else {
            self.placed.insert(span, clue);
        }
    }

    /// The clues that have no entry now, each with the span that it waits for if it has one.
    pub fn detached<'a>(&'a self, labeling: &Labeling) -> impl Iterator<Item = (Option<Span>, &'a Clue)> {
        let waiting = self.placed.iter().filter(|(span, _)| labeling.entry(**span).is_none());
        waiting.map(|(span, clue)| (Some(*span), clue)).chain(self.loose.iter().map(|clue| (None, clue)))
    }

    /// For each entry that continues another's answer, the entry that holds their clue.
    pub fn link_heads(&self, labeling: &Labeling) -> BTreeMap<Span, Entry> {
        let heads = self.placed.iter().filter_map(|(span, clue)| Some((*labeling.entry(*span)?, clue)));
        heads.flat_map(|(head, clue)| clue.linked.iter().map(move |&span| (span, head))).collect()
    }

    /// Brings references and remembered answers up to date. A second call changes nothing.
    pub(super) fn follow(&mut self, grid: &Grid, labeling: &Labeling) {
        for (&span, clue) in &mut self.placed {
            if clue.written_for.is_empty() && labeling.entry(span).is_some() {
                clue.written_for = clue.answer(span, grid).unwrap_or_default();
            }
        }
        for clue in self.placed.values_mut().chain(&mut self.loose) {
            clue.follow_references(labeling);
        }
    }

    /// Moves every span as `reshape` moved the squares of `old`. An entry that grew, shrank or merged
    /// keeps its clue; where two claim one entry, the later is kept loose.
    pub(super) fn reshape(&mut self, reshape: Reshape, old: &Grid, before: &Labeling, after: &Labeling) {
        let carry = |span: Span| {
            if before.entry(span).is_none() {
                return reshape.carry(span, old.size());
            }
            let square = span.positions().find_map(|position| reshape.destination(position, old.size()))?;
            after.entry_at(square, reshape.turn(span.direction)).map(Entry::span)
        };
        // Attached clues go first, so that they win a contested entry.
        let (attached, waiting): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.placed).into_iter().partition(|(span, _)| before.entry(*span).is_some());
        for (span, clue) in attached.into_iter().chain(waiting) {
            match carry(span).filter(|span| !self.placed.contains_key(span)) {
                Some(span) => self.set(span, clue),
                None => self.loose.push(clue),
            }
        }
        for clue in self.placed.values_mut().chain(&mut self.loose) {
            clue.linked = clue.linked.iter().filter_map(|&span| carry(span)).collect();
            for target in &mut clue.targets {
                *target = target.and_then(carry);
            }
        }
        self.placed.retain(|_, clue| !clue.is_blank());
        self.loose.retain(|clue| !clue.is_blank());
    }

    /// Moves the spans that `moved` gives a new place. A clue that was there is kept loose.
    pub(super) fn rearrange(&mut self, moved: impl Fn(Span) -> Option<Span>) {
        let carried: Vec<_> = self.placed.extract_if(.., |&span, _| moved(span).is_some()).collect();
        for (span, clue) in carried {
            self.loose.extend(self.placed.insert(moved(span).unwrap_or(span), clue));
        }
        for clue in self.placed.values_mut().chain(&mut self.loose) {
            for span in clue.linked.iter_mut().chain(clue.targets.iter_mut().flatten()) {
                *span = moved(*span).unwrap_or(*span);
            }
        }
    }

    pub(super) fn bytes(&self) -> usize {
        let bytes = |clue: &Clue| size_of::<(Span, Clue)>() + clue.text.len() + clue.written_for.len();
        self.placed.values().chain(&self.loose).map(bytes).sum()
    }
}
