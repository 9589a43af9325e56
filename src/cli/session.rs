//! Running the editor in the terminal, and saying how it ended.

use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};

use super::{Status, output};
use crate::editor::{Appearance, Editor, Opened};
use crate::store::config::{Config, ThemeName};
use crate::store::profiles::Profiles;
use crate::store::{file, folders};
use crate::tui::{self, Ending};

/// What the command line says of the terminal.
#[derive(Clone, Copy)]
pub(super) struct Terminal {
    pub ascii: bool,
    /// The puzzle came on standard input, so that need not be the terminal.
    pub is_piped: bool,
}

pub(super) fn state_folder() -> PathBuf {
    folders::state().unwrap_or_else(|| std::env::temp_dir().join("crossedit"))
}

/// `prepare` runs before the first frame.
pub(super) fn run(
    opened: Opened,
    config: Config,
    profiles: Profiles,
    terminal: Terminal,
    prepare: fn(&mut Editor),
) -> anyhow::Result<Status> {
    if !stdout().is_terminal() || !(terminal.is_piped || stdin().is_terminal()) {
        bail!(
            "this needs a terminal; in a script use another subcommand, such as `crossedit label FILE` (see --help)"
        );
    }
    let appearance = Appearance {
        theme: if variable("NO_COLOR").is_some() { ThemeName::Mono } else { config.theme },
        ascii: terminal.ascii || config.ascii.unwrap_or_else(lacks_unicode),
        hides_suggestions: config.hides_suggestions,
        ..Appearance::default()
    };
    let mouse = config.mouse.unwrap_or(true);
    let start = |deliver| {
        let mut editor = Editor::new(opened, config, profiles, appearance, deliver);
        editor.settings.progress_folder = Some(state_folder().join("solving"));
        prepare(&mut editor);
        editor
    };
    let (ending, kept) = tui::run(start, mouse).context("the terminal cannot be set up")?;
    match kept {
        Ok(true) => {
            output::report("your unsaved work is kept, and will be offered when crossedit next starts")
        }
        Ok(false) => {}
        Err(error) => {
            output::warn(&format!("the recovery copy could not be written: {}", file::explain(&error)))
        }
    }
    ending.raise_again();
    match ending {
        Ending::Quit | Ending::Signal(_) => Ok(Status::Done),
        Ending::TerminalLost(error) => Err(anyhow!("the terminal was lost: {}", file::explain(&error))),
        Ending::Crash(message) => Err(anyhow!("stopped by a bug, which is worth reporting: {message}")),
    }
}

fn variable(name: &str) -> Option<String> {
    std::env::var_os(name).filter(|value| !value.is_empty()).map(|value| value.to_string_lossy().into_owned())
}

/// Whether the locale names another encoding, or the terminal is one that has few symbols.
fn lacks_unicode() -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
    let is_basic = |terminal: String| terminal == "linux" || terminal.starts_with("vt");
    locale.is_some_and(|locale| !locale.to_lowercase().contains("utf"))
        || variable("TERM").is_some_and(is_basic)
}
