//! Printing to a file: the choice of page, then its name.

use std::path::Path;

use super::saving::{destination, origin_at, suggest_name};
use crate::editor::dialog::{Prompt, paths};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Item, Menu, Question, Response};
use crate::editor::word_search::making;
use crate::print::{self, Layout, Medium, Settings};
use crate::puzzle::Kind;
use crate::store::config::Config;
use crate::store::file;

pub(crate) fn choose_printout(document: &Document, config: &Config) -> Menu {
    menu(document.puzzle().kind(), &Settings { paper: config.paper, ..Settings::default() })
}

/// The pages that `kind` of puzzle has, and then the switches that apply to them.
fn menu(kind: Kind, settings: &Settings) -> Menu {
    let page = |label: &str, suffix: &'static str, layout: Layout, word_bank: bool| {
        let settings = Settings { layout, word_bank, ..settings.clone() };
        Item::new(label, move |editor| ask_where(&editor.document, suffix, settings.clone()))
    };
    let switch = |label: &'static str, switched: Settings| {
        Item::new(label, move |_| menu(kind, &switched).starting_at(label))
    };
    let paper = switch("Paper", Settings { paper: settings.paper.other(), ..settings.clone() })
        .detail(settings.paper.name());
    let items = match kind {
        Kind::Crossword => vec![
            page("Puzzle", "", Layout::Puzzle, false).detail("for the solver"),
            page("Puzzle with a word bank", "", Layout::Puzzle, true)
                .detail("the answers listed in alphabetical order"),
            page("Key", "-key", Layout::Key, false).detail("the solution"),
            page("Manuscript", "-manuscript", Layout::Manuscript, false)
                .detail("for submission to a publisher"),
            paper,
            switch("Black squares", Settings { grey: !settings.grey, ..settings.clone() })
                .detail(if settings.grey { "grey, to save ink" } else { "black" }),
        ],
        Kind::WordSearch => vec![
            page("Worksheet", "", Layout::Puzzle, false).alias("puzzle").detail("the grid and its word bank"),
            page("Key", "-key", Layout::Key, false).detail("each word outlined"),
            paper,
            switch("Letters", Settings { lower_case: !settings.lower_case, ..settings.clone() })
                .detail(if settings.lower_case { "lower case" } else { "CAPITALS" }),
        ],
    };
    Menu::filtered("Print", items)
}

fn ask_where(document: &Document, suffix: &'static str, settings: Settings) -> Dialog {
    let prompt = Prompt::new("Print to", "A .pdf, .svg or .html file.");
    prompt.defaulting_to(suggest_name(document, suffix, "pdf")).on_path(move |editor, path| {
        let path = paths::with_default_extension(path, "pdf");
        let (Some(medium), None) = (Medium::of_path(&path), origin_at(&editor.document, &path)) else {
            return Err("Choose a new name that ends in .pdf, .svg or .html.".to_owned());
        };
        if !path.exists() {
            return print(editor, &path, medium, &settings).map(Response::from);
        }
        let [renamed, settings] = [settings.clone(), settings.clone()];
        let question = Question::new("Overwrite?", format!("{} already exists.", path.display()))
            .choice("na", "Use another name", move |editor| {
                ask_where(&editor.document, suffix, renamed.clone())
            })
            .choice("yo", "Overwrite", move |editor| {
                print(editor, &path, medium, &settings).unwrap_or_else(Message::problem)
            });
        Ok(question.into())
    })
}

fn print(editor: &mut Editor, path: &Path, medium: Medium, settings: &Settings) -> Result<Message, String> {
    making::finish_now(editor);
    let failure = |cause: String| format!("Could not print to {}: {cause}.", path.display());
    let destination = destination(editor, path).map_err(failure)?;
    let printout = print::render(editor.document.puzzle(), medium, settings)
        .map_err(|error| failure(error.to_string()))?;
    destination.write(&printout.bytes).map_err(|error| failure(file::explain(&error)))?;
    let mut report = format!("Printed to {}", path.display());
    for warning in &printout.warnings {
        // The warnings name the way out that a script has.
        let numbering_key = editor.settings.keymap.route(Command::Numbering);
        let reworded = warning
            .replace("--numbering standard", &numbering_key)
            .replace("--font", "`crossedit print --font`");
        report += &format!("; {reworded}");
    }
    report.push('.');
    Ok(if printout.warnings.is_empty() { Message::info(report) } else { Message::problem(report) })
}
