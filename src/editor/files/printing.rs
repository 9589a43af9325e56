//! Printing to a file: the choice of page, then its name.

use std::path::Path;
use std::sync::Arc;

use super::saving::{destination, origin_at, suggest_name};
use crate::editor::dialog::{Field, Form, Prompt, paths};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Item, Menu, Question, Response, Submitted};
use crate::editor::word_search::making;
use crate::make::class_set::{self, MOST_VERSIONS};
use crate::print::{self, Layout, Medium, Settings, Warning};
use crate::puzzle::{Kind, Puzzle};
use crate::store::config::Config;
use crate::store::file;
use crate::text::counted;

/// What is to be printed, once the file has a name.
#[derive(Clone)]
struct Order {
    settings: Settings,
    /// Added to the puzzle's name to suggest the file's.
    suffix: &'static str,
    /// A class set. Without one, the open puzzle is printed.
    versions: Option<Arc<[Puzzle]>>,
}

/// What decides the items of the menu.
#[derive(Clone, Copy)]
struct Offer {
    kind: Kind,
    can_vary: bool,
    has_word_clues: bool,
}

pub(crate) fn choose_printout(document: &Document, config: &Config) -> Menu {
    let puzzle = document.puzzle();
    let offer = Offer {
        kind: puzzle.kind(),
        can_vary: class_set::can_vary(puzzle),
        has_word_clues: puzzle.word_search().is_some_and(|search| !search.clues.is_empty()),
    };
    let settings = Settings { paper: config.paper, ..Settings::default() };
    menu(offer, &settings.suited_to(puzzle, document.profile(), config.language))
}

fn menu(offer: Offer, settings: &Settings) -> Menu {
    Menu::filtered("Print", [pages(offer, settings), switches(offer, settings)].concat())
}

fn pages(offer: Offer, settings: &Settings) -> Vec<Item> {
    let page = |label: &str, suffix: &'static str, layout: Layout| {
        let order = Order { settings: Settings { layout, ..settings.clone() }, suffix, versions: None };
        Item::new(label, move |editor| ask_where(&editor.document, order.clone()))
    };
    let mut items = match offer.kind {
        Kind::Crossword => vec![
            page("Puzzle", "", Layout::Puzzle).detail("for the solver"),
            page("Key", "-key", Layout::Key).detail("the solution"),
            page("Manuscript", "-manuscript", Layout::Manuscript).detail("for submission to a publisher"),
        ],
        Kind::WordSearch => vec![
            page("Worksheet", "", Layout::Puzzle).alias("puzzle").detail("the grid and what to find"),
            page("Key", "-key", Layout::Key).detail("each word outlined"),
        ],
    };
    items.push(page("Playable page", "", Layout::Play).alias("html web").detail("to solve in a browser"));
    if offer.can_vary {
        let settings = Settings { with_key: true, ..settings.clone() };
        let class_set = Item::new("Class set", move |_| ask_how_many(settings.clone()));
        items.push(class_set.alias("versions").detail("several different versions, then their keys"));
    }
    items
}

/// Each of these changes one setting, and shows the menu again.
fn switches(offer: Offer, settings: &Settings) -> Vec<Item> {
    let switch = |label: &'static str, state: &str, change: fn(&mut Settings)| {
        let mut changed = settings.clone();
        change(&mut changed);
        Item::new(label, move |_| menu(offer, &changed).starting_at(label)).detail(state)
    };
    let yes_or_no = |is_on: bool| if is_on { "yes" } else { "no" };
    let mut items =
        vec![switch("With the key", yes_or_no(settings.with_key), |own| own.with_key = !own.with_key)];
    match offer.kind {
        Kind::Crossword => {
            let ink = if settings.grey { "grey, to save ink" } else { "black" };
            items.push(switch("Word bank", yes_or_no(settings.word_bank), |own| {
                own.word_bank = !own.word_bank
            }));
            items.push(switch("Black squares", ink, |own| own.grey = !own.grey));
        }
        Kind::WordSearch => {
            if offer.has_word_clues {
                items.push(switch("Clues in place of words", yes_or_no(settings.clues), |own| {
                    own.clues = !own.clues
                }));
            }
            let case = if settings.lower_case { "lower case" } else { "CAPITALS" };
            items.push(switch("Letters", case, |own| own.lower_case = !own.lower_case));
        }
    }
    items.push(switch("Paper", settings.paper.name(), |own| own.paper = own.paper.other()));
    items
}

/// The form stays open while a job lays the versions out.
fn ask_how_many(settings: Settings) -> Dialog {
    let advice = "Each version has the same words in other places, and its own letter and key.";
    Form::new("Class set", advice, vec![Field::new("Versions", "", "such as 4")]).on_submit(
        move |editor, texts| {
            let wanted = texts[0].trim().parse().ok().filter(|count| (2..=MOST_VERSIONS).contains(count));
            let wanted = wanted.ok_or(format!("Type a number from 2 to {MOST_VERSIONS}."))?;
            making::finish_now(editor);
            let puzzle = editor.document.puzzle().clone();
            let settings = settings.clone();
            Ok(Submitted::Waiting(editor.jobs.spawn(move |worker| {
                if let Ok(versions) = class_set::make(&puzzle, wanted, worker.until_dropped()) {
                    worker.reply(move |editor| take_versions(editor, versions, wanted, settings));
                }
            })))
        },
    )
}

fn take_versions(editor: &mut Editor, versions: Vec<Puzzle>, wanted: usize, settings: Settings) {
    let Some(Dialog::Form(form, _)) = editor.dialogs.top_mut() else { return };
    form.job = None;
    if versions.len() < wanted {
        let found = counted(versions.len(), "different layout");
        form.error = Some(format!("Found only {found}: ask for fewer, or add words."));
        return;
    }
    editor.dialogs.open.pop();
    let order = Order { settings, suffix: "-class", versions: Some(versions.into()) };
    let prompt = ask_where(&editor.document, order);
    editor.respond(prompt);
}

fn ask_where(document: &Document, order: Order) -> Dialog {
    let is_playable = order.settings.layout == Layout::Play;
    let (usual, endings) =
        if is_playable { (Medium::Html, ".html") } else { (Medium::Pdf, ".pdf, .svg or .html") };
    let prompt = Prompt::new("Print to", format!("A {endings} file."));
    prompt.defaulting_to(suggest_name(document, order.suffix, usual.name())).on_path(move |editor, path| {
        let path = paths::with_default_extension(path, usual.name());
        let medium = Medium::of_path(&path).filter(|&medium| !is_playable || medium == usual);
        let (Some(medium), None) = (medium, origin_at(&editor.document, &path)) else {
            return Err(format!("Choose a new name that ends in {endings}."));
        };
        if !path.exists() {
            return print(editor, &path, medium, &order).map(Response::from);
        }
        let renamed = order.clone();
        let order = order.clone();
        let question = Question::new("Overwrite?", format!("{} already exists.", path.display()))
            .choice("na", "Use another name", move |editor| ask_where(&editor.document, renamed.clone()))
            .choice("yo", "Overwrite", move |editor| {
                print(editor, &path, medium, &order).unwrap_or_else(Message::problem)
            });
        Ok(question.into())
    })
}

fn print(editor: &mut Editor, path: &Path, medium: Medium, order: &Order) -> Result<Message, String> {
    making::finish_now(editor);
    let failure = |cause: String| format!("Could not print to {}: {cause}.", path.display());
    let destination = destination(editor, path).map_err(failure)?;
    let versions = order.versions.as_deref().unwrap_or(std::slice::from_ref(editor.document.puzzle()));
    let printout =
        print::render(versions, medium, &order.settings).map_err(|error| failure(error.to_string()))?;
    destination.write(&printout.bytes).map_err(|error| failure(file::explain(&error)))?;
    Ok(report(path, &printout.warnings))
}

fn report(path: &Path, warnings: &[Warning]) -> Message {
    let mut text = format!("Printed to {}", path.display());
    for warning in warnings {
        text += &format!("; {warning}");
        if let Warning::MissingCharacters { .. } = warning {
            text += ": `crossedit print --font` takes another";
        }
    }
    text.push('.');
    if warnings.is_empty() {
        Message::info(text)
    } else if warnings.iter().any(|warning| matches!(warning, Warning::IdleNumbers(_))) {
        Message::problem(text).tip(Command::Numbering, "leaves those numbers out")
    } else {
        Message::problem(text)
    }
}
