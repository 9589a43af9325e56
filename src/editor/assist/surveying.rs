//! The jobs behind the suggestions: a survey after each edit, then proofs of the words on screen.

use std::collections::HashMap;
use std::time::Duration;

use super::appraisal::Appraisal;
use super::assistant::Assistant;
use super::suggestions::{ProofOrder, Rating, Suggestions, Tip};
use crate::editor::document::Document;
use crate::editor::input::commands::Command;
use crate::editor::jobs::Job;
use crate::editor::message::Message;
use crate::editor::state::Editor;
use crate::fill::suggest::{self, Question, Survey};
use crate::fill::weak;
use crate::puzzle::{Position, Puzzle};
use crate::words::Lexicon;

/// Even at the lowest priority a survey slows the frame that is being drawn, and the next key would void it.
const PAUSE_BEFORE_SURVEY: Duration = Duration::from_millis(30);
const SURVEY_TIME: Duration = Duration::from_secs(20);
/// Proofs that nobody asked for stop soon, so that an idle editor is idle.
const GLANCE_TIME: Duration = Duration::from_millis(600);
const PICKING_TIME: Duration = Duration::from_secs(20);
/// A square that can take no more letters than this is marked as tight.
const FEW_LETTERS: usize = 3;

impl Editor {
    /// Words are suggested for a grid that is not full, once it has a letter or the user has asked for them.
    pub fn shows_suggestions(&self) -> bool {
        let grid = self.document.grid();
        let is_worksheet = self.document.puzzle().source_list().is_some();
        let is_wanted = self.assistant.is_asked || (grid.has_letters() && !is_worksheet);
        is_wanted
            && !self.settings.appearance.hides_suggestions
            && grid.squares().any(|(_, square)| square.is_unfilled())
    }
}

pub(crate) fn switch_suggestions(editor: &mut Editor) {
    editor.settings.appearance.hides_suggestions = editor.shows_suggestions();
    editor.assistant.is_asked = true;
}

pub(crate) fn start(editor: &mut Editor) {
    let Some(lexicon) = editor.assistant.lexicon().cloned() else { return };
    // Drawing a pattern needs no words, and starting a job would slow each toggle.
    if !editor.assistant.is_asked && !editor.document.grid().has_letters() {
        editor.assistant.suggestions = Suggestions::default();
        editor.document.set_word_findings(Vec::new());
        return;
    }
    if !editor.assistant.suggestions.is_for(editor.subject()) {
        start_survey(editor, lexicon.clone());
    }
    if editor.shows_suggestions()
        && let Some(entry) = editor.document.nearest_entry()
    {
        editor.assistant.suggestions.focus_on(entry.span());
    }
    let wanted = words_to_prove(editor);
    let ordered = editor.assistant.suggestions.proving.as_ref().map(|(order, _)| order);
    if wanted.as_ref() != ordered {
        editor.assistant.suggestions.proving =
            wanted.map(|order| (order.clone(), start_proofs(editor, order, lexicon)));
    }
}

fn start_survey(editor: &mut Editor, lexicon: Lexicon) {
    let puzzle = editor.subject().clone();
    let rules = editor.settings.fill_rules();
    let profile = editor.document.profile().clone();
    let suggestions = &mut editor.assistant.suggestions;
    suggestions.surveyed = Some(puzzle.clone());
    suggestions.ratings.clear();
    suggestions.lexicon = Some(lexicon.clone());
    suggestions.survey_job = Some(editor.jobs.spawn(move |worker| {
        std::thread::sleep(PAUSE_BEFORE_SURVEY);
        if worker.until_dropped().check().is_err() {
            return;
        }
        let survey = suggest::survey(&puzzle, &lexicon, rules, worker.limits(SURVEY_TIME)).ok();
        let tips = survey.as_ref().map(|survey| tips(&puzzle, survey)).unwrap_or_default();
        let findings = weak::findings(&puzzle, &lexicon, rules, &profile);
        let appraisal = Appraisal::of(puzzle.grid(), &puzzle, &lexicon, rules);
        worker.reply(move |editor| {
            editor.document.set_word_findings(findings);
            let suggestions = &mut editor.assistant.suggestions;
            suggestions.survey = survey;
            suggestions.tips = tips;
            suggestions.appraisal = appraisal;
            suggestions.shortlist = None;
            suggestions.survey_job = None;
        });
    }));
}

/// A pattern with no letters yet gets no tips, so that drawing one stays plain.
fn tips(puzzle: &Puzzle, survey: &Survey) -> HashMap<Position, Tip> {
    let mut tips = HashMap::new();
    if !puzzle.grid().has_letters() {
        return tips;
    }
    for (at, _) in survey.tightest_squares().into_iter().take_while(|&(_, letters)| letters <= FEW_LETTERS) {
        tips.insert(at, survey.forced(at).map_or(Tip::Tight, |letter| Tip::Forced(letter.to_owned())));
    }
    for entry in survey.dead().iter().flat_map(|dead| &dead.entries) {
        tips.extend(entry.span().positions().map(|at| (at, Tip::Dead)));
    }
    tips
}

/// The words on screen, once the survey is in. A running fill gets the processor to itself.
fn words_to_prove(editor: &Editor) -> Option<ProofOrder> {
    let suggestions = &editor.assistant.suggestions;
    if editor.mode.filling().is_some() || suggestions.survey_job.is_some() {
        return None;
    }
    let span = editor.document.nearest_entry()?.span();
    let rows = editor.settings.appearance.measures.word_rows;
    let order = match editor.picker() {
        Some(picker) if picker.subject.is_some() => {
            let words =
                picker.matches.words[picker.page(rows)].iter().map(|(word, _)| word.clone()).collect();
            ProofOrder { span, words, time: PICKING_TIME }
        }
        _ => {
            let words = suggestions.listed(span, rows).into_iter().map(|(word, _)| word).collect();
            ProofOrder { span, words, time: GLANCE_TIME }
        }
    };
    (!order.words.is_empty()).then_some(order)
}

fn start_proofs(editor: &Editor, order: ProofOrder, lexicon: Lexicon) -> Job {
    let ProofOrder { span, words, time } = order;
    let suggestions = &editor.assistant.suggestions;
    let may_change = |word: &String| {
        matches!(suggestions.rating(span, word), None | Some(Rating::Fills { is_final: false, .. }))
    };
    let words: Vec<String> = words.into_iter().filter(may_change).collect();
    let known = suggestions.fills.clone();
    let puzzle = editor.subject().clone();
    let rules = editor.settings.fill_rules();
    editor.jobs.spawn(move |worker| {
        let report = |index: usize, prospect| {
            let word = words[index].clone();
            worker.reply(move |editor| editor.assistant.suggestions.note(span, word, prospect));
        };
        let question = Question { rules, span, words: &words, known: &known };
        // Running out of time only leaves some words unknown.
        suggest::rate(&puzzle, &lexicon, question, worker.limits(time), report).ok();
    })
}

pub(crate) fn go_to_tightest(document: &mut Document, assistant: &mut Assistant) -> Result<Message, Message> {
    assistant.is_asked = true;
    let not_yet = Message::info("Looking for the words that fit.")
        .tip(Command::Tightest, "again goes to the entry with fewest");
    let survey = assistant.suggestions.survey().ok_or(not_yet)?;
    let entry = survey.tightest_entry().ok_or(Message::info("Every entry is filled."))?;
    document.go_to_span(entry.span());
    let count = survey.candidate_count(entry.span()).unwrap_or(0);
    Ok(match survey.dead().iter().find(|dead| dead.entries.contains(&entry)) {
        Some(dead) => Message::problem(&dead.message),
        None => Message::info(format!("{entry} has the fewest words: {count}.")),
    })
}
