//! The publisher's checks. They stay out of sight until rules are named or the user asks for them.

use crate::editor::dialog::{Page, Topic};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::input::key::Key;
use crate::editor::message::Message;
use crate::editor::mode::Mode;
use crate::editor::state::{Dialog, Editor, Item, Menu};
use crate::puzzle::check::{Finding, Level, Profile};
use crate::text::counted;

/// In the list of findings, the key that switches live checks when the list's own key is no Ctrl key.
const SPARE_SWITCH_KEY: Key = Key::with_ctrl('k');

impl Editor {
    /// Whether findings show on the grid and in the status line.
    pub fn checks_are_live(&self) -> bool {
        if matches!(self.mode, Mode::Solving(_)) {
            return false;
        }
        let names_rules = self.document.profiles().is_named_for(self.document.puzzle());
        self.settings.appearance.live_checks.unwrap_or(names_rules)
    }

    /// The findings to show unasked: faults, not work still to do, and only while checks are live.
    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        let findings = if self.checks_are_live() { self.document.findings() } else { &[] };
        findings.iter().filter(|finding| !finding.is_unfinished())
    }

    /// "2 errors, 1 warning", or nothing.
    pub fn fault_summary(&self) -> String {
        let mut counts = Vec::new();
        for level in [Level::Error, Level::Warning] {
            let count = self.faults().filter(|finding| finding.level == level).count();
            if count > 0 {
                counts.push(counted(count, level.name()));
            }
        }
        counts.join(", ")
    }
}

pub(crate) fn switch_live_checks(editor: &mut Editor) -> Message {
    let is_live = !editor.checks_are_live();
    editor.settings.appearance.live_checks = Some(is_live);
    if is_live {
        Message::info(format!(
            "The grid is checked as you go, by the {} rules.",
            editor.document.profile().name
        ))
    } else {
        Message::info("Findings are hidden.").tip(Command::Findings, "still lists them")
    }
}

pub(crate) fn next(document: &mut Document) -> Option<Message> {
    let count = document.findings().len();
    if count == 0 {
        return Some(Message::info(format!(
            "Nothing to report under the {} rules.",
            document.profile().name
        )));
    }
    go_to(document, document.last_finding().map_or(0, |last| (last + 1) % count))
}

fn go_to(document: &mut Document, index: usize) -> Option<Message> {
    let finding = document.findings().get(index)?.clone();
    document.set_last_finding(index);
    document.go_to_squares(&finding.squares);
    let text = format!("{}/{}  {}", index + 1, document.findings().len(), finding.message);
    Some(if finding.is_unfinished() { Message::info(text) } else { Message::problem(text) })
}

pub(crate) fn list(editor: &Editor) -> Menu {
    let document = &editor.document;
    let item = |(index, finding): (usize, &Finding)| {
        let kind = if finding.is_unfinished() { "to do" } else { finding.level.name() };
        Item::new(format!("{kind:<8}{}", finding.message), move |editor| go_to(&mut editor.document, index))
            .alias(finding.rule.name())
    };
    let mut items: Vec<Item> = document.findings().iter().enumerate().map(item).collect();
    let title = format!("{} under the {} rules", counted(items.len(), "finding"), document.profile().name);
    items.push(Item::new("Use other rules…", |editor| choose_profile(&editor.document)));
    items.push(Item::new("Statistics…", |_| Dialog::Page(Page::new(Topic::Statistics))));
    let key =
        editor.settings.keymap.keys_for(Command::Findings).find(|key| key.ctrl).unwrap_or(SPARE_SWITCH_KEY);
    let hint = if editor.checks_are_live() { "turn live checks off" } else { "turn live checks on" };
    Menu::filtered(title, items).placeholder("Type to search").with_shortcut(key, hint, switch_live_checks)
}

pub(crate) fn choose_profile(document: &Document) -> Menu {
    let catalog = &document.profiles().catalog;
    let item = |profile: Profile| {
        let name = profile.name.clone();
        Item::new(profile.name, move |editor| {
            editor.document.change("change of rules", |puzzle| puzzle.rules = Some(name.clone()));
            editor.settings.appearance.live_checks = None;
        })
        .detail(profile.description)
    };
    let items = catalog.names().filter_map(|name| catalog.get(name).ok()).map(item).collect();
    Menu::filtered("Rules", items).starting_at(&document.profile().name)
}
