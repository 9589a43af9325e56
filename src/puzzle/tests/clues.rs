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
    let mut puzzle = clued("CAT/ARE/BED", &[("1A", "Like 5A")]);
    puzzle.reshape(Reshape::Transpose).unwrap();
    assert_eq!(listing(&puzzle), "1D Like 3-Down");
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
    let references = puzzle.clues().get(span(&puzzle, "1A")).unwrap().live_references(&puzzle.label());
    assert_eq!(references, [], "BED is now 4-Across, and is not what was meant");
}

#[test]
fn a_clue_written_early_adopts_the_first_whole_answer() {
    let mut puzzle = clued("CA.", &[("1A", "Pet")]);
    put(&mut puzzle, 0, 2, Square::with_text("T"));
    assert_eq!(puzzle.clues().get(span(&puzzle, "1A")).unwrap().written_for, "CAT");
}

proptest::proptest! {
    #![proptest_config(arbitrary::config(300))]

    #[test]
    fn following_the_grid_twice_changes_nothing(puzzle in arbitrary::puzzles()) {
        let mut again = puzzle.clone();
        again.edit_grid(|_| {});
        assert_eq!(again, puzzle);
    }
}

const OPEN: &str = "ABCDE/FGHIJ/KLMNO/PQRST/UVWXY";

#[test]
fn every_form_of_reference_follows_and_is_counted() {
    let texts = [
        ("6A", "See 7"),
        ("7A", "6- through 8-Across; 6, 7 and 9 across"),
        ("2D", "7-Acrosses; 3-Downs; {/8/}-Across"),
        ("3D", "6 Ac. and 4 Dn.; 7-A and 5-D"),
    ];
    let start = clued(OPEN, &texts);
    let mut puzzle = start.clone();
    put(&mut puzzle, 0, 0, Square::BLACK);
    assert_eq!(
        listing(&puzzle),
        "5A See 6; 6A 5- through 7-Across; 5, 6 and 8 across; \
         1D 6-Acrosses; 2-Downs; {/7/}-Across; 2D 5 Ac. and 3 Dn.; 6-A and 4-D"
            .replace(['{', '/', '}'], "")
    );
    assert_eq!(puzzle.references_rewritten_since(&start), 13);
    assert_eq!(puzzle.references_rewritten_since(&puzzle.clone()), 0);
}

#[test]
fn doubtful_text_is_never_changed() {
    let texts =
        [("7A", "Cost 4d in old money"), ("9A", "Seat 6A, or Op. 7a"), ("2D", "3 down with two to play")];
    let start = clued(OPEN, &texts);
    let mut puzzle = start.clone();
    put(&mut puzzle, 0, 0, Square::BLACK);
    puzzle.reshape(Reshape::Transpose).unwrap();
    let kept: Vec<_> = puzzle.clues().all().map(|clue| clue.text.as_str()).collect();
    assert_eq!(kept, [texts[2].1, texts[0].1, texts[1].1]);
    assert_eq!(puzzle.references_rewritten_since(&start), 0);
}

#[test]
fn a_see_clue_means_the_entry_that_is_linked_to_it() {
    let mut puzzle = clued(OPEN, &[]);
    let (head, tail) = (span(&puzzle, "1D"), span(&puzzle, "8A"));
    puzzle.edit_clues(|clues| {
        clues.set(head, Clue { linked: vec![tail], ..Clue::new("Long") });
        clues.set(tail, Clue::new("See 1"));
    });
    let references = puzzle.clues().get(tail).unwrap().live_references(&puzzle.label());
    assert_eq!((references[0].entry.span(), references[0].plain.clone()), (head, 4..5));
}

#[test]
fn marks_and_annotations_go_with_their_clue() {
    let mut puzzle = clued("CAT/ARE/BED", &[]);
    let mut clue = Clue { is_draft: true, is_flagged: true, ..Clue::new("{=Like 5-Across=}, we hear") };
    clue.annotate("Rhymes with 4-Across");
    let first = span(&puzzle, "1A");
    puzzle.edit_clues(|clues| clues.set(first, clue));
    puzzle.reshape(Reshape::Transpose).unwrap();
    let clue = puzzle.clues().get(span(&puzzle, "1D")).unwrap();
    assert_eq!((&*clue.text, &*clue.annotation), ("{=Like 3-Down=}, we hear", "Rhymes with 2-Down"));
    assert!(clue.is_draft && clue.is_flagged);
}

#[test]
fn going_back_to_a_version_keeps_all_versions() {
    let first = clued("CAT/ARE/BED", &[("1A", "Pet")]);
    let mut puzzle = first.clone();
    puzzle.keep_version("first").unwrap();
    puzzle.reshape(Reshape::DeleteRow(0)).unwrap();
    puzzle.keep_version("second").unwrap();
    assert_eq!(puzzle.version("first"), Some(&first));
    assert!(puzzle.version("second").unwrap().versions().is_empty());
    puzzle.restore_version("first");
    assert_eq!((puzzle.grid(), puzzle.clues(), puzzle.versions().len()), (first.grid(), first.clues(), 2));
    let kept = (0..MOST_VERSIONS).filter(|number| puzzle.keep_version(&number.to_string()).is_ok()).count();
    assert_eq!((kept, puzzle.keep_version("first")), (MOST_VERSIONS - 2, Ok(())));
}
