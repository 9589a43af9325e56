//! The finder: searching the whole list, and gathering theme answers from what it finds.

use std::collections::HashMap;

use crate::editor::dialog::{Matches, Picker};
use crate::editor::files::leaving::after_unsaved_work;
use crate::editor::new::theme;
use crate::editor::state::{Dialog, Editor, Response};
use crate::words::query::Query;
use crate::words::{Lexicon, Score, letters};

/// Searches for the finder's pattern, if that has changed.
pub(crate) fn start(editor: &mut Editor) {
    let (Some(Dialog::Picker(picker)), Some(lexicon)) =
        (editor.dialogs.top_mut(), editor.assistant.lexicon())
    else {
        return;
    };
    if picker.subject.is_some() || picker.is_current || picker.search.is_some() {
        return;
    }
    let typed = picker.line.text().to_owned();
    let is_grouped = picker.is_grouped;
    let lexicon = lexicon.clone();
    picker.search = Some(editor.jobs.spawn(move |worker| {
        let matches = search(&lexicon, &typed, is_grouped);
        worker.reply(|editor| {
            if let Some(Dialog::Picker(picker)) = editor.dialogs.top_mut() {
                picker.list(matches);
            }
        });
    }));
}

fn search(lexicon: &Lexicon, typed: &str, is_grouped: bool) -> Matches {
    let query = match Query::parse_in_finder(typed, lexicon.spelling()) {
        Ok(query) => query,
        Err(error) => return Matches::mistake(error.to_string()),
    };
    let mut matches = Matches::of(lexicon.query(&query, 0).into_iter());
    if is_grouped {
        group_by_length(&mut matches.words);
    }
    matches.query = Some(Box::new(query));
    matches
}

/// Theme answers pair up by length, so lengths that two words share come first, the longest at the top.
fn group_by_length(words: &mut [(String, Score)]) {
    let mut words_of_length: HashMap<usize, usize> = HashMap::new();
    for (word, _) in words.iter() {
        *words_of_length.entry(letters(word).count()).or_default() += 1;
    }
    words.sort_by_cached_key(|(word, _)| {
        let length = letters(word).count();
        let is_alone = words_of_length[&length] == 1;
        (is_alone, std::cmp::Reverse(length))
    });
}

/// Opens the designer's form with the words that were chosen, or else the highlighted one.
pub(crate) fn design_from(editor: &mut Editor, finder: &Picker) -> Response {
    let words: Vec<&str> = match finder.theme.as_slice() {
        [] => finder.selected_word().into_iter().collect(),
        chosen => chosen.iter().map(String::as_str).collect(),
    };
    let lexicon = editor.assistant.lexicon();
    let lines: Vec<String> = words.iter().filter_map(|word| Some(lexicon?.text(word))).collect();
    after_unsaved_work(editor, "starting a new puzzle", move |editor| {
        let mut dialog = theme::form(editor);
        if let Dialog::Form(form, _) = &mut dialog {
            form.refill(&[lines.join("\n")]);
        }
        dialog
    })
}
