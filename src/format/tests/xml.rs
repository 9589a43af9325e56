//! Crossword Compiler's XML and CrossFire's.

use std::io::{Cursor, Write};

use super::*;

const JPZ: &str = r##"<?xml version="1.0"?>
<c:rectangular-puzzle><metadata><title>Q &amp; A</title><rights>R</rights></metadata>
<instructions>Solve</instructions><crossword><grid width="3" height="2">
<cell x="3" y="2" solution="O" background-color="#CCCCCC"/><cell x="1" y="1" solution="C" number="1"/>
<cell x="2" y="1" solution="arro" background-shape="circle"/><cell x="3" y="1" solution="T" number="2"/>
<cell x="1" y="2"/></grid>
<word id="a" x="1-2" y="1"><cells x="3" y="1"/></word><word id="b" x="3" y="1-2"/>
<clues><title><b>Across</b></title><clue word="a" number="1" format="6"><span>R&B</span>
  <i>root</i>&nbsp;<!-- no --><![CDATA[<b>x</b>]]></clue></clues>
<clues><title>Down</title></clues>
</crossword></c:rectangular-puzzle>"##;

pub(super) const CFP: &str = r#"<?xml version="1.0" encoding="utf-8" standalone="no"?>
<CROSSFIRE><VERSION>1</VERSION><TITLE>T &lt;1&gt;</TITLE><GRID width="3">
C@T
-. 
</GRID><CIRCLES>0,5</CIRCLES><REBUSES><REBUS display="1" input="@" letters="arro"/></REBUSES>
<WORDS><WORD dir="DOWN" id="0" num="2">&lt;i&gt;Toward&lt;/i&gt;</WORD><WORD dir="ACROSS" id="1" num="1">Root</WORD>
</WORDS><NOTES/></CROSSFIRE>"#;

pub(super) fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        archive
            .start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_loosely_written_file_with_an_empty_list_opens() {
    let Reading { puzzle, warnings, .. } = read(JPZ);
    assert_eq!(puzzle.grid().to_sketch(), "CARROT/._O");
    assert_eq!(
        (squares(&puzzle, Square::is_circled), squares(&puzzle, Square::is_shaded)),
        (vec![(0, 1)], vec![(1, 2)])
    );
    assert_eq!(clues(&puzzle), ["1-Across R&B {/root/}\u{a0}{*x*} (6)"]);
    assert_eq!(
        (puzzle.title(), &*puzzle.details().copyright, &*puzzle.details().notes),
        ("Q & A", "R", "Solve")
    );
    assert_lines(&warnings, &[]);
}

#[test]
fn the_direction_comes_from_the_squares_in_any_language_and_encoding() {
    let text = JPZ.replace("Down</title>", "Вниз</title><clue word=\"b\">К</clue>");
    let text = text.replace("\"1.0\"", "\"1.0\" encoding=\"windows-1251\"");
    let reading = read(encoding_rs::WINDOWS_1251.encode(&text).0);
    assert_eq!(clues(&reading.puzzle)[1], "2-Down К");
    assert_lines(&reading.warnings, &["heading \"Вниз\""]);
}

#[test]
fn applet_text_and_word_breaks_are_reported() {
    let body =
        JPZ.replace("<?xml version=\"1.0\"?>", "").replace("id=\"a\"", "id=\"a\" solution=\"car rot\"");
    let reading = read(format!("<applet><applet-settings><title>T</title></applet-settings>{body}</applet>"));
    assert_lines(&reading.warnings, &["applet's settings", "word breaks"]);
}

#[test]
fn the_member_of_an_archive_may_have_any_name() {
    let reading = read(zipped(&[("__MACOSX/._a", b"<rectangular-puzzle"), ("a", JPZ.as_bytes())]));
    assert_eq!((reading.format, reading.puzzle, reading.warnings), (Format::Jpz, read(JPZ).puzzle, vec![]));
    assert_refused(zipped(&[("a.txt", b"AB")]), "holds no Crossword Compiler puzzle");
}

#[test]
fn other_puzzles_and_mistakes_are_refused() {
    assert_refused(JPZ.replace("crossword>", "acrostic>"), "\"acrostic\"");
    assert_refused(
        JPZ.replace("x=\"1\" y=\"2\"", "x=\"4\" y=\"2\""),
        "line 6: this cell is not in the 3x2 grid",
    );
    assert_refused(JPZ.replace("</grid>", ""), "line 11: the XML is damaged");
    assert_refused("<other><a/></other>", "<other>");
    assert_refused("<!DOCTYPE html><html></html>", "web page");
}

#[test]
fn crossfire_is_read_but_not_written() {
    let Reading { puzzle, warnings, format, .. } = read(CFP);
    assert_eq!((puzzle.title(), puzzle.grid().to_sketch().as_str()), ("T <1>", "CARROT/.#."));
    assert_eq!(squares(&puzzle, Square::is_circled), [(0, 0), (1, 2)]);
    assert_eq!(clues(&puzzle), ["1-Across Root", "2-Down {/Toward/}"]);
    assert_lines(&warnings, &[]);
    assert!(crate::format::write(&puzzle, format, &Options::default()).is_err());
    assert_eq!(read(CFP.replace('\n', "  \n")).puzzle, puzzle);
    assert_refused(CFP.replace("0,5", "6"), "circle 6");
}
