use crate::puzzle::*;

/// A puzzle with clues given as `("1A", text)`.
fn clued(sketch: &str, texts: &[(&str, &str)]) -> Puzzle {
    let mut puzzle = Puzzle::new(Grid::sketch(sketch), Numbering::Standard);
    for (name, text) in texts {
        let span = span(&puzzle, name);
        puzzle.edit_clues(|clues| clues.set(span, Clue::new(*text)));
    }
    puzzle
}

fn span(puzzle: &Puzzle, name: &str) -> Span {
    let direction = if name.ends_with('A') { Direction::Across } else { Direction::Down };
    puzzle.label().entry_numbered(name[..name.len() - 1].parse().unwrap(), direction).unwrap().span()
}

fn listing(puzzle: &Puzzle) -> String {
    let line = |entry: &Entry| {
        Some(format!("{}{} {}", entry.number(), entry.direction().initial(), puzzle.clue(entry)?))
    };
    puzzle.label().all_entries().filter_map(line).collect::<Vec<_>>().join("; ")
}

fn put(puzzle: &mut Puzzle, row: usize, col: usize, square: Square) {
    puzzle.edit_grid(|grid| grid[Position::new(row, col)] = square);
}

#[test]
fn a_block_renumbers_clues_and_their_references_and_loses_none() {
    let start = clued("CAT/ARE/BED", &[("1A", "Pet"), ("5A", "Like 4-Across"), ("3D", "See 2D")]);
    let mut puzzle = start.clone();
    put(&mut puzzle, 0, 0, Square::BLACK);
    assert_eq!(listing(&puzzle), "4A Like 3-Across; 2D See 1D");
    assert_eq!(puzzle.clues().detached(&puzzle.label()).count(), 1);
    put(&mut puzzle, 0, 0, Square::with_text("C"));
    assert_eq!(puzzle, start);
}

#[test]
fn transposing_turns_references_in_their_own_style() {
    let mut puzzle = clued("CAT/ARE/BED", &[("1A", "1-, 4- and 5-Across, 2 down, 5A")]);
    puzzle.reshape(Reshape::Transpose).unwrap();
    assert_eq!(listing(&puzzle), "1D 1-, 2- and 3-Down, 4 across, 3D");
}

#[test]
fn a_reference_is_spelt_out_before_it_would_read_as_dimensions() {
    let mut puzzle = clued("CAT/ARE/BED", &[("1A", "5A holder")]);
    puzzle.reshape(Reshape::Transpose).unwrap();
    assert_eq!(listing(&puzzle), "1D 3-Down holder");
}

#[test]
fn an_inserted_row_keeps_every_clue_and_marks_the_longer_answers() {
    let mut puzzle = clued("CAT/ARE/BED", &[("1A", "Pet"), ("1D", "Taxi")]);
    puzzle.reshape(Reshape::InsertRow(0)).unwrap();
    assert_eq!(listing(&puzzle), "4A Pet; 1D Taxi");
    let stale =
        |name| puzzle.clues().get(span(&puzzle, name)).unwrap().is_stale(span(&puzzle, name), puzzle.grid());
    assert_eq!((stale("4A"), stale("1D")), (false, true));
}

#[test]
fn a_deleted_entry_leaves_its_clue_loose_and_references_to_it_broken() {
    let mut puzzle = clued("CAT/ARE/BED", &[("4A", "Exist"), ("1A", "Not 4-Across")]);
    puzzle.reshape(Reshape::DeleteRow(1)).unwrap();
    assert_eq!(puzzle.clues().loose[0].written_for, "ARE");
    let references = puzzle.clues().get(span(&puzzle, "1A")).unwrap().references(&puzzle.label());
    assert_eq!(references[0].1, None, "BED is now 4-Across, and is not what was meant");
}

#[test]
fn a_clue_written_early_adopts_the_first_whole_answer() {
    let mut puzzle = clued("CA.", &[("1A", "Pet")]);
    put(&mut puzzle, 0, 2, Square::with_text("T"));
    assert_eq!(puzzle.clues().get(span(&puzzle, "1A")).unwrap().written_for, "CAT");
}

#[test]
fn following_the_grid_twice_changes_nothing() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..500 {
        let puzzle = arbitrary::puzzle(&mut random);
        let mut again = puzzle.clone();
        again.edit_grid(|_| {});
        assert_eq!(again, puzzle);
    }
}
