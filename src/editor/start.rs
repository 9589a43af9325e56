//! Starting the editor, and putting another puzzle into it.

use super::appearance::Appearance;
use super::assist::assistant::Assistant;
use super::document::{Document, Opened};
use super::input::gesture::Gesture;
use super::input::keymap::Keymap;
use super::jobs::Reply;
use super::message::Message;
use super::mode::Mode;
use super::reference::desk::Desk;
use super::settings::Settings;
use super::state::{Dialogs, Editor, Jobs};
use crate::store::config::Config;
use crate::store::profiles::Profiles;

impl Editor {
    /// `deliver` must queue each reply of a background job, to come back as an event.
    pub fn new(
        opened: Opened,
        mut config: Config,
        profiles: Profiles,
        appearance: Appearance,
        deliver: impl Fn(Reply<Self>) + Send + Sync + 'static,
    ) -> Self {
        let jobs = Jobs::new(deliver, |editor, error| {
            editor.message = Some(Message::problem(format!("No background work can be started: {error}.")));
        });
        let keymap = Keymap::new(&mut config);
        let mistakes = mistakes_in_settings(&config, &profiles);
        let (document, mut warnings) = Document::new(opened, profiles);
        warnings.extend(mistakes);
        Self {
            mode: Mode::first_for(&document),
            document,
            dialogs: Dialogs::default(),
            message: Message::warnings(&warnings),
            assistant: Assistant::default(),
            reference: Desk::default(),
            settings: Settings { config, keymap, appearance, progress_folder: None },
            jobs,
            gesture: Gesture::default(),
            clipboard: None,
            request: None,
        }
    }

    /// Replaces the puzzle, and returns its warnings.
    pub(super) fn load(&mut self, opened: Opened) -> Option<Message> {
        let warnings = self.document.open(opened);
        self.mode = Mode::first_for(&self.document);
        self.dialogs.open.clear();
        self.assistant.forget_puzzle();
        self.reference.forget_puzzle();
        Message::warnings(&warnings)
    }
}

/// Only the first mistake names the configuration's folder, which leaves room on screen for more of them.
fn mistakes_in_settings(config: &Config, profiles: &Profiles) -> Vec<String> {
    let folder = config.path.parent().map(|folder| folder.join("").display().to_string()).unwrap_or_default();
    let mut mistakes = [config.problems.as_slice(), profiles.problems.as_slice()].concat();
    for mistake in mistakes.iter_mut().skip(1) {
        if let Some(shorter) = mistake.strip_prefix(&folder) {
            *mistake = shorter.to_owned();
        }
    }
    mistakes
}
