use crate::format::{self, ErrorKind, Format, FormatError, Options, Reading};
use crate::puzzle::{Grid, Language, Numbering, Puzzle, Size, Square, arbitrary};

const FIXTURE: &str = include_str!("../../../tests/fixtures/version-1.txt");

fn read(text: &str) -> Result<Reading, FormatError> {
    format::read(text.as_bytes(), &Options::default())
}

fn write(puzzle: &Puzzle) -> String {
    String::from_utf8(format::write(puzzle, Format::Text, &Options::default()).unwrap().bytes).unwrap()
}

/// The grid and the count of warnings, or the refusal.
fn outcome(text: &str) -> String {
    read(text).map_or_else(
        |error| error.to_string(),
        |read| format!("{} {}", read.puzzle.grid().to_sketch(), read.warnings.len()),
    )
}

#[track_caller]
fn assert_outcomes(cases: &[(&str, &str)]) {
    let wrong: Vec<_> = cases
        .iter()
        .map(|(text, expected)| (text, expected, outcome(text)))
        .filter(|(_, expected, got)| !got.starts_with(**expected))
        .collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn loose_forms_read_as_the_clean_one() {
    let forms = [
        "\u{feff}  #..\r\n\r\n  ...\r\n  ..#  ",
        "\t#..\n\t...\n\t..#\n",
        "My puzzle\n3x3\n#..\n...\n..#\nMade on Monday",
        "Sunday\n======\n3 3\n*__\n___\n__*",
        "3\n# . .\n. . .\n. . #",
        "Here it is:\n```text\n■□□\n□□□\n□□■\n```\nEnjoy",
        "⬛\u{fe0f}⬜⬜\n⬜⬜⬜\n⬜⬜⬛",
        "# a comment\n#-- // top\n---\n--#",
        "#,,\n,,\n,,#",
        "#\t\t\n\t\t\n\t\t#",
        "sep=;\n\"#\";\"\";\"\"\n;;\n;;#",
        "My puzzle,,,\n,,,\n#,.,.,\n.,.,.,\n.,.,#,\n,,,",
        "| | | |\n|---|---|---|\n| # | | |\n| | | |\n| | | # |",
        "[B W W]\n[W W W]\n[W W B]",
        "[B W W\n W W W\n W W B]",
        "[T F F; F F F; F F T]",
        "bww\nwww\nwwb",
        "{[T,F,F], [F,F,F], [F,F,T]}",
        "boolean[][] g = new boolean[][] {{true,false,false}, /* a */\n{false,false,false},{false,false,true},};",
        "g = [\n[True, False, False],  # top\n[False, False, False],\n[False, False, True]]",
        "{\"grid\": [\"#..\", \"...\", \"..#\"]}",
        "BLACK\t1\t2\n3\t0\t0\n4\t0\tBLACK",
    ];
    assert_outcomes(&forms.map(|form| (form, "#../.../..# 0")));
}

#[test]
fn spaces_among_black_squares_are_empty_ones_with_a_warning() {
    assert_outcomes(&[
        ("#  \n   \n  #\n", "#../.../..# 1"),
        ("\n#\n\n  #", "#../.../..# 1"),
        (" # #\n # #", "##/## 1"),
    ]);
}

#[test]
fn doubts_are_announced_and_plain_cases_are_not() {
    assert_outcomes(&[
        ("cat\nare\nbed", "CAT/ARE/BED 0"),
        ("X.#\n...", "X.#/... 0"),
        ("да\nя#", "ДА/Я# 0"),
        ("#..", "#.. 0"),
        (",AT\n#,", ".AT/#. 0"),
        ("#\n.\nA", "#/./A 0"),
        ("B..\n..W", "B../..W 0"),
        ("X..\n..X", "#../..# 1"),
        ("XOO\nOOX", "#../..# 1"),
        (".AT\nARE\nBE.", ".AT/ARE/BE. 1"),
        ("Pet\n#..\n..#", "#../..# 1"),
        ("#,,,\n,,#,\n,#,,", "#.../..#./.#.. 0"),
        ("#,.,.,\n.,.,.,\n.,.,#,", "#../.../..# 0"),
        ("#.\n..\n\n.#\n..", "#./../.#/.. 1"),
        ("#.\n\n..\n\n.#\n\n..", "#./../.#/.. 0"),
    ]);
}

#[test]
fn refusals_name_the_line() {
    assert_outcomes(&[
        ("010\n101", "line 1: either 0 or 1"),
        ("#.\n...\n..#", "line 1: this row has 2"),
        ("CA\nARE\nBED", "line 1: this row has 2"),
        ("CATS\nARE\nBED", "line 1: this row has 4"),
        ("A B C\nD E F\nG H", "line 3: this row has 2"),
        ("CAT\nA R E\nB E D", "line 1: this row has 1"),
        ("#..\n.\0.\n...\n", "this is not a format that crossedit reads (line 2 is binary"),
        ("#,,\n,,\n,,#,Remarks", "line 3: this row has 4"),
        ("[[T,F],\n[T,F]", "line 1: this bracket"),
        ("#,,\n,\n,\n,,,\n,,,,", "line 1: this row has 3"),
        ("4x4\n#..\n..#", "line 1: this size"),
        ("..\n.@", "line 2: \"@\""),
        (&".\n".repeat(256), "line 256: the grid is past"),
        (&".".repeat(256), "line 1: the grid is past"),
        ("\n", "there is no grid"),
        ("crossedit 3\n", "line 1: the file is in format version"),
        ("crossedit 2\n## Grid\nA\n# Version: a\n", "line 4: this version has no grid"),
        ("crossedit 2\n## Grid\n# Version: a\n# version: a\n", "line 4: two versions are called"),
        ("crossedit 1\n## Gird\n", "line 2: \"Gird\" is no section"),
    ]);
}

#[test]
fn a_row_with_a_note_beside_it_is_not_dropped_unannounced() {
    for text in ["CAT  <- theme\nO#O\nWET\n", "CAT\nO#O\nWET  <- fix this\n"] {
        assert!(read(text).unwrap().warnings.concat().contains("if it is a row"), "{text}");
    }
}

#[test]
fn what_is_no_grid_is_not_advised_on_as_one() {
    for text in [
        r#"{"title": "T", "size": {"rows": 1}, "grid": ["C", "A"], "clues": {"across": ["1. Pet"]}}"#,
        r#"{"name": "package"}"#,
        "<svg><g/></svg>",
        "name: demo\nitems: [2]\n",
        "Shopping list\nmilk\neggs\nbread\n",
        "Dear all,\n\nThe meeting is on Monday.\nPlease bring your own lunch.\n",
        "ANT;50\nOKAPI;60\nAARDVARK;50\nZEBU;40\n",
    ] {
        let error = read(text).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::UnknownFormat, "{text}: {error}");
    }
    assert_eq!(read("01\n10").unwrap_err().kind(), ErrorKind::UnclearBlack);
}

#[test]
fn whatever_saving_would_delete_is_named() {
    for (text, expected) in [
        ("// Theme: tigers\nCAT\nO#O\n", "line 1"),
        ("CAT\nO#O // move this\n", "line 2"),
        ("#..\n...\nMade on Monday\n", "line 3"),
        ("class Grid {\n  char[][] g = {{'#','.'},\n{'.','.'}};\n}\n", "code"),
        ("#,\n,#\n", "separators"),
    ] {
        assert!(read(text).unwrap().losses.concat().contains(expected), "{text}");
    }
    for text in ["\u{feff}Title: Pets\r\n\r\n  cat\r\n  o#o\r\n", "# .\n. #", FIXTURE] {
        assert_eq!(read(text).unwrap().losses, [""; 0], "{text}");
    }
}

#[test]
fn rows_are_bare_only_when_they_read_back() {
    for (sketch, is_bare) in [
        ("#../CAT", true),
        ("X.#", true),
        ("BW/WB", false),
        ("01/10", false),
        ("TF", false),
        ("X..", false),
        ("_.", false),
    ] {
        let puzzle = Puzzle::new(Grid::sketch(sketch), Numbering::Simple);
        assert_eq!(!super::is_sectioned(&write(&puzzle)), is_bare, "{sketch}");
        assert_eq!(read(&write(&puzzle)).unwrap().puzzle, puzzle);
    }
}

proptest::proptest! {
    #![proptest_config(arbitrary::config(600))]

    #[test]
    fn any_puzzle_reads_back_the_same(puzzle in arbitrary::puzzles()) {
        let text = write(&puzzle);
        assert!(text.lines().all(|line| line == line.trim_end()), "{text}");
        let back = read(&text.replace('\n', "\r\n")).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert!(back.puzzle == puzzle && back.warnings.is_empty(), "{text}\n{}", write(&back.puzzle));
    }
}

#[test]
fn letters_of_every_script_read_back_beside_each_other() {
    let texts = [
        "A",
        "b",
        "W",
        "X",
        "0",
        "É",
        "ß",
        "量",
        "가",
        "각",
        "ᄀ",
        "ᅡ",
        "क",
        "क्",
        "कि",
        "ำ",
        "ﾞ",
        "🇦",
        "\u{301}",
        "1\u{fe0f}",
        "",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..3000 {
        let size = Size::new(random.usize(1..5), random.usize(1..4)).unwrap();
        let grid = Grid::from_fn(size, |_| random.choice(texts).map_or(Square::BLACK, Square::with_text));
        let puzzle = Puzzle::new(grid, Numbering::Simple);
        let back = read(&write(&puzzle)).unwrap();
        assert_eq!((back.puzzle, back.warnings), (puzzle, Vec::new()));
    }
}

#[test]
fn version_1_is_frozen() {
    let reading = read(FIXTURE).unwrap();
    assert_eq!((write(&reading.puzzle).as_str(), reading.warnings.len()), (FIXTURE, 0));
    assert_eq!(reading.puzzle.grid().to_sketch(), "CAT_/O#O./WETHEART");
}

#[test]
fn version_2_is_frozen() {
    let text = include_str!("../../../tests/fixtures/version-2.txt");
    let Reading { puzzle, warnings, .. } = read(text).unwrap();
    assert_eq!((write(&puzzle).as_str(), warnings.len()), (text, 0));
    let clues: Vec<_> = puzzle.clues().all().collect();
    assert_eq!(
        (clues[0].plain().as_str(), clues[1].is_draft, clues[2].is_flagged),
        ("Mouser, act badly", true, true)
    );
    assert_eq!(clues[0].annotation, "Anagram of {/act/}; dislikes 3-Across");
    assert_eq!(puzzle.language, Some(Language::BritishEnglish));
    assert_eq!(puzzle.preferred()[0].clue, "Promise of another time");
    let source = puzzle.source_list().unwrap();
    assert_eq!((source.terms[1].word.as_str(), source.limit, source.seed), ("zebu", Size::new(5, 3).ok(), 7));
    assert_eq!(puzzle.version("First try").unwrap().grid().to_sketch(), "CAB/O#I/WET");
}

#[test]
fn what_version_1_took_for_text_or_a_target_still_is() {
    let start = "crossedit 1\nLanguage: Klingon\n## Grid\nCAT\nO#O\nWET\n## Clues\n";
    let puzzle =
        read(&format!("{start}A1. {{=x=}}\nA3. Like 2-Down, 7 times\nTargets: r1c2-r3c2")).unwrap().puzzle;
    let clues: Vec<_> = puzzle.clues().all().collect();
    assert_eq!(clues[0].plain(), "{=x=}");
    assert_eq!(clues[1].live_references(&puzzle.label()), []);
    assert!(write(&puzzle).starts_with("crossedit 1\nExtra: Language = Klingon\n"));
}

/// The end of a header, and all up to the first clue.
const SMALL_GRID: &str = "Numbering: standard\n## Grid\nCAT\nO#O\nWET\n## Clues\n";

#[test]
fn the_targets_of_version_1_stay_with_the_numbers_that_it_counts() {
    for (clue, expected) in [
        ("Like 1- through 3-Across", [true, false]),
        ("Like 2-Down, 3-Acrosses", [false, true]),
        ("With 2-Down, 3 Ac. of land (3)", [false, true]),
        ("Cost 1d, 3-Acrosses", [false, true]),
        ("2-Down, 1-A", [false, true]),
    ] {
        let lines = format!("A1. {clue} ~ CAT\n  Targets: none\n");
        let reading = read(&format!("crossedit 1\n{SMALL_GRID}{lines}")).unwrap();
        let targets = &reading.puzzle.clues().all().next().unwrap().targets;
        assert_eq!(targets.iter().map(Option::is_some).collect::<Vec<_>>(), expected, "{clue}");
        let saved = write(&reading.puzzle);
        assert!(saved.starts_with("crossedit 1") && saved.ends_with(&lines), "{saved}");
        assert_eq!(reading.warnings, [""; 0]);
    }
}

#[test]
fn targets_that_version_1_cannot_count_are_kept() {
    for (lines, version) in [
        ("A1. Like 2-Down, 3-Acrosses ~ CAT\n  Targets: D2 none\n", "crossedit 1"),
        ("A1. 3-Acrosses in (2D) ~ CAT\n  Targets: none\n", "crossedit 2"),
    ] {
        let puzzle = read(&format!("crossedit 2\n{SMALL_GRID}{lines}")).unwrap().puzzle;
        let saved = write(&puzzle);
        assert!(saved.starts_with(version) && saved.ends_with(lines), "{saved}");
        assert_eq!(read(&saved).unwrap().puzzle, puzzle);
    }
}

#[test]
fn a_target_that_cannot_be_kept_is_reported() {
    for lines in ["A1. Like 2-Down\nTargets: none none", "A1. Drawn in (2D)\nTargets: A3"] {
        let warnings = read(&format!("crossedit 1\n{SMALL_GRID}{lines}")).unwrap().warnings;
        assert!(warnings.len() == 1 && warnings[0].starts_with("line 8: "), "{warnings:?}");
    }
}

#[test]
fn a_version_line_in_the_first_header_is_an_extra() {
    let puzzle = read(&format!("crossedit 1\n# Version: draft 3\n{SMALL_GRID}")).unwrap().puzzle;
    assert!(write(&puzzle).starts_with("crossedit 1\nExtra: # Version = draft 3\n"));
}

#[test]
fn a_word_processors_spaces_are_spaces() {
    let text = "crossedit 1\n## Grid\nCAT\n## Clues\nA1. Mouser (3) ~ CAT\n  Written for: COT\n";
    assert_eq!(read(&text.replace(' ', "\u{a0}")).unwrap().puzzle, read(text).unwrap().puzzle);
}

#[test]
fn hand_edits_move_or_detach_clues_and_say_so() {
    let reading = read("crossedit 1\n## Grid\nAB#\nCAT\nWET\n## Clues\nA1. Pet ~ CAT\nA4. Like 1-Across, bathed ~ WET\nA9. Gone ~ DOG").unwrap();
    let (puzzle, labeling) = (&reading.puzzle, reading.puzzle.label());
    let clues: Vec<_> =
        labeling.all_entries().filter_map(|entry| Some(format!("{entry} {}", puzzle.clue(entry)?))).collect();
    assert_eq!(clues, ["3-Across Pet", "5-Across Like 3-Across, bathed"]);
    assert_eq!((puzzle.clues().loose[0].written_for.as_str(), reading.warnings.len()), ("DOG", 3));
}

#[test]
fn damaged_files_are_read_or_refused_in_one_line() {
    let mut random = fastrand::Rng::with_seed(1);
    let pieces: Vec<char> = "[]{}(),;|\t\n \"'#.=:/*\\~1xAé⬛".chars().collect();
    for _ in 0..6000 {
        let sample = random
            .choice([
                FIXTURE,
                "sep=;\nA b;;\n#;;\n;;",
                "g = {{T,F},{F,T}};",
                "Hi\n2x2\n#.\n.A",
                "|#|\n|--|\n",
            ])
            .unwrap();
        let mut text: Vec<char> = sample.chars().collect();
        for _ in 0..random.usize(..4) {
            let at = random.usize(..text.len());
            text[at] = pieces[random.usize(..pieces.len())];
        }
        text.truncate(random.usize(..2 * text.len()));
        match read(&String::from_iter(text)) {
            Ok(reading) => assert_eq!(read(&write(&reading.puzzle)).unwrap().puzzle, reading.puzzle),
            Err(error) => assert_eq!(error.to_string().lines().count(), 1),
        }
    }
}
