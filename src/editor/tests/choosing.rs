//! Choosing among words and fills.

use super::words::{assisted, proposes};
use super::*;
use crate::words::Lexicon;

fn is_settled(editor: &Editor) -> bool {
    editor.mode.filling().is_some_and(|filling| !filling.is_running())
}

fn with_words(sketch: &str, words: &str) -> Driver {
    let mut editor = assisted(sketch);
    editor.assistant.use_lexicon(Lexicon::parse(words));
    editor
}

#[test]
fn a_tick_means_a_fill_at_the_minimum_score() {
    let mut editor = assisted("CAT/ORE/...");
    let span = editor.keys("<Down><Down>").document.entry().unwrap().span();
    let rating = |editor: &Editor, word| editor.assistant.suggestions.rating(span, word);
    editor.wait_until(|editor| rating(editor, "WED").is_some() && rating(editor, "WEN").is_some());
    assert!(matches!(rating(&editor, "WED"), Some(Rating::Fills { .. })));
    assert_eq!(rating(&editor, "WEN"), Some(Rating::FillsWeakly));
    editor.command("min-score").keys("45<Enter>");
    editor.wait_until(|editor| matches!(rating(editor, "WEN"), Some(Rating::Fills { .. })));
}

#[test]
fn candidates_are_ranked_by_the_fill_that_they_leave() {
    // COT scores better than CAT, but leaves a worse word to cross it.
    let mut editor = with_words("C.T/#.#/#.#", "cat;60\ncot;62\nape;90\noaf;50\n");
    let span = editor.document.entry().unwrap().span();
    editor.wait_until(|editor| {
        ["CAT", "COT"].iter().all(|word| editor.assistant.suggestions.rating(span, word).is_some())
    });
    assert_eq!(editor.assistant.suggestions.listed(span, 5)[0].0, "CAT");
}

#[test]
fn a_different_fill_is_never_one_seen_and_all_can_be_gone_back_to() {
    let mut editor = with_words("...", "cat\ndog\nemu\n");
    let mut seen = Vec::new();
    for _ in 0..3 {
        seen.push(editor.keys("<Ctrl-F>").wait_until(is_settled).proposal().unwrap().to_sketch());
    }
    assert!(["CAT", "DOG", "EMU"].iter().all(|word| seen.contains(&(*word).to_owned())), "{seen:?}");
    editor.keys("<Ctrl-F>").wait_until(is_settled).assert_said("no other fill");
    assert_eq!(editor.keys("[[[]<Enter>").sketch(), seen[1]);
}

#[test]
fn the_fills_of_a_selection_are_listed_best_first() {
    let mut editor = with_words("...#...", "cat;55\ndog;70\nemu;60\n");
    editor.keys("<Shift-Right><Shift-Right>\\");
    editor.wait_until(
        |editor| matches!(editor.dialogs.top(), Some(Dialog::Menu(menu)) if menu.items.len() == 3),
    );
    assert_eq!(editor.keys("<Down><Enter>").sketch(), "EMU#...");
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), "...#...");
}

#[test]
fn a_full_selection_lists_its_other_fills_and_marks_what_orders_them() {
    let mut editor = with_words("CAT#DOGS", "cat;55\ndog;70\nemu;60\nyak;50\n");
    editor.keys("<Shift-Right><Shift-Right>\\").wait_until(|editor| rows_of_menu(editor).len() == 3);
    assert_eq!(rows_of_menu(&editor), ["60.0  EMU", "50.0  YAK", "70.0  =DOG"]);
    assert_eq!(editor.keys("<Enter>").sketch(), "EMU#DOGS");
}

fn rows_of_menu(editor: &Editor) -> Vec<String> {
    let Some(Dialog::Menu(menu)) = editor.dialogs.top() else { return Vec::new() };
    menu.items.iter().map(|item| item.label.clone()).collect()
}

#[test]
fn a_proposal_ends_when_undoing_leaves_nothing_to_fill() {
    let mut editor = with_words("CAT", "cat;55\ncot;70\n");
    editor.keys("<Right><Delete><Ctrl-F>").wait_until(proposes("COT"));
    assert!(editor.keys("<Ctrl-Z>").mode.filling().is_none());
}

#[test]
fn a_file_adds_its_column_to_the_preferred_words_and_obstacles_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pets.csv");
    std::fs::write(&file, "English,Spanish\ndog,perro\nbear,oso\nbird,ave\n").unwrap();
    let mut editor = with_words("OSO#...", "ave;0\nemu;60\n");
    editor.wait_until(|editor| editor.assistant.lexicon().is_some());
    editor
        .command("preferred-words")
        .pasting(&format!("Zoë\nZoe\n{}\n", file.display()))
        .keys("<Tab>2<Enter>");
    let words: Vec<_> = editor.document.puzzle().preferred().iter().map(|term| term.word.as_str()).collect();
    assert_eq!(words, ["Zoë", "perro", "oso", "ave"]);
    for part in ["used once: Zoe", "length of PERRO", "grid: AVE"] {
        editor.assert_said(part);
    }
    editor.keys("<Ctrl-F>").wait_until(proposes("OSO#ZOE"));
    assert_eq!(editor.appraisal().summary(), "2 of 4 preferred");
}

#[test]
fn preferred_words_are_filled_with_their_clues() {
    let mut editor = assisted("...");
    editor
        .command("preferred-words")
        .pasting("Zoë: The bride\n")
        .keys("<Enter><Ctrl-F>")
        .wait_until(proposes("ZOE"));
    let entry = editor.keys("<Enter>").document.entry().unwrap();
    assert_eq!(editor.document.puzzle().clue(&entry).as_deref(), Some("The bride"));
}

#[test]
fn related_and_weak_entries_are_visited_worst_first() {
    let mut editor = with_words("DULL#IDEA#JUNK#IDEAS#NEW", "dull;45\nidea;60\njunk;20\nideas;60\n");
    editor.wait_until(|editor| !editor.appraisal().flaws.is_empty());
    assert!(editor.marked_appraisal().is_none(), "nobody has asked yet");
    for part in ["IDEA repeats", "IDEAS repeats", "JUNK scores 20", "DULL scores 45", "1/4"] {
        editor.keys("<").assert_said(part);
    }
}

#[test]
fn a_picked_phrase_can_give_its_clue_its_lengths() {
    let lengths = |editor: &Driver| {
        editor.document.puzzle().clues().all().map(|clue| clue.enumeration.clone()).collect::<String>()
    };
    let pick = |editor: &mut Driver| {
        _ = editor.keys("<Ctrl-W><Enter>").wait_until(|editor| editor.picker().is_none())
    };
    let mut editor = with_words(".........", "rain check;75\n");
    pick(&mut editor);
    assert_eq!(lengths(editor.assert_said("rain check (4,5)")), "");
    assert_eq!(lengths(editor.keys(",")), "4,5");
    pick(editor.keys("<Ctrl-Z><Ctrl-Z>").command("rules").keys("british<Enter>"));
    assert_eq!(lengths(&editor), "4,5");
}

#[test]
fn the_finder_groups_by_length_and_sends_a_theme_to_the_designer() {
    let mut editor = with_words(".", "rain check;70\nrain hat;90\nrain dance;60\nrainbow;80\n");
    let is_listed = |editor: &Editor| editor.picker().is_some_and(|picker| picker.is_current);
    editor.keys("/rain *<Ctrl-G>").wait_until(is_listed).keys("<Ctrl-T><Down><Ctrl-T><Ctrl-N>");
    assert_eq!(editor.dialogs.typing().unwrap().fields[0], "rain check\nrain dance");
}

#[test]
fn a_list_can_be_added_and_the_built_in_one_dropped() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.txt");
    std::fs::write(&path, "qqq;77\n").unwrap();
    let mut editor = Driver::new("...");
    let score = |editor: &Editor, word| editor.assistant.lexicon().and_then(|lexicon| lexicon.score(word));
    editor.load_word_lists();
    editor.command("word-lists").keys(&format!("add a<Enter>{}<Enter>", path.display()));
    editor.wait_until(|editor| score(editor, "QQQ") == Some(77) && score(editor, "APPLE").is_some());
    editor
        .command("word-lists")
        .keys("stop using built<Enter>")
        .wait_until(|editor| score(editor, "APPLE").is_none());
}
