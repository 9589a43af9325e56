//! `crossedit solve FILE`

use std::path::PathBuf;

use anyhow::bail;

use super::input::{self, GridArgs};
use super::{Status, session};
use crate::editor::{Editor, Opened};
use crate::puzzle::Kind;
use crate::store::config::Config;
use crate::store::file;
use crate::store::profiles::Profiles;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The puzzle to solve, in any format. It is never changed
    file: PathBuf,
    /// Draw with plain ASCII characters
    #[arg(long)]
    ascii: bool,
    #[command(flatten)]
    grid: GridArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = Config::load();
    let is_piped = input::is_standard_stream(&args.file);
    let mut opened = if is_piped || file::is_stream(&args.file) {
        Opened::untitled(args.grid.read(&args.file, &config)?.puzzle)
    } else {
        Opened::read(&args.file, &config.format_options(args.grid.black.clone()), None)?
    };
    // A reader's warnings are for whoever edits the file, and some quote an answer.
    opened.warnings.clear();
    let name = args.file.display();
    match opened.puzzle.kind() {
        Kind::WordSearch => {
            bail!("{name} is a word search: `crossedit print --layout play` makes a page to solve it on")
        }
        Kind::Crossword if opened.puzzle.label().word_count() == 0 => bail!("{name} has no entries to solve"),
        Kind::Crossword => {}
    }
    let profiles = Profiles::load(&config);
    session::run(
        opened,
        config,
        profiles,
        session::Terminal { ascii: args.ascii, is_piped },
        Editor::solve_only,
    )
}
