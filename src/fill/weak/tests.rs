use super::*;
use crate::puzzle::{Clue, Grid, Numbering, Position, SourceList};

fn puzzle(sketch: &str) -> Puzzle {
    Puzzle::new(Grid::sketch(sketch), Numbering::Standard)
}

fn said(puzzle: &Puzzle, lexicon: &Lexicon) -> Vec<String> {
    let found = findings(puzzle, lexicon, Rules::default(), &Profile::default());
    found.into_iter().map(|finding| finding.message).collect()
}

const NOTHING: [&str; 0] = [];

#[test]
fn a_weak_entry_and_its_crossing_are_named_and_an_unlisted_one_is_not() {
    let lexicon = Lexicon::parse("cat;30\ncow;45\ntot;50");
    let found = findings(&puzzle("CAT/O#O/WET"), &lexicon, Rules::default(), &Profile::default());
    let messages: Vec<_> = found.iter().map(|finding| finding.message.as_str()).collect();
    assert_eq!(messages, ["1-Across CAT scores only 30", "1-Across CAT (30) crosses 1-Down COW (45)"]);
    assert_eq!(found[1].squares, [Position::new(0, 0)]);
}

#[test]
fn several_are_gathered_with_the_worst_first() {
    let lexicon = Lexicon::parse("cat;30\ncow;45\ntot;20");
    let found = findings(&puzzle("CAT/O#O/WET"), &lexicon, Rules::default(), &Profile::default());
    let messages: Vec<_> = found.iter().map(|finding| finding.message.as_str()).collect();
    assert_eq!(
        messages,
        ["2 entries score under 40: TOT (20), CAT (30)", "2 crossings of weak entries: CAT/TOT, CAT/COW"]
    );
    assert_eq!((found[0].squares[0], found[0].squares.len()), (Position::new(0, 2), 5));
}

#[test]
fn a_worksheet_and_preferred_words_are_not_scored() {
    let lexicon = Lexicon::parse("cat;30");
    let mut sheet = puzzle("CAT#/####/CATS");
    assert_eq!(said(&sheet, &lexicon.preferring(["cat"])), ["1-Across CAT is related to 2-Across CATS"]);
    sheet.set_source_list(Some(SourceList::default()));
    assert_eq!(said(&sheet, &lexicon), NOTHING);
}

#[test]
fn related_entries_are_found_unless_both_are_locked() {
    let mut puzzle = puzzle("ATE##/#####/EATEN");
    assert_eq!(said(&puzzle, &Lexicon::parse("")), ["1-Across ATE is related to 2-Across EATEN"]);
    puzzle.edit_grid(|grid| {
        for at in grid.size().positions() {
            if grid[at].is_open() {
                grid[at].set_locked(true);
            }
        }
    });
    assert_eq!(said(&puzzle, &Lexicon::parse("")), NOTHING);
}

#[test]
fn a_form_of_an_answer_is_found_in_any_clue() {
    let lexicon = Lexicon::parse("rain check");
    for (text, expected) in [
        ("It's checked when wet", "the clue of 1-Across has CHECKED, which gives away RAINCHECK"),
        ("Home for mice", "the clue of 1-Across has MICE, a form of MOUSE"),
        ("Cars for mice", "forms of answers in clues: CARS in 1-Across, MICE in 1-Across"),
        ("Carpet that isn't cared for", ""),
        // The answers themselves are another check's.
        ("A rain check", ""),
        ("The car's mouse", ""),
    ] {
        let mut puzzle = puzzle("RAINCHECK/#########/MOUSE#CAR");
        let first = puzzle.label().all_entries().next().unwrap().span();
        puzzle.edit_clues(|clues| clues.set(first, Clue::new(text)));
        assert_eq!(said(&puzzle, &lexicon).join(""), expected, "{text}");
    }
}
