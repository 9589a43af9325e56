use super::*;

const CRYPTIC: &str = "\
<html><script>createExolve(`
exolve-begin
  exolve-title: Q &amp; A   # working title
  exolve-setter: A setter
  exolve-copyright: 2026 A setter
  exolve-width: 3
  exolve-height: 3
  exolve-preamble:
    Two lines
    of notes
  exolve-colour: silver a1 2d
  exolve-nina: a1
  exolve-grid:
    C@AT
    O . O
    W E|T
  exolve-across:
    1. ~{Mouser}~, <i>act</i> (2) badly (3) [CAT] Anagram of ACT
      Hint: It purrs
    3 Us [] [w]E
  exolve-down:
    1 & 2 ...calf? (3,3) [] Young of 1 (3)
    2 See 1-Down
exolve-end
`)</script></html>
";

fn with_clue(text: &str, enumeration: &str) -> Puzzle {
    let mut puzzle = puzzle("CAT", &[text]);
    edit_first_clue(&mut puzzle, |clue| clue.enumeration = enumeration.to_owned());
    puzzle
}

#[test]
fn a_setters_page_opens_with_its_definitions_annotations_and_links() {
    let Reading { puzzle, warnings, format, .. } = read(CRYPTIC);
    assert_eq!((format, puzzle.grid().to_sketch().as_str()), (Format::Exolve, "CAT/O#O/WET"));
    let expected = ["1-Across {=Mouser=}, {/act/} (2) badly (3)", "3-Across Us", "1-Down ...calf? (3,3)"];
    assert_eq!(clues(&puzzle), expected);
    let annotations: Vec<_> = puzzle.clues().all().map(|clue| clue.annotation.as_str()).collect();
    assert_eq!(annotations, ["Anagram of ACT", "[w]E", "Young of 1 (3)"]);
    assert_eq!(puzzle.clues().link_heads(&puzzle.label()).len(), 1);
    assert_eq!(squares(&puzzle, Square::is_shaded), [(0, 2), (1, 2), (2, 0), (2, 2)]);
    assert_eq!((squares(&puzzle, Square::is_circled), puzzle.grid().bars().count()), (vec![(0, 0)], 1));
    let details = puzzle.details();
    assert_eq!(
        [&details.title, &details.copyright, &details.notes],
        ["Q & A", "© 2026 A setter", "Two lines of notes"]
    );
    assert_lines(&warnings, &["text around", "comments", "exolve-nina", "hints"]);
}

#[test]
fn skipped_numbers_and_missing_solutions_are_announced() {
    let grid = "exolve-begin\nexolve-width: 2\nexolve-height: 2\nexolve-grid:\n0 0~\n0 0\n";
    let reading = read(format!("{grid}exolve-across:\n2 Low (2)\nexolve-end\n"));
    assert_eq!(clues(&reading.puzzle), ["3-Across Low (2)"]);
    assert_lines(&reading.warnings, &["no solution", "numbering of its own"]);
}

#[test]
fn mistakes_and_varieties_are_refused() {
    assert_refused(CRYPTIC.replace("O . O", "O . O O"), "line 15: this row has 4 squares");
    assert_refused(CRYPTIC.replace("height: 3", "height: 4"), "line 13: the grid has 3 rows");
    assert_refused(CRYPTIC.replace("height: 3", "height: x"), "line 7: the height is not a number");
    assert_refused(CRYPTIC.replace("exolve-nina", "exolve-reversals"), "variety puzzle");
    assert_refused(CRYPTIC.replace("exolve-end", ""), "no exolve-end");
}

#[test]
fn no_clue_text_is_taken_for_syntax() {
    for (text, enumeration, line) in [
        (".45, for one", "", "1 &#46;45, for one (3)*"),
        ("& 5 more", "", "1 &#38; 5 more (3)*"),
        ("and 5 more", "3", "1 &#97;nd 5 more (3)"),
        ("[Sigh] (2) [] ~{x}~", "", "1 &#91;Sigh] (2) &#91;] ~&#123;x&#125;~ (3)*"),
        ("Pet", "3, one word", "1 Pet (3, one word) (3)*"),
        ("Area code", "212", "1 Area code (212)"),
    ] {
        let puzzle = with_clue(text, enumeration);
        let file = written(&puzzle, Format::Exolve);
        assert!(file.contains(&format!("    {line}\n")), "{file}");
        assert_eq!(file.contains("ignore-enum-mismatch"), enumeration == "212");
        assert_eq!(clues(&read(file).puzzle), clues(&puzzle));
    }
}

#[test]
fn every_mark_is_written() {
    let mut puzzle = sample();
    puzzle.edit_grid(|grid| {
        grid[Position::new(0, 0)].set_shaded(true);
        grid[Position::new(2, 1)].set_text("@");
    });
    let first_down = puzzle.label().entries(crate::puzzle::Direction::Down)[0].span();
    edit_first_clue(&mut puzzle, |clue| {
        clue.text = "{={/No./} # 1=} (1999)".into();
        clue.linked = vec![first_down];
        clue.annotate("Why (2)");
    });
    puzzle.details_mut().notes = "One\nexolve-end".to_owned();
    let expected = "\
exolve-begin
  exolve-title: Q&amp;A: &lt;1&gt;
  exolve-setter: A setter
  exolve-copyright: 2026 A setter
  exolve-width: 3
  exolve-height: 3
  exolve-option: rebus-cells
  exolve-option: allow-digits
  exolve-option: allow-chars:@
  exolve-preamble:
    One<br/>exolve&#45;end
  exolve-colour: silver c1r3
  exolve-grid:
    C  ARRO T
    O  .  O
    W@ &@ 7
  exolve-across:
    1, 1d ~{<i>No.</i> &#35; 1}~ (1999) (6)* Why &#40;2)
    3 See 1-Down ~ or not (3)*
  exolve-down:
    1 See 1-Across
    2 &#123;Sigh&#125; \\ 100% (3)*
exolve-end
";
    assert_eq!(written(&puzzle, Format::Exolve), expected);
    let copy = read(expected).puzzle;
    assert_eq!(
        (copy.grid(), copy.details(), clues(&copy)),
        (puzzle.grid(), puzzle.details(), clues(&puzzle))
    );
}
