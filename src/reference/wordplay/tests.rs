use super::*;
use crate::puzzle::Spelling;
use crate::words::Lexicon;

fn plays(answer: &str, lexicon: &Lexicon) -> Vec<Play> {
    Request { answer, lexicon, floor: 50, most_of_each_kind: 20 }.run(Limits::NONE).unwrap()
}

fn described(answer: &str, list: &str) -> Vec<String> {
    let plays = plays(answer, &Lexicon::parse(list));
    plays.iter().map(|play| format!("{}: {}", play.kind, play.describe())).collect()
}

#[test]
fn each_kind_is_found() {
    assert_eq!(described("CARPET", "car\npet\ncarpet\ncarpets"), ["charade: car + pet"]);
    assert_eq!(described("BRAINED", "bed\nrain"), ["container: bed around rain"]);
    assert_eq!(described("DRAWER", "reward"), ["anagram: reward", "reversal: reward"]);
    assert_eq!(
        described("BAT", "boat\nbandit\nbaronet\nrone"),
        ["deletion: boat without o", "deletion: baronet without rone"]
    );
    assert_eq!(
        described("HERO", "the road\nhero worship\nspheroid"),
        ["hidden: the road", "hidden: spheroid"]
    );
    assert_eq!(described("ЛОТОК", "кот\nол"), ["anagram: кот ол", "reversal: кот ол"]);
}

#[test]
fn common_words_and_fewer_words_come_first() {
    let found = described("TEACHERS", "hectares\nthe\nscare\nacers\nraces;20");
    assert_eq!(found, ["anagram: hectares", "anagram: scare the", "anagram: acers the"]);
}

#[test]
fn every_play_from_the_built_in_list_makes_its_answer() {
    let lexicon = Lexicon::builtin();
    let sorted = |word: &str| {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    for answer in ["STRAP", "PARENTS"] {
        let plays = plays(answer, &lexicon);
        assert!(plays.len() > 10);
        for play in plays {
            let parts: Vec<_> = play.parts.iter().map(|part| Spelling::default().normalise(part)).collect();
            let inserted = |outer: &str, inner: &str, whole: &str| {
                (0..=outer.len()).any(|at| [&outer[..at], inner, &outer[at..]].concat() == whole)
            };
            let holds = match play.kind {
                Kind::Anagram => sorted(&parts.concat()) == sorted(answer) && parts.concat() != answer,
                Kind::Charade => parts.concat() == answer,
                Kind::Container => inserted(&parts[0], &parts[1], answer),
                Kind::Reversal => parts.concat().chars().rev().eq(answer.chars()),
                Kind::Deletion => inserted(answer, &parts[1], &parts[0]),
                Kind::Hidden => parts[0].contains(answer),
            };
            assert!(holds, "{play:?}");
        }
    }
}

#[test]
fn a_search_can_be_stopped_and_an_overlong_answer_has_no_plays() {
    let lexicon = Lexicon::parse("car\npet");
    let search = Request { answer: "CARPET", lexicon: &lexicon, floor: 50, most_of_each_kind: 20 };
    assert_eq!(search.run(Limits::cancelled()), Err(Interrupted::Cancelled));
    assert_eq!(plays(&"CAR".repeat(11), &lexicon), []);
}
