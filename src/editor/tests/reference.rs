use std::fs;

use super::*;
use crate::puzzle::Clue;
use crate::puzzle::check::Rule;
use crate::words::Lexicon;

const SQUARE: &str = "CAT/O#O/WET";

fn editor() -> Driver {
    let mut editor = Driver::new(SQUARE);
    editor.assistant.use_lexicon(Lexicon::parse("cat\nact\ncut\ncow\nwet\ntot"));
    editor
}

/// An editor whose one source of past clues holds `rows`.
fn editor_with_past(rows: &str) -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("old.csv");
    fs::write(&source, format!("answer,clue,year\n{rows}")).unwrap();
    let mut editor = editor();
    editor.settings.config.clue_sources = vec![source];
    editor.settings.config.cache = Some(folder.path().join("cache"));
    (editor, folder)
}

fn page(editor: &mut Driver) -> ReferencePage {
    editor.wait_until(|editor| editor.reference.page.is_some()).reference.page.clone().unwrap()
}

fn clue(editor: &Editor) -> Clue {
    editor.document.clue_of(&editor.document.entry().unwrap()).cloned().unwrap_or_default()
}

fn has_finding(editor: &Editor, rule: Rule) -> bool {
    editor.document.findings().iter().any(|finding| finding.rule == rule)
}

#[test]
fn each_tab_speaks_of_the_answer_being_clued() {
    let mut editor = editor();
    assert!(page(editor.keys("<Ctrl-E>")).rows[0].text.starts_with("feline mammal"));
    assert!(page(editor.keys("<Ctrl-R>")).rows.iter().any(|row| row.text == "guy"));
    assert!(page(editor.keys("<Ctrl-R>")).summary.contains("clue-sources"));
    assert_eq!(page(editor.keys("<Ctrl-R>")).rows[0].text, "act");
    assert_eq!(clue(editor.keys("Mixed <Ctrl-T><Enter>")).text, "Mixed act");
    assert_eq!(editor.reference_word(), None);
}

#[test]
fn the_panel_follows_the_pickers_highlight() {
    let mut editor = editor();
    editor.keys("<Right><Delete><Ctrl-W>").wait_until(|editor| editor.reference.page.is_some());
    let first = page(&mut editor).summary;
    let mut both = [first, page(editor.keys("<Down>")).summary];
    both.sort();
    assert_eq!(both, ["cat", "cut"]);
    assert_eq!(editor.keys("<Shift-Down>").reference.selected, 1);
}

#[test]
fn past_clues_are_not_read_until_needed_and_a_copied_one_is_a_finding() {
    let (mut editor, folder) = editor_with_past("CAT,Tom (3),2001\nCAT,Mouser,2005\nCAT,Mouser,2019\n");
    editor.start_jobs();
    while let Some(reply) = editor.next_reply() {
        editor.handle(reply);
    }
    assert!(!folder.path().join("cache").exists());

    assert_eq!(page(editor.keys("<Ctrl-E><Ctrl-R><Ctrl-R>")).summary, "Used 3 times, 2001 to 2019");
    assert_eq!(
        clue(editor.keys("<Ctrl-T><Down><Ctrl-T><Enter>")).full_text(),
        "Tom",
        "a second copy replaces the first"
    );
    editor.wait_until(|editor| has_finding(editor, Rule::PastClue)).assert_said("repeats a past clue");
    editor.keys("<Ctrl-E>, say<Enter>").wait_until(|editor| !has_finding(editor, Rule::PastClue));
}

#[test]
fn drafts_fill_only_the_gaps_and_stay_drafts_until_kept() {
    let (mut editor, _folder) = editor_with_past("CAT,Mouser,2019\nWET,Rainy,2019\n");
    editor.keys("<Down><Down><Ctrl-E>Mine<Enter><Up><Up>").command("draft every");
    editor.wait_until(|editor| has_finding(editor, Rule::DraftClue)).assert_said("Drafted 3 clues");
    assert_eq!((clue(&editor).text.as_str(), clue(&editor).is_draft), ("Mouser", true));
    assert!(editor.document.puzzle().clues().all().any(|clue| clue.text == "Mine" && !clue.is_draft));

    assert!(clue(editor.keys("<Ctrl-E><Esc>")).is_draft);
    editor.keys("<Ctrl-E><Tab><Tab><Tab>").assert_said("Every entry");
    assert!(!has_finding(&editor, Rule::DraftClue));
}

#[test]
fn typing_replaces_an_untouched_draft_and_a_changed_answer_is_drafted_again() {
    let (mut editor, _folder) = editor_with_past("CAT,Mouser,2019\nCUT,Snip,2019\n");
    editor.command("draft every").wait_until(|editor| clue(editor).text == "Mouser");
    assert_eq!(clue(editor.keys("<Ctrl-E>Tom<Enter>")).text, "Tom");
    assert_eq!(clue(editor.keys("<Ctrl-Z><Ctrl-E><End>, say<Enter>")).text, "Mouser, say");
    editor.keys("<Ctrl-Z>cu").command("draft every").wait_until(|editor| clue(editor).text == "Snip");
}

#[test]
fn a_definition_is_marked_on_either_side_of_the_caret_and_an_annotation_is_kept() {
    let mut editor = editor();
    assert_eq!(clue(editor.keys("<Ctrl-E>Pet<Ctrl-F> in act (3)<Enter>")).full_text(), "{=Pet=} in act (3)");
    assert_eq!(clue(editor.keys("<Ctrl-E><Ctrl-F><Enter>")).full_text(), "Pet in act (3)");
    editor
        .keys("<Ctrl-E><Ctrl-U>Act badly, pet (3)<Ctrl-Left><Ctrl-Left><Ctrl-F><Ctrl-F><Ctrl-N>ACT*<Enter>");
    assert_eq!(
        (clue(&editor).full_text().as_str(), clue(&editor).annotation.as_str()),
        ("Act badly, {=pet=} (3)", "ACT*")
    );
    assert_eq!(clue(editor.keys("<Ctrl-E><Ctrl-N>!<Esc><Ctrl-Y>")).annotation, "ACT*!");
}
