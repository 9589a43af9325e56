//! Printing to a file: the choice of page, then its name.

use std::path::Path;

use super::overlay::{Item, Menu, Prompt, Question};
use super::{Editor, paths};
use crate::print::{self, Layout, Medium, Paper, Settings};
use crate::store::file;

impl Editor {
    pub(super) fn choose_printout(&mut self) {
        self.offer_printouts(self.config.paper, false, "");
    }

    /// The last two rows are switches, which show the menu again with the row `selected`.
    fn offer_printouts(&mut self, paper: Paper, grey: bool, selected: &str) {
        let page = |label: &str, detail: &str, suffix: &'static str, layout: Layout, word_bank: bool| {
            Item::new(label, move |editor| {
                editor.ask_where_to_print(
                    suffix,
                    Settings { layout, paper, grey, word_bank, ..Settings::default() },
                )
            })
            .detail(detail)
        };
        let other_paper = if paper == Paper::Letter { Paper::A4 } else { Paper::Letter };
        let items = vec![
            page("Puzzle", "for the solver", "", Layout::Puzzle, false),
            page(
                "Puzzle with a word bank",
                "the answers listed in alphabetical order",
                "",
                Layout::Puzzle,
                true,
            ),
            page("Key", "the solution", "-key", Layout::Key, false),
            page("Manuscript", "for submission to a publisher", "-manuscript", Layout::Manuscript, false),
            Item::new("Paper", move |editor| editor.offer_printouts(other_paper, grey, "Paper"))
                .detail(paper.name()),
            Item::new("Black squares", move |editor| editor.offer_printouts(paper, !grey, "Black squares"))
                .detail(if grey { "grey, to save ink" } else { "black" }),
        ];
        self.show(Menu::filtered("Print", items).starting_at(selected));
    }

    fn ask_where_to_print(&mut self, suffix: &str, settings: Settings) {
        let prompt = Prompt::for_path("Print to", &self.suggest_name(suffix, "pdf"), move |editor, path| {
            let path = paths::with_default_extension(path, "pdf");
            let medium = Medium::of_path(&path)
                .filter(|_| !editor.is_own_file(&path))
                .ok_or("Choose a new name that ends in .pdf, .svg or .html.")?;
            if !path.exists() {
                return editor.print(&path, medium, &settings);
            }
            let settings = settings.clone();
            editor.show(
                Question::new("Overwrite?", format!("{} already exists.", path.display()))
                    .choice("na", "Use another name", Self::choose_printout)
                    .choice("yo", "Overwrite", move |editor| {
                        editor.print(&path, medium, &settings).unwrap_or_else(|cause| editor.complain(cause));
                    }),
            );
            Ok(())
        });
        self.show(prompt.advising("A .pdf, .svg or .html file."));
    }

    fn print(&mut self, path: &Path, medium: Medium, settings: &Settings) -> Result<(), String> {
        let failure = |cause: String| format!("Could not print to {}: {cause}.", path.display());
        let printout =
            print::render(&self.puzzle, medium, settings).map_err(|error| failure(error.to_string()))?;
        file::save(path, &printout.bytes).map_err(|error| failure(file::explain(&error)))?;
        let remarks: String = printout.warnings.iter().map(|warning| format!("; {warning}")).collect();
        let text = format!("Printed to {}{remarks}.", path.display());
        if remarks.is_empty() {
            self.inform(text)
        } else {
            self.complain(text)
        }
        Ok(())
    }
}
