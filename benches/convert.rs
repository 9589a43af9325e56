//! How the time and memory of a conversion grow with the puzzle: `cargo bench --bench convert`.

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use crossedit::{Format, Options, Puzzle};
use peak_alloc::PeakAlloc;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// The usual size, then ten and a hundred times its squares.
const SIDES: [usize; 3] = [15, 48, 150];
const ROUNDS: usize = 25;

/// A filled grid with circles, rebuses and a clue for each entry, half of which refer to another.
fn puzzle(side: usize) -> Puzzle {
    let mut random = fastrand::Rng::with_seed(1);
    let mut square = |row: usize, col: usize| match random.u8(..40) {
        _ if (2 * row + col) % 7 == 3 => '#',
        0 => '1',
        1 | 2 => random.lowercase(),
        _ => random.uppercase(),
    };
    let rows: String =
        (0..side).map(|row| (0..side).map(|col| square(row, col)).collect::<String>() + "\n").collect();
    let mut xd =
        format!("## Metadata\nTitle: Bench\nRebus: 1=STAR\nSpecial: circle\n## Grid\n{rows}## Clues\n");
    let labeling = read(xd.as_bytes()).label();
    for (direction, letter) in [(crossedit::Direction::Across, 'A'), (crossedit::Direction::Down, 'D')] {
        for (index, entry) in labeling.entries(direction).iter().enumerate() {
            let text = ["Café order, as in {/Amélie/}", "Partner of 1-Across"][index % 2];
            xd += &format!("{letter}{}. {text}\n", entry.number());
        }
    }
    read(xd.as_bytes())
}

fn read(bytes: &[u8]) -> Puzzle {
    crossedit::read(bytes, &Options::default()).unwrap().puzzle
}

fn write(puzzle: &Puzzle, format: Format) -> Vec<u8> {
    crossedit::write(puzzle, format, &Options::default()).unwrap().bytes
}

/// The time and the most heap that it takes to read `file` and write it again.
fn convert(file: &[u8], format: Format) -> (Duration, usize) {
    HEAP.reset_peak_usage();
    let (start, before) = (Instant::now(), HEAP.current_usage());
    black_box(write(&read(file), format));
    (start.elapsed(), HEAP.peak_usage() - before)
}

fn main() -> io::Result<()> {
    let mut out = io::stdout();
    let puzzles = SIDES.map(puzzle);
    writeln!(out, "| Format | Time, 15x15 | 48x48 | 150x150 | Heap, 15x15 | 48x48 | 150x150 |")?;
    writeln!(out, "|---|---|---|---|---|---|---|")?;
    for &format in Format::ALL.iter().filter(|format| format.is_readable() && format.is_writable()) {
        let files = puzzles.each_ref().map(|puzzle| write(puzzle, format));
        // The sizes take turns and the fastest round counts, so that other work disturbs them least.
        let mut best = [(Duration::MAX, 0); 3];
        for _ in 0..ROUNDS {
            best.iter_mut().zip(&files).for_each(|(best, file)| *best = convert(file, format).min(*best));
        }
        let [time, heap] =
            [best.map(|(time, _)| time.as_secs_f64() * 1e3), best.map(|(_, heap)| heap as f64 / 1e3)];
        let growth =
            |figures: [f64; 3]| format!("{:.1}x | {:.0}x", figures[1] / figures[0], figures[2] / figures[0]);
        let name = format.name();
        writeln!(
            out,
            "| {name} | {:.2} ms | {} | {:.0} kB | {} |",
            time[0],
            growth(time),
            heap[0],
            growth(heap)
        )?;
    }
    Ok(())
}
