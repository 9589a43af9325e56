//! Words that come twice in different forms: in two entries, or in an entry and a clue.

use std::collections::{BTreeSet, HashMap};

use crate::puzzle::check::{Level, Report, Rule, brief, is_telling_word, naming};
use crate::puzzle::{Clue, Entry, Grid, Labeling, Puzzle};
use crate::words::{Lexicon, related};

pub(super) fn check_entries(grid: &Grid, labeling: &Labeling, lexicon: &Lexicon, report: &mut Report) {
    // The words that a theme repeats are its point, and its answers are locked.
    let is_locked = |entry: &Entry| entry.span().positions().all(|at| grid[at].is_locked());
    let name = |entry: &Entry| format!("{entry} {}", brief(&entry.answer(grid).unwrap_or_default()));
    for related::Pair { first, second, .. } in related::pairs(grid, labeling, lexicon) {
        if is_locked(&first) && is_locked(&second) {
            continue;
        }
        let squares: BTreeSet<_> = first.span().positions().chain(second.span().positions()).collect();
        report.add(Rule::RelatedEntries, Level::Warning, squares, || {
            format!("{} is related to {}", name(&first), name(&second))
        });
    }
}

/// A word of a clue that is a form of some answer.
struct Echo {
    clued: Entry,
    word: String,
    answer: String,
}

/// Finds forms of answers in clues. The answers themselves are found with no list, by the checks of the puzzle.
pub(super) fn check_clues(puzzle: &Puzzle, labeling: &Labeling, lexicon: &Lexicon, report: &mut Report) {
    if puzzle.clues().is_empty() {
        return;
    }
    let grid = puzzle.grid();
    let answers = answers_by_stem(grid, labeling, lexicon);
    let mut echoes = Vec::new();
    for &entry in labeling.all_entries() {
        let Some(clue) = puzzle.clues().get(entry.span()) else { continue };
        let words = words_of(clue, lexicon);
        let own = lexicon.spelling().normalise(&clue.answer(entry.span(), grid).unwrap_or_default());
        if let Some(word) = form_of(&own, &words, lexicon) {
            report.add(Rule::AnswerInClue, Level::Warning, entry.span().positions(), || {
                format!("the clue of {entry} has {}, which gives away {}", brief(word), brief(&own))
            });
        }
        for word in words.iter().filter(|word| is_telling_word(word)) {
            if let Some(answer) = main_stem(word, lexicon).and_then(|stem| answers.get(&stem))
                && *answer != own
                && !words.contains(answer)
            {
                echoes.push(Echo { clued: entry, word: brief(word), answer: brief(answer) });
            }
        }
    }
    report_echoes(&echoes, report);
}

/// Editors mind these less than a clue that gives away its own answer, so they share one line.
fn report_echoes(echoes: &[Echo], report: &mut Report) {
    let mut entries: Vec<Entry> = echoes.iter().map(|echo| echo.clued).collect();
    entries.dedup();
    if entries.is_empty() {
        return;
    }
    let squares: BTreeSet<_> = entries.iter().flat_map(|entry| entry.span().positions()).collect();
    report.add(Rule::AnswerInClue, Level::Warning, squares, || match echoes {
        [Echo { clued, word, answer }] => format!("the clue of {clued} has {word}, a form of {answer}"),
        _ => naming(
            "forms of answers in clues",
            echoes.iter().map(|echo| format!("{} in {}", echo.word, echo.clued)),
        ),
    });
}

/// The answers of one word, normalised. The words of a phrase are too many to keep out of every other clue.
fn answers_by_stem(grid: &Grid, labeling: &Labeling, lexicon: &Lexicon) -> HashMap<String, String> {
    let answers = labeling.all_entries().filter_map(|entry| entry.answer(grid));
    answers
        .map(|answer| lexicon.spelling().normalise(&answer))
        .filter(|answer| is_telling_word(answer) && lexicon.words_in(answer).len() == 1)
        .filter_map(|answer| Some((main_stem(&answer, lexicon)?, answer)))
        .collect()
}

/// The stem of the whole of `word`, rather than of a half of it.
fn main_stem(word: &str, lexicon: &Lexicon) -> Option<String> {
    related::stems_of_word(lexicon, word).into_iter().next()
}

/// The first of a clue's `words` that has a stem of `answer`, unless the clue has the answer itself.
fn form_of<'a>(answer: &str, words: &'a [String], lexicon: &Lexicon) -> Option<&'a str> {
    let is_spelt_from = |start: usize| {
        let mut rest = answer;
        for word in &words[start..] {
            match rest.strip_prefix(word.as_str()) {
                Some("") => return true,
                Some(after) => rest = after,
                None => return false,
            }
        }
        false
    };
    if answer.is_empty() || (0..words.len()).any(is_spelt_from) {
        return None;
    }
    let stems = related::stems(lexicon, answer);
    let is_form = |word: &&String| {
        is_telling_word(word) && related::stems_of_word(lexicon, word).iter().any(|stem| stems.contains(stem))
    };
    words.iter().find(is_form).map(String::as_str)
}

/// The words of `clue`, normalised. "Ear's" is EAR, and "won't" is left out, being no form of WON or WONT.
fn words_of(clue: &Clue, lexicon: &Lexicon) -> Vec<String> {
    let text = clue.plain().replace('’', "'");
    text.split(|sign: char| !sign.is_alphanumeric() && sign != '\'')
        .map(|word| word.trim_matches('\''))
        .map(|word| word.strip_suffix("'s").unwrap_or(word))
        .filter(|word| !word.is_empty() && !word.contains('\''))
        .map(|word| lexicon.spelling().normalise(word))
        .collect()
}
