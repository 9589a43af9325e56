//! Starting from theme answers, around which a grid is designed and filled.

use crate::editor::assist::designing::{self, SEARCH_TIME};
use crate::editor::dialog::{Field, Form};
use crate::editor::document::Opened;
use crate::editor::input::commands::Command;
use crate::editor::message::Message;
use crate::editor::state::{Dialog, Editor, Response, Submitted};
use crate::make::design::{self, Candidate, Request};
use crate::puzzle::{Size, Symmetry};

const ADVICE: &str = "Answers go in pairs of the same length. One of odd length may sit alone in the centre.";

pub(crate) fn form(editor: &mut Editor) -> Dialog {
    let fields = vec![
        Field::new("Theme", "", "one answer a line; none makes a themeless").multiline(),
        Field::new("Size", &editor.settings.config.size.to_string(), ""),
        Field::new("Rules", &editor.document.profiles().usual.name, "american, nyt, british…"),
        Field::new("Symmetry", "", "rotational, or left-right"),
    ];
    Form::new("Design a grid", ADVICE, fields).on_submit(search)
}

fn search(editor: &mut Editor, texts: &[&str]) -> Result<Submitted, String> {
    let request = request(editor, texts)?;
    let menu = designing::browse(editor, "Choose a grid", move |worker, lexicon, options| {
        let mut offer = |candidate: &Candidate| designing::offer(worker, candidate, start_from);
        design::design(&request, lexicon, options, worker.limits(SEARCH_TIME), &mut offer).map(drop)
    });
    Ok(Submitted::Over(Box::new(Dialog::Menu(menu))))
}

fn request(editor: &Editor, texts: &[&str]) -> Result<Request, String> {
    let spelling = &editor.settings.config.spelling;
    let size = texts[1].parse::<Size>().map_err(|error| error.to_string())?;
    let profile = editor.document.profiles().catalog.get(texts[2].trim())?;
    let symmetry = match texts[3].trim() {
        "" => None,
        name => Some(name.parse::<Symmetry>().map_err(|error| error.to_string())?),
    };
    let mut theme: Vec<String> = texts[0].lines().map(str::to_owned).collect();
    // A comma may be part of an answer, unless the only line is too long to be one.
    if let [line] = theme.as_slice()
        && spelling.normalise(line).chars().count() > size.cols()
    {
        theme = line.split([',', ';']).map(str::to_owned).collect();
    }
    let request = Request { size, theme, profile, symmetry };
    request.validate(spelling)?;
    Ok(request)
}

fn start_from(editor: &mut Editor, candidate: &Candidate) -> Response {
    let mut puzzle = candidate.puzzle.clone();
    *puzzle.details_mut() = editor.settings.config.details.clone();
    let warnings = editor.load(Opened::unsaved(puzzle, Vec::new()));
    Message::info("Here is your grid, with any theme locked.")
        .tip(Command::EditClue, "writes a clue")
        .after(warnings)
        .into()
}
