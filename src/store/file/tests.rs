use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};

use super::*;

/// A folder that holds `grid.txt`, and that file's path.
fn folder_with_file() -> (tempfile::TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("grid.txt");
    fs::write(&file, "old").unwrap();
    (folder, file)
}

#[test]
fn saving_through_a_link_keeps_the_link_and_the_permissions() {
    let (folder, file) = folder_with_file();
    let link = folder.path().join("link.txt");
    fs::set_permissions(&file, fs::Permissions::from_mode(0o660)).unwrap();
    symlink("grid.txt", &link).unwrap();
    save(&link, b"new").unwrap();
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert!(link.is_symlink());
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o660);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn every_hard_link_gets_the_new_content() {
    let (folder, file) = folder_with_file();
    let twin = folder.path().join("twin.txt");
    fs::hard_link(&file, &twin).unwrap();
    save(&file, b"n").unwrap();
    assert_eq!(fs::read_to_string(twin).unwrap(), "n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn an_input_is_no_destination_under_any_name() {
    let (folder, file) = folder_with_file();
    fs::hard_link(&file, folder.path().join("hard.txt")).unwrap();
    symlink("grid.txt", folder.path().join("soft.txt")).unwrap();
    let inputs = [folder.path().join("missing.txt"), file];
    for name in ["grid.txt", "./grid.txt", "hard.txt", "soft.txt"] {
        let refusal = Destination::check(&folder.path().join(name), &inputs).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::AlreadyExists, "{name}");
    }
    Destination::check(&folder.path().join("new.txt"), &inputs).unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn failed_saves_name_the_cause_and_leave_the_file() {
    let (folder, file) = folder_with_file();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o444)).unwrap();
    let cause = |path: &Path| explain(&save(path, b"new").unwrap_err());
    assert_eq!(cause(&file), "the file is read-only");
    assert_eq!(cause(folder.path()), "it is a folder, not a file");
    assert_eq!(cause(&folder.path().join("new/")), "it is a folder, not a file");
    assert!(cause(&folder.path().join("gone/grid.txt")).ends_with("gone does not exist"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
}

#[test]
fn a_pipe_is_refused_without_waiting_for_its_other_end() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for refusal in [read(&pipe, 10).unwrap_err(), save(&pipe, b"new").unwrap_err()] {
        assert_eq!(explain(&refusal), "it is a pipe or a device, not a file");
    }
    assert!(Destination::check(&folder.path().join("new"), &[pipe]).is_ok());
}

#[test]
fn an_endless_stream_is_refused() {
    let refusal = read_stream(io::repeat(b'.'), 1 << 20).unwrap_err();
    assert_eq!(explain(&refusal), "it is larger than the limit of 1 MB");
}

#[test]
fn fingerprints_are_the_same_in_every_release() {
    assert_eq!(Fingerprint::of(b"123456789").0, 0x9_cbf4_3926);
}
