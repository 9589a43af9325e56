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

#[test]
fn a_gloss_says_that_a_model_wrote_it() {
    let senses = look_up("nor").senses;
    assert_eq!((senses[0].part, senses[0].caution()), ("conjunction", Some("model-written")));
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED"]
fn four_in_five_published_answers_have_a_sense() {
    /// Smaller grids are made up to test file formats.
    const FEWEST_ANSWERS: usize = 30;
    let folder =
        std::path::PathBuf::from(std::env::var_os("CROSSEDIT_SHARED").expect("set CROSSEDIT_SHARED"));
    let expected = std::fs::read(folder.join("puzzles/expected.json")).unwrap();
    let expected: serde_json::Map<_, _> = serde_json::from_slice(&expected).unwrap();
    let mut answers = std::collections::BTreeSet::new();
    for puzzle in expected.values() {
        let entries = ["across", "down"].into_iter().filter_map(|key| puzzle[key].as_array()).flatten();
        let own: Vec<&str> = entries.filter_map(|entry| entry[1].as_str()).collect();
        if own.len() >= FEWEST_ANSWERS {
            answers.extend(own);
        }
    }
    let lexicon = Lexicon::builtin();
    let definitions: Vec<_> = answers.iter().map(|answer| define(answer, &lexicon)).collect();
    let defined = definitions.iter().filter(|definition| !definition.senses.is_empty()).count();
    let by_word =
        definitions.iter().filter(|found| found.is_word_by_word && !found.senses.is_empty()).count();
    let summary =
        format!("{defined} of {} answers have a sense, {by_word} only word by word\n", answers.len());
    std::io::Write::write_all(&mut std::io::stdout(), summary.as_bytes()).unwrap();
    assert!(answers.len() > 200 && defined * 5 >= answers.len() * 4);
}
