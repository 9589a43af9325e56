use super::*;
use crate::editor::word_search::workbench::awaits_letters;
use crate::format::{self, Options};
use crate::make::word_search::State::{self, Doubled, Fine, Missing};
use crate::puzzle::WordSearch;

/// CAT runs along the top, and DOG down the right.
pub(crate) fn pets() -> Driver {
    let search = WordSearch { words: vec!["cat".into(), "dog".into()], ..WordSearch::default() };
    let puzzle = search.into_puzzle(Grid::sketch("CATXD/XXXXO/CAXXG/XXXXX/XXXXX"));
    Driver::with(Opened::untitled(puzzle), Config::default())
}

impl Driver {
    pub fn made(&mut self) -> &mut Self {
        self.wait_until(|editor| !awaits_letters(&editor.document))
    }

    fn workbench(&self) -> &Workbench {
        let Mode::WordSearch(workbench) = &self.mode else { panic!("no word search is open") };
        workbench
    }

    fn listed(&self) -> String {
        self.document.puzzle().word_search().unwrap().words.join("/")
    }

    fn states(&self) -> Vec<State> {
        let survey = self.document.word_survey().unwrap();
        (0..survey.hits.len()).map(|word| survey.state(word)).collect()
    }
}

#[test]
fn new_makes_a_word_search_from_pasted_words_and_it_is_unsaved() {
    let mut editor = Driver::new("...");
    editor
        .keys("<Ctrl-N>word s<Enter>")
        .pasting("1. cat\n2. guinea pig\n3. dog\n")
        .keys("<Tab>Pets<Enter>")
        .made();
    assert_eq!((editor.listed().as_str(), editor.document.puzzle().title()), ("cat/guinea pig/dog", "Pets"));
    assert_eq!((editor.states(), editor.document.grid().size().cols()), (vec![Fine; 3], 9));
    editor.keys("<Ctrl-Z>").assert_said("Nothing to undo").keys("<Ctrl-Q>").assert_said("Save the changes");
}

#[test]
fn a_guess_about_the_list_is_shown_first_and_can_be_corrected() {
    let mut editor = Driver::new("...");
    editor.keys("<Ctrl-N>word s<Enter>").pasting("English,Spanish\nhorse,caballo\nmouse,ratón\n");
    editor.keys("<Enter>").assert_said("2 words from column 1, clues from column 2, heading skipped");
    editor.keys("<Esc><Tab><Tab><Tab>2<Enter>").assert_said("2 words from column 2").keys("<Enter>").made();
    assert_eq!(editor.listed(), "caballo/ratón");
    assert!(editor.dialogs.top().is_none());
}

#[test]
fn a_form_takes_a_file_and_stays_open_for_a_wrong_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pets.csv");
    let mut editor = Driver::new("...");
    editor
        .keys("<Ctrl-N>word s<Enter>")
        .pasting(path.to_str().unwrap())
        .keys("<Tab><Enter>")
        .assert_said("pets.csv: ");
    std::fs::write(&path, "Word\ncat\ndog\n").unwrap();
    editor.keys("<Tab>0<Enter>").assert_said("0").keys("<Backspace>6x5<Enter><Enter>").made();
    assert_eq!(
        (editor.listed(), editor.document.grid().size().to_string()),
        ("cat/dog".into(), "6x5".into())
    );
}

#[test]
fn an_edit_and_its_new_grid_are_one_step_even_if_undone_early() {
    let mut editor = pets();
    let start = editor.document.puzzle().clone();
    let end = editor.keys("<Enter>emu<Enter><Enter>").made().document.puzzle().clone();
    assert_eq!(
        (editor.states(), editor.workbench().current_word(&editor.document)),
        (vec![Fine; 3], Some(2))
    );
    assert_eq!(editor.keys("<Ctrl-Z>").document.puzzle(), &start);
    assert_eq!(editor.keys("<Ctrl-Y>").document.puzzle(), &end);
    editor.keys("<Ctrl-Z>").pasting("emu").start_jobs();
    assert_eq!(editor.keys("<Ctrl-Z>").made().document.puzzle(), &start);
    assert_eq!(editor.keys("<Ctrl-Y>").made().document.puzzle(), &end);
}

#[test]
fn words_are_recovered_and_saved_whole_before_the_job_ends() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = pets();
    editor.start_recovery(folder.path());
    assert!(editor.pasting("emu").flush_recovery().unwrap());
    let copies =
        std::fs::read_dir(folder.path()).unwrap().map(|copy| std::fs::read_to_string(copy.unwrap().path()));
    assert!(copies.flatten().any(|copy| copy.contains("emu")));

    let path = folder.path().join("saved.txt");
    editor.keys("<Ctrl-S>").pasting(path.to_str().unwrap()).keys("<Enter>");
    let saved = format::read(&std::fs::read(path).unwrap(), &Options::default()).unwrap().puzzle;
    assert_eq!(
        (&saved, editor.document.is_unsaved(), editor.states()),
        (editor.document.puzzle(), false, vec![Fine; 3])
    );
}

#[test]
fn typing_marks_words_missing_and_doubled_without_remaking_the_grid() {
    let mut editor = pets();
    assert_eq!(editor.keys("<Down><Down><Right><Right>t").made().states(), [Doubled, Fine]);
    assert_eq!(editor.keys("<Tab><Tab>f").made().states(), [Doubled, Missing]);
    assert_eq!(editor.sketch(), "CATXF/XXXXO/CATXG/XXXXX/XXXXX");
    assert_eq!(editor.keys("<Ctrl-R>").made().states(), [Fine, Fine]);
}

#[test]
fn words_are_visited_changed_and_removed() {
    let mut editor = pets();
    assert_eq!(editor.keys("<Tab><Tab>").place(), "0,4 Across");
    let letters = editor.keys("<Ctrl-E><Ctrl-U>Dog!<Enter>").sketch();
    assert_eq!((letters, editor.listed()), (pets().sketch(), "cat/Dog!".into()));
    editor.keys("<Ctrl-E><Ctrl-U>CAT<Enter>").assert_said("already").keys("s<Enter>").made();
    assert_eq!(editor.keys("<Shift-Tab><Delete>").made().listed(), "CATs");
    editor.pasting("cats, word").assert_said("Already in the list: cats");
    editor.keys("<Tab><Delete><Delete><Delete>").assert_said("No word is here").pasting("word");
    assert_eq!(editor.made().listed(), "word");
}

#[test]
fn a_toggle_remakes_the_grid_only_if_it_must() {
    let mut editor = pets();
    assert_eq!(editor.keys("<Down> ").sketch(), "CATXD/_XXXO/CAXXG/XXXXX/XXXXX");
    assert!(editor.keys("<Up> ").made().sketch().starts_with('_'));
    assert_eq!((editor.states(), editor.place()), (vec![Fine; 2], "0,0 Across".into()));
    assert_eq!(editor.keys(" ").made().sketch().matches(['_', '.']).count(), 1);
}

#[test]
fn words_that_do_not_fit_bring_an_offer_of_a_size() {
    let mut editor = pets();
    editor.pasting("hamster").wait_until(
        |editor| matches!(&editor.mode, Mode::WordSearch(bench) if bench.roomier_size().is_some()),
    );
    let offered = editor.workbench().roomier_size().unwrap();
    assert_eq!(editor.states(), [Fine, Fine, Missing]);
    assert_eq!(
        (editor.keys("<Ctrl-F>").made().states(), editor.document.grid().size()),
        (vec![Fine; 3], offered)
    );
    assert_eq!(editor.keys("<Ctrl-Z>").document.grid().size().cols(), 5);
}

#[test]
fn every_option_reaches_the_puzzle() {
    let mut editor = pets();
    editor.keys("<Ctrl-T>diff<Enter>nw s<Enter><Ctrl-T>size<Enter>9<Enter><Ctrl-T>shape<Enter>diam<Enter>");
    let search = editor
        .keys("<Ctrl-T>wrap<Enter><Ctrl-T>secret<Enter>Hi<Enter>")
        .made()
        .document
        .puzzle()
        .word_search()
        .unwrap();
    assert_eq!((search.directions.to_string(), search.wrap, &*search.message), ("S NW".into(), true, "Hi"));
    assert!(editor.sketch().starts_with("____") && editor.document.grid().size().cols() == 9);
    assert!(editor.document.word_survey().unwrap().is_sound());
}

#[test]
fn each_kind_of_puzzle_has_its_own_commands() {
    let mut editor = pets();
    editor.keys("@%|_~=*<Ctrl-L><Ctrl-K><Ctrl-W><Ctrl-U><F8><Ctrl-X>");
    assert!(
        editor.dialogs.top().is_none()
            && !editor.document.is_unsaved()
            && editor.document.findings().is_empty()
    );
    let applies = |editor: &Driver| {
        [Command::Symmetry, Command::Reshuffle, Command::Undo]
            .map(|command| command.applies_in(editor.mode_name()))
    };
    assert_eq!((applies(&editor), applies(&Driver::new("..."))), ([false, true, true], [true, false, true]));
}

#[test]
fn a_crisscross_names_what_it_leaves_out_before_it_does() {
    let mut editor = Driver::new("...");
    editor.keys("<Ctrl-N>word list<Enter><Enter>").assert_said("no words");
    editor.pasting("cat: Mouser\ntiger: Big cat\nox: Plough puller\n").keys("<Enter>");
    editor.wait_until(|editor| matches!(editor.dialogs.top(), Some(Dialog::Question(_))));
    editor.assert_said("Left out: ox (no letter in common").keys("<Enter>").assert_said("Placed 2 words");
    let clues: Vec<_> = editor
        .document
        .labeling()
        .all_entries()
        .filter_map(|entry| editor.document.puzzle().clue(entry))
        .collect();
    assert!(
        editor.document.is_unsaved() && clues.len() == 2 && clues.contains(&"Mouser".to_owned()),
        "{clues:?}"
    );
}

#[test]
fn a_crisscross_keeps_its_list_and_takes_the_word_search_s_keys() {
    let laid_out = |editor: &mut Driver| {
        let document = &editor.wait_until(|editor| !editor.dialogs.are_open()).document;
        let mut clues: Vec<_> = document
            .puzzle()
            .clues()
            .all()
            .map(|clue| format!("{} {}", clue.written_for, clue.text))
            .collect();
        clues.sort();
        clues.join("; ")
    };
    let mut editor = Driver::new("...");
    laid_out(
        editor
            .keys("<Ctrl-N>word list<Enter>")
            .pasting("otter: Swimmer\nheron: Wader\n")
            .keys("<Tab>Pond<Enter>"),
    );
    let first = editor.document.puzzle().clone();
    editor.keys("<Enter>").pasting("Otter\n").keys("<Enter>").assert_said("already").keys("<Ctrl-U>");
    assert_eq!(
        laid_out(editor.pasting("newt: Eft\n").keys("<Enter>")),
        "HERON Wader; NEWT Eft; OTTER Swimmer"
    );
    let before = editor.sketch();
    let clues = laid_out(editor.keys("<Ctrl-E> {/here/}<Enter><Ctrl-R>"));
    assert!(clues.contains("{/here/}") && editor.sketch() != before, "{clues}");
    assert!(laid_out(editor.keys("<Ctrl-E><Tab><Ctrl-U>tern<Enter>")).contains("TERN"));
    assert_eq!(laid_out(editor.keys("<Delete>")).matches(';').count(), 1);
    assert_eq!(editor.document.puzzle().title(), "Pond");
    assert_eq!(editor.keys(&"<Ctrl-Z>".repeat(5)).document.puzzle(), &first);
}
