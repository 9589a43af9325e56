//! The views of the command table: hints, the palette and the manual's list of keys.

use super::Editor;
use super::commands::{self, GROUPS};
use super::key::Key;
use super::keymap::Keymap;
use super::overlay::{Item, Menu, Overlay, Page};
use crate::store::config::Config;

/// A key and a word for what it does now.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hint {
    pub key: Key,
    pub word: &'static str,
    /// A narrow bar drops the highest ranks.
    pub rank: u8,
}

impl Editor {
    pub fn hints(&self) -> Vec<Hint> {
        if let Some(overlay) = &self.overlay {
            let hint = |(rank, (name, word)): (u8, &(&str, &'static str))| {
                Some(Hint { key: name.parse().ok()?, word, rank })
            };
            return (0..).zip(overlay.hints()).filter_map(hint).collect();
        }
        let hint = |command: &commands::Command| {
            let (rank, word) = command.hint?;
            let key = self.keymap.keys_for(command.name).next()?;
            self.command_for(key).filter(|winner| winner.name == command.name)?;
            Some(Hint { key, word, rank })
        };
        commands::all().filter_map(hint).collect()
    }

    pub(super) fn open_palette(&mut self) {
        let offered = commands::all()
            .filter(|command| self.applies(command) && !matches!(command.name, "palette" | "cancel"));
        let mut items: Vec<_> = offered
            .map(|command| {
                Item::new(command.title, command.run)
                    .detail(self.keymap.listing(command.name))
                    .alias(command.name)
            })
            .collect();
        // Nobody opens the palette to move one step.
        items.sort_by_key(|item| {
            ["Move ", "Ten ", "Select ", "Shift "].iter().any(|verb| item.label.starts_with(verb))
        });
        self.show(Menu::filtered("Commands", items).placeholder("Type to search"));
    }

    pub(super) fn open_help(&mut self) {
        self.overlay = Some(Overlay::Page { page: Page::Help, scroll: 0 });
    }
}

/// One line of the manual's list of commands.
pub(crate) struct CommandSummary {
    pub name: &'static str,
    pub keys: Vec<String>,
    pub title: &'static str,
}

/// Each group of commands with their default keys.
pub(crate) fn command_summaries() -> Vec<(&'static str, Vec<CommandSummary>)> {
    let keymap = Keymap::new(&mut Config::default());
    let summary = |command: &commands::Command| CommandSummary {
        name: command.name,
        keys: keymap.keys_for(command.name).map(|key| key.to_string()).collect(),
        title: command.title,
    };
    GROUPS.iter().map(|(group, commands)| (*group, commands.iter().map(summary).collect())).collect()
}
