//! `crossedit wordsearch`: making word searches and solving them.

mod find;
mod make;
mod report;

use super::Status;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Hide a list of words in a grid of letters
    Make(make::Args),
    /// Say where each word of a list is in a grid of letters
    Find(find::Args),
}

pub(super) fn run(command: &Command) -> anyhow::Result<Status> {
    match command {
        Command::Make(args) => make::run(args),
        Command::Find(args) => find::run(args),
    }
}
