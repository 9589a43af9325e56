use unicode_width::UnicodeWidthStr;

use super::*;
use crate::puzzle::{Clue, Direction, Grid, Numbering, Position, Size, Span, Square, arbitrary};

fn puzzle(sketch: &str) -> Puzzle {
    Puzzle::new(Grid::sketch(sketch), Numbering::Standard)
}

fn across(puzzle: &Puzzle, number: u32) -> Span {
    puzzle.label().entry_numbered(number, Direction::Across).unwrap().span()
}

/// `sketch` with `clue` at 1-Across.
fn clued(sketch: &str, clue: Clue) -> Puzzle {
    let mut puzzle = puzzle(sketch);
    let span = across(&puzzle, 1);
    puzzle.edit_clues(|clues| clues.set(span, clue));
    puzzle
}

fn put(puzzle: &mut Puzzle, row: usize, col: usize, square: Square) {
    puzzle.edit_grid(|grid| grid[Position::new(row, col)] = square);
}

/// `rules` is the body of a profile, which inherits `american` unless it says otherwise.
fn under(rules: &str, puzzle: &Puzzle) -> Vec<Finding> {
    let mut catalog = Catalog::default();
    assert_eq!(catalog.read(&format!("[test]\n{rules}"), None).1, []);
    findings(puzzle, &puzzle.label(), &catalog.get("test").unwrap())
}

fn said(rules: &str, puzzle: &Puzzle, rule: Rule) -> Vec<String> {
    let wanted = under(rules, puzzle).into_iter().filter(|finding| finding.rule == rule);
    wanted.map(|finding| format!("{}: {}", finding.level.name(), finding.message)).collect()
}

fn marked(puzzle: &Puzzle, rule: Rule) -> Vec<(usize, usize)> {
    let wanted = under("", puzzle).into_iter().filter(|finding| finding.rule == rule);
    wanted.flat_map(|finding| finding.squares).map(|at| (at.row, at.col)).collect()
}

const NOTHING: [&str; 0] = [];

#[test]
fn a_bare_pattern_is_only_unfinished() {
    let findings = under("", &puzzle("#..../...../...../...../....#"));
    let messages: Vec<_> = findings.iter().map(|finding| finding.message.as_str()).collect();
    assert_eq!(
        messages,
        ["23 empty squares, the first in 1-Across", "10 missing clues: 1-Across, 5-Across and 8 more"]
    );
    assert!(findings.iter().all(|finding| finding.is_unfinished() && finding.level == Level::Warning));
}

#[test]
fn short_entries_and_unchecked_squares_are_marked() {
    let puzzle = puzzle("..#./..../....");
    assert_eq!(said("", &puzzle, Rule::ShortEntry)[0], "error: 1-Across has 2 letters; the minimum is 3");
    assert_eq!(marked(&puzzle, Rule::ShortEntry), [(0, 0), (0, 1), (1, 2), (2, 2)]);
    assert_eq!(said("", &puzzle, Rule::Unchecked), ["error: 1 unchecked square, in 3-Down"]);
    assert_eq!(marked(&puzzle, Rule::Unchecked), [(0, 3)]);
    assert!(under("inherits = 'free'", &puzzle).iter().all(Finding::is_unfinished));
    assert_eq!(said("ignore = 'short-entry'", &puzzle, Rule::ShortEntry), NOTHING);
}

#[test]
fn british_checking_has_four_faults() {
    for (squares, expected) in [
        ("x.x.x", None),
        (".x.x", None),
        ("x..xx", None),
        ("..xxx", Some("starts with two unchecked letters")),
        ("xxx..", Some("ends with two unchecked letters")),
        ("xx...xx", Some("has three unchecked letters in a row")),
        (".x.x.", Some("has fewer than half of its letters checked")),
    ] {
        assert_eq!(Checking::Half.fault(&squares.chars().map(|c| c == 'x').collect::<Vec<_>>()), expected);
    }
    assert_eq!(said("inherits = 'british'", &puzzle(".../.#./..."), Rule::Unchecked), NOTHING);
    assert_eq!(said("inherits = 'british'", &puzzle(".../.##/..."), Rule::Unchecked).len(), 2);
}

#[test]
fn blocks_voids_and_bars_all_cut_regions_off() {
    assert_eq!(marked(&puzzle(".#../_.../...."), Rule::Disconnected), [(0, 0)]);
    let mut barred = puzzle("...../.....");
    barred.edit_grid(|grid| {
        (0..2).for_each(|row| grid.set_bar(Position::new(row, 1), Direction::Across, true))
    });
    assert_eq!(
        said("", &barred, Rule::Disconnected),
        ["error: 4 squares around 1-Across are cut off from the rest"]
    );
}

#[test]
fn symmetry_is_judged_by_the_nearest_that_is_allowed() {
    assert_eq!(marked(&puzzle("#..#/..../...."), Rule::Asymmetric), []);
    assert_eq!(marked(&puzzle("#...#/#...#/#...."), Rule::Asymmetric), [(0, 0), (2, 4)]);
    assert_eq!(marked(&puzzle("##.##/#..../....."), Rule::Asymmetric), [(1, 0), (1, 4)]);
    let up_down = puzzle("#.../..../#...");
    assert_eq!(
        said("", &up_down, Rule::Asymmetric),
        ["error: the symmetry is up-down, but the rules ask for rotational or left-right"]
    );
    assert_eq!(said("inherits = 'british'", &up_down, Rule::Asymmetric), NOTHING);
    assert_eq!(
        said("symmetry = 'quarter'", &up_down, Rule::Asymmetric),
        ["error: quarter symmetry needs a square grid"]
    );
}

#[test]
fn limits_apply_to_their_own_size() {
    let puzzle = puzzle("#.../..../...#");
    assert_eq!(
        said("max-words = { 4x3 = 6 }", &puzzle, Rule::WordCount),
        ["error: 7/6 words: 1 too many for test at 4x3"]
    );
    assert_eq!(said("max-words = { 4x3 = 7, 3x4 = 1 }", &puzzle, Rule::WordCount), NOTHING);
    assert_eq!(
        said("max-blocks = 0", &puzzle, Rule::BlockCount),
        ["error: 2/0 blocks: 2 too many for test at 4x3"]
    );
}

#[test]
fn a_repeat_counts_once_it_is_whole_and_with_rebuses_spelt_out() {
    let mut puzzle = puzzle("CAT/###/CA./###/.T#");
    assert_eq!(said("", &puzzle, Rule::Duplicate), NOTHING);
    put(&mut puzzle, 4, 0, Square::with_text("CA"));
    assert_eq!(said("", &puzzle, Rule::Duplicate), ["error: CAT is repeated: 1-Across and 3-Across"]);
}

#[test]
fn a_shared_run_is_reported_once_at_its_full_length() {
    let latin = puzzle("BASEBALLS/#########/#BASEBALL/#########/EYEBALL##");
    assert_eq!(said("", &latin, Rule::SharedRun), ["warning: 1-Across and 2-Across share BASEBALL"]);
    assert_eq!(marked(&latin, Rule::SharedRun).len(), 16);
    assert_eq!(said("max-shared = 4", &latin, Rule::SharedRun).len(), 2);
    assert_eq!(said("max-shared = 0", &latin, Rule::SharedRun), NOTHING);
    for sketch in ["ПАРОХОД/#######/ПАРОВОЗ", "HAHAHAHAHA", "SAMEONE/#######/SAMEONE"] {
        assert_eq!(said("", &puzzle(sketch), Rule::SharedRun), NOTHING);
    }
}

#[test]
fn an_answer_in_a_clue_is_a_whole_word_or_phrase() {
    let sketch = "ONE###/######/EAR###/######/ICEAGE/######/THE###/######/WON###/######/CAFE##/######/AROUND";
    for (text, expected) in [
        ("Heart of the matter", ""),
        ("Won't hear a round", ""),
        ("Nice age; ice, age", ""),
        ("{*Ear*}th", ""),
        ("Lend an ear, an EAR", "EAR, which is 2-Across"),
        ("The ear's job", "EAR, which is 2-Across"),
        ("Film \"{/Ice Age/}\"", "ICEAGE, which is 3-Across"),
        ("'Café'", "CAFE, which is 6-Across"),
        ("Number one", "its own answer, ONE"),
    ] {
        let found = said("", &clued(sketch, Clue::new(text)), Rule::AnswerInClue).join("");
        assert_eq!(found.trim_start_matches("warning: the clue of 1-Across contains "), expected, "{text}");
    }
}

#[test]
fn a_clue_is_used_once_unless_it_only_points_elsewhere() {
    let repeats = |texts: [&str; 3]| {
        let mut puzzle = puzzle("CAT/###/DOG/###/EMU");
        let spans = [1, 2, 3].map(|number| across(&puzzle, number));
        for (span, text) in spans.into_iter().zip(texts) {
            puzzle.edit_clues(|clues| clues.set(span, Clue::new(text)));
        }
        said("", &puzzle, Rule::RepeatedClue)
    };
    assert_eq!(repeats(["Pet", "Pet?", "{/PET/} (3)"]), ["warning: \"Pet\" clues 1-Across and 3-Across"]);
    assert_eq!(repeats(["Pets", "See 1", "See 1"]), NOTHING);
    assert_eq!(repeats(["-", "-", "Bird"]), NOTHING);
}

#[test]
fn british_rules_ask_for_enumerations() {
    let missing = |rules, clue| said(rules, &clued("CAT", clue), Rule::MissingEnumeration);
    let british = "inherits = 'british'";
    assert_eq!(missing(british, Clue::new("Pet")), ["warning: 1 missing enumeration: 1-Across"]);
    assert_eq!(missing("", Clue::new("Pet")), NOTHING);
    for clue in
        [Clue::new("Pet (3)"), Clue::new("See 4"), Clue { enumeration: "3".into(), ..Clue::new("Pet") }]
    {
        assert_eq!(missing(british, clue), NOTHING);
    }
}

#[test]
fn a_flagged_clue_is_a_finding() {
    let flagged = clued("CAT", Clue { is_flagged: true, ..Clue::new("Pet") });
    assert_eq!(said("", &flagged, Rule::FlaggedClue), ["warning: the clue of 1-Across is flagged"]);
}

#[test]
fn a_gathering_names_as_many_as_fit() {
    let names = (0..20).map(|number| format!("NUMBER{number:04}"));
    assert_eq!(
        naming("Twenty", names),
        "Twenty: NUMBER0000, NUMBER0001, NUMBER0002, NUMBER0003, NUMBER0004 and 15 more"
    );
}

#[test]
fn clues_go_stale_and_lose_their_entries() {
    let mut puzzle = clued("CAT", Clue::new("Pet"));
    assert_eq!(under("checking = 'any'", &puzzle), []);
    put(&mut puzzle, 0, 1, Square::EMPTY);
    assert_eq!(said("", &puzzle, Rule::StaleClue), NOTHING);
    put(&mut puzzle, 0, 1, Square::with_text("O"));
    assert_eq!(said("", &puzzle, Rule::StaleClue), ["warning: 1-Across is COT but was clued as CAT"]);
    put(&mut puzzle, 0, 2, Square::BLACK);
    assert_eq!(said("", &puzzle, Rule::DetachedClue), ["warning: 1 clue has lost its entry: \"Pet\""]);
    assert_eq!(said("", &puzzle, Rule::MissingClue), ["warning: 1 missing clue: 1-Across"]);
}

#[test]
fn references_break_when_their_entries_go() {
    let mut puzzle = clued("CAT/###/DOG", Clue::new("Foe of 2-Across, like 34D, in seat 35D"));
    assert_eq!(
        said("", &puzzle, Rule::BrokenReference),
        ["warning: 1-Across refers to 34-Down, which does not exist"]
    );
    put(&mut puzzle, 2, 0, Square::BLACK);
    assert_eq!(
        said("", &puzzle, Rule::BrokenReference)[0],
        "error: 1-Across refers to a former 2-Across, not today's"
    );
}

#[test]
fn a_loose_form_that_never_named_an_entry_is_only_doubtful() {
    for text in ["7 Ac. of land", "Like 9-Acrosses", "9- through 2-Across"] {
        let puzzle = clued("CAT/###/DOG", Clue::new(text));
        assert_eq!(said("", &puzzle, Rule::BrokenReference), [""; 0], "{text}");
        assert!(said("", &puzzle, Rule::DoubtfulReference)[0].contains("names no entry"), "{text}");
    }
    let mut puzzle = clued("CAT/###/DOG", Clue::new("Foe of 2 Ac."));
    put(&mut puzzle, 2, 0, Square::BLACK);
    assert!(said("", &puzzle, Rule::BrokenReference)[0].starts_with("error"));
}

#[test]
fn a_doubtful_reference_is_reported_only_if_it_names_an_entry() {
    let mut puzzle = clued("CAT/###/DOG", Clue::new("Op. 2a, Op. 9a and Catch 2"));
    assert_eq!(
        said("", &puzzle, Rule::DoubtfulReference),
        [r#"warning: 1-Across: write "2a" as 2-Across, or as {\2a\} if it is no entry"#]
    );
    put(&mut puzzle, 1, 1, Square::EMPTY);
    assert!(
        said("", &puzzle, Rule::DoubtfulReference)[0].contains("was not renumbered, and may mean 3-Across")
    );
    let cryptic = clued("CAT/###/DOG", Clue { enumeration: "3".into(), ..Clue::new("Foe of 2, perhaps") });
    assert_eq!(said("", &cryptic, Rule::DoubtfulReference).len(), 1);
}

#[test]
fn linked_entries_share_a_clue_and_an_enumeration() {
    let sketch = "HOT/###/DOG";
    let linked = vec![across(&puzzle(sketch), 2)];
    let mut puzzle = clued(sketch, Clue { linked, enumeration: "3,3".into(), ..Clue::new("Frank") });
    assert_eq!(under("checking = 'any'\nignore = 'disconnected'", &puzzle), []);
    put(&mut puzzle, 2, 2, Square::with_text("GS"));
    assert_eq!(
        said("", &puzzle, Rule::WrongEnumeration),
        ["warning: 1-Across has 7 letters, but its clue says (3,3)"]
    );
    put(&mut puzzle, 2, 2, Square::BLACK);
    assert_eq!(
        said("", &puzzle, Rule::BrokenLink),
        ["error: 1-Across is linked to a lost entry at row 3, column 1"]
    );
    assert_eq!(said("", &puzzle, Rule::WrongEnumeration), NOTHING);
}

#[test]
fn enumerations_are_checked_in_their_field_and_in_the_text() {
    let wrong = clued("C..", Clue { enumeration: "2-2".into(), ..Clue::new("Pet") });
    assert_eq!(
        said("", &wrong, Rule::WrongEnumeration),
        ["error: 1-Across has 3 letters, but its clue says (2-2)"]
    );
    let mut imported = clued("HOT/###/DOG", Clue::new("Frank (3,3)"));
    assert_eq!(said("", &imported, Rule::WrongEnumeration).len(), 1);
    let second = across(&imported, 2);
    imported.edit_clues(|clues| clues.set(second, Clue::new("See 1")));
    assert_eq!(said("", &imported, Rule::WrongEnumeration), NOTHING);
}

#[test]
fn a_flood_of_findings_is_folded_without_losing_a_square() {
    let square =
        |at: Position| if (at.row + at.col).is_multiple_of(2) { Square::EMPTY } else { Square::BLACK };
    let chequered = Puzzle::new(Grid::from_fn(Size::new(20, 20).unwrap(), square), Numbering::Standard);
    let messages = said("", &chequered, Rule::Disconnected);
    assert_eq!((messages.len(), messages[50].as_str()), (51, "error: 149 more disconnected findings"));
    assert_eq!(marked(&chequered, Rule::Disconnected).len(), 199);
}

#[test]
fn findings_are_ordered_short_printable_and_on_the_grid() {
    let mut random = fastrand::Rng::with_seed(9);
    let catalog = Catalog::default();
    let profiles: Vec<_> = catalog.names().map(|name| catalog.get(name).unwrap()).collect();
    for _ in 0..400 {
        let puzzle = arbitrary::puzzle(&mut random);
        let mut profile = random.choice(&profiles).unwrap().clone();
        profile.max_shared = random.usize(..3);
        let findings = findings(&puzzle, &puzzle.label(), &profile);
        assert!(findings.is_sorted_by_key(|finding| (finding.level, finding.is_unfinished())));
        for Finding { message, squares, .. } in findings {
            assert!(message.width() <= 80 && !message.contains(char::is_control), "{message:?}");
            assert!(squares.iter().all(|&at| puzzle.grid().size().contains(at)), "{message}");
        }
    }
}
