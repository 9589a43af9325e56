use super::*;

fn look_up(answer: &str) -> Definition {
    define(answer, &Lexicon::parse("ate into\nred wheelbarrow\npiece of the puzzle\nbulge;0"))
}

fn headwords(answer: &str) -> Vec<&'static str> {
    let mut headwords: Vec<_> = look_up(answer).senses.iter().map(|sense| sense.headword).collect();
    headwords.dedup();
    headwords
}

#[test]
fn inflections_lead_to_their_bases() {
    for (form, base, inflection) in [
        ("mice", "mouse", Inflection::Plural),
        ("BERRIES", "berry", Inflection::Plural),
        ("swam", "swim", Inflection::Past),
        ("HOPED", "hope", Inflection::Past),
        ("eats", "eat", Inflection::Present),
        ("WISEST", "wise", Inflection::Superlative),
        ("gave up", "give up", Inflection::Past),
    ] {
        let first = &look_up(form).senses[0];
        assert_eq!((first.headword, first.inflection), (base, Some(inflection)), "{form}");
    }
    assert_eq!(headwords("HOPED"), ["hope"]);
    assert!(!headwords("SEED").contains(&"see"));
}

#[test]
fn a_word_in_common_use_goes_before_its_base() {
    assert_eq!(headwords("BUILDING"), ["building", "build"]);
    assert_eq!(headwords("ATE"), ["eat", "Ate"]);
}

#[test]
fn a_phrase_that_is_lacking_is_defined_word_by_word() {
    assert!(look_up("PIECEOFTHEPUZZLE").is_word_by_word);
    assert_eq!(headwords("PIECEOFTHEPUZZLE"), ["piece", "puzzle"]);
    assert_eq!(look_up("PURPLEMONKEYINAHAT").text, "purple monkey in a hat");
    assert!(!look_up("ice-cream").is_word_by_word);
    assert_eq!(look_up("QXZVQXZVQ").senses, []);
    assert_eq!(look_up("").senses, []);
}

#[test]
fn banned_synonyms_are_left_out_and_offensive_senses_go_last() {
    let synonyms: Vec<_> = look_up("hump").senses.into_iter().flat_map(|sense| sense.synonyms).collect();
    assert!(synonyms.contains(&"bump") && !synonyms.contains(&"bulge"));
    let senses = look_up("spade").senses;
    assert_eq!((senses[0].caution(), senses.last().unwrap().caution()), (None, Some("offensive")));
}
