//! The command line: one file for each subcommand. Only this module prints.

mod check;
mod clues;
mod convert;
mod crisscross;
mod define;
mod design;
mod edit;
mod fill;
mod input;
mod label;
mod licenses;
mod lists;
mod manual;
mod output;
mod preferred;
mod print;
mod printer;
mod progress;
mod query;
mod remarks;
mod session;
mod solve;
mod target;
mod usage;
mod word_search;
mod wordplay;
mod words;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  crossedit                        edit a new 15x15 grid
  crossedit mini.txt --size 5      edit mini.txt, which is created on save
  crossedit label mini.txt         print it with its numbers
  crossedit fill mini.txt          fill it from the built-in word list
  crossedit print mini.txt a.pdf   make a page to hand out

Exit status: 0 done; 1 the answer is no; 2 wrong usage, or a file that
cannot be read or written; 3 out of time.";

/// A crossword editor for the terminal
#[derive(Parser)]
#[command(name = "crossedit", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    edit: edit::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print a grid with its clue numbers
    Label(label::Args),
    /// Check puzzles against a publisher's rules, and print their statistics
    Check(check::Args),
    /// Write a puzzle in another format
    Convert(convert::Args),
    /// Print a puzzle, its key or a manuscript to PDF, SVG or HTML
    Print(print::Args),
    /// Solve a crossword in the terminal
    Solve(solve::Args),
    /// Print the words that match a pattern, best first
    Words(words::Args),
    /// Print a word's definitions and synonyms
    Define(define::Args),
    /// Print the clues that an answer has had in your puzzles and clue files
    Clues(clues::Args),
    /// Print anagrams, charades and other wordplay for an answer
    Wordplay(wordplay::Args),
    /// Fill a grid with words, or count the ways to
    Fill(fill::Args),
    /// Make a legal, filled grid around theme answers, or with none
    Design(design::Args),
    /// Make a free-form crossword from words and clues
    Crisscross(crisscross::Args),
    /// Make a word search, or find the words in one
    #[command(subcommand, arg_required_else_help = false)]
    Wordsearch(word_search::Command),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
    /// Print the licences of the program and of its built-in words and fonts
    #[command(alias = "licences")]
    Licenses,
}

/// How a command ended. An error is status 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    Done = 0,
    /// A rule is broken, no fill exists, a word was not placed, or nothing matches.
    No = 1,
    Failed = 2,
    OutOfTime = 3,
}

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let status = match Cli::try_parse() {
        Ok(cli) => dispatch(cli),
        Err(error) if error.use_stderr() => Err(anyhow::anyhow!(usage::mistake(&error))),
        Err(help) => output::print(help.render().to_string()).map(|()| Status::Done),
    };
    let status = status.unwrap_or_else(|error| {
        output::report(&format!("{error:#}"));
        Status::Failed
    });
    ExitCode::from(status as u8)
}

fn dispatch(cli: Cli) -> anyhow::Result<Status> {
    match cli.command {
        None => edit::run(&cli.edit),
        Some(Command::Label(args)) => label::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Print(args)) => print::run(&args),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Words(args)) => words::run(&args),
        Some(Command::Define(args)) => define::run(&args),
        Some(Command::Clues(args)) => clues::run(&args),
        Some(Command::Wordplay(args)) => wordplay::run(&args),
        Some(Command::Fill(args)) => fill::run(&args),
        Some(Command::Design(args)) => design::run(&args),
        Some(Command::Crisscross(args)) => crisscross::run(&args),
        Some(Command::Wordsearch(command)) => word_search::run(&command),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "crossedit", &mut script);
            output::print(script).map(|()| Status::Done)
        }
        Some(Command::Licenses) => output::print(licenses::text()).map(|()| Status::Done),
        Some(Command::Man) => output::print(manual::page(Cli::command())?).map(|()| Status::Done),
    }
}
