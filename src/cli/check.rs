//! `crossedit check`: what a publisher would object to, and the grid's statistics.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::input::{self, GridArgs};
use super::lists::ListArgs;
use super::{Status, clues, output};
use crate::fill::{Rules, weak};
use crate::puzzle::check::{self, Finding, Level, Profile};
use crate::puzzle::statistics::Statistics;
use crate::puzzle::{Position, Puzzle, Size};
use crate::reference::past::repeats;
use crate::store::profiles::Profiles;
use crate::text::{counted, printable};
use crate::words::Wanted;

const EXAMPLES: &str = "\
Examples:
  crossedit check puzzle.txt
  crossedit check *.puz --rules nyt --json
  crossedit check puzzle.txt --rules house.toml

Exit status: 0 no errors, whatever the warnings; 1 a rule is broken; 2 a file cannot be read.";
const LONGEST_BAR: usize = 40;
const LINE_WIDTH: usize = 78;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    /// The puzzles, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// american, nyt, nyt-themeless, lat, british, free, one of your own, or the path of a profile
    /// [default: the puzzle's own, then the configuration's, then american]
    #[arg(long, value_name = "PROFILE")]
    rules: Option<String>,
    /// Past clues to check against: a clue file, a puzzle or a folder [default: clue-sources in the configuration]
    #[arg(long = "from", value_name = "PATH")]
    clue_sources: Vec<PathBuf>,
    /// Print the findings and statistics as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    lists: ListArgs,
    #[command(flatten)]
    grid: GridArgs,
}

pub(super) fn run(args: &Args) -> anyhow::Result<Status> {
    let config = input::config();
    let profiles = Profiles::load(&config);
    profiles.problems.iter().for_each(|problem| output::warn(problem));
    let requested = args.rules.as_ref().map(|rules| profiles.requested(rules));
    let requested = requested.transpose().map_err(anyhow::Error::msg)?;
    let mut lexicon = args.lists.load(&config, &Wanted::default())?;
    let rules = Rules { min_score: args.lists.min_score(&config), ..Rules::default() };
    let past = clues::open(&args.clue_sources, &config)?;
    let mut any_unreadable = false;
    let mut any_broken = false;
    let mut objects = Vec::new();
    let mut separator = "";
    for path in &args.files {
        let mut puzzle = match args.grid.read_crossword(path, &config) {
            Ok(reading) => reading.puzzle,
            Err(error) => {
                output::report(&format!("{error:#}"));
                any_unreadable = true;
                continue;
            }
        };
        let profile = requested.clone().unwrap_or_else(|| {
            let (profile, warning) = profiles.for_puzzle(&puzzle);
            warning.inspect(|warning| output::warn(&format!("{}: {warning}", input::name(path))));
            profile
        });
        let config = args.lists.settle_language(&mut puzzle, &config);
        if config.spelling != *lexicon.spelling() {
            lexicon = args.lists.load(&config, &Wanted::default())?;
        }
        let weaknesses = weak::findings(&puzzle, &lexicon.under_rules(&profile), rules, &profile);
        let repeats = clues::watched(|watch| repeats::findings(&puzzle, Some(path), &past, &profile, watch))?;
        let verdict = Verdict::new(path, &puzzle, profile, [weaknesses, repeats].concat());
        any_broken |= verdict.count(Level::Error) > 0;
        if args.json {
            objects.push(verdict.json());
        } else {
            output::print(format!("{separator}{}", verdict.readable()))?;
            separator = "\n";
        }
    }
    if args.json {
        output::print(output::json_line(&Value::Array(objects)))?;
    }
    Ok(match (any_unreadable, any_broken) {
        (true, _) => Status::Failed,
        (_, true) => Status::No,
        _ => Status::Done,
    })
}

/// All that is said about one file.
struct Verdict<'a> {
    path: &'a Path,
    size: Size,
    profile: Profile,
    findings: Vec<Finding>,
    statistics: Statistics,
}

impl<'a> Verdict<'a> {
    fn new(path: &'a Path, puzzle: &Puzzle, profile: Profile, weaknesses: Vec<Finding>) -> Self {
        let labeling = puzzle.label();
        let findings = check::merged(check::findings(puzzle, &labeling, &profile), weaknesses);
        let statistics = Statistics::new(puzzle.grid(), &labeling);
        Self { path, size: puzzle.grid().size(), profile, findings, statistics }
    }

    fn count(&self, level: Level) -> usize {
        self.findings.iter().filter(|finding| finding.level == level).count()
    }

    fn json(&self) -> Value {
        let pairs =
            |squares: &[Position]| squares.iter().map(|at| json!([at.row, at.col])).collect::<Value>();
        let finding = |finding: &Finding| {
            json!({
                "rule": finding.rule.name(),
                "level": finding.level.name(),
                "message": finding.message,
                "squares": pairs(&finding.squares),
            })
        };
        let statistics = &self.statistics;
        json!({
            "file": self.path.to_string_lossy(),
            "words": statistics.words,
            "blocks": statistics.blocks,
            "findings": self.findings.iter().map(finding).collect::<Value>(),
            "rules": self.profile.name,
            "rows": self.size.rows(),
            "cols": self.size.cols(),
            "block_percent": statistics.block_percent(),
            "mean_length": statistics.mean_length(),
            "lengths": statistics.lengths,
            "letters": statistics.letters,
            "missing_letters": statistics.missing_letters(),
            "cheaters": pairs(&statistics.cheaters),
        })
    }

    fn readable(&self) -> String {
        let errors = self.count(Level::Error);
        let warnings = self.count(Level::Warning);
        let mut lines = vec![format!(
            "{}: {} {} rules ({}, {})",
            input::name(self.path),
            if errors == 0 { "passes" } else { "breaks" },
            self.profile.name,
            counted(errors, "error"),
            counted(warnings, "warning"),
        )];
        for Finding { rule, level, message, .. } in &self.findings {
            lines.push(format!("  {}: {message} [{}]", level.name(), rule.name()));
        }
        let sections = [vec![self.figures()], bar_chart(&self.statistics), letter_counts(&self.statistics)];
        for section in sections.into_iter().filter(|section| !section.is_empty()) {
            lines.push(String::new());
            lines.extend(section);
        }
        lines.iter().map(|line| printable(line) + "\n").collect()
    }

    fn figures(&self) -> String {
        let statistics = &self.statistics;
        let against = |count, limit: Option<usize>, noun| {
            limit.map_or_else(|| counted(count, noun), |most| format!("{count}/{most} {noun}s"))
        };
        format!(
            "  {}, {}, mean length {:.2}, {} ({:.1}%), {}",
            self.size,
            against(statistics.words, self.profile.max_words(self.size), "word"),
            statistics.mean_length(),
            against(statistics.blocks, self.profile.max_blocks(self.size), "block"),
            statistics.block_percent(),
            counted(statistics.cheaters.len(), "cheater"),
        )
    }
}

fn bar_chart(statistics: &Statistics) -> Vec<String> {
    let Some(&most) = statistics.lengths.values().max() else { return Vec::new() };
    let bar = |(length, &count): (&usize, &usize)| {
        let width = (count * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR));
        format!("  {length:>6}  {count:>5}  {}", "#".repeat(width))
    };
    std::iter::once("  Length  Words".to_owned()).chain(statistics.lengths.iter().map(bar)).collect()
}

fn letter_counts(statistics: &Statistics) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (letter, count) in &statistics.letters {
        let item = format!("  {letter} {count}");
        match lines.last_mut().filter(|line| line.width() + item.width() <= LINE_WIDTH) {
            Some(line) => line.push_str(&item),
            None => lines.push(item),
        }
    }
    match statistics.missing_letters() {
        missing if missing.is_empty() => lines.push("  A pangram".to_owned()),
        // The grid is empty, or in another alphabet.
        missing if missing.len() == ('A'..='Z').count() => {}
        missing => lines.push(format!("  Missing for a pangram: {missing}")),
    }
    lines
}
