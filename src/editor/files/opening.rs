//! Opening a file by its name.

use std::path::Path;

use super::leaving::after_unsaved_work;
use crate::editor::dialog::Prompt;
use crate::editor::document::{OpenError, Opened};
use crate::editor::state::{Editor, Response};
use crate::format::ErrorKind;

pub(crate) fn open(editor: &mut Editor) -> Response {
    after_unsaved_work(editor, "opening another puzzle", |_| {
        Prompt::new("Open", "").on_path(|editor, path| open_path(editor, path, None))
    })
}

/// `black` names the characters of black squares, for a grid that leaves them in doubt.
fn open_path(editor: &mut Editor, path: &Path, black: Option<&str>) -> Result<Response, String> {
    let options = editor.settings.config.format_options(black.map(str::to_owned));
    match Opened::read(path, &options, None) {
        Ok(opened) => Ok(editor.load(opened).into()),
        Err(OpenError::NoPuzzle(path, error))
            if black.is_none() && error.kind() == ErrorKind::UnclearBlack =>
        {
            let prompt = Prompt::new("Which characters are the black squares?", error.to_string());
            Ok(prompt.on_answer(move |editor, black| open_path(editor, &path, Some(black))).into())
        }
        Err(error) => Err(error.to_string()),
    }
}
