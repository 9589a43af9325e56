//! Counting every fill, beside Orca, and what a second thread gains.

use std::path::Path;
use std::time::Duration;

use crate::fillers::{Bench, Filler, Grid, Run};
use crate::{LIKE_PEERS, figure, mean, row};

const CAP: Duration = Duration::from_secs(120);

/// Our count is timed this often, and the quickest counts.
const REPEATS: usize = 3;

/// The means are over the grids that take Orca at least this many seconds, where loading the list matters little.
const LONG: f64 = 10.0;

/// Grids of other shapes than the shared ones, which all take Orca a while.
const OPENINGS: [(&str, &str); 5] = [
    ("6x6-pla", "PLA.../....../....../....../....../......"),
    ("6x6-fo", "FO..../....../....../....../....../......"),
    ("6x6c-ham", "#HAM../....../....../....../....../.....#"),
    ("7x4-spa", "SPA..../......./......./......."),
    ("7x7-strange", "STRANGE/......./......./......./......./......./......."),
];

pub fn openings() -> [Grid; OPENINGS.len()] {
    OPENINGS.map(|(name, rows)| Grid::parse(name, &rows.replace('/', "\n")))
}

pub fn measure(bench: &Bench, folder: &Path) {
    println!(
        "\nCounting every fill: seconds on the clock. \"2 apart\" is two whole counts at once, each on one"
    );
    println!("thread, and so shows how much a second core can gain on this machine");
    row("", ["fills", "1 thread", "2 threads", "2 apart", "Orca"].map(String::from));
    let mut grids = Grid::read_all(folder);
    grids.extend(openings());
    let mut long = Vec::new();
    for grid in &grids {
        let (fills, [one, two, apart]) = ours(bench, grid);
        let orca = orca(bench, grid, &fills);
        let times = [Some(one), Some(two), Some(apart), orca];
        row(&grid.name, std::iter::once(fills).chain(times.map(|time| figure(time, 2))));
        if let Some(orca) = orca.filter(|&seconds| seconds >= LONG) {
            long.push([orca / one, one / two, 2.0 * one / apart]);
        }
    }
    if !long.is_empty() {
        let [orca, two, apart] = [0, 1, 2].map(|column| mean(long.iter().map(|row| row[column].ln())).exp());
        println!("Where Orca takes {LONG} s or more, one thread is {orca:.1} times as fast as it.");
        println!("Two threads are {two:.2} times as fast as one, and two counts apart {apart:.2} times.");
    }
}

/// The count, and its times on one thread, on two, and on one beside another count.
fn ours(bench: &Bench, grid: &Grid) -> (String, [f64; 3]) {
    let command = |threads| {
        bench.command(Filler::Crossedit, grid, &format!("{LIKE_PEERS} --count --threads {threads}"))
    };
    let (on_one, on_two) = (command(1), command(2));
    let run = |command: &[String]| -> Run { bench.run(command, CAP).expect("the count took too long") };
    let mut fills = String::new();
    let mut quickest = [f64::INFINITY; 3];
    for _ in 0..REPEATS {
        let (one, two) = (run(&on_one), run(&on_two));
        assert_eq!(one.stdout, two.stdout, "the counts of {} differ by threads", grid.name);
        let apart = std::thread::scope(|scope| {
            let other = scope.spawn(|| run(&on_one));
            (run(&on_one).wall + other.join().unwrap().wall) / 2.0
        });
        for (quickest, time) in quickest.iter_mut().zip([one.wall, two.wall, apart]) {
            *quickest = quickest.min(time);
        }
        fills = one.stdout.trim().to_owned();
    }
    (fills, quickest)
}

/// Orca's time, if it is there and finishes. It must find the same number of `fills`.
fn orca(bench: &Bench, grid: &Grid, fills: &str) -> Option<f64> {
    if !bench.has(Filler::Orca) {
        return None;
    }
    let run = bench.run(&bench.command(Filler::Orca, grid, "-n 0 -j 1"), CAP)?;
    assert!(run.stderr.contains(&format!("solutions: {fills}\n")), "the counts of {} differ", grid.name);
    Some(run.wall)
}
