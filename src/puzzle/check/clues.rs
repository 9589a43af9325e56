//! The checks of clues: missing, stale, detached, flagged, repeated, pointing nowhere, miscounted or giving an answer away.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::collections::{BTreeMap, BTreeSet};

use super::answers::{Answers, FastMap};
use super::finding::{Report, brief, listed};
use super::giveaway::Finder;
use super::{Checking, Level, Profile, Rule};
use crate::puzzle::reference::{self, Mention, version_1};
use crate::puzzle::{Clue, Entry, Grid, Labeling, Position, Puzzle, Span, enumeration};
use crate::text::counted;

/// An entry with its clue.
#[derive(Clone, Copy)]
struct Clued<'a> {
    entry: &'a Entry,
    /// The entry's own answer, or `""`.
    answer: &'a str,
    clue: &'a Clue,
}

pub(super) fn check(
    puzzle: &Puzzle,
    labeling: &Labeling,
    answers: &Answers,
    profile: &Profile,
    report: &mut Report,
) {
    let grid = puzzle.grid();
    let clues = puzzle.clues();
    let link_heads = clues.link_heads(labeling);
    let continued = LazyCell::new(|| continued_numbers(puzzle));
    let mut finder = None;
    let mut missing = Vec::new();
    let mut drafts = Vec::new();
    let mut all_clued = Vec::new();
    // Clues and entries sort alike, so one pass pairs them.
    let mut placed = clues.placed.iter().peekable();
    for (entry, answer) in answers.all() {
        while placed.next_if(|(span, _)| **span < entry.span()).is_some() {}
        let clue = placed.next_if(|(span, _)| **span == entry.span()).map(|(_, clue)| clue);
        if clue.is_none_or(|clue| clue.text.trim().is_empty()) && !link_heads.contains_key(&entry.span()) {
            missing.push(entry);
        }
        let Some(clue) = clue else { continue };
        if clue.is_draft {
            drafts.push(entry);
        }
        let clued = Clued { entry, answer, clue };
        all_clued.push(clued);
        if clue.is_flagged {
            report.add(Rule::FlaggedClue, Level::Warning, clued.squares(), || {
                format!("the clue of {entry} is flagged")
            });
        }
        clued.check_references(labeling, report);
        if clued.check_links(labeling, report) {
            clued.check_answer(grid, report);
            clued.check_enumeration(grid, || continued.contains(&entry.number()), report);
        }
        for &given in &finder.get_or_insert_with(|| Finder::new(answers)).given_away(clue, entry.span()) {
            clued.report_giveaway(given, grid, report);
        }
    }
    report_unwritten(Rule::MissingClue, "missing clue", &missing, report);
    report_unwritten(Rule::DraftClue, "draft clue", &drafts, report);
    all_clued.retain(|clued| clued.has_wording());
    report_repeats(&all_clued, report);
    if profile.checking == Checking::Half {
        report_missing_enumerations(&all_clued, report);
    }
    report_detached(puzzle, labeling, report);
}

impl Clued<'_> {
    fn squares(self) -> impl Iterator<Item = Position> + use<> {
        self.entry.span().positions()
    }

    /// Whether the clue says more than "See 4", or the dash of an entry that is left unclued.
    fn has_wording(self) -> bool {
        self.clue.text.contains(char::is_alphanumeric) && number_to_see(self.clue).is_none()
    }

    fn check_references(self, labeling: &Labeling, report: &mut Report) {
        if self.clue.targets.is_empty() {
            return;
        }
        let in_text = reference::find(&self.clue.text).len();
        for (index, (mention, &target)) in self.clue.mentions().iter().zip(&self.clue.targets).enumerate() {
            let text = if index < in_text { &self.clue.text } else { &self.clue.annotation };
            match (mention.is_live, target.and_then(|span| labeling.entry(span))) {
                (true, None) if target.is_none() && may_be_something_else(mention, text) => {
                    self.report_unmatched(&text[mention.markup.clone()], report)
                }
                (true, None) => self.report_broken(mention, target.is_some(), labeling, report),
                (false, Some(meant)) => {
                    self.report_doubtful(&text[mention.markup.clone()], mention, meant, report)
                }
                (true, Some(_)) | (false, None) => {}
            }
        }
    }

    fn report_broken(self, mention: &Mention, was_an_entry: bool, labeling: &Labeling, report: &mut Report) {
        // A "34D" that is not known to have been an entry may be a size or a seat.
        let level = if !was_an_entry && mention.word.len() <= 1 { Level::Warning } else { Level::Error };
        let number_is_taken = mention
            .directions(self.entry.direction())
            .any(|direction| labeling.entry_numbered(mention.number, direction).is_some());
        report.add(Rule::BrokenReference, level, self.squares(), || {
            let direction = mention.direction.map(|direction| format!("-{direction}")).unwrap_or_default();
            let named = format!("{}{direction}", mention.number);
            if number_is_taken {
                format!("{} refers to a former {named}, not today's", self.entry)
            } else {
                format!("{} refers to {named}, which does not exist", self.entry)
            }
        });
    }

    fn report_unmatched(self, words: &str, report: &mut Report) {
        report.add(Rule::DoubtfulReference, Level::Warning, self.squares(), || {
            format!(
                "{}: \"{words}\" names no entry: correct it, or write {{\\{words}\\}} if it is none",
                self.entry
            )
        });
    }

    fn report_doubtful(self, words: &str, mention: &Mention, meant: &Entry, report: &mut Report) {
        report.add(Rule::DoubtfulReference, Level::Warning, self.squares(), || {
            let entry = self.entry;
            if reference::names(mention, meant) {
                format!("{entry}: write \"{words}\" as {meant}, or as {{\\{words}\\}} if it is no entry")
            } else {
                format!("{entry}: \"{words}\" was not renumbered, and may mean {meant}")
            }
        });
    }

    /// Returns whether every link holds. If not, there is no answer to check.
    fn check_links(self, labeling: &Labeling, report: &mut Report) -> bool {
        let broken = self.clue.linked.iter().find(|&&span| labeling.entry(span).is_none());
        if let Some(span) = broken {
            report.add(Rule::BrokenLink, Level::Error, self.squares(), || {
                format!("{} is linked to a lost entry at {}", self.entry, span.start)
            });
        }
        broken.is_none()
    }

    /// An answer that is being retyped is only unfilled; the clue may yet fit it.
    fn check_answer(self, grid: &Grid, report: &mut Report) {
        let Self { entry, answer, clue } = self;
        if clue.written_for == answer && clue.linked.is_empty() {
            return;
        }
        if let Some(now) = clue.answer(entry.span(), grid).filter(|_| clue.is_stale(entry.span(), grid)) {
            report.add(Rule::StaleClue, Level::Warning, self.squares(), || {
                format!("{entry} is {} but was clued as {}", brief(&now), brief(&clue.written_for))
            });
        }
    }

    fn check_enumeration(self, grid: &Grid, is_continued: impl Fn() -> bool, report: &mut Report) {
        let Self { entry, clue, .. } = self;
        // Formats with no field for an enumeration leave it in the text.
        let is_in_text = clue.enumeration.is_empty();
        let lengths = if is_in_text { enumeration::split(&clue.text).1 } else { &clue.enumeration };
        let Some(total) = enumeration::total(lengths) else { return };
        let letters = clue.answer_length(entry.span(), grid);
        if total == letters || (total > letters && clue.linked.is_empty() && is_continued()) {
            return;
        }
        // Some setters count a rebus as one, so as to hide it.
        let counts_squares = total == clue.spans(entry.span()).map(|span: Span| span.length).sum::<usize>();
        let level = if is_in_text || counts_squares { Level::Warning } else { Level::Error };
        report.add(Rule::WrongEnumeration, level, self.squares(), || {
            format!("{entry} has {letters} letters, but its clue says ({})", brief(lengths))
        });
    }

    fn report_giveaway(self, given: &Entry, grid: &Grid, report: &mut Report) {
        report.add(Rule::AnswerInClue, Level::Warning, self.squares(), || {
            let answer = brief(&given.answer(grid).unwrap_or_default());
            if self.clue.spans(self.entry.span()).any(|own| own == given.span()) {
                format!("the clue of {} contains its own answer, {answer}", self.entry)
            } else {
                format!("the clue of {} contains {answer}, which is {given}", self.entry)
            }
        });
    }
}

/// Whether `mention` is in one of the looser forms, such as "7 Ac." or "9-Acrosses", which should not fail a
/// puzzle unless it once named an entry. [`Clued::report_broken`] allows for "34D" and "See 6" itself.
fn may_be_something_else(mention: &Mention, text: &str) -> bool {
    let is_counted = version_1::counted(text).iter().any(|counted| counted.start == mention.digits.start);
    mention.word.len() > 1 && !is_counted
}

/// The numbers in clues such as "See 5", which is how formats without links continue an answer.
fn continued_numbers(puzzle: &Puzzle) -> BTreeSet<u32> {
    puzzle.clues().placed.values().filter_map(number_to_see).collect()
}

fn number_to_see(clue: &Clue) -> Option<u32> {
    let rest = clue.text.strip_prefix("See ").or_else(|| clue.text.strip_prefix("see "))?;
    rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}

/// Reports each clue that is used twice, whatever its case, styles and enumeration.
fn report_repeats(all_clued: &[Clued<'_>], report: &mut Report) {
    let mut first_uses: FastMap<String, usize> =
        FastMap::with_capacity_and_hasher(all_clued.len(), Default::default());
    let mut repeats: BTreeMap<usize, Vec<&Entry>> = BTreeMap::new();
    for (place, Clued { entry, clue, .. }) in all_clued.iter().enumerate() {
        let text = if clue.text.contains('{') { Cow::from(clue.plain()) } else { Cow::from(&clue.text) };
        let first = *first_uses.entry(enumeration::split(&text).0.trim().to_lowercase()).or_insert(place);
        if first != place {
            repeats.entry(first).or_insert_with(|| vec![all_clued[first].entry]).push(entry);
        }
    }
    for (first, entries) in repeats {
        let squares: BTreeSet<Position> = entries.iter().flat_map(|entry| entry.span().positions()).collect();
        report.add(Rule::RepeatedClue, Level::Warning, squares, || {
            format!("\"{}\" clues {}", brief(&all_clued[first].clue.plain()), listed(&entries))
        });
    }
}

fn report_missing_enumerations(all_clued: &[Clued<'_>], report: &mut Report) {
    let lacks_one = |clue: &Clue| clue.enumeration.is_empty() && enumeration::split(&clue.text).1.is_empty();
    let missing: Vec<&Entry> =
        all_clued.iter().filter(|clued| lacks_one(clued.clue)).map(|clued| clued.entry).collect();
    report_unwritten(Rule::MissingEnumeration, "missing enumeration", &missing, report);
}

fn report_unwritten(rule: Rule, noun: &str, entries: &[&Entry], report: &mut Report) {
    let mut starts: Vec<_> = entries.iter().map(|entry| entry.start()).collect();
    starts.sort();
    starts.dedup();
    if !entries.is_empty() {
        report.add(rule, Level::Warning, starts, || {
            format!("{}: {}", counted(entries.len(), noun), listed(entries))
        });
    }
}

fn report_detached(puzzle: &Puzzle, labeling: &Labeling, report: &mut Report) {
    let mut detached = puzzle.clues().detached(labeling);
    let Some((_, first)) = detached.next() else { return };
    report.add(Rule::DetachedClue, Level::Warning, [], || {
        let text = brief(&first.plain());
        match detached.count() {
            0 => format!("1 clue has lost its entry: \"{text}\""),
            others => format!("{} clues have lost their entries, such as \"{text}\"", others + 1),
        }
    });
}
