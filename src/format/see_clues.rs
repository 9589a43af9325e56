//! "See 1-Down": the clue that other programs need for an entry that only continues another's answer.

use std::collections::BTreeMap;

use crate::puzzle::{Clue, Clues, Entry, Labeling, Span, enumeration, reference};

fn text_for(head: &Entry) -> String {
    format!("See {head}")
}

/// Whether `clue` points at `head` just as [`add`] would, and holds nothing else.
pub(super) fn points_at(clue: &Clue, head: &Entry) -> bool {
    let bare = Clue { written_for: String::new(), targets: Vec::new(), ..clue.clone() };
    bare == Clue::new(text_for(head))
}

/// Gives a clue to each continuing entry that has none.
pub(super) fn add(clues: &mut Clues, labeling: &Labeling) {
    for (span, head) in clues.link_heads(labeling) {
        if labeling.entry(span).is_some() {
            clues.placed.entry(span).or_insert_with(|| Clue::new(text_for(&head)));
        }
    }
}

/// Takes away the clues that only repeat a link.
pub(super) fn remove(clues: &mut Clues, labeling: &Labeling) {
    for (span, head) in clues.link_heads(labeling) {
        if clues.get(span).is_some_and(|clue| points_at(clue, &head)) {
            clues.placed.remove(&span);
        }
    }
}

/// Finds the links in a format that has none. "See 1-Down" may also point at a mere partner,
/// so it is a link only where the enumeration of 1-Down counts its squares too.
pub(super) fn link(clues: &mut Clues, labeling: &Labeling) {
    let mut followers: BTreeMap<Span, Vec<Span>> = BTreeMap::new();
    for (&span, clue) in clues.placed.iter().filter(|(_, clue)| clue.text.starts_with("See ")) {
        if let [reference] = &reference::live_in(&clue.text, labeling)[..]
            && points_at(clue, &reference.entry)
        {
            followers.entry(reference.entry.span()).or_default().push(span);
        }
    }
    for (head, followers) in followers {
        let squares = head.length + followers.iter().map(|span| span.length).sum::<usize>();
        if let Some(clue) = clues.placed.get_mut(&head)
            && enumeration::total(enumeration::split(&clue.text).1) == Some(squares)
        {
            clue.linked = followers;
        }
    }
}
