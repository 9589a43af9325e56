//! Showing and visiting the weak and related entries.

use super::appraisal::{Appraisal, PREFERRED_MARK};
use crate::editor::message::Message;
use crate::editor::state::Editor;
use crate::puzzle::Span;

impl Editor {
    /// The appraisal of the fill on show, or else of the grid.
    pub fn appraisal(&self) -> &Appraisal {
        match self.mode.filling().and_then(|filling| filling.proposal.as_ref()) {
            Some(proposal) => &proposal.appraisal,
            None => &self.assistant.suggestions.appraisal,
        }
    }

    /// The same, if its flaws are to be marked: once the user has asked for words, or checks are live.
    pub fn marked_appraisal(&self) -> Option<&Appraisal> {
        let is_marked =
            self.settings.appearance.live_checks.unwrap_or(self.assistant.is_asked || self.checks_are_live());
        is_marked.then(|| self.appraisal())
    }

    /// What stands before the entry at `span` in the lists. Preferred words are marked even while flaws are not.
    pub fn mark(&self, span: Span) -> Option<char> {
        match self.marked_appraisal() {
            Some(appraisal) => appraisal.mark(span),
            None => self.appraisal().preferred.contains(&span).then_some(PREFERRED_MARK),
        }
    }
}

/// Goes to the worst entry or, from a flawed one, to the next worst.
pub(crate) fn visit_next(editor: &mut Editor) -> Message {
    editor.assistant.is_asked = true;
    let flaws = &editor.appraisal().flaws;
    if flaws.is_empty() {
        return Message::info("No entry is weak or related to another.");
    }
    // One entry can have two flaws, so the last one visited is told by its place as well as its entry.
    let is_at = |index: &usize| flaws.get(*index).map(|flaw| flaw.entry) == editor.document.entry();
    let next = editor.assistant.last_flaw.filter(is_at).map_or(0, |last| (last + 1) % flaws.len());
    let message = Message::info(format!("{}/{}  {}", next + 1, flaws.len(), flaws[next].description));
    let span = flaws[next].entry.span();
    editor.document.go_to_span(span);
    editor.assistant.last_flaw = Some(next);
    message
}
