use strum::VariantArray;

use crate::puzzle::*;

fn numbers(sketch: &str, rule: Numbering) -> String {
    let grid = Grid::sketch(sketch);
    let labeling = Labeling::new(&grid, rule);
    let labels: Vec<String> = grid
        .squares()
        .map(
            |(at, square)| {
                if square.is_open() { labeling.number_at(at).unwrap_or(0).to_string() } else { "#".into() }
            },
        )
        .collect();
    labels.chunks(grid.size().cols()).map(|row| row.join(" ")).collect::<Vec<_>>().join(" / ")
}

fn standard_entries(sketch: &str) -> String {
    let grid = Grid::sketch(sketch);
    let name = |entry: &Entry| {
        format!("{}{} {}", entry.number(), entry.direction().initial(), entry.answer(&grid).unwrap())
    };
    Labeling::new(&grid, Numbering::Standard).all_entries().map(name).collect::<Vec<_>>().join(", ")
}

#[test]
fn worked_examples() {
    for (sketch, simple, standard) in [
        ("#../..#/.#.", "# 1 2 / 3 0 # / 4 # 5", "# 1 0 / 2 0 # / 0 # 0"),
        ("../..", "1 2 / 3 0", "1 2 / 3 0"),
        (
            "..#./#.../..#./.#..",
            "1 2 # 3 / # 4 5 0 / 6 0 # 7 / 8 # 9 0",
            "1 2 # 3 / # 4 0 0 / 5 0 # 0 / 0 # 6 0",
        ),
        ("#../..#/...", "# 1 2 / 3 0 # / 4 0 5", "# 1 0 / 2 0 # / 3 0 0"),
    ] {
        assert_eq!(numbers(sketch, Numbering::Simple), simple);
        assert_eq!(numbers(sketch, Numbering::Standard), standard);
    }
}

#[test]
fn a_run_of_one_is_no_entry_and_a_run_of_two_is() {
    assert_eq!(standard_entries("CAT/O#O/WET"), "1A CAT, 3A WET, 1D COW, 2D TOT");
    assert_eq!(standard_entries("CAT/O#O"), "1A CAT, 1D CO, 2D TO");
}

/// The rules as they are worded, on plain coordinates, sharing no code with the real thing.
fn assert_matches_naive(grid: &Grid) {
    let at = |row: i32, col: i32| Position::new(row as usize, col as usize);
    let white =
        |row: i32, col: i32| row >= 0 && col >= 0 && grid.get(at(row, col)).is_some_and(Square::is_open);
    let left = |row, col| {
        white(row, col) && white(row, col - 1) && !grid.has_bar(at(row, col - 1), Direction::Across)
    };
    let above =
        |row, col| white(row, col) && white(row - 1, col) && !grid.has_bar(at(row - 1, col), Direction::Down);
    let mut readings = Vec::new();
    for &rule in Numbering::VARIANTS {
        let labeling = Labeling::new(grid, rule);
        let (mut count, mut across, mut down, mut reading) = (0, Vec::new(), Vec::new(), Vec::new());
        for position in grid.size().positions() {
            let (row, col) = (position.row as i32, position.col as i32);
            let starts_across = !left(row, col) && left(row, col + 1);
            let starts_down = !above(row, col) && above(row + 1, col);
            let numbered = match rule {
                Numbering::Simple => white(row, col) && (!left(row, col) || !above(row, col)),
                Numbering::Standard => starts_across || starts_down,
            };
            count += u32::from(numbered);
            assert_eq!(
                labeling.number_at(position),
                numbered.then_some(count),
                "{} {rule}",
                grid.to_sketch()
            );
            reading.push(numbered);
            if starts_across {
                across.push((count, position, 1 + (1..).take_while(|step| left(row, col + step)).count()));
            }
            if starts_down {
                down.push((count, position, 1 + (1..).take_while(|step| above(row + step, col)).count()));
            }
        }
        for (direction, expected) in [(Direction::Across, across), (Direction::Down, down)] {
            let entries = labeling.entries(direction);
            assert!(entries.iter().map(|entry| (entry.number(), entry.start(), entry.length())).eq(expected));
            let covered = grid.size().positions().filter(|&position| {
                labeling.entry_at(position, direction).is_some_and(|entry| entry.span().contains(position))
            });
            assert_eq!(covered.count(), entries.iter().map(Entry::length).sum::<usize>());
        }
        readings.push((reading, labeling.rules_disagree()));
    }
    assert_eq!(readings[0].1, readings[0].0 != readings[1].0);
}

#[test]
fn every_grid_up_to_4x4_matches_the_naive_rules() {
    for size in (1..=4).flat_map(|cols| (1..=4).map(move |rows| Size::new(cols, rows).unwrap())) {
        for blocks in 0..1u32 << size.area() {
            assert_matches_naive(&Grid::from_fn(size, |at| {
                if blocks >> size.index_of(at) & 1 == 1 { Square::BLACK } else { Square::EMPTY }
            }));
        }
    }
}

#[test]
fn larger_grids_with_voids_and_bars_match_the_naive_rules() {
    let mut random = fastrand::Rng::with_seed(2);
    for largest in [25; 300].into_iter().chain([255; 2]) {
        assert_matches_naive(&arbitrary::pattern(&mut random, largest));
    }
}

#[test]
fn transposing_swaps_across_and_down() {
    let mut random = fastrand::Rng::with_seed(3);
    let lengths = |grid: &Grid, direction| {
        let mut lengths: Vec<_> =
            Labeling::new(grid, Numbering::Standard).entries(direction).iter().map(Entry::length).collect();
        lengths.sort_unstable();
        lengths
    };
    for _ in 0..200 {
        let grid = arbitrary::pattern(&mut random, 20);
        assert_eq!(
            lengths(&grid, Direction::Across),
            lengths(&Reshape::Transpose.apply(&grid).unwrap(), Direction::Down)
        );
    }
}
