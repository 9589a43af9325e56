//! The filler beside ingrid_core, Qxw, Orca and Wombat. `docs/benchmarks.md` has the command and the figures.
//! Name some of `first`, `quality`, `lively`, `count`, `prefer`, `hard` and `start` to run only those parts.
#![allow(clippy::print_stdout, reason = "a benchmark's result is its printout")]

#[path = "fill/counting.rs"]
mod counting;
#[path = "fill/fillers.rs"]
mod fillers;
#[path = "fill/preferred.rs"]
mod preferred;

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use fillers::{Bench, Filler, Grid, MIN_SCORE, Run};

const CAP: Duration = Duration::from_secs(10);

/// A run is repeated up to this often while that takes less than a second in all, and the quickest counts.
const REPEATS: usize = 5;

/// An entry of this many letters is long, and a full-sized pattern with no more than this many words is hard.
const LONG: usize = 8;
const FEW_WORDS: usize = 64;

/// What puts crossedit under the peers' conditions.
const LIKE_PEERS: &str = "--list LIST --min-score 50 --max-shared 0 --related allow";

fn main() {
    let path = |name: &str| {
        let path = std::env::var_os(name).unwrap_or_else(|| panic!("set {name}: see docs/benchmarks.md"));
        PathBuf::from(path).canonicalize().unwrap_or_else(|error| panic!("{name}: {error}"))
    };
    let (folder, bench) = (path("CROSSEDIT_SHARED").join("grids"), Bench::new(path("CROSSEDIT_YARDSTICK")));
    for absent in [Filler::Orca, Filler::Ingrid, Filler::Qxw].into_iter().filter(|&peer| !bench.has(peer)) {
        println!("{absent:?} was not found, and is left out.");
    }
    let parts: Vec<String> = std::env::args().skip(1).filter(|part| !part.starts_with('-')).collect();
    let is_wanted = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let grids = Grid::read_all(&folder);
    if is_wanted("first") {
        first_fills(&bench, &grids);
    }
    if is_wanted("quality") {
        quality(&bench, &grids);
    }
    if is_wanted("count") {
        counting::measure(&bench, &folder.join("count"));
    }
    if is_wanted("lively") {
        lively(&bench, &grids);
    }
    if is_wanted("prefer") {
        preferred::measure(&bench, &path("CROSSEDIT_SHARED").join("competition"));
    }
    if is_wanted("hard") {
        let patterns = std::env::var_os("CROSSEDIT_PATTERNS").map_or_else(|| folder.clone(), PathBuf::from);
        hard_patterns(&bench, &Grid::read_all(&patterns));
    }
    if is_wanted("start") {
        start_up_and_memory(&bench, &grids);
    }
}

fn quickest(bench: &Bench, command: &[String], cap: Duration) -> Option<Run> {
    let mut runs = vec![bench.run(command, cap)?];
    while runs.len() < REPEATS && runs.iter().map(|run| run.cpu).sum::<f64>() < 1.0 {
        runs.push(bench.run(command, cap)?);
    }
    runs.into_iter().min_by(|a, b| a.cpu.total_cmp(&b.cpu))
}

fn first_fill_command(bench: &Bench, filler: Filler, grid: &Grid) -> Vec<String> {
    match filler {
        Filler::Crossedit => bench.command(filler, grid, &format!("{LIKE_PEERS} --first --threads 1")),
        Filler::Orca => bench.command(filler, grid, "-n 1 -j 1"),
        Filler::Ingrid | Filler::Qxw => bench.command(filler, grid, ""),
    }
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (sum, count) = values.into_iter().fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

fn mean_score(bench: &Bench, words: &[String]) -> f64 {
    mean(words.iter().map(|word| f64::from(bench.scores[word])))
}

fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    println!("{name:18}{}", cells.into_iter().map(|cell| format!("{cell:>12}")).collect::<String>());
}

fn figure(value: Option<f64>, decimals: usize) -> String {
    value.map_or("-".to_owned(), |value| format!("{value:.decimals$}"))
}

fn names(bench: &Bench) -> impl Iterator<Item = String> {
    bench.programs.iter().map(|(filler, _)| format!("{filler:?}"))
}

fn first_fills(bench: &Bench, grids: &[Grid]) {
    println!(
        "\nFirst fill or proof of none: milliseconds of CPU for the whole process, one thread, - past {CAP:?}"
    );
    row("", names(bench));
    let settle = |grid: &Grid| {
        let (mut times, mut fills) = (Vec::new(), Vec::new());
        for &(filler, _) in &bench.programs {
            let run = quickest(bench, &first_fill_command(bench, filler, grid), CAP);
            fills.extend(
                run.as_ref()
                    .map(|run| run.words(filler, grid).map(|words| mean_score(bench, &words)).is_some()),
            );
            times.push(run.map(|run| run.cpu * 1e3));
        }
        assert!(fills.windows(2).all(|pair| pair[0] == pair[1]), "the fillers disagree on {}", grid.name);
        row(&grid.name, times.iter().map(|&time| figure(time, 1)));
        times
    };
    let table: Vec<Vec<Option<f64>>> = grids.iter().map(settle).collect();
    let fillers = 0..bench.programs.len();
    row(
        "settled",
        fillers.clone().map(|filler| table.iter().filter_map(|times| times[filler]).count().to_string()),
    );
    let ratio = |theirs: &dyn Fn(&[Option<f64>]) -> Option<f64>| {
        mean(table.iter().filter_map(|times| Some((theirs(times)? / times[0]?).ln()))).exp()
    };
    row("times ours", fillers.map(|filler| format!("{:.1}", ratio(&|times| times[filler]))));
    let best_peer = |times: &[Option<f64>]| times[1..].iter().flatten().copied().reduce(f64::min);
    let missed = table.iter().filter(|times| times[0].is_none() && best_peer(times).is_some()).count();
    println!(
        "The best peer on each grid takes {:.1} times ours. Settled by a peer and not by us: {missed}.",
        ratio(&best_peer)
    );
}

fn quality(bench: &Bench, grids: &[Grid]) {
    println!(
        "\nMean word score on themed grids, ours with --time 0.3; and the share of a default fill from the"
    );
    println!("built-in list that the yardstick scores {MIN_SCORE} or more");
    row("", names(bench).chain(["good, %".to_owned()]));
    let measure = |grid: &Grid| {
        let words =
            |filler, command: Vec<String>| bench.run(&command, CAP).and_then(|run| run.words(filler, grid));
        let mut figures = Vec::new();
        for &(filler, _) in &bench.programs {
            let command = match filler {
                Filler::Crossedit => {
                    bench.command(filler, grid, &format!("{LIKE_PEERS} --time 0.3 --threads 1"))
                }
                peer => first_fill_command(bench, peer, grid),
            };
            figures.push(words(filler, command).map(|words| mean_score(bench, &words)));
        }
        let default = words(Filler::Crossedit, bench.command(Filler::Crossedit, grid, ""));
        figures.push(
            default.map(|words| {
                mean(words.iter().map(|word| 100.0 * f64::from(bench.scores.contains_key(word))))
            }),
        );
        row(&grid.name, figures.iter().map(|&value| figure(value, 2)));
        figures
    };
    let table: Vec<_> = grids.iter().filter(|grid| grid.name.starts_with("themed-")).map(measure).collect();
    let column = |place: usize| mean(table.iter().filter_map(|figures| figures[place]));
    row("mean", (0..=bench.programs.len()).map(|place| format!("{:.2}", column(place))));
}

fn lively(bench: &Bench, grids: &[Grid]) {
    println!(
        "\nDefault fills from the built-in list: new entries of {LONG} letters or more, those of them that are"
    );
    println!("good phrases or names by the yardstick, and the pairs of related entries that are reported");
    let dictionary =
        std::fs::read_to_string("/usr/share/dict/american-english-huge").expect("install wamerican-huge");
    let plain_words: HashSet<&str> = dictionary.lines().collect();
    let is_good =
        |word: &&&String| bench.scores.contains_key(**word) && !plain_words.contains(&*word.to_lowercase());
    row("", ["long", "good", "related"].map(String::from));
    let mut totals = [0; 3];
    for grid in grids.iter().filter(|grid| grid.name.starts_with("theme")) {
        let Some(run) = bench.run(&bench.command(Filler::Crossedit, grid, ""), CAP) else { continue };
        let Some(words) = run.words(Filler::Crossedit, grid) else { continue };
        let long: Vec<&String> = words.iter().filter(|word| word.len() >= LONG).collect();
        let related =
            run.stderr.split_once("kept ").and_then(|(_, rest)| rest.split(' ').next()?.parse().ok());
        let figures = [long.len(), long.iter().filter(is_good).count(), related.unwrap_or(0)];
        row(&grid.name, figures.map(|figure| figure.to_string()));
        totals = std::array::from_fn(|column| totals[column] + figures[column]);
    }
    row("all", totals.map(|total| total.to_string()));
}

fn hard_patterns(bench: &Bench, grids: &[Grid]) {
    println!(
        "\nPatterns of {FEW_WORDS} words or fewer: seconds of CPU to a fill or a proof of none, - past {CAP:?}"
    );
    row("", names(bench));
    let mut settled = vec![0; bench.programs.len()];
    for grid in grids.iter().filter(|grid| grid.is_open_pattern() && grid.entries().len() <= FEW_WORDS) {
        let mut times = Vec::new();
        for (&(filler, _), settled) in bench.programs.iter().zip(&mut settled) {
            let run = bench.run(&first_fill_command(bench, filler, grid), CAP);
            if let Some(run) = &run {
                // This checks the fill.
                run.words(filler, grid);
                *settled += 1;
            }
            times.push(figure(run.map(|run| run.cpu), 2));
        }
        row(&grid.name, times);
    }
    row("settled", settled.iter().map(usize::to_string));
}

fn start_up_and_memory(bench: &Bench, grids: &[Grid]) {
    println!(
        "\nStart-up (filling one entry) and a themed grid, in milliseconds of CPU; and the peak memory for that grid"
    );
    row("", ["start-up", "themed", "MB"].map(String::from));
    let tiny = Grid::parse("tiny", "C.T..\n");
    let themed = grids.iter().find(|grid| grid.name.starts_with("themed-")).expect("there is no themed grid");
    let measure = |name: &str, command: &dyn Fn(&Grid) -> Vec<String>| {
        let times = [&tiny, themed].map(|grid| quickest(bench, &command(grid), CAP).map(|run| run.cpu * 1e3));
        let megabytes = peak_memory(bench, &command(themed));
        row(name, times.into_iter().chain([megabytes]).map(|value| figure(value, 1)));
    };
    measure("built-in list", &|grid| bench.command(Filler::Crossedit, grid, "--first --threads 1"));
    for &(filler, _) in &bench.programs {
        measure(&format!("{filler:?}"), &|grid| first_fill_command(bench, filler, grid));
    }

    println!("\nPeak memory of longer work on one thread, in MB");
    let opening = &counting::openings()[0];
    let open_square = Grid::parse("7x7", &".......\n".repeat(7));
    for (name, grid, flags) in [
        ("count", opening, "--count"),
        ("list", opening, "--all"),
        ("polish, 5 s", themed, "--time 5"),
        ("open 7x7, 5 s", &open_square, "--first --time 5"),
    ] {
        let command = bench.command(Filler::Crossedit, grid, &format!("{LIKE_PEERS} --threads 1 {flags}"));
        row(name, [figure(peak_memory(bench, &command), 1)]);
    }
    let avoiding = bench.command(Filler::Crossedit, themed, "--list LIST --threads 1 --time 5");
    row("polish, by default", [figure(peak_memory(bench, &avoiding), 1)]);
}

/// In megabytes.
fn peak_memory(bench: &Bench, command: &[String]) -> Option<f64> {
    let timed = [&["/usr/bin/time", "-f", "%M"].map(String::from), command].concat();
    let kilobytes: f64 = bench.run(&timed, CAP)?.stderr.lines().last()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
