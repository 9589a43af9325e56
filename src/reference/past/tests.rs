use std::cell::RefCell;
use std::fs;
use std::io::{Cursor, Write};

use super::*;
use crate::limits::Limits;
use crate::puzzle::check::Profile;

const PUZZLE: &str =
    "crossedit 1\nCopyright: 2021 Us\n## Grid\nCAT\nO#O\nWET\n## Clues\nA1. Mouser\nA3. Damp\n";

struct Shelf {
    folder: tempfile::TempDir,
    notes: RefCell<Vec<String>>,
}

impl Shelf {
    fn new() -> Self {
        Self { folder: tempfile::tempdir().unwrap(), notes: RefCell::default() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn with<T>(&self, source: &str, work: impl FnOnce(&PastClues, Watch<'_>) -> T) -> T {
        let report = |progress: Progress<'_>| match progress {
            Progress::Reading { .. } => {}
            Progress::Indexed { .. } => self.notes.borrow_mut().push("indexed".to_owned()),
            Progress::Problem(problem) => self.notes.borrow_mut().push(problem.to_owned()),
        };
        let watch = Watch { limits: Limits::NONE, report: &report };
        let cache = self.path("cache");
        work(
            &PastClues::open(&[self.path(source)], &Spelling::default(), Some(&cache), watch).unwrap(),
            watch,
        )
    }

    /// Each clue as `clue/count/year/source`.
    fn clues(&self, source: &str, answer: &str) -> Vec<String> {
        let clues = self.with(source, |past, watch| {
            assert_eq!(past.failures, []);
            past.look_up(answer, None, watch).unwrap()
        });
        let line = |clue: &PastClue| {
            format!("{}/{}/{}/{}", clue.clue, clue.count, clue.year.unwrap_or(0), clue.source)
        };
        clues.iter().map(line).collect()
    }

    fn take_notes(&self) -> String {
        self.notes.take().join("\n")
    }
}

fn zipped(name: &str, content: &str) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, zip::write::SimpleFileOptions::DEFAULT).unwrap();
    archive.write_all(content.as_bytes()).unwrap();
    archive.finish().unwrap().into_inner()
}

#[test]
fn an_xd_archive_is_counted_by_clue_and_its_quotes_are_text() {
    let shelf = Shelf::new();
    let rows = "pubid\tyear\tanswer\tclue\nab\t2019\tCAT\tMouser\nab\t0\tCAT\t\"Meow\nbroken\ncd\t2001\tCAT\tMouser\n\
        cd\t2020\tCATS\tMusical\nab\t2002\tCAT\t\"Hep\"\nab\t2002\t\tNo answer\n";
    shelf.write("xd-clues.zip", zipped("xd/clues.tsv", rows));
    assert_eq!(
        shelf.clues("xd-clues.zip", "cat"),
        ["Mouser/2/2019/ab", "\"Hep\"/1/2002/ab", "\"Meow/1/0/ab"]
    );
    assert!(shelf.take_notes().contains("skipped 2 bad rows; the first is line 4"));
    let clues = shelf.with("xd-clues.zip", |past, watch| past.look_up("CAT", None, watch).unwrap());
    assert_eq!(summary(&clues), "Used 4 times, 2001 to 2019");
}

#[test]
fn every_kind_of_table_is_read() {
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for (name, content, expected) in [
        (
            "a.csv",
            b"rowid,clue,answer,definition,clue_number,puzzle_date,puzzle_name,source_url,source\n\
              1,\"Cold, \"\"sweet\"\" (3,5)\",ICE CREAM,sweet,1a,2015-03-04,Daily 1,url,blog\n"
                .to_vec(),
            "Cold, \"sweet\" (3,5)/1/2015/blog",
        ),
        ("b.tsv", utf16("\u{feff}My clues\r\n\r\nClue\tAnswer\r\nGlacé\tice-cream\r\n"), "Glacé/1/0/b.tsv"),
        ("c.txt", b"CAT;50\nICECREAM;60;Cold; sweet\nDOG;50\n".to_vec(), "Cold; sweet/1/0/c.txt"),
        ("d.csv", b"Cold treat,ICECREAM\nMouser,CAT\n".to_vec(), "Cold treat/1/0/d.csv"),
        ("empty.csv", b"ICECREAM,Cold treat,\nCAT,Mouser,,\n".to_vec(), "Cold treat/1/0/empty.csv"),
        ("e.csv", b"word,clue\nice cream,Cold, sweet\n,\n".to_vec(), "Cold, sweet/1/0/e.csv"),
        (
            "f.csv",
            b"sep=;\nAnswer;Date;Clue\nICECREAM;04.03.2011;\"Two\nlines\"\n".to_vec(),
            "Two lines/1/2011/f.csv",
        ),
    ] {
        let shelf = Shelf::new();
        shelf.write(name, content);
        assert_eq!(shelf.clues(name, "ICECREAM"), [expected]);
        assert!(!shelf.take_notes().contains("skipped"), "{name}");
    }
}

#[test]
fn a_row_with_a_zero_byte_is_only_a_bad_row() {
    let shelf = Shelf::new();
    shelf.write("a.csv", "answer,clue\nCAT,To\0m\nC\0AT,Kitty\nCAT,Mouser\n");
    assert_eq!(shelf.clues("a.csv", "CAT"), ["Mouser/1/0/a.csv"]);
    assert!(shelf.take_notes().contains("skipped 2 bad rows; the first is line 2"));
}

#[test]
fn a_folder_is_read_to_its_depth_and_bad_files_are_counted() {
    let shelf = Shelf::new();
    shelf.write("mine/old/one.txt", PUZZLE);
    shelf.write("mine/bare.txt", "CAT\nO#O\nWET\n");
    shelf.write("mine/broken.puz", "nothing like one");
    shelf.write("mine/photo.png", [0, 1, 2]);
    let origin = Path::new("old").join("one.txt");
    assert_eq!(shelf.clues("mine", "CAT"), [format!("Mouser/1/2021/{}", origin.display())]);
    assert!(shelf.take_notes().contains("skipped 1 unreadable file; the first is broken.puz"));
}

#[test]
fn an_index_is_rebuilt_only_when_its_source_changes_or_it_is_damaged() {
    let shelf = Shelf::new();
    shelf.write("a.csv", "answer,clue\nCAT,Mouser\n");
    let is_rebuilt = |expected: usize| {
        assert_eq!(shelf.clues("a.csv", "CAT").len(), expected);
        shelf.take_notes().contains("indexed")
    };
    assert!(is_rebuilt(1));
    assert!(!is_rebuilt(1));
    shelf.write("a.csv", "answer,clue\nCAT,Mouser\nCAT,Tom\n");
    assert!(is_rebuilt(2));

    let index = fs::read_dir(shelf.path("cache")).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read(&index).unwrap();
    let flipped = |at: usize| {
        let mut bytes = whole.clone();
        bytes[at] ^= 1;
        bytes
    };
    for damaged in
        [Vec::new(), whole[..whole.len() - 1].to_vec(), flipped(0), flipped(8), flipped(whole.len() - 2)]
    {
        fs::write(&index, damaged).unwrap();
        assert!(is_rebuilt(2));
        assert_eq!(fs::read(&index).unwrap(), whole);
    }
}

#[test]
fn clues_are_found_even_if_the_cache_cannot_be_written() {
    let shelf = Shelf::new();
    shelf.write("cache", "a file in the way");
    shelf.write("a.csv", "answer,clue\nCAT,Mouser\n");
    assert_eq!(shelf.clues("a.csv", "CAT").len(), 1);
    assert!(shelf.take_notes().contains("its index cannot be saved"));
}

#[test]
fn a_source_that_cannot_be_read_says_why() {
    let shelf = Shelf::new();
    shelf.write("wide.csv", "a,b,c\nd,e,f\n");
    shelf.write("cut.zip", &zipped("clues.tsv", "answer\tclue\n")[..30]);
    fs::File::create(shelf.path("huge.tsv")).unwrap().set_len(600 << 20).unwrap();
    for (name, cause) in
        [("absent.csv", "no such file"), ("wide.csv", "headings"), ("cut.zip", "zip"), ("huge.tsv", "500 MB")]
    {
        let failure = shelf.with(name, |past, _| past.failures[0].to_string());
        assert!(failure.contains(name) && failure.contains(cause), "{failure}");
    }
}

#[test]
fn a_repeated_clue_is_found_but_not_in_the_puzzle_itself() {
    let shelf = Shelf::new();
    shelf.write("mine/new.txt", PUZZLE);
    shelf.write("mine/clues.csv", "answer,clue,year\nCAT,mouser! (3),1999\nWET,Rainy,\nDOG,Damp,\n");
    let puzzle = crate::format::read(PUZZLE.as_bytes(), &crate::Options::default()).unwrap().puzzle;
    let own_path = shelf.path("mine/new.txt");
    let findings = shelf.with("mine", |past, watch| {
        repeats::findings(&puzzle, Some(&own_path), past, &Profile::default(), watch).unwrap()
    });
    let messages: Vec<_> = findings.iter().map(|finding| &finding.message).collect();
    assert_eq!(messages, ["1-Across repeats a past clue (clues.csv, 1999)"]);
}
