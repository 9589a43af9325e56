use regex::Regex;

use super::*;
use crate::words::letters;

const WORDS: &str = "ACT CAT COT CUT CYST COAT ENLIST LEVEL LISTEN LISTENS NOON POTS SILENT STOP UNTIED КОТ ТОК ЙОД R2D2 AÑO किताब";

fn parse(text: &str) -> Result<Query, QueryError> {
    Query::parse(text, &Spelling::keeping("Ñ"))
}

fn found(text: &str) -> String {
    let query = parse(text).unwrap();
    let is_word = |word: &str| WORDS.split(' ').any(|other| other == word);
    let words: Vec<_> = WORDS.split(' ').filter(|word| query.matches_letters(word, is_word)).collect();
    assert!(words.iter().all(|word| query.lengths().contains(&letters(word).count())), "{text}");
    words.join(" ")
}

#[test]
fn wildcards_and_sets() {
    for text in ["C?T", "c.t", " C_T ", "C[AOU]T", "c[a-u]t", "C[^X-Z]T", "C[A, O, U]T"] {
        assert_eq!(found(text), "CAT COT CUT", "{text}");
    }
    assert_eq!(found("C*T"), "CAT COT CUT CYST COAT");
    assert_eq!(found("C[^AO]*"), "CUT CYST");
    assert_eq!(found("*IS*N*"), "LISTEN LISTENS");
    assert_eq!(found("CAT*AT"), "");
}

#[test]
fn typed_text_is_spelled_as_lists_spell_it() {
    assert_eq!(found("un-tiéd"), "UNTIED");
    assert_eq!(found("r2 d?"), "R2D2");
    assert_eq!(found("?о[а-к]"), "ТОК ЙОД");
    assert_eq!(found("й*"), "ЙОД");
    assert_eq!(found("añ?"), "AÑO");
}

#[test]
fn a_letter_is_what_goes_in_one_square() {
    for text in ["??ब", "*ता?", "[किकी]*", "a:बकिता"] {
        assert_eq!(found(text), "किताब", "{text}");
    }
    assert_eq!(found("क*"), "");
}

#[test]
fn regular_expressions_are_found_anywhere_unless_anchored() {
    assert_eq!(found("/ist/"), "ENLIST LISTEN LISTENS");
    assert_eq!(found("/^c(?:a|oa)t$"), "CAT COAT");
}

#[test]
fn anagrams_take_blanks_and_extra_letters() {
    assert_eq!(found("anagram:tinsel"), "ENLIST LISTEN SILENT");
    assert_eq!(found("a: tinsel?"), "LISTENS");
    assert_eq!(found("A:SS*"), "LISTENS");
    assert_eq!(found("a:отк"), "КОТ ТОК");
}

#[test]
fn reversals_and_palindromes_narrow_any_query() {
    assert_eq!(found("reversal:"), "POTS STOP КОТ ТОК");
    assert_eq!(found("r:/^s/"), "STOP");
    assert_eq!(found("palindrome:*"), "LEVEL NOON");
    assert_eq!(found("p:a:onno"), "NOON");
}

const PHRASES: &str = "rain check\nrainbow\nrain\nacid rain\nmagic at work\ntomcat\ntake it off\nspot-check\n\
                       plant\nplanet\npant\nbanana\nbonono\nbonana";

/// What the finder shows, with each source in brackets.
fn in_finder(text: &str) -> String {
    let lexicon = Lexicon::parse(PHRASES);
    let query = Query::parse_in_finder(text, lexicon.spelling()).unwrap();
    let shown = |(word, _): (&str, Score)| {
        assert!(query.matches(word, &lexicon));
        let source = query.source(word, &lexicon, 0).map(|source| format!(" ({source})"));
        lexicon.text(word) + &source.unwrap_or_default()
    };
    lexicon.query(&query, 0).into_iter().map(shown).collect::<Vec<_>>().join(", ")
}

#[test]
fn themes_are_found_by_their_words() {
    for (text, phrases) in [
        ("hides:cat", "magic at work"),
        ("starts:rain", "rain check"),
        ("starts:take-it", "take it off"),
        ("ends: Check", "rain check, spot-check"),
        ("S* ends:check", "spot-check"),
        ("length:7-8 *rain*", "acid rain, rainbow"),
        ("len:10-", "magic at work"),
    ] {
        assert_eq!(in_finder(text), phrases, "{text}");
    }
}

#[test]
fn changed_entries_name_their_source() {
    assert_eq!(in_finder("add:e"), "planet (PLANT)");
    assert_eq!(in_finder("add:bow"), "rainbow (RAIN)");
    assert_eq!(in_finder("replace:a=o"), "bonana (BANANA), bonono (BANANA)");
    assert_eq!(in_finder("replace:l="), "pant (PLANT)");
}

#[test]
fn a_space_is_a_word_break_only_in_the_finder_or_when_asked() {
    assert_eq!(in_finder("???? ?????"), "rain check, spot-check");
    assert_eq!(in_finder("* ?? *"), "magic at work, take it off");
    assert_eq!(in_finder("[r, s]* check "), "rain check, spot-check");
    assert_eq!(in_finder("rain bow"), "");
    assert_eq!(in_finder("a:bow rain"), "rainbow");
    let lexicon = Lexicon::parse(PHRASES);
    let matches = |text| parse(text).unwrap().matches("RAINBOW", &lexicon);
    assert!(matches("rain bow") && !matches("breaks:rain bow"));
}

#[test]
fn lengths_are_exact_unless_there_is_a_star() {
    let lengths = |text| parse(text).unwrap().lengths();
    assert_eq!([lengths("Ж[AB]?"), lengths("a:AA?")], [3..=3, 3..=3]);
    assert_eq!([lengths("A*B*"), lengths("a:AB*")], [2..=usize::MAX, 2..=usize::MAX]);
}

#[test]
fn mistakes_are_named() {
    for (text, error) in [
        (" - ", QueryError::Empty),
        ("//", QueryError::Empty),
        ("a:", QueryError::Empty),
        ("C[AO", QueryError::UnclosedSet),
        ("C[^]", QueryError::EmptySet),
        ("[z-a]", QueryError::BackwardRange("Z".into(), "A".into())),
        ("[A?]", QueryError::StrayInSet('?')),
        ("^CAT$", QueryError::StrayInPattern('^')),
        ("a:[AB]", QueryError::StrayInAnagram('[')),
        ("x:CAT", QueryError::UnknownKind("x".into())),
        (&"p:".repeat(30_000), QueryError::TooLong),
        ("hides:", QueryError::NeedsLetters("hides")),
        ("add:E?", QueryError::NeedsLetters("add")),
        ("replace:A", QueryError::Replacement),
        ("replace:a=A", QueryError::Replacement),
        ("add:A replace:B=C", QueryError::TwoChanges),
        ("length:9-3", QueryError::Length),
        ("/(a/", QueryError::Regex("unclosed group".into())),
    ] {
        assert_eq!(parse(text).unwrap_err(), error, "{text}");
    }
}

#[test]
fn every_example_in_the_help_can_be_read() {
    for line in SYNTAX.lines() {
        assert!(line.len() <= 60, "{line}");
        assert!(Query::parse_in_finder(&line[..17], &Spelling::default()).is_ok(), "{line}");
    }
}

#[test]
fn patterns_agree_with_regular_expressions() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut joined = |pieces: &[&str]| -> String {
        (0..random.usize(1..7)).map(|_| pieces[random.usize(..pieces.len())]).collect()
    };
    for _ in 0..200 {
        let text = joined(&["A", "Ж", ".", "*", "*", "[AB]", "[^A]"]);
        let pattern = parse(&text).unwrap();
        let regex = Regex::new(&format!("^{}$", text.replace('*', ".*"))).unwrap();
        for _ in 0..30 {
            let word = joined(&["A", "B", "Ж"]);
            assert_eq!(pattern.matches_letters(&word, |_| false), regex.is_match(&word), "{text} on {word}");
        }
    }
}

#[test]
fn any_text_gives_a_query_or_one_clean_line() {
    let mut random = fastrand::Rng::with_seed(2);
    let characters: Vec<char> = "arp:/[]^-*?(\\ß\u{301}\u{1b}\n ".chars().collect();
    for _ in 0..3000 {
        let text: String = (0..random.usize(..8)).filter_map(|_| random.choice(&characters)).collect();
        match parse(&text) {
            Ok(query) => assert!(query.lengths().contains(&3) || !query.matches_letters("RAP", |_| true)),
            Err(error) => assert!(!error.to_string().contains(char::is_control), "{text:?}"),
        }
    }
}
