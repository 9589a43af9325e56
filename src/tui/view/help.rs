//! The help page: how to start, then every command that has a key.

use super::page::{Row, paragraph, table};
use crate::editor::Editor;
use crate::editor::commands::GROUPS;

const KEY_WIDTH: u16 = 14;

const LEGEND: &str = "Gold is the cursor, blue its entry, and violet their symmetric partners. \
Pink squares break a rule and yellow ones have a warning. Blue letters are locked, and grey ones are only proposed. \
A small letter is the only one that fits, ∘ marks a square that few fit, and × an entry that no word does. \
Beside a word, ✓ means that the grid fills with it, × that it cannot, and ? that this is not known. \
Click a square to go there and again to turn, drag to select, and right-click or right-drag to toggle. \
A number with no room beside its letter keeps its last digits, lowered or after an apostrophe.";

pub(super) fn content(editor: &Editor, width: u16) -> Vec<Row> {
    let [toggle, palette] = ["toggle", "palette"].map(|name| editor.keymap.route(name));
    let opening = format!(
        "Move with the arrows, make squares black with {toggle}, and type letters or digits. {palette} finds every command, with a key or without."
    );
    let mut rows: Vec<_> = paragraph(&opening, width).collect();
    for (group, commands) in GROUPS {
        let keyed =
            commands.iter().map(|command| (editor.keymap.listing(command.name), command.title.to_owned()));
        let keyed: Vec<_> = keyed.filter(|(keys, _)| !keys.is_empty()).collect();
        if !keyed.is_empty() {
            rows.push(Row::Heading(group));
            rows.extend(table(&keyed, KEY_WIDTH, width));
        }
    }
    rows.push(Row::Heading("On the grid"));
    rows.extend(paragraph(LEGEND, width));
    rows
}
