use super::*;

const STATE_AT: usize = 0x32;
const SOLUTION_AT: usize = 0x34;

fn cat() -> Puzzle {
    let mut puzzle = puzzle("CAT/O#O", &["Pet", "Firm", "Toward"]);
    let details = puzzle.details_mut();
    (details.title, details.author, details.notes) = ("T".into(), "A".into(), "N".into());
    puzzle
}

fn patched(at: usize, bytes: &[u8]) -> Vec<u8> {
    let mut file = write(&cat(), Format::Puz).bytes;
    file[at..at + bytes.len()].copy_from_slice(bytes);
    file
}

#[test]
fn checksums_match_a_file_worked_out_independently() {
    let file = write(&cat(), Format::Puz).bytes;
    assert_eq!(file[..0x1c], *b"\x99\x35ACROSS&DOWN\0\x00\x46\x49\xc9\x11\x1c\x07\x3c\x5d\x051.3\0");
    assert_eq!(file[0x2c..], *b"\x03\x02\x03\0\x01\0\0\0CATO.O----.-T\0A\0\0Pet\0Firm\0Toward\0N\0");
    assert_eq!(clues(&read(file).puzzle), ["1-Across Pet", "1-Down Firm", "2-Down Toward"]);
}

#[test]
fn text_beyond_latin_1_makes_version_2_and_comes_back() {
    for (clue, version) in
        [("Café", "1.3"), ("“Café” — it’s…", "2.0"), ("🔥🔥🔥", "2.0"), ("量", "2.0"), ("Ã©", "2.0")]
    {
        let puzzle = puzzle("CAT/O#O", &[clue, "Firm", "Toward"]);
        let writing = write(&puzzle, Format::Puz);
        assert_eq!(&writing.bytes[0x18..0x1b], version.as_bytes());
        assert_eq!((writing.losses.len(), writing.notices.len()), (0, usize::from(version == "2.0")));
        assert_eq!(read(writing.bytes).puzzle, puzzle);
    }
}

#[test]
fn old_files_are_windows_1252_and_a_wrong_checksum_is_a_warning() {
    let reading = read(patched(SOLUTION_AT + 17, b"\x93\xe9\x94"));
    assert_eq!(clues(&reading.puzzle)[0], "1-Across “é”");
    assert_lines(&reading.warnings, &["checksum"]);
}

#[test]
fn a_preamble_a_last_line_end_and_missing_notes_are_accepted() {
    let file = write(&cat(), Format::Puz).bytes;
    let reading = read([b"cat.puz\n", &file[..], b"\r\n"].concat());
    assert_eq!((reading.puzzle, reading.warnings), (cat(), vec![]));
    assert_eq!(clues(&read(&file[..file.len() - 2]).puzzle), clues(&cat()));
}

#[test]
fn locked_and_withheld_solutions_are_never_shown() {
    for (state, reason) in [(4, "locked"), (2, "withheld")] {
        let reading = read(patched(STATE_AT, &[state]));
        assert_eq!(reading.puzzle.grid().to_sketch(), ".../.#.");
        assert_eq!(clues(&reading.puzzle), clues(&cat()));
        assert!(reading.warnings[0].contains(reason) && reading.warnings[0].contains("no answers"));
    }
}

#[test]
fn unfilled_squares_are_announced_and_come_back() {
    let puzzle = puzzle("CA./.../...", &[]);
    let writing = write(&puzzle, Format::Puz);
    assert_lines(&writing.notices, &["unfilled squares (the first is row 1, column 3)"]);
    assert_eq!(read(writing.bytes).puzzle, puzzle);
    assert_eq!(read(patched(SOLUTION_AT, b"? -O:")).puzzle.grid().to_sketch(), ".../O_O");
}

#[test]
fn a_rebus_key_from_xd_stays_out_of_the_grid() {
    let puzzle = read("## Metadata\nrebus: ❶=XYZ\n## Grid\n❶A\n").puzzle;
    let file = write(&puzzle, Format::Puz).bytes;
    assert_eq!(&file[SOLUTION_AT..SOLUTION_AT + 2], b"XA");
    assert!(file.ends_with(b" 1:XYZ;\0"));
}

#[test]
fn what_is_dropped_or_miscounted_is_reported() {
    let file = write(&cat(), Format::Puz).bytes;
    assert_lines(&read([&file[..], b"NOTE\x01\0A\0A\0"].concat()).warnings, &["section NOTE"]);
    assert_lines(&read(patched(SOLUTION_AT + 6, b"C")).warnings, &["checksum", "progress"]);
    assert_lines(&read(patched(0x2e, &[2])).warnings, &["checksum", "2 clues for 3 entries"]);
    assert_refused(patched(0x2e, &[9]), "after 4 of its 9 clues");
    assert_refused([&file[..], b"GRBS\x06\0\0\0\x02\0\0\0\0\0\0"].concat(), "rebus at row 1, column 1");
}

#[test]
fn a_rebus_that_would_change_is_refused() {
    let mut puzzle = cat();
    puzzle.edit_grid(|grid| grid[Position::new(0, 0)].set_text("A;B"));
    let error = crate::format::write(&puzzle, Format::Puz, &Options::default()).unwrap_err();
    assert!(error.to_string().contains("semicolon (row 1, column 1)"));
}

#[test]
fn html_is_decoded_with_a_warning_and_lookalikes_are_not() {
    let mut puzzle = puzzle("AB/CD", &["<i>Top</i>&nbsp;cat", "R&B; <b>, in HTML"]);
    puzzle.details_mut().title = "Pets &amp; more".to_owned();
    let reading = read(write(&puzzle, Format::Puz).bytes);
    assert_eq!(clues(&reading.puzzle), ["1-Across {/Top/}\u{a0}cat", "3-Across R&B; <b>, in HTML"]);
    assert_eq!(reading.puzzle.title(), "Pets & more");
    assert_lines(&reading.warnings, &["HTML"]);
}
