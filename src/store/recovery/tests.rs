use std::hash::{DefaultHasher, Hasher};

use super::*;
use crate::format::Format;
use crate::puzzle::arbitrary;
use crate::store::file::Fingerprint;

const FORMAT_1: &str = include_str!("../../../tests/fixtures/recovery-1.json");
const FORMAT_2: &str = include_str!("../../../tests/fixtures/recovery-2.json");

fn launch(folder: &Path) -> Recovery {
    Recovery::start(folder, |error| panic!("{error}"))
}

/// The work that the next launch finds in a copy that holds `text`.
fn restored(text: &str) -> Work {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("1-1.json"), text).unwrap();
    launch(folder.path()).abandoned().remove(0).work
}

#[test]
fn every_field_of_any_puzzle_comes_back() {
    let folder = tempfile::tempdir().unwrap();
    let next_launch = launch(folder.path());
    let mut random = fastrand::Rng::with_seed(5);
    for _ in 0..60 {
        let origin = Origin {
            path: folder.path().join("é.txt"),
            fingerprint: Some(Fingerprint::of(b"old")),
            format: Format::AcrossLite,
            unread: vec!["a third clue list".to_owned()],
        };
        let typed = Typed { dialog: "details".into(), fields: vec!["two\n\"lines\"".into(), String::new()] };
        let work = Work {
            puzzle: arbitrary::puzzle(&mut random),
            origin: random.bool().then_some(origin),
            typed: random.bool().then_some(typed),
        };
        stored::write(&folder.path().join("1-1.json"), &work).unwrap();
        assert_eq!(next_launch.abandoned()[0].work, work);
    }
}

#[test]
fn a_running_editors_copy_is_not_offered_and_goes_when_the_work_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let one = launch(folder.path());
    one.keep(Some(restored(FORMAT_2)));
    one.flush().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    assert!(launch(folder.path()).abandoned().is_empty());
    one.keep(None);
    one.flush().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn every_format_still_opens() {
    for frozen in [FORMAT_1, FORMAT_2] {
        let work = restored(frozen);
        assert_eq!(work.puzzle.grid().to_sketch(), "#A/..");
        assert_eq!(work.origin.unwrap().path, Path::new("/a/mini.txt"));
    }
    assert_eq!(restored(FORMAT_2).typed.unwrap().fields, ["Pets", "cat\ndog"]);
}

#[test]
fn format_1_still_tells_whether_the_file_has_changed() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut hasher = DefaultHasher::new();
    hasher.write(b"#.\n..\n");
    let mut copy: serde_json::Value = serde_json::from_str(FORMAT_1).unwrap();
    copy["origin"]["path"] = file.path().to_str().into();
    copy["origin"]["fingerprint"] = hasher.finish().into();
    for (content, expected) in [("#.\n..\n", Some(Fingerprint::of(b"#.\n..\n"))), ("changed", None)] {
        fs::write(file.path(), content).unwrap();
        assert_eq!(restored(&copy.to_string()).origin.unwrap().fingerprint, expected);
    }
}

#[test]
fn a_copy_that_cannot_be_restored_is_named_and_left() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("1-1.json");
    let newer = FORMAT_2.replace("\"version\":2", "\"version\":3");
    for (text, cause) in [
        (&FORMAT_2[..60], "is cut short"),
        ("", "is cut short"),
        ("[]", "is damaged"),
        (&newer, "was written by"),
    ] {
        fs::write(&path, text).unwrap();
        let recovery = launch(folder.path());
        let message = recovery.damaged()[0].to_string();
        assert!(message.starts_with(&format!("{} {cause}", path.display())), "{message}");
        assert!(recovery.abandoned().is_empty() && path.exists());
    }
}
