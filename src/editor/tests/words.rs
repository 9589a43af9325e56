use super::*;
use crate::puzzle::check::Rule;
use crate::words::Lexicon;

/// Two word squares and their transposes: CAT/ORE/WED and, with the weak TEN and WEN, CAT/ORE/WEN.
const WORDS: &str = "cat;60\nore;60\nwed;60\ncow;60\nare;60\nted;60\nwen;45\nten;45\ncar;70\nzzz;20\n";

pub(super) fn assisted(sketch: &str) -> Driver {
    let mut editor = Driver::new(sketch);
    editor.assistant.use_lexicon(Lexicon::parse(WORDS));
    editor.handle(Event::Measured(Measures { word_rows: 5, ..Measures::default() }));
    editor
}

pub(super) fn proposes(sketch: &'static str) -> impl Fn(&Editor) -> bool {
    move |editor| editor.proposal().is_some_and(|grid| grid.to_sketch() == sketch)
}

#[test]
fn candidates_are_cut_down_by_the_whole_grid_and_then_proven() {
    let mut editor = assisted("CA./.../...");
    let span = editor.document.entry().unwrap().span();
    editor.wait_until(|editor| {
        matches!(editor.assistant.suggestions.rating(span, "CAT"), Some(Rating::Fills { .. }))
    });
    assert_eq!(
        editor.assistant.suggestions.listed(span, 9),
        [("CAT".to_owned(), 60)],
        "nothing begins with the R of CAR"
    );
    assert_eq!(editor.assistant.suggestions.tip(Position::new(0, 2)), Some(&Tip::Forced("T".into())));
}

#[test]
fn the_picker_filters_previews_and_places_in_one_step() {
    let mut editor = assisted(".../.../...");
    editor.keys("<Ctrl-W>ow").wait_until(|editor| editor.picked_grid().is_some());
    assert_eq!(
        (editor.picked_grid().unwrap().to_sketch().as_str(), editor.document.is_unsaved()),
        ("COW/.../...", false)
    );
    assert_eq!(editor.keys("<Enter>").sketch(), "COW/.../...");
    editor.keys("<Ctrl-W>at<Enter>").wait_until(|editor| editor.dialogs.top().is_none());
    assert_eq!(
        (editor.sketch().as_str(), editor.keys("<Ctrl-Z>").sketch().as_str()),
        ("CAT/.../...", "COW/.../...")
    );
}

#[test]
fn the_finder_takes_any_query() {
    let mut editor = assisted("....");
    editor.keys("/a:dew<Enter>").wait_until(|editor| editor.dialogs.top().is_none());
    assert_eq!(editor.sketch(), "WED.");
}

#[test]
fn a_fill_changes_nothing_until_it_is_accepted_as_one_step() {
    let mut editor = assisted("CA./.../...");
    editor.keys("<Ctrl-F>").wait_until(proposes("CAT/ORE/WED"));
    assert!(!editor.keys("<Esc>").assert_said("Dropped").document.is_unsaved());
    editor.keys("<Ctrl-F>").wait_until(proposes("CAT/ORE/WED"));
    assert_eq!(editor.keys("<Enter>").sketch(), "CAT/ORE/WED");
    assert_eq!(editor.keys("<Ctrl-Z>").sketch(), "CA./.../...");
}

#[test]
fn banning_a_proposed_word_refills_without_it() {
    let mut editor = assisted("CA./.../...");
    editor.keys("<Ctrl-F>").wait_until(proposes("CAT/ORE/WED"));
    editor.keys("<Down><Down><Delete>").wait_until(proposes("CAT/ORE/WEN"));
    assert!(editor.document.puzzle().banned.contains("WED"));
}

#[test]
fn a_selection_is_filled_alone() {
    assisted("CA.#...").keys("<End><Shift-Left><Ctrl-F>").wait_until(proposes("CAR#..."));
}

#[test]
fn no_fill_is_explained_and_marked() {
    let mut editor = assisted("Q../.../...");
    editor.keys("<Ctrl-F>").wait_until(|editor| editor.mode.filling().is_none());
    editor.assert_said("No fill exists").assert_said("Q?? matches nothing");
    assert!(!editor.assistant.unfillable().is_empty());
    assisted("Q../.../...").keys("<Ctrl-F><Esc>").assert_said("Cancelled");
}

#[test]
fn weak_words_and_their_crossings_are_findings() {
    for (sketch, rule) in [("ZZZ", Rule::LowScore), ("CAT/ORE/WEN", Rule::WeakCrossing)] {
        assisted(sketch)
            .wait_until(|editor| editor.document.findings().iter().any(|finding| finding.rule == rule));
    }
}

fn has_choices(editor: &Editor) -> bool {
    matches!(editor.dialogs.top(), Some(Dialog::Menu(menu)) if !menu.items.is_empty())
}

#[test]
fn a_grid_that_will_not_fill_is_offered_a_tested_repair() {
    let mut editor = assisted("CAR/.../...");
    editor.keys("<Ctrl-F>").wait_until(|editor| {
        editor
            .message
            .as_ref()
            .is_some_and(|message| message.worded(&editor.settings.keymap).contains("Clear 1-Across"))
    });
    assert_eq!(editor.keys("<F7>").wait_until(has_choices).keys("<Enter>").sketch(), ".../.../...");
    assert!(!editor.keys("<Enter>").sketch().contains('.'));
}

#[test]
fn a_theme_becomes_a_filled_unsaved_grid_and_a_bad_one_is_explained() {
    let mut editor = Driver::new(".");
    editor.assistant.use_lexicon(Lexicon::builtin());
    editor.keys("<Ctrl-N>design<Enter>four<Enter>sixsix<Enter><Enter>").assert_said("FOUR");
    editor
        .keys("<Esc><Ctrl-N>design<Enter><Ctrl-U>apple<Tab><Ctrl-U>5<Enter>")
        .wait_until(has_choices)
        .keys("<Enter>");
    assert!(
        editor.document.is_unsaved() && editor.sketch().contains("APPLE") && !editor.sketch().contains('.')
    );
    assert_eq!(editor.command("clear all letters").sketch().matches(char::is_alphabetic).count(), 5);
}

#[test]
fn a_click_places_a_suggested_word() {
    let mut editor = assisted("CA./.../...");
    editor
        .wait_until(|editor| editor.assistant.suggestions.survey().is_some())
        .handle(Event::Pointer(Pointer::Click(Target::Candidate(0))));
    assert_eq!(editor.sketch(), "CAT/.../...");
}

#[test]
fn words_are_suggested_only_once_there_is_a_letter_or_they_are_asked_for() {
    assert!(!assisted(".../.../...").shows_suggestions());
    assert!(assisted(".../.../...").keys("c").shows_suggestions());
    assert!(assisted(".../.../...").keys("<Ctrl-W><Esc>").shows_suggestions());
}
