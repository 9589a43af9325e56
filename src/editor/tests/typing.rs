//! Text typed into a dialog is work, and stays in the dialog.

use super::*;

/// The keys that open each form that starts from a list of words.
const FORMS: [&str; 3] = ["<Ctrl-N>word search<Enter>", "<Ctrl-N>word list<Enter>", "<Ctrl-N>design<Enter>"];

fn typed_under(form: &str) -> Driver {
    let mut editor = Driver::new("...");
    editor.keys(form).keys("otter<Enter>heron");
    editor
}

#[track_caller]
fn assert_typing_is_open(editor: &Driver) {
    let Some(Dialog::Form(form, _)) = editor.dialogs.top() else { panic!("the form is not open") };
    assert_eq!(form.texts()[0], "otter\nheron");
}

#[test]
fn quitting_asks_about_typing_and_enter_goes_back_to_it() {
    for form in FORMS {
        let mut editor = typed_under(form);
        assert_eq!(editor.keys("<Ctrl-C><Ctrl-C>").assert_said("Quit and lose it?").take_request(), None);
        assert_typing_is_open(editor.keys("<Enter>"));
        assert_eq!(editor.keys("<Ctrl-Q>y").take_request(), Some(Request::Quit));
    }
    Driver::new("...").keys("*heart<Ctrl-Q>").assert_said("Rebus");
}

#[test]
fn saving_and_esc_do_not_lose_typing() {
    let folder = tempfile::tempdir().unwrap();
    for (index, form) in FORMS.into_iter().enumerate() {
        let mut editor = typed_under(form);
        assert_typing_is_open(editor.keys(&format!("<Ctrl-S>{}/{index}<Enter>", folder.path().display())));
        assert_typing_is_open(editor.keys("<Esc>").assert_said("Ctrl-Y brings it back").keys("<Ctrl-Y>"));
        assert_typing_is_open(editor.keys("<Esc>  ").keys(form));
    }
}

#[test]
fn typing_comes_back_after_a_crash() {
    for form in FORMS {
        let folder = tempfile::tempdir().unwrap();
        let mut editor = typed_under(form);
        editor.start_recovery(folder.path());
        abandon(&mut editor, folder.path());
        let mut next_launch = Driver::new(".");
        next_launch.start_recovery(folder.path());
        assert_typing_is_open(next_launch.keys("<Enter>"));
    }
}

#[test]
fn alt_keys_move_and_delete_by_words() {
    let mut editor = Driver::new("CAT");
    editor.keys("<Ctrl-E>A small furry pet<Alt-b><Alt-b><Alt-b><Alt-d><Alt-f>house <Enter>");
    assert_eq!(
        editor.document.puzzle().clue(&editor.document.entry().unwrap()).unwrap(),
        "A furry house pet"
    );
}

#[test]
fn no_alt_key_in_a_dialog_reaches_the_grid() {
    for opening in ["<Ctrl-E>", "<Ctrl-D>", "<Ctrl-P>", "<Ctrl-G>", "<Ctrl-W>", "?", "<Ctrl-O>", "<Ctrl-L>"] {
        let mut editor = Driver::new("CAT");
        editor.keys(opening);
        for character in (' '..='~').filter(|character| !character.is_ascii_uppercase()) {
            editor.handle(Event::Key(Key { alt: true, ..Key::plain(Code::Char(character)) }));
            assert_eq!(editor.sketch(), "CAT", "{opening} Alt-{character}");
        }
    }
}

#[test]
fn a_burst_of_keys_is_a_paste_only_in_a_field_of_several_lines() {
    let burst =
        || Event::Burst(["a", "Tab", "b", "Enter", "Enter", "c"].map(|name| name.parse().unwrap()).into());
    let mut editor = Driver::new("../..");
    editor.keys(FORMS[1]).handle(burst());
    assert_eq!(editor.dialogs.typing().unwrap().fields[0], "a\tb\n\nc");
    editor.keys("<Esc>").handle(burst());
    assert_eq!(editor.sketch(), "A./BC");
}
