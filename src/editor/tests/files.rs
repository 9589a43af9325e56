use std::fs;
use std::path::PathBuf;

use super::*;
use crate::format::Options;

/// An editor on `a.txt` in a folder of its own, with one toggle unsaved.
fn edited() -> (tempfile::TempDir, PathBuf, Driver) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.txt");
    fs::write(&path, "...\n...\n").unwrap();
    let mut editor = Driver::with(Opened::read(&path, &Options::default(), None).unwrap(), Config::default());
    editor.keys(" ");
    (folder, path, editor)
}

#[test]
fn saving_writes_bare_rows_and_undo_knows_what_is_saved() {
    let (_folder, path, mut editor) = edited();
    assert!(!editor.keys("<Ctrl-S>").document.is_unsaved());
    assert_eq!(fs::read_to_string(path).unwrap(), "#..\n..#\n");
    assert!(editor.keys("<Ctrl-Z>").document.is_unsaved());
    assert!(!editor.keys("<Ctrl-Y>").document.is_unsaved());
}

#[test]
fn quit_open_and_new_ask_about_unsaved_work() {
    let (_folder, path, mut editor) = edited();
    for key in ["<Ctrl-Q>", "<Ctrl-C><Ctrl-C>", "<Ctrl-O>", "<Ctrl-N>"] {
        editor.keys(key).assert_said("Save the changes to a.txt");
        assert_eq!(editor.keys("<Esc><Esc>").take_request(), None);
    }
    assert_eq!(editor.keys("<Ctrl-Q><Enter>").take_request(), Some(Request::Quit));
    assert_eq!(fs::read_to_string(path).unwrap(), "#..\n..#\n");
}

#[test]
fn a_file_that_someone_else_changed_is_not_overwritten_unasked() {
    let (_folder, path, mut editor) = edited();
    fs::write(&path, "ABC\n...\n").unwrap();
    editor.keys("<Ctrl-S>").assert_said("changed by someone else").keys("<Enter>").assert_said("Save as");
    assert_eq!(fs::read_to_string(&path).unwrap(), "ABC\n...\n");
    editor.keys("<Esc><Ctrl-S>y");
    assert_eq!(fs::read_to_string(&path).unwrap(), "#..\n..#\n");
}

#[test]
fn a_failed_save_keeps_the_editor_and_the_work_open() {
    let (folder, _, mut editor) = edited();
    drop(folder);
    editor.keys("<Ctrl-Q>y").assert_said("does not exist");
    assert_eq!((editor.take_request(), editor.document.is_unsaved()), (None, true));
}

#[test]
fn save_as_adds_the_extension_and_asks_before_replacing() {
    let (folder, path, _) = edited();
    let mut editor = Driver::new("AB");
    editor.keys(&format!("<Ctrl-S>{}<Enter>", path.display())).assert_said("already exists");
    editor.keys(&format!("<Enter>{}/b<Enter>", folder.path().display()));
    assert_eq!(
        (
            editor.document.file_name().as_str(),
            fs::read_to_string(folder.path().join("b.txt")).unwrap().as_str()
        ),
        ("b.txt", "AB\n")
    );
}

#[test]
fn open_completes_paths_and_stays_open_on_a_bad_file() {
    let (folder, ..) = edited();
    fs::create_dir(folder.path().join("minis")).unwrap();
    fs::write(folder.path().join("minis/cat.txt"), "CAT\n").unwrap();
    fs::write(folder.path().join("bits.txt"), "100\n001\n").unwrap();
    let mut editor = Driver::new(".");
    let open = format!("<Ctrl-O>{}/", folder.path().display());
    editor.keys(&open).keys("gone<Enter>").assert_said("no such file").keys("<Esc>");
    assert_eq!(editor.keys(&open).keys("mi<Tab><Tab><Enter>").sketch(), "CAT");
    assert_eq!(editor.keys(&open).keys("bits.txt<Enter>1<Enter>").sketch(), "#../..#");
}

#[test]
fn work_exported_with_losses_still_counts_as_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    let mut editor = Driver::new("CAT/ARE/BED");
    editor
        .keys(&format!("%<Ctrl-Q>y{}/a.puz<Enter>", folder.path().display()))
        .assert_said("shad")
        .assert_said("still unsaved");
    assert_eq!(
        (editor.take_request(), editor.document.is_unsaved(), editor.document.file_name().as_str()),
        (None, true, "untitled")
    );
    assert!(folder.path().join("a.puz").is_file());
}

#[test]
fn a_file_keeps_its_format_and_is_not_made_lossy_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.puz");
    let mut editor = Driver::new("CAT/ARE/BED");
    editor.keys(&format!("<F12>{}<Enter>", path.display())).assert_said("Saved");
    let mut editor = Driver::with(Opened::read(&path, &Options::default(), None).unwrap(), Config::default());
    editor.keys("@<Ctrl-S>").assert_said("Saved");
    let circled = fs::read(&path).unwrap();
    assert_eq!(&circled[2..13], b"ACROSS&DOWN");
    editor.keys("<Right>%<Ctrl-S>").assert_said("would not hold the whole puzzle").keys("<Esc>");
    editor.keys("|<Ctrl-S>").assert_said("Could not save").assert_said("bar");
    assert_eq!(fs::read(&path).unwrap(), circled);
}

#[test]
fn comments_around_a_grid_are_not_deleted_unasked() {
    let (_folder, path, _) = edited();
    let commented = "// Theme: tigers\nCAT\n";
    fs::write(&path, commented).unwrap();
    let mut editor = Driver::with(Opened::read(&path, &Options::default(), None).unwrap(), Config::default());
    editor.keys(" <Ctrl-S>").assert_said("comments and other text").keys("<Esc>");
    assert_eq!(fs::read_to_string(&path).unwrap(), commented);
}

#[test]
fn exports_and_printouts_go_beside_the_file_and_leave_it_current() {
    let (folder, _, mut editor) = edited();
    editor
        .keys("<F8>ipuz<Enter><Enter>")
        .assert_said("Exported")
        .keys("<F9>key<Enter><Enter>")
        .assert_said("Printed");
    assert!(
        fs::read(folder.path().join("a-key.pdf")).unwrap().starts_with(b"%PDF")
            && folder.path().join("a.ipuz").is_file()
    );
    assert_eq!((editor.document.file_name().as_str(), editor.document.is_unsaved()), ("a.txt", true));
}

#[test]
fn a_word_list_prints_as_a_class_set_and_as_a_playable_page() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).display().to_string();
    let mut editor = Driver::new("...");
    editor.keys("<Ctrl-N>word list<Enter>").pasting("cat\ncow\ntot\n").keys("<Enter>");
    editor.wait_until(|editor| editor.document.puzzle().source_list().is_some());

    editor.keys("<F9>class<Enter>1<Enter>").assert_said("from 2 to 26").keys("<Backspace>2<Enter>");
    editor.wait_until(|editor| matches!(editor.dialogs.top(), Some(Dialog::Prompt(..))));
    editor.pasting(&path("class.html")).keys("<Enter>").assert_said("Printed");
    assert!(fs::read_to_string(path("class.html")).unwrap().contains("Version B: Solution"));

    editor.keys("<F9>play<Enter>").pasting(&path("page")).keys("<Enter>").assert_said("Printed");
    assert!(fs::read_to_string(path("page.html")).unwrap().contains("data-puzzle"));
}

#[cfg(unix)]
#[test]
fn a_file_dropped_on_a_mac_terminal_opens() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("My Puzzle (2).txt"), "CAT\n").unwrap();
    let dropped = format!("{}/My\\ Puzzle\\ \\(2\\).txt ", folder.path().display());
    assert_eq!(Driver::new(".").keys("<Ctrl-O>").pasting(&dropped).keys("<Enter>").sketch(), "CAT");
}

#[test]
fn a_file_is_offered_only_its_own_recovery_copy() {
    let (folder, path, mut editor) = edited();
    let state = tempfile::tempdir().unwrap();
    editor.start_recovery(state.path());
    abandon(&mut editor, state.path());
    let launch = |path: &std::path::Path| {
        let blank = blank_puzzle("3".parse().unwrap(), &Config::default());
        let mut editor =
            Driver::with(Opened::read(path, &Options::default(), Some(blank)).unwrap(), Config::default());
        editor.start_recovery(state.path());
        editor
    };
    assert!(!launch(&folder.path().join("b.txt")).assert_said("1 other puzzle").dialogs.are_open());
    assert_eq!(launch(&path).assert_said("Recover").keys("<Enter>").sketch(), "#../..#");
}
