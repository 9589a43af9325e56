//! Rewriting references, each in the style that its author chose.

use std::ops::Range;

use super::find::{Mention, find};
use crate::puzzle::{Direction, Entry};

/// `text` with each live mention naming the entry given for it, and how many of them changed.
/// One with no entry stays as written.
pub(in crate::puzzle) fn renumber(
    text: &str,
    mentions: &[Mention],
    entries: &[Option<Entry>],
) -> Option<(String, usize)> {
    let live = mentions.iter().zip(entries.iter().copied()).filter(|(mention, _)| mention.is_live);
    let live: Vec<(&Mention, Option<Entry>)> = live.collect();
    let has_moved =
        |(mention, entry): &&(&Mention, Option<Entry>)| entry.is_some_and(|it| !names(mention, &it));
    let count = live.iter().filter(has_moved).count();
    if count == 0 {
        return None;
    }
    // "Like 4D" would become "Like 3D", which no longer reads as a reference; "Like 3-Down" does.
    let in_style = rewrite(text, &live, Wording::AsWritten);
    let is_live = |mention: &Mention| mention.is_live;
    let reads_the_same = find(&in_style).iter().map(is_live).eq(mentions.iter().map(is_live));
    let renumbered = if reads_the_same { in_style } else { rewrite(text, &live, Wording::SpeltOut) };
    (renumbered != text).then_some((renumbered, count))
}

/// Whether `mention` has the number of `entry`, and its direction or none.
pub(in crate::puzzle) fn names(mention: &Mention, entry: &Entry) -> bool {
    mention.number == entry.number() && mention.direction.is_none_or(|own| own == entry.direction())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    AsWritten,
    SpeltOut,
}

fn rewrite(text: &str, live: &[(&Mention, Option<Entry>)], wording: Wording) -> String {
    let mut rewritten = String::with_capacity(text.len());
    let mut copied = 0;
    let mut replace = |range: &Range<usize>, with: &str| {
        rewritten.push_str(&text[copied..range.start]);
        rewritten.push_str(with);
        copied = range.end;
    };
    for list in live.chunk_by(|(one, _), (next, _)| one.word == next.word) {
        for (mention, entry) in list {
            if let Some(entry) = entry {
                replace(&mention.digits, &entry.number().to_string());
            }
        }
        let (last, _) = list[list.len() - 1];
        let Some(written) = last.direction else { continue };
        let direction = list.iter().find_map(|(_, entry)| *entry).map_or(written, |entry| entry.direction());
        let word = &text[last.word.clone()];
        if wording == Wording::SpeltOut {
            let hyphen = if last.digits.end == last.word.start { "-" } else { "" };
            let model = if is_plural(word) { "Downs" } else { "Down" };
            replace(&last.word, &format!("{hyphen}{}", word_like(model, direction)));
        } else if direction != written {
            replace(&last.word, &word_like(word, direction));
        }
    }
    rewritten + &text[copied..]
}

fn is_plural(word: &str) -> bool {
    word.eq_ignore_ascii_case("acrosses") || word.eq_ignore_ascii_case("downs")
}

/// The word for `direction`, as short as `model`, and in the same number and case.
fn word_like(model: &str, direction: Direction) -> String {
    let [across, down] = match model.len() {
        1 => ["A", "D"],
        2 => ["Ac", "Dn"],
        _ if is_plural(model) => ["Acrosses", "Downs"],
        _ => ["Across", "Down"],
    };
    let word = if direction == Direction::Across { across } else { down };
    if !model.contains(char::is_uppercase) {
        word.to_lowercase()
    } else if !model.contains(char::is_lowercase) {
        word.to_uppercase()
    } else {
        word.to_owned()
    }
}
