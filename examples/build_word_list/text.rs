//! How each entry is written: its word breaks, capitals and accents.

use crate::estimate::LABELLED;
use crate::labels::{Labels, Quality};
use crate::sources::{Sources, spelled};

/// SCOWL's larger sizes run together compounds that are usually written apart.
const LARGEST_SOLID_SIZE: u8 = 60;

/// A guessed split is believed only if its words are within this SCOWL size, or are among the small words.
const KNOWN_SIZE: u8 = 50;
const SMALL_WORDS: &str = "A I AM AN AS AT BE BY DO GO HE IF IN IS IT ME MY NO OF OH ON OR SO TO TV UP US WE";

/// The text of `entry`, whose likeliest split is `pieces`.
pub fn of(entry: &str, pieces: &[&str], sources: &Sources, labels: &Labels) -> String {
    // A poor entry's label is its bare letters.
    let kept = labels.phrase(entry).filter(|label| label.marks.quality != Quality::Poor);
    if let Some(label) = labels.texts.get(entry).or(kept) {
        return label.text.clone();
    }
    let is_likely = |piece: &&str| match piece.len() {
        1 | 2 => SMALL_WORDS.split(' ').any(|word| word == *piece),
        _ => sources.is_word_within(piece, KNOWN_SIZE) || sources.is_name_within(piece, KNOWN_SIZE),
    };
    // Too many short names split by chance, as Moana does, so short phrases need a label.
    let is_phrase = entry.len() > LABELLED && pieces.len() > 1 && pieces.iter().all(is_likely);
    let is_often_apart = is_phrase && pieces.windows(2).all(|pair| sources.pairs.contains(&pair.concat()));
    match sources.texts.get(entry) {
        Some(listed) if listed.size <= LARGEST_SOLID_SIZE || !is_often_apart => listed.text.clone(),
        _ if is_phrase => {
            pieces.iter().map(|&piece| piece_text(piece, sources)).collect::<Vec<_>>().join(" ")
        }
        // Capitals claim nothing: it may be a name, an abbreviation or several words.
        _ => entry.to_owned(),
    }
}

fn piece_text(piece: &str, sources: &Sources) -> String {
    match sources.texts.get(piece) {
        _ if piece == "I" => piece.to_owned(),
        Some(listed) if piece != "A" => listed.text.clone(),
        _ => piece.to_lowercase(),
    }
}

/// The words of `text`, each in the letters A to Z.
pub fn words(text: &str) -> Vec<String> {
    text.split([' ', '-', '/']).map(spelled).filter(|word| !word.is_empty()).collect()
}
