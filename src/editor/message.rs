//! A line for the user. It names commands, not keys, so it is still right after they are rebound.

use super::input::commands::Command;
use super::input::keymap::Keymap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Message {
    text: String,
    /// Each becomes a sentence that starts with the command's key.
    tips: Vec<(Command, &'static str)>,
    pub is_problem: bool,
}

impl Message {
    pub fn info(text: impl Into<String>) -> Self {
        Self { text: text.into(), tips: Vec::new(), is_problem: false }
    }

    pub fn problem(text: impl Into<String>) -> Self {
        Self { is_problem: true, ..Self::info(text) }
    }

    /// The warnings on a line each, if there are any.
    pub fn warnings(warnings: &[String]) -> Option<Self> {
        (!warnings.is_empty()).then(|| Self::problem(warnings.join("\n")))
    }

    /// Adds what `command` does: `tip(Command::Undo, "brings it back")` reads "Ctrl-Z brings it back."
    pub fn tip(mut self, command: Command, effect: &'static str) -> Self {
        self.tips.push((command, effect));
        self
    }

    /// This message on the line after `earlier`, if there is one.
    pub fn after(mut self, earlier: Option<Self>) -> Self {
        if let Some(mut earlier) = earlier {
            earlier.tips.append(&mut self.tips);
            self.text = format!("{}\n{}", earlier.text, self.text);
            self.tips = earlier.tips;
            self.is_problem |= earlier.is_problem;
        }
        self
    }

    pub fn worded(&self, keymap: &Keymap) -> String {
        let mut text = self.text.clone();
        for (command, effect) in &self.tips {
            text += &format!(" {} {effect}.", keymap.route(*command));
        }
        text
    }
}
