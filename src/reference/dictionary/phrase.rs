//! The words of a phrase that the dictionary lacks.

use crate::reference::common;

/// Inside a phrase these are grammar. WordNet would define "a" as a unit and "in" as a state.
const GRAMMAR: [&str; 48] = [
    "A", "AM", "AN", "AND", "ARE", "AS", "AT", "BE", "BUT", "BY", "FOR", "FROM", "HE", "HER", "HIM", "HIS",
    "I", "ID", "IF", "ILL", "IM", "IN", "INTO", "IS", "IT", "ITS", "IVE", "ME", "MY", "OF", "ON", "ONES",
    "OR", "OUR", "SHE", "SO", "THAT", "THE", "THIS", "TO", "US", "WAS", "WE", "WHO", "WITH", "YOU", "YOUR",
    "YOURE",
];

/// A shorter answer with no known break is likelier to be a name than a phrase.
const SHORTEST_PHRASE: usize = 8;

/// Shorter words, but for grammar, would cut up any string of letters.
const SHORTEST_WORD: usize = 3;
const LONGEST_WORD: usize = 20;

/// The words worth defining, each once. If all are grammar, that is all of them.
pub(super) fn main_words(words: &[String]) -> Vec<&String> {
    let is_grammar = |word: &String| GRAMMAR.contains(&word.as_str());
    let is_all_grammar = words.iter().all(is_grammar);
    let mut main = Vec::new();
    for word in words {
        if (is_all_grammar && word.len() > 1 || !is_grammar(word)) && !main.contains(&word) {
            main.push(word);
        }
    }
    main
}

/// The likeliest common words that spell `answer`, which no list has with its breaks: a theme entry, say.
pub(super) fn guess_words(answer: &str) -> Option<Vec<String>> {
    if answer.len() < SHORTEST_PHRASE || !answer.is_ascii() {
        return None;
    }
    // For each length of prefix: the lowest cost of spelling it, and where its last word starts.
    let mut best: Vec<Option<(u32, usize)>> = vec![Some((0, 0))];
    for end in 1..=answer.len() {
        let starts = end.saturating_sub(LONGEST_WORD)..end;
        let ways = starts.filter_map(|start| Some((best[start]?.0 + cost(&answer[start..end])?, start)));
        best.push(ways.min());
    }
    let mut words = Vec::new();
    let mut end = answer.len();
    while end > 0 {
        let (_, start) = best[end]?;
        words.insert(0, answer[start..end].to_owned());
        end = start;
    }
    Some(words)
}

/// About how many bits of surprise `word` brings. By Zipf's law, the word of rank N is one in 16 N.
fn cost(word: &str) -> Option<u32> {
    let rank = match word {
        "A" | "I" => 8,
        _ if word.len() < SHORTEST_WORD
            && !GRAMMAR.contains(&word)
            && !matches!(word, "DO" | "GO" | "NO" | "UP") =>
        {
            return None;
        }
        _ => common::rank(word)?,
    };
    Some((16 * rank).ilog2())
}
