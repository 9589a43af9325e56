//! Opening the sources of past clues, and checking the puzzle's clues against them.

use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

use super::desk::Past;
use super::page::Tab;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Worker};
use crate::puzzle::check::Finding;
use crate::reference::past::{Error, PastClue, PastClues, Progress, Watch, repeats};

/// The past clues as a job needs them: with the open file, which is no part of its own past.
pub(super) struct Archive {
    clues: Arc<PastClues>,
    own_path: Option<PathBuf>,
}

impl Archive {
    pub fn look_up(&self, answer: &str, worker: &Worker) -> Result<Vec<PastClue>, Error> {
        match self.clues.failures.first() {
            Some(failure) if self.clues.is_empty() => Err(failure.clone()),
            _ => self.clues.look_up(answer, self.own_path.as_deref(), quietly(worker)),
        }
    }
}

fn quietly(worker: &Worker) -> Watch<'_> {
    Watch { limits: worker.until_dropped(), report: &|_| {} }
}

impl Editor {
    /// `None` until the sources have been opened.
    pub(super) fn archive(&self) -> Option<Archive> {
        let own_path = self.document.origin().map(|origin| origin.path.clone());
        Some(Archive { clues: self.reference.past_clues()?, own_path })
    }

    fn needs_past_clues(&self) -> bool {
        let has_clues_to_check = self.checks_are_live() && !self.document.puzzle().clues().is_empty();
        self.reference.wants_past
            || has_clues_to_check
            || matches!(self.dialogs.top(), Some(Dialog::Clue(_)))
            || self.reference.tab == Tab::PastClues && self.reference_word().is_some()
    }
}

pub(crate) fn start(editor: &mut Editor) {
    if editor.settings.config.clue_sources.is_empty() {
        return;
    }
    match editor.reference.past {
        Past::Closed if editor.needs_past_clues() => open(editor),
        Past::Closed | Past::Opening { .. } => {}
        Past::Open(_) => check(editor),
    }
}

fn open(editor: &mut Editor) {
    let config = editor.settings.config.clone();
    let job = editor.jobs.spawn(move |worker| {
        let problems = RefCell::new(Vec::new());
        let report = |progress: Progress<'_>| match progress {
            Progress::Reading { percent, .. } => worker.reply(move |editor| {
                if let Past::Opening { percent: shown, .. } = &mut editor.reference.past {
                    *shown = Some(percent);
                }
            }),
            Progress::Indexed { .. } => {}
            Progress::Problem(problem) => problems.borrow_mut().push(problem.to_owned()),
        };
        let watch = Watch { limits: worker.until_dropped(), report: &report };
        let Ok(clues) =
            PastClues::open(&config.clue_sources, &config.spelling, config.cache.as_deref(), watch)
        else {
            return;
        };
        let mut problems = problems.into_inner();
        problems.extend(clues.failures.iter().map(Error::to_string));
        worker.reply(move |editor| {
            editor.reference.past = Past::Open(Arc::new(clues));
            if let Some(message) = Message::warnings(&problems) {
                editor.message = Some(message.after(editor.message.take()));
            }
        });
    });
    editor.reference.past = Past::Opening { percent: None, _job: job };
}

/// Checks for repeated clues once after each edit.
fn check(editor: &mut Editor) {
    let revision = editor.document.revision();
    if editor.reference.check.as_ref().is_some_and(|(checked, _)| *checked == revision) {
        return;
    }
    let Some(Archive { clues, own_path }) = editor.archive() else { return };
    let puzzle = editor.document.puzzle().clone();
    let profile = editor.document.profile().clone();
    let job = editor.jobs.spawn(move |worker| {
        if let Ok(findings) =
            repeats::findings(&puzzle, own_path.as_deref(), &clues, &profile, quietly(worker))
        {
            worker.reply(move |editor| take_findings(editor, findings));
        }
    });
    editor.reference.check = Some((revision, job));
}

/// A repeat is said once, when it is new, since the checks may not be on show.
fn take_findings(editor: &mut Editor, findings: Vec<Finding>) {
    let known = editor.document.findings();
    let is_new = |finding: &&Finding| {
        !known.iter().any(|old| (old.rule, &old.squares) == (finding.rule, &finding.squares))
    };
    if let Some(new) = findings.iter().find(is_new)
        && editor.message.is_none()
    {
        editor.message = Some(Message::info(format!("{}.", new.message)));
    }
    editor.document.set_repeat_findings(findings);
}
