//! What the built-in list scores, and how clean its fills are.

use std::collections::HashSet;

use crate::fill::{entries, yardstick};
use crate::sandbox::{Sandbox, shared};

fn score(word: &str) -> u8 {
    let list = include_str!("../../assets/words/english.txt");
    let start = list.find(&format!("\n{word};")).unwrap_or_else(|| panic!("{word} is not in the list"));
    list[start + word.len() + 2..][..2].parse().unwrap()
}

#[test]
fn offensive_entries_score_nothing_and_their_look_alikes_are_kept() {
    for word in ["SHIT", "SLUTS", "PISSED", "GETSPISSED", "UPSHITCREEK", "SPICS"] {
        assert_eq!(score(word), 0, "{word}");
    }
    for word in ["MISHIT", "LOSER", "SCUNTHORPE", "ASSESS", "SPICED", "SLOPES", "THERAPIST", "NIGHTWATCH"] {
        assert!(score(word) >= 40, "{word}");
    }
}

#[test]
fn duds_score_below_familiar_entries() {
    for (dud, familiar) in [("IINC", "OREO"), ("ITTEN", "ITSME"), ("TOSSD", "APPLE"), ("APTER", "ATSEA")] {
        assert!(score(dud) < 50 && score(familiar) > 50, "{dud} {familiar}");
    }
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_YARDSTICK"]
fn nine_in_ten_filled_entries_are_good_by_an_independent_list() {
    let list = std::fs::read_to_string(yardstick()).unwrap().to_uppercase();
    let scored = list.lines().filter_map(|line| line.split_once(';'));
    let good: HashSet<_> =
        scored.filter(|(_, score)| score.parse::<u8>().unwrap() >= 50).map(|(word, _)| word).collect();
    let mut filled = Vec::new();
    for number in 1..=12 {
        let file = shared(&format!("grids/themed-{number:02}.txt"));
        let patterns = entries(&std::fs::read_to_string(&file).unwrap());
        // Tests run unoptimised, so the fill gets longer than the default to improve.
        let words = entries(&Sandbox::new().run(&["fill", file.to_str().unwrap(), "--time", "3"]).stdout);
        let open = patterns.iter().zip(words).filter(|(pattern, _)| pattern.contains('.'));
        filled.extend(open.map(|(_, word)| word));
    }
    let hits = filled.iter().filter(|word| good.contains(word.as_str())).count();
    assert!(hits * 10 >= filled.len() * 9, "{hits} of {} entries are good", filled.len());
}

#[test]
fn long_entries_run_from_lively_to_made_up() {
    let scores = ["PLOTTWIST", "PATROLCAR", "DISINHERITING", "STEAKSETS"].map(score);
    assert!(matches!(scores, [75..=100, 50..=65, 45, 1..40]), "{scores:?}");
}

#[test]
fn entries_keep_their_word_breaks_and_capitals() {
    for text in ["rain check", "Ann Arbor", "T-shirt", "apple"] {
        assert_eq!(Sandbox::new().run(&["words", text, "--json"]).json()[0]["text"], text);
    }
}
