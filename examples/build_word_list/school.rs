//! Decides which entries are unfit for a classroom.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::inflection::{Form, base_of};
use crate::labels::{self, Labels, Quality, Tone};
use crate::sources::Sources;
use crate::{Entry, text};

/// An unfit word taints every phrase that has it if at least this share of those that were read are marked.
const TAINTING_SHARE: f64 = 0.5;

/// An unfit word of this length is seldom inside another by chance, so it is looked for in entries whose
/// words are not known.
const UNMISTAKABLE_LENGTH: usize = 6;

pub struct Unfit {
    pub entries: BTreeSet<String>,
    /// The words that make any phrase unfit: HEROIN, but not POT.
    pub tainting_words: BTreeSet<String>,
}

pub fn unfit(entries: &[Entry], sources: &Sources, labels: &Labels) -> Unfit {
    let harmless = labels::words(labels::HARMLESS);
    let marked = marked(entries, sources, &harmless);
    let tainting_words = tainting(&marked, sources, labels);
    let unmistakable: HashSet<&str> =
        tainting_words.iter().map(String::as_str).filter(|word| word.len() >= UNMISTAKABLE_LENGTH).collect();

    let is_unfit = |entry: &&Entry| {
        let words = text::words(&entry.text);
        let was_kept = labels.phrase(&entry.word).is_some_and(|label| label.marks.quality != Quality::Poor);
        if was_kept || sources.is_listed(&entry.word) || labels.texts.contains_key(&entry.word) {
            words.iter().any(|word| tainting_words.contains(word))
        } else {
            // Leaving out a poor entry by mistake costs nothing, so any doubt counts against it.
            words.iter().any(|word| marked.contains(word))
                || runs(&entry.word).any(|run| unmistakable.contains(run))
        }
    };
    let phrases = entries.iter().filter(is_unfit).map(|entry| entry.word.clone());
    let entries = phrases.chain(marked.iter().cloned()).filter(|word| !harmless.contains(word)).collect();
    Unfit { entries, tainting_words }
}

/// The entries that are labelled unfit or are offensive, with their inflections.
fn marked(entries: &[Entry], sources: &Sources, harmless: &HashSet<String>) -> HashSet<String> {
    let mut marked = labels::words(labels::ADULT);
    marked.extend(labels::words(labels::SENSITIVE));
    let labelled = entries.iter().filter(|entry| entry.score == 0 || entry.tone != Tone::Harmless);
    marked.extend(labelled.map(|entry| entry.word.clone()));
    marked.retain(|word| !harmless.contains(word));

    let is_inflection = |word: &&String| match base_of(word, sources) {
        Some((base, form)) => form != Form::Derived && marked.contains(&base),
        None => !sources.is_listed(word) && word.strip_suffix('S').is_some_and(|base| marked.contains(base)),
    };
    let known = entries.iter().map(|entry| &entry.word).chain(sources.words.keys());
    let inflections: Vec<String> = known.filter(is_inflection).cloned().collect();
    marked.extend(inflections.into_iter().filter(|word| !harmless.contains(word)));
    marked
}

/// The `marked` dictionary words that do not often have an innocent sense in a phrase.
fn tainting(marked: &HashSet<String>, sources: &Sources, labels: &Labels) -> BTreeSet<String> {
    let mut tones: HashMap<String, Vec<Tone>> = HashMap::new();
    for label in labels.phrases.values().filter(|label| label.marks.quality != Quality::Poor) {
        for word in text::words(&label.text) {
            tones.entry(word).or_default().push(label.marks.tone);
        }
    }
    let taints = |word: &&String| {
        let tones = tones.get(*word).map_or(&[][..], Vec::as_slice);
        let unfit = tones.iter().filter(|&&tone| tone != Tone::Harmless).count();
        unfit as f64 >= TAINTING_SHARE * tones.len() as f64
    };
    marked.iter().filter(|word| sources.is_listed(word)).filter(taints).cloned().collect()
}

/// Every run of letters in `word` that is long enough to be unmistakable.
fn runs(word: &str) -> impl Iterator<Item = &str> {
    (0..word.len())
        .flat_map(move |start| (start + UNMISTAKABLE_LENGTH..=word.len()).map(move |end| &word[start..end]))
}
