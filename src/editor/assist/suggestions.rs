//! What the side panel and the grid show about the words that could go in: a survey after each edit, then proofs.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use crate::editor::Editor;
use crate::editor::overlay::Overlay;
use crate::editor::post::Job;
use crate::fill::suggest::{self, Question, Survey};
use crate::fill::{Fill, Verdict, weak};
use crate::puzzle::check::Finding;
use crate::puzzle::{Position, Puzzle, Span};
use crate::words::{Lexicon, Score};

const SURVEY_TIME: Duration = Duration::from_secs(20);
/// Proofs that nobody asked for stop soon, so that an idle editor is idle.
const GLANCE_TIME: Duration = Duration::from_millis(600);
const PICKING_TIME: Duration = Duration::from_secs(20);
/// Each fill that is kept proves a word in every entry for as long as it suits the grid.
const MOST_FILLS_KEPT: usize = 64;
/// A square that can take no more letters than this is marked as tight.
const FEW_LETTERS: usize = 3;

/// What the survey says of an empty square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Tip {
    /// It is in an entry that cannot be filled.
    Dead,
    Forced(String),
    Tight,
}

#[derive(Default)]
pub(crate) struct Suggestions {
    /// The puzzle that `survey_job` was started for.
    surveyed: Option<Puzzle>,
    survey_job: Option<Job>,
    /// The last survey stays on screen until the next arrives, which keeps the panel from flickering.
    survey: Option<Survey>,
    tips: HashMap<Position, Tip>,
    findings: Vec<Finding>,
    /// What `proof_job` was started for: the entry, its words, and the time allowed.
    asked: Option<(Span, Vec<String>, Duration)>,
    proof_job: Option<Job>,
    verdicts: HashMap<(Span, String), bool>,
    fills: Vec<Arc<Fill>>,
    /// The rows that the last frame had for words, which are the ones worth proving.
    pub rows_shown: usize,
}

impl Suggestions {
    pub fn survey(&self) -> Option<&Survey> {
        self.survey.as_ref()
    }

    /// The survey, if it is of `puzzle` as that is now.
    pub(super) fn survey_of(&self, puzzle: &Puzzle) -> Option<&Survey> {
        self.survey().filter(|_| self.survey_job.is_none() && self.is_for(puzzle))
    }

    pub fn tip(&self, position: Position) -> Option<&Tip> {
        self.tips.get(&position)
    }

    /// Low-scoring entries and their crossings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// Whether `word` at `span` is proven to lead to a fill, or not to.
    pub fn verdict(&self, span: Span, word: &str) -> Option<bool> {
        self.verdicts.get(&(span, word.to_owned())).copied()
    }

    fn is_for(&self, puzzle: &Puzzle) -> bool {
        self.surveyed.as_ref().is_some_and(|old| {
            old.grid() == puzzle.grid()
                && (&old.banned, &old.rules, old.numbering())
                    == (&puzzle.banned, &puzzle.rules, puzzle.numbering())
        })
    }

    fn note(&mut self, span: Span, word: String, verdict: Verdict) {
        if verdict != Verdict::Unknown {
            self.verdicts.insert((span, word), verdict != Verdict::Impossible);
        }
        if let Verdict::Fills(fill) = verdict
            && !self.fills.iter().any(|known| Arc::ptr_eq(known, &fill))
        {
            self.fills.insert(0, fill);
            self.fills.truncate(MOST_FILLS_KEPT);
        }
    }
}

/// A pattern with no letters yet gets no tips, so that drawing one stays plain.
fn tips(puzzle: &Puzzle, survey: &Survey) -> HashMap<Position, Tip> {
    if puzzle.grid().squares().all(|(_, square)| square.text().is_empty()) {
        return HashMap::new();
    }
    let tight = survey.tightest_squares().into_iter().take_while(|&(_, letters)| letters <= FEW_LETTERS);
    let tight = tight
        .map(|(at, _)| (at, survey.forced(at).map_or(Tip::Tight, |letter| Tip::Forced(letter.to_owned()))));
    let dead = survey.dead().iter().flat_map(|dead| &dead.entries).flat_map(|entry| entry.span().positions());
    tight.chain(dead.map(|at| (at, Tip::Dead))).collect()
}

impl Editor {
    /// The puzzle that words are sought for. Picking a word for a full entry looks past its letters.
    pub(super) fn subject(&self) -> &Puzzle {
        match &self.overlay {
            Some(Overlay::Picker(picker)) => picker.subject.as_ref().unwrap_or(&self.puzzle),
            _ => &self.puzzle,
        }
    }

    pub(super) fn update_suggestions(&mut self, lexicon: &Lexicon) {
        if !self.assistant.suggestions.is_for(self.subject()) {
            self.start_survey(lexicon.clone());
        }
        self.update_picker();
        let wanted = self
            .words_to_prove()
            .filter(|_| self.assistant.filling.is_none() && self.assistant.suggestions.survey_job.is_none());
        if wanted != self.assistant.suggestions.asked {
            self.assistant.suggestions.proof_job =
                wanted.clone().map(|wanted| self.start_proofs(wanted, lexicon.clone()));
            self.assistant.suggestions.asked = wanted;
        }
    }

    fn start_survey(&mut self, lexicon: Lexicon) {
        let (puzzle, rules, profile) = (self.subject().clone(), self.fill_rules(), self.profile.clone());
        let suggestions = &mut self.assistant.suggestions;
        suggestions.surveyed = Some(puzzle.clone());
        suggestions.verdicts.clear();
        suggestions.survey_job = Some(self.post.spawn(move |worker| {
            let survey = suggest::survey(&puzzle, &lexicon, rules, worker.limits(SURVEY_TIME)).ok();
            let tips = survey.as_ref().map(|survey| tips(&puzzle, survey)).unwrap_or_default();
            let findings = weak::findings(&puzzle, &lexicon, rules, &profile);
            worker.send(move |editor| {
                let suggestions = &mut editor.assistant.suggestions;
                if findings != suggestions.findings {
                    editor.review = Default::default();
                }
                (suggestions.survey, suggestions.tips, suggestions.findings, suggestions.survey_job) =
                    (survey, tips, findings, None);
                editor.update_picker();
            });
        }));
    }

    /// The first candidates for the cursor's entry.
    pub fn candidates(&self, count: usize) -> Vec<(&str, Score)> {
        let found = self.nearest_entry().zip(self.assistant.suggestions.survey());
        found.into_iter().flat_map(|(entry, survey)| survey.candidates(entry.span())).take(count).collect()
    }

    fn words_to_prove(&self) -> Option<(Span, Vec<String>, Duration)> {
        let (span, rows) = (self.nearest_entry()?.span(), self.assistant.suggestions.rows_shown);
        let (words, time): (Vec<_>, _) = match &self.overlay {
            Some(Overlay::Picker(picker)) if picker.subject.is_some() => (
                picker.words[picker.shown(rows)].iter().map(|(word, _)| word.clone()).collect(),
                PICKING_TIME,
            ),
            _ => (self.candidates(rows).into_iter().map(|(word, _)| word.to_owned()).collect(), GLANCE_TIME),
        };
        (!words.is_empty()).then_some((span, words, time))
    }

    fn start_proofs(&self, (span, mut words, time): (Span, Vec<String>, Duration), lexicon: Lexicon) -> Job {
        let suggestions = &self.assistant.suggestions;
        words.retain(|word| suggestions.verdict(span, word).is_none());
        let (puzzle, rules, known) = (self.subject().clone(), self.fill_rules(), suggestions.fills.clone());
        self.post.spawn(move |worker| {
            let report = |index: usize, verdict| {
                let word = words[index].clone();
                worker.send(move |editor| editor.assistant.suggestions.note(span, word, verdict));
            };
            // Running out of time only leaves some words unknown.
            suggest::prove(
                &puzzle,
                &lexicon,
                Question { rules, span, words: &words, known: &known },
                worker.limits(time),
                report,
            )
            .ok();
        })
    }

    pub(in crate::editor) fn go_to_tightest(&mut self) {
        let Some(survey) = self.assistant.suggestions.survey() else {
            return self.inform("The word lists are still loading.");
        };
        let Some(entry) = survey.tightest_entry() else {
            return self.inform("Every entry is filled.");
        };
        match survey.dead().iter().find(|dead| dead.entries.contains(&entry)).map(|dead| dead.message.clone())
        {
            Some(reason) => self.complain(reason),
            None => self.inform(format!(
                "{entry} has the fewest words: {}.",
                survey.candidate_count(entry.span()).unwrap_or(0)
            )),
        }
        self.go_to_span(entry.span());
    }
}
