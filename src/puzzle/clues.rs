//! Clues, held by the squares of their entries rather than by number, so that no grid edit loses one.

use std::collections::BTreeMap;

use super::markup::{self, Run};
use super::reference::{self, Mention, Reference};
use super::{Direction, Entry, Grid, Labeling, Reshape, Span, enumeration, letters};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clue {
    /// The text, with [`markup`], which may mark its definition. Its live references carry today's numbers.
    pub text: String,
    /// Word lengths without their brackets, such as `4,3`; empty if there are none.
    pub enumeration: String,
    /// The answer that the clue was written for; empty until its entries are first filled.
    pub written_for: String,
    /// Further entries that continue the answer, in order.
    pub linked: Vec<Span>,
    /// The squares that each of [`Clue::mentions`] stands for. They may stop being an entry and become one again;
    /// `None` is a number that named no entry, or squares cut from the grid. Left empty, the numbers decide.
    pub targets: Vec<Option<Span>>,
    /// How the wordplay works, with [`markup`]. It is shown only with the answer.
    pub annotation: String,
    /// Whether the text was supplied by the program, and its user has not yet kept it.
    pub is_draft: bool,
    /// Whether the user has marked the clue to come back to.
    pub is_flagged: bool,
}

impl Clue {
    pub fn new(markup: impl Into<String>) -> Self {
        Self { text: markup.into(), ..Self::default() }
    }

    /// Whether there is nothing to keep.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty()
            && self.enumeration.is_empty()
            && self.linked.is_empty()
            && self.annotation.is_empty()
            && !self.is_flagged
    }

    /// Takes the text and enumeration from `typed`. Keeping a clue vouches for it as it reads now, so it
    /// is no longer a draft, and its answer and references are taken afresh.
    pub fn retype(&mut self, typed: &str) {
        if self.full_text() != typed {
            let (text, lengths) = enumeration::split(typed.trim());
            self.text = text.to_owned();
            self.enumeration = lengths.to_owned();
        }
        self.written_for.clear();
        self.targets.clear();
        self.is_draft = false;
    }

    /// Sets the annotation. References are then read afresh, by today's numbers.
    pub fn annotate(&mut self, markup: &str) {
        if self.annotation != markup {
            self.annotation = markup.to_owned();
            self.targets.clear();
        }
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

    /// The number of letters in the answer to the clue at `span`: linked entries are included, a rebus is
    /// spelt out, and an empty square counts as one.
    pub fn answer_length(&self, span: Span, grid: &Grid) -> usize {
        let squares = self.spans(span).flat_map(Span::positions).filter_map(|position| grid.get(position));
        squares.map(|square| letters(square.text()).count().max(1)).sum()
    }

    /// Whether the answer has changed since the clue at `span` was written.
    pub fn is_stale(&self, span: Span, grid: &Grid) -> bool {
        !self.written_for.is_empty() && self.answer(span, grid).as_ref() != Some(&self.written_for)
    }

    /// The numbers that may name entries: those of the text, then those of the annotation.
    pub fn mentions(&self) -> Vec<Mention> {
        [reference::find(&self.text), reference::find(&self.annotation)].concat()
    }

    /// The words of the text that follow an entry. Their ranges also hold for [`Clue::full_text`] and [`Clue::runs`].
    pub fn live_references(&self, labeling: &Labeling) -> Vec<Reference> {
        let reference = |(mention, target): (Mention, &Option<Span>)| {
            Reference::new(mention, target.and_then(|span| labeling.entry(span)))
        };
        reference::find(&self.text).into_iter().zip(&self.targets).filter_map(reference).collect()
    }

    /// Gives live references today's numbers, and returns how many changed. `by_number` supplies the
    /// targets if the text is new.
    fn follow_references(&mut self, labeling: &Labeling, by_number: impl Fn() -> Vec<Option<Span>>) -> usize {
        let mentions = [reference::find(&self.text), reference::find(&self.annotation)];
        if self.targets.len() != mentions.iter().map(Vec::len).sum::<usize>() {
            self.targets = by_number();
        }
        let mut entries = self.targets.iter().map(|target| labeling.entry((*target)?).copied());
        let mut rewritten = 0;
        for (text, mentions) in [&mut self.text, &mut self.annotation].into_iter().zip(mentions) {
            let entries: Vec<_> = entries.by_ref().take(mentions.len()).collect();
            if let Some((renumbered, count)) = reference::renumber(text, &mentions, &entries) {
                *text = renumbered;
                rewritten += count;
            }
        }
        rewritten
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

    /// Every clue, attached or not.
    pub fn all(&self) -> impl Iterator<Item = &Clue> {
        self.placed.values().chain(&self.loose)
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

    /// What each mention in `clue`, which is at `span` or loose, names when `numbered` finds the entries.
    pub fn targets_by_number(
        &self,
        span: Option<Span>,
        clue: &Clue,
        numbered: impl Fn(u32, Direction) -> Option<Span>,
    ) -> Vec<Option<Span>> {
        // Only cryptic clues refer to entries by a number alone, and they have enumerations.
        let is_cryptic = || !clue.enumeration.is_empty() || !enumeration::split(&clue.text).1.is_empty();
        let is_continued_here =
            |head: &Span| self.get(*head).zip(span).is_some_and(|(head, span)| head.linked.contains(&span));
        let target = |mention: &Mention| {
            if mention.direction.is_none() && !mention.is_live && !is_cryptic() {
                return None;
            }
            let directions = mention.directions(span.map_or(Direction::Across, |span| span.direction));
            let mut candidates = directions.filter_map(|direction| numbered(mention.number, direction));
            candidates.clone().find(is_continued_here).or_else(|| candidates.next())
        };
        clue.mentions().iter().map(target).collect()
    }

    /// What each mention in `clue` would name if it were typed today.
    pub fn targets_today(&self, span: Option<Span>, clue: &Clue, labeling: &Labeling) -> Vec<Option<Span>> {
        let numbered = |number, direction| labeling.entry_numbered(number, direction).map(Entry::span);
        self.targets_by_number(span, clue, numbered)
    }

    /// These clues with their references and remembered answers up to date, and how many references
    /// were rewritten. Following the same grid again changes nothing.
    pub(super) fn following(&self, grid: &Grid, labeling: &Labeling) -> (Self, usize) {
        let mut clues = self.clone();
        let mut rewritten = 0;
        for ((&span, clue), old) in clues.placed.iter_mut().zip(self.placed.values()) {
            if clue.written_for.is_empty() && labeling.entry(span).is_some() {
                clue.written_for = clue.answer(span, grid).unwrap_or_default();
            }
            rewritten += clue.follow_references(labeling, || self.targets_today(Some(span), old, labeling));
        }
        for (clue, old) in clues.loose.iter_mut().zip(&self.loose) {
            rewritten += clue.follow_references(labeling, || self.targets_today(None, old, labeling));
        }
        (clues, rewritten)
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
        let bytes = |clue: &Clue| {
            size_of::<(Span, Clue)>() + clue.text.len() + clue.annotation.len() + clue.written_for.len()
        };
        self.all().map(bytes).sum()
    }
}
