//! Starting from theme answers or preferred words, around which a grid is designed and filled.

use clap::ValueEnum;

use super::term_list::{self, lines_of};
use crate::editor::assist::designing::{self, SEARCH_TIME};
use crate::editor::dialog::{Field, Form};
use crate::editor::document::Opened;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Response, Submitted};
use crate::fill::{self, Related};
use crate::make::design::{self, Candidate, Options, Request};
use crate::puzzle::{Size, Spelling, Symmetry, letters};
use crate::text::counted;

const ADVICE: &str = "Theme answers go in pairs of the same length, and one of odd length may sit in the centre. \
Letters in brackets share a square: sweet[heart].";

pub(crate) fn form(editor: &mut Editor) -> Dialog {
    let preferred = lines_of(editor.document.puzzle().preferred());
    let fields = vec![
        Field::new("Theme", "", "one answer a line; none makes a themeless").multiline(),
        Field::new("Size", &editor.settings.config.size.to_string(), ""),
        Field::new("Rules", &editor.document.profiles().usual.name, "american, nyt, british…"),
        Field::new("Symmetry", "", "rotational, or left-right"),
        Field::new("Include", "", "answers that need no partner").multiline(),
        Field::new("Prefer", &preferred, "words to use if they fit, or a file of them").multiline(),
        term_list::column_field(),
        Field::new("Most words", "", "such as 72"),
        Field::new("Related", "", "avoid, ban or allow IDEA with IDEAS"),
    ];
    Form::new("Design a grid", ADVICE, fields).on_submit(search)
}

fn search(editor: &mut Editor, texts: &[&str]) -> Result<Submitted, String> {
    let &[theme, size, rules, symmetry, included, preferred, column, most_words, related] = texts else {
        unreachable!("the form has nine fields");
    };
    let spelling = &editor.settings.config.spelling;
    let size = size.parse::<Size>().map_err(|error| error.to_string())?;
    let kept = editor.document.puzzle().preferred();
    let (preferred, mut notices) = term_list::read_preferred(preferred, column, kept, spelling)?;
    let request = Request {
        size,
        theme: answers(theme, size, spelling),
        included: answers(included, size, spelling),
        preferred,
        most_words: optional(most_words, |typed| {
            typed.parse().map_err(|_| format!("{typed:?} is no number of words: give one such as 72"))
        })?,
        profile: editor.document.profiles().catalog.get(rules.trim())?,
        symmetry: optional(symmetry, |typed| typed.parse::<Symmetry>().map_err(|error| error.to_string()))?,
    };
    let related = optional(related, |typed| {
        Related::from_str(typed, true).map_err(|_| format!("{typed:?} is no rule: use avoid, ban or allow"))
    })?;
    request.validate(spelling)?;
    if let Some(lexicon) = editor.assistant.lexicon() {
        let obstacles = fill::obstacles(&request.preferred, lexicon, |length| request.may_have(length));
        notices.extend(obstacles.iter().map(|obstacle| term_list::sentence(obstacle)));
    }
    let mut menu = designing::browse(editor, "Choose a grid", move |worker, lexicon, options| {
        // The editor's lexicon is suited to the open puzzle, not to the new one.
        let lexicon = lexicon.preferring([]).under_rules(&request.profile);
        let options = Options { related: related.unwrap_or_default(), ..*options };
        let mut offer = |candidate: &Candidate| {
            let mut candidate = candidate.clone();
            candidate.puzzle.set_preferred(request.preferred.clone());
            designing::offer(worker, &candidate, start_from);
            if !candidate.preferred.is_empty() {
                worker.reply(follow_the_best);
            }
        };
        design::design(&request, &lexicon, &options, worker.limits(SEARCH_TIME), &mut offer).map(drop)
    });
    for notice in notices {
        menu.remark = format!("{} {notice}", menu.remark);
    }
    Ok(Submitted::Over(Box::new(Dialog::Menu(menu))))
}

fn optional<T>(typed: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, String> {
    match typed.trim() {
        "" => Ok(None),
        typed => parse(typed).map(Some),
    }
}

/// One answer a line. A comma may be part of an answer, unless the only line is too long to be one.
fn answers(typed: &str, size: Size, spelling: &Spelling) -> Vec<String> {
    if typed.lines().count() == 1 && letters(&spelling.normalise(typed)).count() > size.cols() {
        typed.split([',', ';']).map(str::to_owned).collect()
    } else {
        typed.lines().map(str::to_owned).collect()
    }
}

/// With preferred words each grid is better than the last, so the highlight keeps to the newest until it is moved.
fn follow_the_best(editor: &mut Editor) {
    if let Some(Dialog::Menu(menu)) = editor.dialogs.top_mut()
        && menu.selected + 2 == menu.items.len()
    {
        menu.selected += 1;
    }
}

fn start_from(editor: &mut Editor, candidate: &Candidate) -> Response {
    let mut puzzle = candidate.puzzle.clone();
    *puzzle.details_mut() = editor.settings.config.details.clone();
    let text = match puzzle.preferred().len() {
        0 => "Here is your grid, with any theme locked.".to_owned(),
        wanted => format!(
            "Here is your grid, with {} of {} locked.",
            candidate.preferred.len(),
            counted(wanted, "preferred word")
        ),
    };
    let warnings = editor.load(Opened::unsaved(puzzle, Vec::new()));
    Message::info(text).tip(Command::EditClue, "writes a clue").after(warnings).into()
}
