//! Matching a file's clues with its grid, which a hand edit may have renumbered.

use std::collections::{BTreeSet, HashMap};

use super::clue_lines::{Name, Written};
use super::{Edition, targets};
use crate::format::FormatError;
use crate::format::draft::{MOST_LINKED_SQUARES, too_many};
use crate::puzzle::{Clue, Clues, Direction, Entry, Grid, Labeling, Puzzle, Span, Square};

struct Matcher<'a> {
    grid: &'a Grid,
    labeling: Labeling,
    /// Where each number that has a clue now points.
    homes: HashMap<(Direction, u32), Option<Span>>,
}

pub(super) fn place(
    written: &[Written],
    edition: Edition,
    puzzle: &mut Puzzle,
    warnings: &mut Vec<String>,
) -> Result<(), FormatError> {
    let mut matcher = Matcher { grid: puzzle.grid(), labeling: puzzle.label(), homes: HashMap::new() };
    let homes = matcher.find_homes(written);
    let mut linked = Clues::default();
    let mut linked_squares = 0;
    for (written, &home) in written.iter().zip(&homes) {
        warnings.extend(matcher.report(written, home).map(|note| format!("line {}: {note}", written.line)));
        if let Some(span) = home
            && !written.linked.is_empty()
        {
            let clue = matcher.clue(written, home)?;
            linked_squares += clue.linked.iter().map(|span| span.length).sum::<usize>();
            if linked_squares > MOST_LINKED_SQUARES {
                return Err(too_many(MOST_LINKED_SQUARES, "squares in linked entries"));
            }
            linked.set(span, clue);
        }
    }
    // What "See 6" means depends on the links of other clues, so references are read once all are placed.
    let mut clues = Clues::default();
    for (written, &home) in written.iter().zip(&homes) {
        let mut clue = matcher.clue(written, home)?;
        let numbered = |number, direction| matcher.target(Name::Numbered(direction, number));
        clue.targets = linked.targets_by_number(home, &clue, numbered);
        let listed: Vec<_> = written.targets.iter().map(|&name| matcher.target(name)).collect();
        if let Some(note) = targets::read(&mut clue, &listed, edition, numbered) {
            warnings.push(format!("line {}: {note}", written.line));
        }
        match home {
            Some(span) => clues.set(span, clue),
            None if clue.is_blank() => {}
            None => clues.loose.push(clue),
        }
    }
    puzzle.edit_clues(|old| *old = clues);
    Ok(())
}

impl Matcher<'_> {
    /// The surest claims are met first, and no two clues get the same squares.
    fn find_homes(&mut self, written: &[Written]) -> Vec<Option<Span>> {
        let mut homes = vec![None; written.len()];
        let mut taken = BTreeSet::new();
        let mut claim = |homes: &mut [Option<Span>], find: &dyn Fn(&Written) -> Option<Span>| {
            for (home, written) in homes.iter_mut().zip(written).filter(|(home, _)| home.is_none()) {
                *home = find(written).filter(|&span| taken.insert(span));
            }
        };
        claim(&mut homes, &|written| self.named(written.name).filter(|&span| self.agrees(written, span)));
        if homes.iter().zip(written).any(|(home, written)| home.is_none() && written.name != Name::Nowhere) {
            let answers = self.unique_answers();
            claim(&mut homes, &|written| match written.name {
                Name::Nowhere => None,
                _ => answers.get(&tidy(&written.answer)).copied().flatten(),
            });
            claim(&mut homes, &|written| written.at.filter(|&span| self.labeling.entry(span).is_some()));
            // Where no number has moved, an answer that differs in under half its letters was only edited.
            let is_shifted = homes
                .iter()
                .zip(written)
                .any(|(home, written)| home.is_some() && *home != self.named(written.name));
            claim(&mut homes, &|written| {
                self.named(written.name).filter(|&span| !is_shifted && self.resembles(written, span))
            });
        }
        for (written, &home) in written.iter().zip(&homes) {
            if let Name::Numbered(direction, number) = written.name {
                self.homes.entry((direction, number)).or_insert(home);
            }
        }
        homes
    }

    fn named(&self, name: Name) -> Option<Span> {
        match name {
            Name::Numbered(direction, number) => {
                self.labeling.entry_numbered(number, direction).map(Entry::span)
            }
            Name::Squares(span) => Some(span).filter(|span| self.grid.size().contains(span.end())),
            Name::Nowhere => None,
        }
    }

    fn agrees(&self, written: &Written, span: Span) -> bool {
        let is_same = || {
            let pattern = self.grid.pattern(span, ".");
            pattern == written.answer || pattern == tidy(&written.answer)
        };
        matches!(written.name, Name::Squares(_))
            || (written.at.is_none_or(|at| at == span) && (written.answer.is_empty() || is_same()))
    }

    fn resembles(&self, written: &Written, span: Span) -> bool {
        let old = tidy(&written.answer);
        let new = self.grid.pattern(span, ".");
        let changed =
            old.chars().zip(new.chars()).filter(|&(old, new)| old != new && old != '.' && new != '.').count();
        old.chars().count() == new.chars().count() && 2 * changed < span.length && written.at.is_none()
    }

    /// Each entry with a letter in it, by its text; `None` where several have that text.
    fn unique_answers(&self) -> HashMap<String, Option<Span>> {
        let mut answers = HashMap::new();
        for span in self.labeling.all_entries().map(Entry::span) {
            answers.entry(self.grid.pattern(span, ".")).and_modify(|span| *span = None).or_insert(Some(span));
        }
        answers.retain(|pattern, _| pattern.contains(|c| c != '.'));
        answers
    }

    fn report(&self, written: &Written, home: Option<Span>) -> Option<String> {
        let Some(span) = home else {
            return (written.name != Name::Nowhere).then(|| {
                "this clue has no entry of its own in the grid, and is kept as a detached clue".to_owned()
            });
        };
        let entry = self.labeling.entry(span)?;
        if home != self.named(written.name) {
            Some(format!("this clue's entry is now {entry}, and the clue has moved with it"))
        } else {
            (!self.agrees(written, span))
                .then(|| format!("the grid has other letters at {entry}: check its clue"))
        }
    }

    /// Numbers in the file are those from before any hand edit, so they follow their own clues.
    fn target(&self, name: Name) -> Option<Span> {
        match name {
            Name::Numbered(direction, number) => {
                self.homes.get(&(direction, number)).copied().unwrap_or_else(|| self.named(name))
            }
            _ => self.named(name),
        }
    }

    fn clue(&self, written: &Written, home: Option<Span>) -> Result<Clue, FormatError> {
        let mut clue = written.clue.clone();
        let linked = written
            .linked
            .iter()
            .map(|&name| self.target(name).or_else(|| self.named(name)))
            .collect::<Option<_>>();
        clue.linked = linked.ok_or_else(|| {
            FormatError::at_line(
                written.line,
                "this clue is linked to an entry that the grid lacks: correct its Linked line",
            )
        })?;
        let was_attached = matches!(written.name, Name::Numbered(..));
        let has_changed = home.is_none_or(|span| !self.agrees(written, span));
        if clue.written_for.is_empty() && !was_attached {
            clue.written_for.clone_from(&written.answer);
        } else if clue.written_for.is_empty()
            && has_changed
            && clue.linked.is_empty()
            && !written.answer.contains('.')
        {
            clue.written_for = tidy(&written.answer);
        }
        Ok(clue)
    }
}

/// An answer typed as `ice cream`, as the grid would hold it.
fn tidy(answer: &str) -> String {
    Square::with_text(answer).text().to_owned()
}
