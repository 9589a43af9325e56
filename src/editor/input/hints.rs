//! What the hint bar and the manual say of the keys.

use super::commands::{self, Command};
use super::dialogs::is_plain_arrow;
use super::key::{Code, Key};
use super::keymap::Keymap;
use crate::editor::dialog::{DESIGN_KEY, GROUP_KEY, THEME_KEY};
use crate::editor::state::{Dialog, Editor};
use crate::store::config::Config;

/// The rank of the numbering key, which is hinted at only while the two rules give different numbers.
const NUMBERING_RANK: u8 = 3;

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
        match self.dialogs.top() {
            Some(dialog) => {
                let ranked = dialog_hints(dialog, &self.settings.keymap).into_iter().zip(0..);
                ranked.map(|((key, word), rank)| Hint { key, word, rank }).collect()
            }
            None => Command::all()
                .filter(|&command| self.offers(command))
                .filter_map(|command| self.hint_for(command))
                .collect(),
        }
    }

    fn hint_for(&self, command: Command) -> Option<Hint> {
        let (rank, word) = match command {
            Command::Numbering if self.document.labeling().rules_disagree() => (NUMBERING_RANK, "numbering"),
            _ => command.row().hint?,
        };
        let keymap = &self.settings.keymap;
        let key = keymap.keys_for(command).next()?;
        (keymap.command_for(key, self.mode_name()) == Some(command)).then_some(Hint { key, word, rank })
    }
}

/// Keys and their words, most needed first.
fn dialog_hints(dialog: &Dialog, keymap: &Keymap) -> Vec<(Key, &'static str)> {
    let [enter, esc, tab, up, down] =
        [Code::Enter, Code::Esc, Code::Tab, Code::Up, Code::Down].map(Key::plain);
    let cancel = (esc, "cancel");
    let bound = |command, word| keymap.keys_for(command).next().map(|key| (key, word));
    match dialog {
        Dialog::Menu(menu) => {
            let mut hints = vec![(enter, "choose"), cancel];
            hints.extend(menu.shortcut.as_ref().map(|(key, word, _)| (*key, *word)));
            hints.extend([(down, "next"), (up, "previous")]);
            hints
        }
        Dialog::Prompt(prompt, _) if prompt.is_for_path() => {
            vec![(enter, "accept"), cancel, (tab, "complete"), (down, "browse")]
        }
        Dialog::Prompt(..) => vec![(enter, "accept"), cancel],
        Dialog::Question(_) => vec![(enter, "choose"), cancel, (tab, "next")],
        Dialog::Picker(finder) if finder.subject.is_none() => {
            vec![
                (enter, "put it in"),
                cancel,
                (THEME_KEY, "theme"),
                (GROUP_KEY, "group"),
                (DESIGN_KEY, "design a grid"),
            ]
        }
        Dialog::Comparison(_) => vec![
            (enter, "go back to it"),
            (esc, "close"),
            (down, "older"),
            (up, "newer"),
            (tab, "other side"),
            (Key::plain(Code::Delete), "delete"),
        ],
        Dialog::Picker(_) => {
            let mut hints = vec![(enter, "put it in"), cancel, (down, "next"), (up, "previous")];
            hints.extend(bound(Command::ReferenceTab, "reference tab"));
            let scroll = keymap.keys_for(Command::ReferenceDown).find(|&key| !is_plain_arrow(key));
            hints.extend(scroll.map(|key| (key, "more of it")));
            hints
        }
        Dialog::Clue(draft) => {
            let back_tab = Key { shift: true, ..tab };
            let mut hints = vec![(enter, "keep"), (esc, "drop"), (tab, "keep, go on")];
            hints.extend(bound(Command::ReferenceTab, "next tab"));
            hints.extend(bound(Command::ReferenceCopy, "take line"));
            hints.extend(bound(
                Command::SwitchAnnotation,
                if draft.is_annotating { "clue" } else { "annotation" },
            ));
            hints.extend(bound(Command::MarkDefinition, "mark definition"));
            hints.push((back_tab, "previous"));
            hints
        }
        Dialog::Form(form, _) => {
            let on_enter = if form.enter_adds_a_line() { "new line (twice to finish)" } else { "finish" };
            let mut hints = vec![(enter, on_enter), cancel];
            if form.fields.len() > 1 {
                hints.push((tab, "next field"));
            }
            hints
        }
        Dialog::Page(_) => {
            let mut hints = vec![(esc, "close"), (down, "more"), (up, "back")];
            hints.extend(
                keymap.keys_for(Command::Palette).find(|key| key.ctrl).map(|key| (key, "search commands")),
            );
            hints
        }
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
    let summary = |&command: &Command| CommandSummary {
        name: command.name(),
        keys: keymap.keys_for(command).map(|key| key.to_string()).collect(),
        title: command.row().title,
    };
    commands::groups().map(|(group, commands)| (group, commands.iter().map(summary).collect())).collect()
}
