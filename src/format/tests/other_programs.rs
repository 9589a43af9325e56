//! What other programs and terminals need of the files that are written.

use super::*;

const LINKED: &str = "crossedit 1\nNumbering: standard\n## Grid\nCAT\nO#O\nWET\n## Clues\nD1. Calf (3,3) ~ COW\n  Linked: D2\n";

#[test]
fn a_continuing_entry_gets_a_see_clue_that_reads_back_as_the_link() {
    let puzzle = read(LINKED).puzzle;
    let links = |puzzle: &Puzzle| puzzle.clues().link_heads(&puzzle.label());
    for format in [Format::Puz, Format::AcrossLite, Format::Ipuz, Format::Xd, Format::Exolve] {
        let writing = write(&puzzle, format);
        assert!(String::from_utf8_lossy(&writing.bytes).contains("See 1-Down"), "{format}");
        assert!(!writing.losses.concat().contains("links"), "{:?}", writing.losses);
        let copy = read(writing.bytes).puzzle;
        assert_eq!((links(&copy), clues(&copy)), (links(&puzzle), clues(&puzzle)), "{format}");
    }
}

#[test]
fn a_see_clue_is_no_link_unless_the_enumeration_says_so() {
    let puzzle = puzzle("CAT/O#O/WET", &["", "", "Partner of 2-Down (3)", "See 1-Down"]);
    assert_eq!(read(write(&puzzle, Format::Puz).bytes).puzzle, puzzle);
}

#[test]
fn plain_text_among_styles_is_in_spans_in_jpz() {
    let file = written(&puzzle("AB/CD", &["In {/Emma/} too", "Plain"]), Format::Xml);
    assert!(
        file.contains("><span>In </span><i>Emma</i><span> too</span><") && file.contains(">Plain</clue>")
    );
}

#[test]
fn xd_always_has_metadata_and_declares_bars() {
    let mut puzzle = puzzle("ABCD", &[]);
    assert!(written(&puzzle, Format::Xd).starts_with("## Metadata\n\nGenerator: crossedit\n"));
    puzzle.edit_grid(|grid| grid.set_bar(Position::new(0, 1), crate::puzzle::Direction::Across, true));
    assert!(written(&puzzle, Format::Xd).contains("\nform: barred\n"));
}

#[test]
fn no_format_carries_control_characters_to_a_terminal() {
    let mut puzzle = puzzle("AB", &["a\u{1b}[31m\u{9b}2J"]);
    puzzle.details_mut().title = "\u{1b}]0;x\u{7}\u{9d}".to_owned();
    for format in [Format::AcrossLite, Format::Ipuz, Format::Xd, Format::Xml, Format::Exolve] {
        let writing = write(&puzzle, format);
        let text = String::from_utf8(writing.bytes).unwrap();
        assert!(!text.contains(|c: char| c.is_control() && !"\n\t".contains(c)), "{text:?}");
        assert_lines(&writing.notices, &["control characters"]);
    }
}

#[test]
fn real_losses_come_first_and_working_aids_share_a_line() {
    let mut puzzle = puzzle("AB", &["{/Start/}"]);
    puzzle.edit_grid(|grid| grid[Position::new(0, 0)].set_locked(true));
    puzzle.banned.insert("OREO".to_owned());
    puzzle.keep_version("A secret").unwrap();
    let writing = write(&puzzle, Format::Puz);
    let expected = [
        ".puz cannot hold italic and bold (1-Across)",
        ".puz cannot hold locks; banned words; named versions",
    ];
    assert_eq!(writing.losses, expected);
    assert!(!String::from_utf8_lossy(&writing.bytes).contains("secret"));
}
