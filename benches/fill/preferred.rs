//! Letters in preferred words on the competition grids, beside Wombat, and what a second thread gains.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use crate::fillers::{Bench, Filler, Grid};
use crate::{figure, mean, row};

const SECONDS: f64 = 10.0;

/// Two threads get a shorter time, in which the result still depends on it. One gets that, and then more by a factor.
const SECONDS_FOR_THREADS: f64 = 1.0;
const SPEED_UP: f64 = 1.8;

/// Both programs stop by themselves. This is in case one does not.
const CAP: Duration = Duration::from_secs(60);

const WOMBAT_FLAGS: &str =
    "-v 0 -ntw3456 20 20 20 20 -mnw 100 -s 1 -mts 150 -start_slot -1 -search 5 -heur 13 -weight .5";

/// `folder` has the grids as `YEAR-NN.txt`, each year's `YEAR-preferred.txt`, and the dictionary `words.txt`.
pub fn measure(bench: &Bench, folder: &Path) {
    let longer = SPEED_UP * SECONDS_FOR_THREADS;
    println!(
        "\nLetters in preferred words: in {SECONDS} s on one thread; then in {SECONDS_FOR_THREADS} s on one,"
    );
    println!("in {longer} s on one, and in {SECONDS_FOR_THREADS} s on two");
    row("", ["Crossedit", "Wombat", "short", "longer", "2 threads"].map(String::from));
    let is_grid = |grid: &Grid| grid.name.ends_with(|last: char| last.is_ascii_digit());
    let mut table = Vec::new();
    for grid in Grid::read_all(folder).into_iter().filter(is_grid) {
        let ours = |seconds, threads| Some(letters(bench, folder, &grid, seconds, threads));
        let figures = [
            ours(SECONDS, 1),
            wombat(bench, &grid),
            ours(SECONDS_FOR_THREADS, 1),
            ours(longer, 1),
            ours(SECONDS_FOR_THREADS, 2),
        ];
        row(&grid.name, figures.map(|value| figure(value, 0)));
        table.push(figures);
    }
    let mean_of =
        |column: usize| Some(mean(table.iter().filter_map(|row| row[column]))).filter(|mean| !mean.is_nan());
    row("mean", (0..5).map(|column| figure(mean_of(column), 1)));
}

/// The letters in preferred words of our fill, which is checked and counted here.
fn letters(bench: &Bench, folder: &Path, grid: &Grid, seconds: f64, threads: usize) -> f64 {
    let (year, _) = grid.name.split_once('-').expect("a grid is named YEAR-NN");
    let paths = [folder.join("words.txt"), folder.join(format!("{year}-preferred.txt"))];
    let flags = format!("--related allow --max-shared 0 --threads {threads} --time {seconds}");
    let mut command = bench.command(Filler::Crossedit, grid, &flags);
    command.extend([format!("--list={}", paths[0].display()), format!("--prefer={}", paths[1].display())]);
    let run = bench.run(&command, CAP).expect("the fill did not stop");
    let words = run.words(Filler::Crossedit, grid).expect("the grid has a fill");
    let texts = paths.map(|path| std::fs::read_to_string(path).expect("a word list is missing"));
    let [listed, preferred] = texts.each_ref().map(|text| text.lines().collect::<HashSet<_>>());
    assert!(
        words.iter().all(|word| listed.contains(&**word) || preferred.contains(&**word)),
        "{}",
        run.stdout
    );
    words.iter().filter(|word| preferred.contains(word.as_str())).map(String::len).sum::<usize>() as f64
}

/// Wombat's score, if `WOMBAT` is its binary, `WOMBAT_DATA` the folder of its instances, and it finds a fill.
fn wombat(bench: &Bench, grid: &Grid) -> Option<f64> {
    let path = |name| Some(std::fs::canonicalize(std::env::var_os(name)?).expect("Wombat is not there"));
    let (program, data) = (path("WOMBAT")?, path("WOMBAT_DATA")?);
    let (year, number) = grid.name.split_once('-')?;
    let flags = format!("{WOMBAT_FLAGS} -t {SECONDS} -i inst-{year}-{}.pzl", number.parse::<u32>().ok()?);
    let command: Vec<String> =
        std::iter::once(program.display().to_string()).chain(flags.split(' ').map(String::from)).collect();
    let report = bench.run_in(&data, &command, CAP)?.stderr;
    let (found, score) = report.rsplit_once("Nr solutions found:")?.1.split_once("Best (partial) score:")?;
    let score: f64 = score.split_whitespace().next()?.parse().ok()?;
    // It adds half a point for having filled every square.
    (found.trim() != "0").then_some(score.floor())
}
