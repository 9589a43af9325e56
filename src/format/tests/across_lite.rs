use super::*;

const FILE: &str = "<ACROSS PUZZLE v2>\n<TITLE>\n T\n<AUTHOR>\n<COPYRIGHT>\n 2026 A\n<SIZE>\n 3x2\n<GRID>\n c1T\n 2.z\n\
<REBUS>\nMARK;\n1:ARRO:A\nz:A:B:A\n<ACROSS>\n <this>\n<DOWN>\n -\n\n <TITLE>\n<NOTEPAD>\nOne\n <DOWN>\n";

#[test]
fn marks_rebuses_and_clues_that_look_like_tags() {
    let Reading { puzzle, warnings, .. } = read(FILE);
    assert_eq!(puzzle.grid().to_sketch(), "CARROT/2#A:B");
    assert_eq!(squares(&puzzle, Square::is_circled), [(0, 0), (1, 2)]);
    assert_eq!(clues(&puzzle), ["1-Across <this>", "2-Down <TITLE>"]);
    assert_eq!((&*puzzle.details().copyright, &*puzzle.details().notes), ("© 2026 A", "One\n <DOWN>"));
    assert_lines(&warnings, &[]);
    assert_eq!(read(write(&puzzle, Format::AcrossLite).bytes).puzzle.grid(), puzzle.grid());
}

#[test]
fn all_x_is_no_solution() {
    let reading = read("<ACROSS PUZZLE>\n<SIZE>\n2x1\n<GRID>\nXX\n<ACROSS>\nClue\n<DOWN>\n");
    assert_eq!(reading.puzzle, puzzle("..", &["Clue"]));
    assert_lines(&reading.warnings, &["withheld"]);
}

#[test]
fn mistakes_name_their_line() {
    assert_refused(FILE.replace(" -\n", ""), "line 18: there are 1 Down clues for 2 entries");
    assert_refused(FILE.replace("2.z", "2."), "line 11: this row has 2 squares");
    assert_refused(FILE.replace("3x2", "300x2"), "line 8: 300x2 is outside the limits");
    assert_refused(FILE.replace("1:ARRO:A", "ARRO"), "line 14");
    assert_refused(&FILE[..80], "missing");
}
