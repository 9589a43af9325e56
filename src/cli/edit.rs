//! `crossedit [FILE]`: the editor's flags, and the puzzle that it opens.

use std::path::PathBuf;

use anyhow::bail;

use super::input::{self, GridArgs};
use super::lists::ListArgs;
use super::{Status, session};
use crate::editor::{Opened, blank_puzzle};
use crate::puzzle::{Numbering, Size, Symmetry};
use crate::store::config::Config;
use crate::store::file;
use crate::store::profiles::Profiles;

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
    session::run(opened, config, profiles, session::Terminal { ascii: args.ascii, is_piped }, |editor| {
        editor.start_recovery(&session::state_folder().join("recovery"));
        editor.load_word_lists();
    })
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
