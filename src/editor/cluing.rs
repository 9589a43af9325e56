//! Writing clues: the commands of the clue editor and the clue list, links, and detached clues.

use super::Editor;
use super::overlay::{ClueDraft, Item, Menu, Prompt};
use crate::puzzle::{Clue, Clues, Entry, Span};

/// Where a clue is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Home {
    Placed(Span),
    Loose(usize),
}

impl Home {
    pub fn take(self, clues: &mut Clues) -> Option<Clue> {
        match self {
            Self::Placed(span) => clues.placed.remove(&span),
            Self::Loose(index) => (index < clues.loose.len()).then(|| clues.loose.remove(index)),
        }
    }

    /// Moves the clue here to `span`. One already there is kept loose.
    pub fn move_to(self, span: Span, clues: &mut Clues) {
        if let Some(clue) = self.take(clues) {
            clues.loose.extend(clues.placed.insert(span, Clue { linked: Vec::new(), ..clue }));
        }
    }
}

impl Editor {
    pub fn clue_of(&self, entry: &Entry) -> Option<&Clue> {
        self.puzzle.clues().get(entry.span())
    }

    pub fn is_stale(&self, entry: &Entry) -> bool {
        self.clue_of(entry).is_some_and(|clue| clue.is_stale(entry.span(), self.grid()))
    }

    pub fn needs_clue(&self, entry: &Entry) -> bool {
        self.clue_of(entry).is_none_or(|clue| clue.text.is_empty()) && self.link_head(entry).is_none()
    }

    /// A clue that was written for `entry`'s answer when that stood somewhere else.
    pub fn offered_clue(&self, entry: &Entry) -> Option<&Clue> {
        self.offer_for(entry).map(|(_, clue)| clue)
    }

    fn offer_for(&self, entry: &Entry) -> Option<(Home, &Clue)> {
        let answer = entry.answer(self.grid()).filter(|_| self.needs_clue(entry) || self.is_stale(entry))?;
        let is_free = |home: Home| match home {
            Home::Placed(span) => {
                span != entry.span() && self.labeling.entry(span).is_none_or(|entry| self.is_stale(entry))
            }
            Home::Loose(_) => true,
        };
        self.homes().find(|(home, clue)| clue.written_for == answer && is_free(*home))
    }

    fn homes(&self) -> impl Iterator<Item = (Home, &Clue)> {
        let clues = self.puzzle.clues();
        let placed = clues.placed.iter().map(|(span, clue)| (Home::Placed(*span), clue));
        placed.chain(clues.loose.iter().enumerate().map(|(index, clue)| (Home::Loose(index), clue)))
    }

    /// The entry under the cursor, or the one whose clue it shares. Complains if there is none.
    fn clued_entry(&mut self) -> Option<Entry> {
        let entry = self.nearest_entry();
        match entry {
            Some(entry) => self.cursor.direction = entry.direction(),
            None => self.complain("There is no entry here. Tab goes to the next one."),
        }
        entry.map(|entry| self.link_head(&entry).filter(|_| self.clue_of(&entry).is_none()).unwrap_or(entry))
    }

    pub(super) fn edit_clue(&mut self) {
        if let Some(entry) = self.clued_entry() {
            let offer = self.offer_for(&entry);
            let text =
                offer.map(|(_, clue)| clue).or(self.clue_of(&entry)).map(Clue::full_text).unwrap_or_default();
            self.show(ClueDraft::new(entry, &text, offer.map(|(home, _)| home)));
        }
    }

    pub(super) fn delete_clue(&mut self) {
        if let Some(entry) = self.clued_entry() {
            self.change("deletion of a clue", |puzzle| {
                puzzle.edit_clues(|clues| clues.set(entry.span(), Clue::default()))
            });
        }
    }

    pub(super) fn next_unclued(&mut self) {
        self.go_to_unclued();
    }

    /// Goes on to an entry whose clue is missing or stale, and says whether there is one.
    pub(super) fn go_to_unclued(&mut self) -> bool {
        let next =
            self.entries_onward().find(|entry| self.needs_clue(entry) || self.is_stale(entry)).copied();
        match next {
            Some(entry) => self.go_to_span(entry.span()),
            None => self.inform("Every entry has its clue."),
        }
        next.is_some()
    }

    pub(super) fn switch_clue_list(&mut self) {
        self.shows_clue_list ^= true;
        self.anchor = None;
        match self.nearest_entry() {
            Some(entry) => self.cursor.direction = entry.direction(),
            None if self.shows_clue_list => self.next_entry(),
            None => {}
        }
    }

    /// Moves through the clue list, stopping at its ends.
    pub(super) fn step_in_list(&mut self, steps: isize) {
        let entries: Vec<_> = self.labeling.all_entries().copied().collect();
        let here = entries.iter().position(|entry| Some(*entry) == self.entry()).unwrap_or(0);
        if let Some(entry) = entries.get(here.saturating_add_signed(steps)).or(entries.last()) {
            self.go_to_span(entry.span());
        }
    }

    pub(super) fn ask_for_links(&mut self) {
        let Some(head) = self.clued_entry() else { return };
        let linked = self
            .clue_of(&head)
            .into_iter()
            .flat_map(|clue| &clue.linked)
            .filter_map(|&span| self.labeling.entry(span));
        let names: Vec<_> =
            linked.map(|entry| format!("{}{}", entry.number(), entry.direction().initial())).collect();
        let advice =
            "The entries that continue its answer, in order, such as 5D, 12A. Leave it empty to unlink.";
        self.show(
            Prompt::new(format!("Link to {head}"), advice, move |editor, names| editor.link(head, names))
                .holding(&names.join(", ")),
        );
    }

    fn link(&mut self, head: Entry, names: &str) -> Result<(), String> {
        let mut linked = Vec::new();
        // Each name begins with its number, whatever separates it from the last.
        let starts: Vec<_> = names
            .char_indices()
            .filter(|&(at, c)| {
                at == 0 || (c.is_ascii_digit() && !names[..at].ends_with(|c: char| c.is_ascii_digit()))
            })
            .map(|(at, _)| at)
            .chain([names.len()])
            .collect();
        for name in starts
            .windows(2)
            .map(|ends| names[ends[0]..ends[1]].trim_matches([' ', ',', '/', ';']))
            .filter(|name| !name.is_empty())
        {
            let entry = self.entry_named(name)?;
            if entry == head
                || linked.contains(&entry.span())
                || self.link_head(&entry).is_some_and(|other| other != head)
            {
                return Err(format!("{entry} is already part of an answer."));
            }
            linked.push(entry.span());
        }
        let clue =
            Clue { linked, written_for: String::new(), ..self.clue_of(&head).cloned().unwrap_or_default() };
        self.change("link", |puzzle| puzzle.edit_clues(|clues| clues.set(head.span(), clue)));
        Ok(())
    }

    pub(super) fn choose_detached_clue(&mut self) {
        if let Some(entry) = self.clued_entry() {
            self.list_detached(format!("Use a detached clue for {entry}"), move |editor, home| {
                editor.change("move of a clue", |puzzle| {
                    puzzle.edit_clues(|clues| home.move_to(entry.span(), clues))
                });
            });
        }
    }

    pub(super) fn choose_clue_to_discard(&mut self) {
        self.list_detached("Delete a detached clue".to_owned(), |editor, home| {
            editor.change("deletion of a clue", |puzzle| puzzle.edit_clues(|clues| drop(home.take(clues))));
        });
    }

    fn list_detached(&mut self, title: String, choose: impl Fn(&mut Self, Home) + Copy + 'static) {
        let detached = self
            .homes()
            .filter(|(home, _)| !matches!(home, Home::Placed(span) if self.labeling.entry(*span).is_some()));
        let items: Vec<_> = detached
            .map(|(home, clue)| {
                Item::new(clue.plain(), move |editor| choose(editor, home)).detail(&clue.written_for)
            })
            .collect();
        if items.is_empty() {
            self.inform("Every clue has its entry.")
        } else {
            self.show(Menu::filtered(title, items))
        }
    }
}
