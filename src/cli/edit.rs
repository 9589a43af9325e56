//! `crossedit [FILE]`: starting the editor, and saying how it ended.

use std::io::{IsTerminal, stdin, stdout};
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail};

use super::input::{self, GridArgs};
use super::lists::ListArgs;
use super::{Status, output};
use crate::editor::{Appearance, Editor, Opened, blank_puzzle};
use crate::puzzle::{Numbering, Size, Symmetry};
use crate::store::config::{Config, ThemeName};
use crate::store::profiles::Profiles;
use crate::store::{file, folders};
use crate::tui::{self, Ending};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The puzzle to edit; a missing one is created on save
    file: Option<PathBuf>,
    /// The columns and rows of a new grid [default: 15x15]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// none, rotational (the default), quarter, left-right, up-down or diagonal
    #[arg(long, value_name = "NAME")]
    symmetry: Option<Symmetry>,
    /// simple (the default) or standard, as publishers number
    #[arg(long, value_name = "RULE")]
    numbering: Option<Numbering>,
    /// Check the grid as you go, by these rules: american, nyt, british, free… or a profile's file
    #[arg(long, value_name = "PROFILE")]
    rules: Option<String>,
    /// Draw with plain ASCII characters
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    grid: GridArgs,
    #[command(flatten)]
    lists: ListArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let is_piped = args.file.as_deref().is_some_and(input::is_standard_stream);
    let mut config = Config::load();
    args.lists.apply_to(&mut config);
    let mut opened = open(args, &config)?;
    let mut profiles = Profiles::load(&config);
    if let Some(name_or_path) = &args.rules {
        let profile = profiles.requested(name_or_path).map_err(anyhow::Error::msg)?;
        // The flag wins over the file, but adds no line to a file that names no rules.
        if opened.puzzle.rules.is_some() {
            opened.puzzle.rules = profiles.catalog.get(name_or_path).ok().map(|named| named.name);
        }
        profiles.choose(profile);
    }
    if !stdout().is_terminal() || !(is_piped || stdin().is_terminal()) {
        bail!(
            "the editor needs a terminal; in a script use a subcommand, such as `crossedit label FILE` (see --help)"
        );
    }
    let appearance = Appearance {
        theme: if variable("NO_COLOR").is_some() { ThemeName::Mono } else { config.theme },
        ascii: args.ascii || config.ascii.unwrap_or_else(lacks_unicode),
        hides_suggestions: config.hides_suggestions,
        ..Appearance::default()
    };
    let mouse = config.mouse.unwrap_or(true);
    let start = |deliver| {
        let mut editor = Editor::new(opened, config, profiles, appearance, deliver);
        editor.start_recovery(
            &folders::state().unwrap_or_else(|| std::env::temp_dir().join("crossedit")).join("recovery"),
        );
        editor.load_word_lists();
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

fn open(args: &Args, config: &Config) -> anyhow::Result<Opened> {
    let blank = blank_puzzle(args.size.unwrap_or(config.size), config);
    let options = config.format_options(args.grid.black.clone());
    let mut opened = match &args.file {
        Some(path) if input::is_standard_stream(path) || file::is_stream(path) => {
            Opened::untitled(args.grid.read(path, config)?.puzzle)
        }
        Some(path) => Opened::read(path, &options, Some(blank))?,
        None => Opened::untitled(blank),
    };
    let size = opened.puzzle.grid().size();
    if args.size.is_some_and(|wanted| wanted != size) {
        opened
            .warnings
            .push(format!("--size is for new grids, and this one is {size}. Resize is in the palette."));
    }
    match args.symmetry {
        Some(symmetry) if !symmetry.suits(size) => {
            bail!("{symmetry} symmetry needs a square grid, and this one is {size}")
        }
        Some(symmetry) => opened.puzzle.set_symmetry(symmetry),
        None => {}
    }
    opened.puzzle.language = args.lists.language.or(opened.puzzle.language);
    if let Some(numbering) = args.numbering {
        opened.puzzle.set_numbering(numbering);
    }
    Ok(opened)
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
