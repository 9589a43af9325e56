use std::collections::{HashMap, HashSet};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::sandbox::{Sandbox, shared};

const LIST: &str = "cat;50\ncow;50\ntot;50\nwet;50\ntan;45\nwin;60\n";

/// The runs of two or more squares in the rows and columns of `grid`.
pub fn entries(grid: &str) -> Vec<String> {
    let rows: Vec<&str> = grid.lines().collect();
    let columns = (0..rows[0].len()).map(|col| rows.iter().map(|row| &row[col..=col]).collect::<String>());
    let lines: Vec<String> = rows.iter().map(|row| row.to_string()).chain(columns).collect();
    lines.iter().flat_map(|line| line.split('#')).filter(|run| run.len() > 1).map(str::to_owned).collect()
}

/// Asserts that `filled` is a fill of `grid` from `list`, in which no two entries share six letters.
#[track_caller]
fn verify(grid: &str, filled: &str, list: &str, min_score: u32) {
    assert_eq!(grid.len(), filled.len());
    assert!(grid.chars().zip(filled.chars()).all(|(old, new)| if old == '.' {
        new.is_alphabetic()
    } else {
        old == new
    }));
    let scores: HashMap<&str, &str> = list.lines().filter_map(|line| line.split_once(';')).collect();
    let (patterns, words) = (entries(grid), entries(filled));
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len(), "an entry is repeated:\n{filled}");
    for (_, word) in patterns.iter().zip(&words).filter(|(pattern, _)| pattern.contains('.')) {
        assert!(scores[word.as_str()].parse::<u32>().unwrap() >= min_score, "{word}");
        for run in (6..=word.len()).map(|end| &word[end - 6..end]) {
            assert_eq!(words.iter().filter(|other| other.contains(run)).count(), 1, "{run}");
        }
    }
}

fn fill(grid: &str, args: &[&str]) -> crate::sandbox::Outcome {
    Sandbox::new().write("list.txt", LIST).pipe(grid, &[&["fill", "-", "--list", "list.txt"], args].concat())
}

#[test]
fn the_builtin_list_fills_a_grid_and_a_seed_repeats_it() {
    let (sandbox, grid) = (Sandbox::new(), "#....\n.....\n..R..\n.....\n....#\n");
    let seeded =
        |seed| sandbox.pipe(grid, &["fill", "-", "--first", "--threads", "1", "--seed", seed]).stdout;
    verify(grid, &seeded("1"), include_str!("../../assets/words/english.txt"), 50);
    assert_eq!(seeded("1"), seeded("1"));
    assert!(["2", "3", "4"].into_iter().any(|seed| seeded(seed) != seeded("1")));
}

#[test]
fn the_fill_is_printed_or_saved_without_a_word() {
    let printed = fill("CA.\n.#.\n...\n", &[]);
    assert_eq!(
        (printed.status, printed.stdout.as_str(), printed.stderr.as_str()),
        (0, "CAT\nO#O\nWET\n", "")
    );
    let sandbox = Sandbox::new();
    let saved =
        sandbox.write("list.txt", LIST).pipe("W..\n", &["fill", "-", "--list", "list.txt", "-o", "out.txt"]);
    assert_eq!((saved.status, saved.stdout.as_str()), (0, ""));
    assert_eq!(std::fs::read_to_string(sandbox.path("out.txt")).unwrap(), "WIN\n");
    assert_eq!(sandbox.pipe("W..\n", &["fill", "-", "--list", "list.txt", "-o", "out.ipuz"]).status, 0);
    assert!(std::fs::read_to_string(sandbox.path("out.ipuz")).unwrap().contains("ipuz.org"));
}

#[test]
fn going_below_50_is_said_and_min_score_forbids_it() {
    let lowered = fill("TA.\n", &[]);
    assert_eq!((lowered.status, lowered.stdout.as_str()), (0, "TAN\n"));
    assert!(lowered.stderr.contains("went down to 40 for 1 entry: 1-Across TAN (45)"), "{}", lowered.stderr);
    let refused = fill("TA.\n", &["--min-score", "50"]);
    assert_eq!((refused.status, refused.stdout.as_str()), (1, ""));
    assert!(refused.stderr.contains("1-Across TA? matches nothing"), "{}", refused.stderr);
}

#[test]
fn counts_are_printed_and_zero_is_status_1() {
    let count = |grid| fill(grid, &["--count"]);
    assert_eq!((count("...\n.#.\n...\n").status, count("...\n.#.\n...\n").stdout.as_str()), (0, "2\n"));
    assert_eq!((count("Q..\n").status, count("Q..\n").stdout.as_str()), (1, "0\n"));
}

#[test]
fn running_out_of_time_is_status_3_and_wrong_usage_is_2() {
    for mode in ["--first", "--count"] {
        let late = Sandbox::new().pipe(".........\n".repeat(9), &["fill", "-", mode, "--time", "0.05"]);
        assert_eq!((late.status, late.stdout.as_str()), (3, ""), "{}", late.stderr);
    }
    fill("...\n", &["--time", "soon"]).assert_refused(&["--time", "seconds"]);
    fill("...\n", &["--threads", "0"]).assert_refused(&["--threads"]);
    fill("...\n", &["--first", "--count"]).assert_refused(&["--first", "--count"]);
}

#[test]
fn related_entries_are_avoided_named_banned_or_allowed() {
    let fill = |list: &str, args: &[&str]| {
        let args = [&["fill", "-", "--list", "list.txt"], args].concat();
        Sandbox::new().write("list.txt", list).pipe("EATEN\n#####\n...##\n", &args)
    };
    let both = "ate;70\nant;50";
    assert!(
        fill(both, &[]).stdout.ends_with("ANT##\n") && fill(both, &["--first"]).stdout.ends_with("ANT##\n")
    );
    assert!(fill(both, &["--related", "allow"]).stdout.ends_with("ATE##\n"));
    assert_eq!(fill(both, &["--count"]).stdout, "2\n");
    assert_eq!(fill(both, &["--count", "--related", "ban"]).stdout, "1\n");
    let kept = fill("ate", &[]);
    assert_eq!(kept.status, 0);
    assert!(
        kept.stderr.contains("1 pair of related entries: 1-Across EATEN with 6-Across ATE"),
        "{}",
        kept.stderr
    );
    let banned = fill("ate", &["--related", "ban"]);
    assert!(banned.status == 1 && banned.stderr.contains("no related entries"), "{}", banned.stderr);
}

#[test]
fn preferred_words_need_no_list_and_are_named_and_clued() {
    let fill = |preferred: &str| {
        let args = ["fill", "-", "--list", "list.txt", "--prefer", "mine.txt"];
        Sandbox::new().write("list.txt", LIST).write("mine.txt", preferred).pipe("C..\n.#.\n..N\n", &args)
    };
    for list in ["Cut\nelephant\n", "\u{feff}1. cut\r\n2. Elephant\r\n", "CUT;60\nELEPHANT;70\n"] {
        let outcome = fill(list);
        assert!(outcome.stdout.contains("CUT") || outcome.stdout.contains("U#"), "{}", outcome.stdout);
        assert_eq!(outcome.stdout.lines().count(), 3);
        assert!(outcome.stderr.contains("1 of 2 preferred words, 3 letters: CUT"), "{}", outcome.stderr);
    }
    assert!(fill("cut: Snip\nelephant: Trunk owner\n").stdout.contains("1. Snip ~ CUT"));
    fill("").assert_refused(&["mine.txt"]);
}

#[test]
fn preferred_words_that_cannot_go_in_are_named_with_the_reason() {
    let sandbox = Sandbox::new();
    sandbox
        .write("list.txt", "cat;50\ncut;0\n")
        .write("mine.csv", "English,Spanish\none,cut\ntwo,Zoë\nthree,Zoe\nfour,elephant\nfive,gin\n");
    let args = ["fill", "-", "--list", "list.txt", "--prefer", "mine.csv", "--column", "2"];
    let outcome = sandbox.pipe("...#...#...\n", &args);
    assert!(outcome.stdout.contains("CAT") && !outcome.stdout.contains("CUT"), "{}", outcome.stdout);
    for part in ["used once: Zoe", "length of ELEPHANT", "grid: CUT", "2 of 4 preferred words"] {
        assert!(outcome.stderr.contains(part), "{}", outcome.stderr);
    }
    sandbox.write("saved.txt", "crossedit 1\n\n## Grid\nCAT\n");
    sandbox.pipe("...\n", &["fill", "-", "--prefer", "saved.txt"]).assert_refused(&["saved puzzle"]);
    sandbox.pipe("...\n", &["fill", "-", "--all", "--limit", "0"]).assert_refused(&["give 1 or more"]);
}

#[test]
fn every_fill_is_listed_up_to_a_limit_or_in_shards() {
    let lines = |args: &[&str]| {
        let outcome = fill("...\n.#.\n...\n", &[&["--all"], args].concat());
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
        outcome.stdout.lines().map(str::to_owned).collect::<Vec<_>>()
    };
    let mut shards = ["1/3", "2/3", "3/3"].map(|shard| lines(&["--shard", shard])).concat();
    shards.sort();
    assert_eq!(shards, ["CAT/O#O/WET", "COW/A#E/TOT"]);
    assert_eq!((lines(&[]).len(), lines(&["--limit", "1"]).len()), (2, 1));
    assert_eq!(fill("Q..\n", &["--all"]).status, 1);
    for shard in ["0/2", "3/2", "1/0", "2", "a/b", "1/99999999"] {
        fill("...\n", &["--count", "--shard", shard]).assert_refused(&["--shard", "K/N"]);
    }
    fill("...\n", &["--shard", "1/2"]).assert_refused(&["--count"]);
    fill("...\n", &["--limit", "2"]).assert_refused(&["--all"]);
    fill("...\n", &["--all", "--count"]).assert_refused(&["--all", "--count"]);
}

#[test]
fn a_listing_ends_quietly_when_its_reader_does() {
    let sandbox = Sandbox::new();
    let mut listing = std::process::Command::new(env!("CARGO_BIN_EXE_crossedit"))
        .args(["fill", "--all"])
        .arg(sandbox.write("grid.txt", "....\n".repeat(4)).path("grid.txt"))
        .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, sandbox.path("home"))))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(listing.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let end = listing.wait_with_output().unwrap();
    assert_eq!((first.len(), end.status.code(), end.stderr.len()), (19, Some(0), 0));
}

#[test]
fn a_grid_of_a_thousand_entries_is_filled() {
    let square = |row: usize, col: usize| {
        if row % 6 == 5 || col % 6 == 5 || (row % 2 == 1 && col % 2 == 1) { '#' } else { '.' }
    };
    let grid: String =
        (0..77).flat_map(|row| (0..77).map(move |col| square(row, col)).chain(['\n'])).collect();
    let outcome = Sandbox::new().pipe(grid.as_str(), &["fill", "-", "--first", "--min-score", "50"]);
    verify(&grid, &outcome.stdout, include_str!("../../assets/words/english.txt"), 50);
}

pub fn yardstick() -> String {
    std::env::var("CROSSEDIT_YARDSTICK")
        .expect("set CROSSEDIT_YARDSTICK to Spread the Wordlist: .ci/yardstick prints its path")
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_YARDSTICK"]
fn counts_equal_those_of_other_fillers() {
    let known =
        [("5x5-heart", 9531), ("5x5-car", 460_549), ("6x6-qu", 4), ("6x6-stran", 5), ("7x7c-plan", 62)];
    for (name, fills) in known {
        let (grid, list) = (shared(&format!("grids/count/{name}.txt")), yardstick());
        let args = [
            "fill",
            grid.to_str().unwrap(),
            "--count",
            "--list",
            &list,
            "--min-score",
            "50",
            "--max-shared",
            "0",
        ];
        assert_eq!(Sandbox::new().run(&args).stdout, format!("{fills}\n"), "{name}");
    }
}

#[test]
#[ignore = "needs CROSSEDIT_SHARED and CROSSEDIT_YARDSTICK"]
fn published_grids_are_filled_lawfully() {
    let (path, mut filled) = (yardstick(), 0);
    let list = std::fs::read_to_string(&path).unwrap().to_uppercase();
    for file in shared("grids").read_dir().unwrap().map(|file| file.unwrap().path()) {
        let name = file.file_name().unwrap().to_str().unwrap();
        if ["themed-", "sunday-", "british-"].iter().any(|kind| name.starts_with(kind)) {
            let outcome =
                Sandbox::new().run(&["fill", file.to_str().unwrap(), "--list", &path, "--min-score", "50"]);
            verify(&std::fs::read_to_string(&file).unwrap(), &outcome.stdout, &list, 50);
            filled += 1;
        }
    }
    assert_eq!(filled, 19);
}
