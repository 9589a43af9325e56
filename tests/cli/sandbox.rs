//! Runs the real binary in a folder of its own, away from the user's configuration.

use std::path::PathBuf;

pub struct Sandbox(tempfile::TempDir);

pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file. The configuration is `config/crossedit/config.toml`.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        self.pipe("", args)
    }

    /// Runs with `input` on standard input.
    pub fn pipe(&self, input: impl Into<Vec<u8>>, args: &[&str]) -> Outcome {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_crossedit"));
        for (variable, folder) in [
            ("XDG_CONFIG_HOME", "config"),
            ("XDG_DATA_HOME", "data"),
            ("XDG_STATE_HOME", "state"),
            ("XDG_CACHE_HOME", "cache"),
        ] {
            command.env(variable, self.path(folder));
        }
        let output = command.current_dir(self.0.path()).args(args).write_stdin(input).output().unwrap();
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Outcome {
            status: output.status.code().unwrap(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Outcome {
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.stdout, self.stderr))
    }

    /// Asserts status 2, no result, and one line that has each of `parts`.
    #[track_caller]
    pub fn assert_refused(&self, parts: &[&str]) {
        assert_eq!(
            (self.status, self.stdout.as_str(), self.stderr.lines().count()),
            (2, "", 1),
            "{}",
            self.stderr
        );
        for part in parts {
            assert!(self.stderr.contains(part), "{part:?} is not in {:?}", self.stderr);
        }
    }
}

/// A path in the folder of other people's puzzles and grids. Tests that use it are marked `#[ignore]`.
pub fn shared(name: &str) -> PathBuf {
    let folder =
        std::env::var_os("CROSSEDIT_SHARED").expect("set CROSSEDIT_SHARED to the folder of shared material");
    PathBuf::from(folder).join(name).canonicalize().expect("the shared material is missing")
}
