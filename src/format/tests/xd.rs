use super::*;

#[test]
fn version_3_has_no_headings_and_its_dots_are_unfilled() {
    let text = "Title: T: 2\nRebus: a=AT\nSpecial: shaded\n\n\nCaS\n.#o\n\n\nA1. One\\two ~ x ~ CATS\n\nD2. Thus ~ SO\n\n\nN\n\n\nO\n";
    let Reading { puzzle, warnings, format, .. } = read(text);
    assert_eq!((format, puzzle.title(), &*puzzle.details().notes), (Format::Xd, "T: 2", "N\n\n\nO"));
    assert_eq!(puzzle.grid().to_sketch(), "CATS/.#O");
    assert_eq!(squares(&puzzle, Square::is_shaded), [(0, 1), (1, 2)]);
    assert_eq!(clues(&puzzle), ["1-Across One\ntwo ~ x", "2-Down Thus"]);
    assert_lines(&warnings, &[]);
}

#[test]
fn the_clues_decide_what_a_dot_is() {
    let sketch =
        |clues: &str| read(format!("## Grid\nCAT\nO.O\n## Clues\n{clues}")).puzzle.grid().to_sketch();
    assert_eq!(sketch("D2. Toward ~ TO"), "CAT/O#O");
    assert_eq!(sketch("D3. Toward ~ TO"), "CAT/O.O");
    assert_eq!(sketch(""), "CAT/O#O");
}

#[test]
fn designs_are_read_with_or_without_style_tags() {
    let rules = "A, B { background: circle }\nB {\n bar-left: true;\n background-light: #ff0000\n}\n";
    for design in [rules.to_owned(), format!("<style>{rules}</style>")] {
        let reading = read(format!("## design\n{design}\n\nA.B\n...\n\n## GRID\nCAT\nORE\n"));
        assert_eq!(squares(&reading.puzzle, Square::is_circled), [(0, 0), (0, 2)]);
        assert_eq!(reading.puzzle.grid().bars().count(), 1);
        assert_lines(&reading.warnings, &["coloured squares become shaded"]);
    }
    assert_eq!(read("## Grid\nAB\nCD\n## Bars\n.|\n-+\n").puzzle.grid().bars().count(), 4);
}

#[test]
fn styles_that_clues_lack_leave_their_text() {
    let text =
        "## Grid\nAB\n## Clues\nA1. {*{/a/}*} H{~2~}O {@ here | url @} {! url | pic !}{\\\\}{\\{/\\} ~ AB\n";
    let reading = read(text);
    assert_eq!(clues(&reading.puzzle), ["1-Across {*{/a/}*} H₂O here pic\n{/"]);
    assert_lines(&reading.warnings, &["styles other than"]);
}

#[test]
fn what_is_not_kept_is_reported() {
    let text = "## Metadata\n<!-- a\nb -->\nrebus: 1=O|A\n## Grid\nA1\n## Clues\nA1. x ~ AZ\nA1 ^Hint: y\n## Start\nA.\n## Extra\nz\n";
    let reading = read(text);
    assert_eq!(reading.puzzle.grid().to_sketch(), "AO");
    assert_lines(&reading.warnings, &["comments", "several right", "differ", "Hint", "given", "extra"]);
    assert_lines(&read("## Grid\nAb\n").warnings, &["Special: circle"]);
    assert_lines(&read("## Grid\nab\n").warnings, &[]);
}

#[test]
fn mistakes_name_their_line() {
    assert_refused("## Grid\nAB\nC\n", "line 3: the grid must be 2x2");
    assert_refused("## Grid\nAB\n## Clues\nA1. Long\nclue ~ AB\n", "line 5: \"clue ~ AB\" is no clue");
    assert_refused("## Grid\n", "no grid");
}

#[test]
fn a_file_cut_short_in_its_clues_is_refused_or_flagged() {
    let whole = "## Grid\nAT\nSO\n## Clues\nA1. Near ~ AT\nA3. Thus ~ SO\nD1. Like ~ AS\nD2. Toward ~ TO";
    let before = |part: &str| &whole[..whole.rfind(part).unwrap()];
    assert_lines(&read(whole).warnings, &[]);
    assert_refused(before("O"), "line 8: the file ends before this clue's answer");
    assert_refused(before("ike"), "line 7: the file ends before this clue's answer");
    assert_lines(&read(before("D2")).warnings, &["the clues stop before 2-Down"]);
    assert_lines(&read("## Grid\nAT\n## Clues\nA1. Near").warnings, &[]);
}

#[test]
fn notes_cannot_pass_for_sections() {
    let mut puzzle = puzzle("AB", &[]);
    puzzle.details_mut().notes = "See\n## Grid\nCD".to_owned();
    let writing = write(&puzzle, Format::Xd);
    assert_eq!(read(writing.bytes).puzzle.grid(), puzzle.grid());
    assert_lines(&writing.losses, &["(notes)"]);
}

#[test]
fn version_4_puts_descriptions_first_and_has_markup_in_the_title() {
    let clue = "{!A tabby | src: https://example.com/a.png!}, {%Purr | ref: a; type: audio%}, 10{^6^}";
    let puzzle =
        read(format!("## Metadata\nTitle: {{/Emma/}} mini\n## Grid\nAB\n## Clues\nA1. {clue} ~ AB\n")).puzzle;
    assert_eq!((puzzle.title(), &clues(&puzzle)[0][..]), ("Emma mini", "1-Across A tabby, Purr, 10⁶"));
}

#[test]
fn non_breaking_spaces_do_not_put_the_answer_in_the_clue() {
    let text = "## Grid\nCAT\n## Clues\nA1. Mouser (3) ~ CAT\nA1 ^Enumeration: 3\n";
    assert_eq!(read(text.replace(' ', "\u{a0}")).puzzle, read(text).puzzle);
}
