//! Running each filler on a grid as a whole process, under the same conditions.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::{Duration, Instant};

pub const MIN_SCORE: u32 = 50;

/// Rows of `#`, `.` and capitals.
pub struct Grid {
    pub name: String,
    rows: Vec<Vec<u8>>,
}

impl Grid {
    pub fn parse(name: &str, text: &str) -> Self {
        let is_row = |line: &&str| {
            !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_alphabetic() || b"#.".contains(&byte))
        };
        Self {
            name: name.to_owned(),
            rows: text.lines().filter(is_row).map(|row| row.to_uppercase().into_bytes()).collect(),
        }
    }

    /// Every `.txt` grid in `folder`, by name.
    pub fn read_all(folder: &Path) -> Vec<Self> {
        let mut paths: Vec<PathBuf> =
            folder.read_dir().expect("the grids are missing").map(|file| file.unwrap().path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
        paths.sort();
        paths
            .iter()
            .map(|path| {
                Self::parse(
                    path.file_stem().unwrap().to_str().unwrap(),
                    &std::fs::read_to_string(path).unwrap(),
                )
            })
            .collect()
    }

    /// Whether it is an American pattern of full size, with no letter placed.
    pub fn is_open_pattern(&self) -> bool {
        let white = self.rows.iter().flatten().filter(|&&square| square == b'.').count();
        let in_entries: usize = self.entries().iter().map(|(squares, _)| squares.len()).sum();
        self.rows.len() == 15 && in_entries == 2 * white
    }

    fn text(&self) -> String {
        self.rows.iter().map(|row| format!("{}\n", String::from_utf8_lossy(row))).collect()
    }

    /// The squares of each entry, and what is in them.
    pub fn entries(&self) -> Vec<(Vec<(usize, usize)>, String)> {
        let (rows, cols) = (self.rows.len(), self.rows[0].len());
        let across = (0..rows).map(|row| (0..cols).map(|col| (row, col)).collect());
        let lines: Vec<Vec<_>> =
            across.chain((0..cols).map(|col| (0..rows).map(|row| (row, col)).collect())).collect();
        let at = |&(row, col): &(usize, usize)| char::from(self.rows[row][col]);
        let runs = lines.iter().flat_map(|line| line.split(|square| at(square) == '#'));
        runs.filter(|run| run.len() > 1).map(|run| (run.to_vec(), run.iter().map(at).collect())).collect()
    }

    /// Qxw's form of the grid. It has no way to exempt a complete entry from the list, so those are left out.
    fn deck(&self) -> String {
        let line = |(squares, pattern): (Vec<(usize, usize)>, String)| {
            format!(
                "{}={pattern}\n",
                squares.iter().map(|(row, col)| format!("r{row}c{col} ")).collect::<String>()
            )
        };
        ".RANDOM 0\n.UNIQUE 1\n".to_owned()
            + &self.entries().into_iter().filter(|(_, word)| word.contains('.')).map(line).collect::<String>()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filler {
    Crossedit,
    Orca,
    Ingrid,
    Qxw,
}

/// One finished process.
pub struct Run {
    /// In seconds, user and system together.
    pub cpu: f64,
    pub wall: f64,
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub struct Bench {
    folder: tempfile::TempDir,
    list: PathBuf,
    pub scores: HashMap<String, u32>,
    /// Those that are installed.
    pub programs: Vec<(Filler, PathBuf)>,
}

impl Bench {
    pub fn new(list: PathBuf) -> Self {
        let text = std::fs::read_to_string(&list).expect("the word list is missing").to_uppercase();
        let words = text
            .lines()
            .filter_map(|line| line.split_once(';'))
            .map(|(word, score)| (word, score.parse().unwrap()));
        let good: Vec<(&str, u32)> = words.filter(|(_, score)| *score >= MIN_SCORE).collect();
        let folder = tempfile::tempdir().unwrap();
        let orca: String = good.iter().map(|(word, score)| format!("{word};{score}\n")).collect();
        let qxw: String = good
            .iter()
            .map(|(word, score)| format!("{word} {}\n", f64::from(score - MIN_SCORE) / 10.0))
            .collect();
        std::fs::write(folder.path().join("orca.dict"), orca).unwrap();
        std::fs::write(folder.path().join("qxw.dict"), qxw).unwrap();
        let programs = [
            (Filler::Crossedit, Some(env!("CARGO_BIN_EXE_crossedit").into())),
            (
                Filler::Orca,
                std::env::var_os("ORCA").map(|path| std::fs::canonicalize(path).expect("ORCA is no file")),
            ),
            (Filler::Ingrid, installed("ingrid_core")),
            (Filler::Qxw, installed("qxw")),
        ];
        let programs = programs.into_iter().filter_map(|(filler, path)| Some((filler, path?))).collect();
        Self {
            folder,
            list,
            scores: good.into_iter().map(|(word, score)| (word.to_owned(), score)).collect(),
            programs,
        }
    }

    pub fn has(&self, filler: Filler) -> bool {
        self.programs.iter().any(|(own, _)| *own == filler)
    }

    /// The command line that gives `grid` to `filler`, followed by `flags`.
    pub fn command(&self, filler: Filler, grid: &Grid, flags: &str) -> Vec<String> {
        let (content, arguments) = match filler {
            Filler::Crossedit => (grid.text(), "fill grid.txt"),
            Filler::Ingrid => (grid.text(), "grid.txt --wordlist LIST --min-score 50"),
            Filler::Qxw => (grid.deck(), "-b -d qxw.dict grid.txt"),
            Filler::Orca => (
                format!("{} {}\n{}", grid.rows.len(), grid.rows[0].len(), grid.text()),
                "fill grid.txt orca.dict --disallow-shared-substring 0 --progress-interval 0",
            ),
        };
        std::fs::write(self.folder.path().join("grid.txt"), content).unwrap();
        let program = &self.programs.iter().find(|(own, _)| *own == filler).unwrap().1;
        let words = arguments.split_whitespace().chain(flags.split_whitespace());
        let words =
            words.map(|word| if word == "LIST" { self.list.display().to_string() } else { word.to_owned() });
        std::iter::once(program.display().to_string()).chain(words).collect()
    }

    /// Runs `command`, unless it takes longer than `cap`.
    pub fn run(&self, command: &[String], cap: Duration) -> Option<Run> {
        self.run_in(self.folder.path(), command, cap)
    }

    /// The same, from another working folder.
    pub fn run_in(&self, working_folder: &Path, command: &[String], cap: Duration) -> Option<Run> {
        let (folder, errors) = (self.folder.path(), self.folder.path().join("stderr"));
        let mut process = Command::new(&command[0]);
        process
            .args(&command[1..])
            .current_dir(working_folder)
            .env("XDG_CONFIG_HOME", folder)
            .env("XDG_DATA_HOME", folder);
        process.stdout(Stdio::piped()).stderr(std::fs::File::create(&errors).unwrap());
        let (cpu_before, start) = (children_cpu(), Instant::now());
        let mut child = process.spawn().unwrap_or_else(|error| panic!("{}: {error}", command[0]));
        let (mut pipe, (sender, receiver)) = (child.stdout.take().unwrap(), mpsc::channel());
        std::thread::spawn(move || {
            let mut stdout = String::new();
            pipe.read_to_string(&mut stdout).unwrap();
            sender.send(stdout).ok();
        });
        let stdout = receiver.recv_timeout(cap).inspect_err(|_| child.kill().unwrap());
        let status = child.wait().unwrap().code();
        let (cpu, wall) = (children_cpu() - cpu_before, start.elapsed().as_secs_f64());
        Some(Run {
            cpu,
            wall,
            status,
            stdout: stdout.ok()?,
            stderr: std::fs::read_to_string(errors).unwrap(),
        })
    }
}

impl Run {
    /// The new words of the fill that was printed, checked against `grid`, or `None` if there is said to be none.
    pub fn words(&self, filler: Filler, grid: &Grid) -> Option<Vec<String>> {
        let is_refuted = match filler {
            Filler::Crossedit => self.status == Some(1),
            Filler::Orca => self.stderr.contains("Total solutions: 0"),
            Filler::Ingrid => self.stderr.contains("Unfillable grid"),
            Filler::Qxw => self.status == Some(4),
        };
        if is_refuted {
            return None;
        }
        assert_eq!(self.status, Some(0), "{filler:?} failed on {}: {}", grid.name, self.stderr);
        let patterns: Vec<String> = grid.entries().into_iter().map(|(_, pattern)| pattern).collect();
        let words: Vec<String> = if filler == Filler::Qxw {
            self.stdout
                .lines()
                .filter_map(|line| Some(line.strip_prefix('W')?.split_whitespace().nth(1)?.to_uppercase()))
                .collect()
        } else {
            let entries = Grid::parse("", &self.stdout).entries().into_iter().zip(&patterns);
            entries.filter(|(_, pattern)| pattern.contains('.')).map(|((_, word), _)| word).collect()
        };
        let open: Vec<&String> = patterns.iter().filter(|pattern| pattern.contains('.')).collect();
        let fits = |(word, pattern): (&String, &&String)| {
            word.bytes().zip(pattern.bytes()).all(|(new, old)| old == b'.' || old == new)
        };
        let is_lawful =
            words.iter().collect::<HashSet<_>>().len() == open.len() && words.iter().zip(&open).all(fits);
        assert!(is_lawful, "{filler:?} gave no lawful fill of {}:\n{}", grid.name, self.stdout);
        Some(words)
    }
}

fn installed(name: &str) -> Option<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path)
        .chain(["/usr/games".into()])
        .map(|folder| folder.join(name))
        .find(|path| path.is_file())
}

#[cfg(not(unix))]
fn children_cpu() -> f64 {
    panic!("this benchmark measures CPU time, which it can do only on Unix")
}

#[cfg(unix)]
fn children_cpu() -> f64 {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).unwrap();
    (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
}
