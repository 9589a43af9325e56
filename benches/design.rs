//! How many theme sets `crossedit design --rules nyt --time 10` turns into a legal, filled 15x15, and how
//! its patterns compare with published ones; how lively its themelesses are; and how many preferred words it fits.
//!
//! `CROSSEDIT_SHARED` names the folder that has the published grids and the sets of words, and
//! `CROSSEDIT_YARDSTICK` the list that judges phrases. Arguments choose parts: `themes`, `themeless`, `preferred`.

use std::collections::HashSet;
use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::time::Instant;

use crossedit::{Direction, Labeling, Numbering, Options};
use fastrand::Rng;
use serde_json::Value;

/// Everyday phrases, chosen with no regard to their letters.
const PHRASES: &str = "\
    hot sauce, jazz band, milk jugs, fire exit, quiz show, back yard, pop music, wet paint, \
    paper clip, jump ropes, black hawk, quick step, fuzzy dice, snow globe, pizza oven, wax museum, \
    paper tiger, rock garden, jigsaw fans, crazy quilt, night shift, maple syrup, vacuum pump, box of rocks, \
    a piece of pie, jumping jack, rubber ducky, frozen pizza, hockey stick, quick change, window shops, \
    kitchen sink, mixed blessing, back to square, fork in the road, water balloon, jack of hearts, \
    monkey wrench, puzzle pieces, chicken wings, sleeping bags, out of the blue, pumpkin spice, \
    quarter horse, walking on air, elephant jokes, squeaky wheels, banana republic, skeleton in a box, \
    rock the casbah, hit the jackpot, monkey business, think it over now, the whole shebang, \
    back to square one, once in a blue moon, barking up a tree, fly off the handle, \
    on the back burner, kick up your heels, quick on the draw, just for the heck, penny for the guy, \
    chip off the block, every trick known, cut to the chase, wild goose chase, spill the beans, \
    under the weather, bite the bullet";

/// The lengths of the answers in each kind of theme.
const SHAPES: [&[usize]; 24] = [
    &[15, 15, 15],
    &[15, 15, 15, 15],
    &[14, 15, 14],
    &[14, 14, 14, 14],
    &[14, 10, 10, 14],
    &[13, 13, 13],
    &[13, 11, 11, 13],
    &[13, 13, 13, 13],
    &[12, 15, 12],
    &[12, 12, 12, 12],
    &[12, 14, 14, 12],
    &[10, 12, 12, 10],
    &[11, 9, 11],
    &[11, 11, 11, 11],
    &[10, 10, 10, 10],
    &[15, 11, 11, 15],
    &[10, 10],
    &[15],
    &[10, 9, 15, 9, 10],
    &[11, 10, 9, 10, 11],
    &[9, 11, 13, 11, 9],
    &[15, 10, 11, 10, 15],
    &[10, 8, 11, 8, 10],
    &[8, 10, 9, 9, 10, 8],
];
const SETS_OF_EACH_SHAPE: usize = 4;

const THEMELESSES: usize = 12;
const PREFERRED_SETS: usize = 6;

/// Debian's `wamerican-huge`.
const DICTIONARY: &str = "/usr/share/dict/american-english-huge";

/// The entries that the yardstick scores 50 or more, but for the dictionary's words in small letters.
fn good_phrases(yardstick: &Path) -> io::Result<HashSet<String>> {
    let dictionary = std::fs::read_to_string(DICTIONARY)
        .map_err(|error| io::Error::other(format!("{DICTIONARY}: {error}: install wamerican-huge")))?;
    let words: HashSet<&str> = dictionary.lines().collect();
    let list = std::fs::read_to_string(yardstick)?;
    let good = list.lines().filter_map(|line| {
        let mut fields = line.split(';');
        let entry = fields.next()?.to_lowercase();
        let score: u32 = fields.next()?.trim().parse().ok()?;
        (score >= 50 && !words.contains(entry.as_str())).then(|| entry.to_uppercase())
    });
    Ok(good.collect())
}

/// Sets of 40 words of 4 to 10 letters, drawn from the everyday words in `word-sets`.
fn preferred_sets(shared: &Path) -> io::Result<Vec<String>> {
    let mut words = Vec::new();
    for number in 1..=3 {
        let text = std::fs::read_to_string(shared.join(format!("word-sets/100-30x30-s{number}.txt")))?;
        words
            .extend(text.split_whitespace().filter(|word| (4..=10).contains(&word.len())).map(str::to_owned));
    }
    words.sort();
    words.dedup();
    let mut random = Rng::with_seed(1);
    let set = |_| {
        random.shuffle(&mut words);
        words[..40].join("\n")
    };
    Ok((0..PREFERRED_SETS).map(set).collect())
}

fn made_up_sets() -> Vec<Vec<String>> {
    let (mut random, mut phrases) = (Rng::with_seed(1), PHRASES.split(", ").collect::<Vec<_>>());
    let set = |shape: &&[usize]| {
        random.shuffle(&mut phrases);
        let mut left = phrases.clone();
        let take = |&length: &usize| {
            let place = left.iter().position(|phrase| phrase.replace(' ', "").len() == length);
            left.remove(place.expect("there are enough phrases of each length")).to_owned()
        };
        shape.iter().map(take).collect()
    };
    SHAPES.iter().flat_map(|shape| [shape; SETS_OF_EACH_SHAPE]).map(set).collect()
}

/// The complete entries of a grid that run in `direction`.
fn answers(path: &Path, direction: Direction) -> io::Result<Vec<String>> {
    let reading = crossedit::read(&std::fs::read(path)?, &Options::default()).map_err(io::Error::other)?;
    let grid = reading.puzzle.grid();
    let labeling = Labeling::new(grid, Numbering::Standard);
    Ok(labeling.entries(direction).iter().filter_map(|entry| entry.answer(grid)).collect())
}

/// The program, away from the user's lists and settings.
struct Bench(tempfile::TempDir);

impl Bench {
    fn run(&self, args: &[&str]) -> io::Result<Output> {
        let folders = ["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.0.path()));
        Command::new(env!("CARGO_BIN_EXE_crossedit")).envs(folders).current_dir(&self.0).args(args).output()
    }

    /// What `check` says of a grid.
    fn check(&self, path: &str) -> io::Result<Value> {
        let output = self.run(&["check", path, "--rules", "nyt", "--json"])?;
        Ok(serde_json::from_slice::<Value>(&output.stdout)?[0].take())
    }

    /// The answers of the grid that was last made.
    fn made(&self) -> io::Result<Vec<String>> {
        let path = self.0.path().join("made.txt");
        Ok([answers(&path, Direction::Across)?, answers(&path, Direction::Down)?].concat())
    }

    /// Returns the answers of all the grids.
    fn design(&self, title: &str, size: &str, sets: &[Vec<String>]) -> io::Result<Vec<String>> {
        let mut out = io::stdout();
        let mut reports = Vec::new();
        let mut seconds = Vec::new();
        let mut all_answers = Vec::new();
        for (number, set) in sets.iter().enumerate() {
            let seed = number.to_string();
            let start = Instant::now();
            let mut args = vec!["design", "--size", size, "--rules", "nyt", "--time", "10", "-o", "made.txt"];
            args.extend(set.iter().flat_map(|answer| ["--theme", answer]).chain(["--seed", &seed]));
            let is_made = self.run(&args)?.status.success();
            seconds.push(start.elapsed().as_secs_f64());
            match is_made.then(|| self.check("made.txt")).transpose()?.filter(is_legal_and_filled) {
                Some(report) => {
                    reports.push(report);
                    all_answers.extend(self.made()?);
                }
                None => writeln!(out, "  failed: {}", set.join(", "))?,
            }
        }
        seconds.sort_by(f64::total_cmp);
        let (made, median) = (reports.len(), seconds[seconds.len() / 2]);
        writeln!(out, "{title}: {made} of {} made, median {median:.1} s\n  {}", sets.len(), means(&reports))?;
        Ok(all_answers)
    }

    fn themeless(&self) -> io::Result<()> {
        let mut long = self.design("themeless", "15", &vec![Vec::new(); THEMELESSES])?;
        long.retain(|answer| answer.len() >= 8);
        let Some(yardstick) = std::env::var_os("CROSSEDIT_YARDSTICK") else {
            return writeln!(
                io::stdout(),
                "  set CROSSEDIT_YARDSTICK=$(.ci/yardstick) to count good phrases"
            );
        };
        let phrases = good_phrases(Path::new(&yardstick))?;
        let good = long.iter().filter(|&answer| phrases.contains(answer)).count();
        let percent = 100.0 * good as f64 / long.len() as f64;
        writeln!(
            io::stdout(),
            "  good phrases and names: {good} of {} long entries, {percent:.0}%",
            long.len()
        )
    }

    fn preferred(&self, sets: &[String]) -> io::Result<()> {
        let mut counts = Vec::new();
        let mut reports = Vec::new();
        for set in sets {
            std::fs::write(self.0.path().join("prefer.txt"), set)?;
            let args = "design --rules nyt --prefer prefer.txt --time 10 --threads 1 -o made.txt";
            let is_made = self.run(&args.split(' ').collect::<Vec<_>>())?.status.success();
            let Some(report) =
                is_made.then(|| self.check("made.txt")).transpose()?.filter(is_legal_and_filled)
            else {
                counts.push(0);
                continue;
            };
            reports.push(report);
            let made = self.made()?;
            counts.push(set.lines().filter(|word| made.iter().any(|answer| answer == word)).count());
        }
        let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
        writeln!(io::stdout(), "preferred: {mean:.1} of 40 words are in: {counts:?}\n  {}", means(&reports))
    }

    fn published(&self, title: &str, paths: &[PathBuf]) -> io::Result<()> {
        let reports: io::Result<Vec<_>> =
            paths.iter().map(|path| self.check(&path.to_string_lossy())).collect();
        writeln!(io::stdout(), "{title}: {} published\n  {}", paths.len(), means(&reports?))
    }
}

fn is_legal_and_filled(report: &Value) -> bool {
    let findings = report["findings"].as_array().expect("check lists its findings");
    findings.iter().all(|finding| finding["level"] != "error" && finding["rule"] != "unfilled")
}

fn means(reports: &[Value]) -> String {
    let mean = |figure: &dyn Fn(&Value) -> Option<u64>| {
        reports.iter().filter_map(figure).sum::<u64>() as f64 / reports.len().max(1) as f64
    };
    let of_lengths = |lengths: RangeInclusive<usize>| {
        mean(&|report| {
            Some(lengths.clone().filter_map(|length| report["lengths"][length.to_string()].as_u64()).sum())
        })
    };
    format!(
        "words {:.1}, blocks {:.1}, cheaters {:.1}; entries of 3: {:.1}, 4-5: {:.1}, 6-7: {:.1}, 8 or more: {:.1}",
        mean(&|report| report["words"].as_u64()),
        mean(&|report| report["blocks"].as_u64()),
        mean(&|report| Some(report["cheaters"].as_array()?.len() as u64)),
        of_lengths(3..=3),
        of_lengths(4..=5),
        of_lengths(6..=7),
        of_lengths(8..=21),
    )
}

fn main() -> io::Result<()> {
    let bench = Bench(tempfile::tempdir()?);
    let parts: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    if is_wanted("themes") {
        bench.design("made-up themes", "15", &made_up_sets())?;
    }
    if is_wanted("themeless") {
        bench.themeless()?;
    }
    let Some(shared) = std::env::var_os("CROSSEDIT_SHARED") else {
        return writeln!(
            io::stdout(),
            "set CROSSEDIT_SHARED to compare with published grids, and for preferred words"
        );
    };
    let shared = Path::new(&shared).canonicalize()?;
    let grids = |kind: &str, numbers: RangeInclusive<usize>| -> Vec<PathBuf> {
        numbers.map(|number| shared.join(format!("grids/{kind}-{number:02}.txt"))).collect()
    };
    if is_wanted("themeless") {
        bench.published("themeless", &grids("themeless", 1..=12))?;
    }
    if is_wanted("preferred") {
        bench.preferred(&preferred_sets(&shared)?)?;
    }
    if is_wanted("themes") {
        for (title, size, paths) in
            [("themed", "15", grids("themed", 1..=12)), ("21x21", "21", grids("sunday", 3..=5))]
        {
            let sets: io::Result<Vec<_>> =
                paths.iter().map(|path| answers(path, Direction::Across)).collect();
            bench.design(&format!("{title}, published themes"), size, &sets?)?;
            bench.published(title, &paths)?;
        }
    }
    Ok(())
}
