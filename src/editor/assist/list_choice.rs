//! Choosing the lists, the minimum score, the language and the preferred words.

use std::path::{Path, PathBuf};

use strum::VariantArray;

use crate::editor::dialog::{Field, Form, Prompt};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::new::term_list;
use crate::editor::state::{Dialog, Editor, Item, Menu, Submitted};
use crate::fill;
use crate::puzzle::Language;
use crate::store::config::Config;
use crate::store::word_lists::BUILTIN;
use crate::text::counted;
use crate::words::{GOOD, Score};

pub(crate) fn menu(editor: &Editor) -> Menu {
    let config = &editor.settings.config;
    let minimum = config.min_score.map_or(format!("{GOOD} where possible"), |score| score.to_string());
    let language = editor.document.puzzle().language.or(config.language);
    let mut items =
        vec![
            Item::new("Minimum score", |editor| ask_for_minimum(&editor.settings.config)).detail(minimum),
            Item::new("Preferred words", |editor| ask_for_preferred(&editor.document))
                .detail(counted(editor.document.puzzle().preferred().len(), "word")),
            Item::new("Only words fit for a classroom", switch_school)
                .alias("school")
                .detail(if config.school { "yes" } else { "no" }),
            Item::new("Language", |editor| choose_language(&editor.document))
                .detail(language.map_or("none".to_owned(), |language| language.to_string())),
            Item::new("Add a list…", |_| {
                Prompt::new("Add a word list", "Its scores win over those of the others.").on_path(add_list)
            }),
        ];
    let lists = lists_in_use(config);
    if !lists.iter().any(|list| list == Path::new(BUILTIN)) {
        items.push(Item::new("Add the built-in list", |editor| {
            editor.settings.config.lists.insert(0, BUILTIN.into())
        }));
    }
    if lists.len() > 1 {
        for (index, list) in lists.iter().enumerate() {
            items.push(Item::new(format!("Stop using {}", list.display()), move |editor| {
                editor.settings.config.lists.remove(index);
            }));
        }
    }
    Menu::filtered("Word lists", items).placeholder("Choose what to change")
}

/// A configuration that names no list means the built-in one.
fn lists_in_use(config: &Config) -> Vec<PathBuf> {
    if config.lists.is_empty() { vec![BUILTIN.into()] } else { config.lists.clone() }
}

fn add_list(editor: &mut Editor, path: &Path) -> Result<Message, String> {
    let path = path.canonicalize().map_err(|_| format!("There is no file {}.", path.display()))?;
    let config = &mut editor.settings.config;
    config.lists = lists_in_use(config);
    config.lists.push(path);
    Ok(Message::info(
        "The list is used until you quit. Name it under `lists` in the configuration to keep it.",
    ))
}

fn switch_school(editor: &mut Editor) -> Menu {
    editor.settings.config.school = !editor.settings.config.school;
    menu(editor).starting_at("Only words fit for a classroom")
}

pub(crate) fn ask_for_minimum(config: &Config) -> Dialog {
    let advice = format!(
        "No word that scores less is used. Left empty, a fill aims at {GOOD} and goes lower only where it must."
    );
    let now = config.min_score.map(|score| score.to_string()).unwrap_or_default();
    Prompt::new("Minimum score", advice).holding(&now).on_answer(|editor, typed| {
        editor.settings.config.min_score = match typed.trim() {
            "" => None,
            number => Some(number.parse::<Score>().map_err(|_| format!("Type a score, such as {GOOD}."))?),
        };
        editor.forget_words_found();
        Ok(())
    })
}

pub(crate) fn choose_language(document: &Document) -> Menu {
    let name =
        |language: Option<Language>| language.map_or("none".to_owned(), |language| language.to_string());
    let item = |language: Option<Language>| {
        Item::new(name(language), move |editor| {
            editor.document.change("change of language", |puzzle| puzzle.language = language)
        })
    };
    let items = std::iter::once(None).chain(Language::VARIANTS.iter().copied().map(Some)).map(item).collect();
    Menu::filtered("Language", items).starting_at(&name(document.puzzle().language))
}

pub(crate) fn ask_for_preferred(document: &Document) -> Dialog {
    let lines = term_list::lines_of(document.puzzle().preferred());
    let advice = "Autofill uses as many of these as it can. Type or paste them, or give the name of a file.";
    let words = Field::new("Words", &lines, "one on each line, with a clue if you like").multiline();
    Form::new("Preferred words", advice, vec![words, term_list::column_field()]).on_submit(set_preferred)
}

fn set_preferred(editor: &mut Editor, texts: &[&str]) -> Result<Submitted, String> {
    let puzzle = editor.document.puzzle();
    let (terms, mut notices) =
        term_list::read_preferred(texts[0], texts[1], puzzle.preferred(), &editor.sources().spelling)?;
    if let Some(lexicon) = editor.assistant.lexicon() {
        let obstacles = fill::obstacles_in(puzzle, &terms, lexicon);
        notices.extend(obstacles.iter().map(|obstacle| term_list::sentence(obstacle)));
    }
    let count = counted(terms.len(), "preferred word");
    editor.document.change("change of preferred words", |puzzle| puzzle.set_preferred(terms));
    editor.assistant.is_asked = true;
    let message = Message::info(format!("The puzzle has {count}.")).tip(Command::Fill, "fills with them");
    Ok(Submitted::Done(message.after(Message::warnings(&notices)).into()))
}
