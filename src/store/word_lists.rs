//! Word lists on disk: the user's downloaded ones, which are only read, and the personal one on top.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};

use super::{file, folders, personal_list};
use crate::text;
use crate::words::{LONGEST_LINE, Lexicon, List, Reader, Score, Spelling, Wanted};

/// The name that stands for the built-in list, wherever a path can.
pub(crate) const BUILTIN: &str = "builtin";

const MAX_BYTES: u64 = 256 << 20;

/// A list is read in pieces that stay in the processor's cache.
const PIECE_BYTES: usize = 64 << 10;

/// Which lists to use.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sources {
    /// From the bottom up; `-` is standard input. With none, the built-in list is used.
    pub lists: Vec<PathBuf>,
    pub spelling: Spelling,
    /// The personal list, which need not exist yet.
    pub personal: Option<PathBuf>,
    /// Whether to ban what is unfit for a classroom.
    pub school: bool,
}

pub(crate) struct Loaded {
    /// Its last list is always the personal one.
    pub lexicon: Lexicon,
    /// One line each, naming the list.
    pub warnings: Vec<String>,
}

/// Where the user's own additions, scores and bans are kept.
pub(crate) fn personal_path() -> Option<PathBuf> {
    folders::data().map(|folder| folder.join("personal.dict"))
}

impl Sources {
    /// Reads the lists, or fails if any cannot be read. Words that are not `wanted` may be left out, which
    /// is quicker.
    pub fn load(&self, wanted: &Wanted) -> anyhow::Result<Loaded> {
        let (loaded, failures) = self.read_all(wanted);
        failures.into_iter().next().map_or(Ok(loaded), Err)
    }

    /// Reads the lists that can be read, and names the others first among the warnings. If none can, the
    /// built-in list stands in. The personal list is on top either way.
    pub fn load_readable(&self) -> Loaded {
        let (mut loaded, failures) = self.read_all(&Wanted::default());
        let mut warnings: Vec<String> =
            failures.iter().map(|failure| format!("{failure:#}. It is left out.")).collect();
        if let [personal] = loaded.lexicon.lists() {
            loaded.lexicon = self.layer(vec![self.builtin(), Arc::clone(personal)]);
            warnings[0].push_str(" Using the built-in word list.");
        }
        warnings.append(&mut loaded.warnings);
        Loaded { warnings, ..loaded }
    }

    /// Gives `word` a score in the personal list, where 0 bans it, or with `None` takes it out of that list.
    /// Returns `lexicon`, which these sources loaded, with the change. `word` keeps any word breaks.
    pub fn set_score(&self, lexicon: &Lexicon, word: &str, score: Option<Score>) -> anyhow::Result<Lexicon> {
        let path =
            self.personal.as_ref().context("there is no folder for the personal list: set XDG_DATA_HOME")?;
        if self.spelling.normalise(word).is_empty() {
            bail!("a word needs at least one letter");
        }
        self.rewrite_personal(path, word, score)
            .map_err(|error| anyhow!("{}: cannot be written: {}", path.display(), file::explain(&error)))?;
        let mut lists = lexicon.lists().to_vec();
        lists.pop();
        lists.push(self.read_personal(&mut Vec::new())?);
        Ok(self.layer(lists))
    }

    /// Reads the file afresh, so that edits by hand or in another window survive.
    fn rewrite_personal(&self, path: &Path, word: &str, score: Option<Score>) -> io::Result<()> {
        let old = match file::read(path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes?,
        };
        let new = personal_list::with_score(&old, word, score, &self.spelling).map_err(io::Error::other)?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        file::save(path, &new)
    }

    /// The lists that can be read, and why the others cannot.
    fn read_all(&self, wanted: &Wanted) -> (Loaded, Vec<anyhow::Error>) {
        let mut lists = Vec::new();
        let mut warnings = Vec::new();
        let mut failures = Vec::new();
        let mut wanted = wanted.clone();
        let only_builtin = [PathBuf::from(BUILTIN)];
        for path in if self.lists.is_empty() { &only_builtin[..] } else { &self.lists } {
            match self.read_named(path, &wanted, &mut warnings) {
                Ok(list) => lists.push(list),
                Err(failure) => failures.push(failure),
            }
            // A low score in a higher layer matters: it overrides a good one below.
            wanted.floor = 0;
        }
        lists.push(self.read_personal(&mut warnings).unwrap_or_else(|failure| {
            failures.push(failure);
            self.empty_list()
        }));
        (Loaded { lexicon: self.layer(lists), warnings }, failures)
    }

    fn layer(&self, lists: Vec<Arc<List>>) -> Lexicon {
        let spelling = self.spelling.clone();
        if self.school { Lexicon::for_school(lists, spelling) } else { Lexicon::new(lists, spelling) }
    }

    fn builtin(&self) -> Arc<List> {
        Arc::new(List::builtin(self.spelling.language()))
    }

    fn empty_list(&self) -> Arc<List> {
        Arc::new(Reader::new(self.spelling.clone(), Wanted::default()).finish().0)
    }

    fn read_named(
        &self,
        path: &Path,
        wanted: &Wanted,
        warnings: &mut Vec<String>,
    ) -> anyhow::Result<Arc<List>> {
        if path == Path::new(BUILTIN) {
            if let Some(language) = self.spelling.language().filter(|language| !language.is_english()) {
                warnings.push(format!(
                    "the built-in word list is English: name a list of your own for \"{language}\""
                ));
            }
            return Ok(self.builtin());
        }
        let list = self.read(path, wanted, warnings)?;
        if !list.has_words {
            warnings.push(format!("{}: there are no words in this list", path.display()));
        }
        Ok(list)
    }

    fn read_personal(&self, warnings: &mut Vec<String>) -> anyhow::Result<Arc<List>> {
        match &self.personal {
            Some(path) if path.exists() => {
                let reader = Reader::new(self.spelling.clone(), Wanted::default());
                read_list(path, reader.with_encoding(personal_list::OLD_ENCODING), warnings)
            }
            _ => Ok(self.empty_list()),
        }
    }

    fn read(&self, path: &Path, wanted: &Wanted, warnings: &mut Vec<String>) -> anyhow::Result<Arc<List>> {
        read_list(path, Reader::new(self.spelling.clone(), wanted.clone()), warnings)
    }
}

fn read_list(path: &Path, mut reader: Reader, warnings: &mut Vec<String>) -> anyhow::Result<Arc<List>> {
    feed_path(path, &mut reader).map_err(|error| {
        anyhow!("{}: cannot be read as a word list: {}", path.display(), file::explain(&error))
    })?;
    let (list, notes) = reader.finish();
    warnings.extend(notes.iter().map(|note| format!("{}: {note}", path.display())));
    Ok(Arc::new(list))
}

fn feed_path(path: &Path, reader: &mut Reader) -> io::Result<()> {
    if path == Path::new("-") {
        return feed(&file::read_stream(io::stdin().lock(), MAX_BYTES)?[..], reader);
    }
    match fs::metadata(path)? {
        metadata if metadata.is_file() && metadata.len() <= MAX_BYTES => feed(File::open(path)?, reader),
        // A pipe cannot say its size, and is read whole; a file that is too large is refused.
        _ => feed(&file::read_file_or_stream(path, MAX_BYTES)?[..], reader),
    }
}

/// Hands the lines of `stream` to `reader`, some whole lines at a time.
fn feed(mut stream: impl Read, reader: &mut Reader) -> io::Result<()> {
    let mut piece = Vec::with_capacity(2 * PIECE_BYTES);
    stream.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut piece)?;
    if piece.contains(&0) {
        // UTF-16, or not text at all.
        stream.read_to_end(&mut piece)?;
        let refusal = |_| io::Error::other("it is not text: unpack it, or save it as lines of WORD;SCORE");
        let text = text::decode(&piece).map_err(refusal)?.text;
        drop(piece);
        return feed_lines(text.as_bytes(), Vec::new(), reader);
    }
    feed_lines(stream, piece, reader)
}

/// As [`feed`], for 8-bit text whose first bytes are already in `piece`.
fn feed_lines(mut stream: impl Read, mut piece: Vec<u8>, reader: &mut Reader) -> io::Result<()> {
    loop {
        match whole_lines(&piece) {
            Some(length) => {
                reader.read(&piece[..length]);
                piece.drain(..length);
            }
            // An endless line needs only enough of itself to be refused.
            None if !piece.ends_with(b"\r") => piece.truncate(LONGEST_LINE + 1),
            None => {}
        }
        if stream.by_ref().take(PIECE_BYTES as u64).read_to_end(&mut piece)? == 0 {
            reader.read(&piece);
            return Ok(());
        }
    }
}

/// The length of the lines in `text` that are sure to be complete.
fn whole_lines(text: &[u8]) -> Option<usize> {
    let last = |end: u8, text: &[u8]| text.iter().rposition(|&byte| byte == end).map(|at| at + 1);
    // A carriage return near the end may yet be followed by its line feed.
    last(b'\n', text).or_else(|| last(b'\r', &text[..text.len().saturating_sub("\r\r".len())]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn changes_go_to_the_personal_list_and_keep_its_other_lines() {
        let folder = tempfile::tempdir().unwrap();
        let (theirs, mine) = (folder.path().join("theirs.dict"), folder.path().join("new/personal.dict"));
        fs::write(&theirs, "ant;50\nbee;50\n").unwrap();
        let sources =
            Sources { lists: vec![theirs.clone()], personal: Some(mine.clone()), ..Sources::default() };
        let mut lexicon = sources.load(&Wanted::default()).unwrap().lexicon;
        lexicon = sources.set_score(&lexicon, "ant", Some(70)).unwrap();
        fs::write(&mine, fs::read_to_string(&mine).unwrap() + "# by hand\nsea cow;60;a note\n").unwrap();
        for (word, score) in [("bee", Some(0)), ("Émeu", Some(55)), ("ant", Some(20)), ("ant", None)] {
            lexicon = sources.set_score(&lexicon, word, score).unwrap();
        }
        assert_eq!(lexicon.search(0, |_| true), [("SEACOW", 60), ("EMEU", 55), ("ANT", 50)]);
        assert_eq!(fs::read_to_string(mine).unwrap(), "# by hand\nsea cow;60;a note\nBEE;0\nEMEU;55\n");
        assert_eq!(fs::read_to_string(theirs).unwrap(), "ant;50\nbee;50\n");
    }

    #[test]
    fn a_missing_list_leaves_the_readable_ones_and_the_personal_bans() {
        let folder = tempfile::tempdir().unwrap();
        let [gone, theirs, mine] =
            ["gone.dict", "theirs.dict", "personal.dict"].map(|name| folder.path().join(name));
        fs::write(&theirs, "apple;50\nzzxq;50\npear;50\n").unwrap();
        fs::write(&mine, "APPLE;0\n").unwrap();
        for (lists, kept) in [(vec![theirs, gone.clone()], "ZZXQ"), (vec![gone], "PLUM")] {
            let sources = Sources { lists, personal: Some(mine.clone()), ..Sources::default() };
            assert!(sources.load(&Wanted::default()).is_err());
            let loaded = sources.load_readable();
            assert!(loaded.warnings[0].contains("gone.dict"));
            let lexicon = sources.set_score(&loaded.lexicon, "pear", Some(0)).unwrap();
            assert_eq!([lexicon.score("APPLE"), lexicon.score("PEAR")], [Some(0); 2]);
            assert!(lexicon.score(kept) >= Some(50));
        }
    }

    #[test]
    fn a_personal_line_that_is_not_utf8_is_windows_1252() {
        let folder = tempfile::tempdir().unwrap();
        let [theirs, mine] = ["theirs.dict", "personal.dict"].map(|name| folder.path().join(name));
        fs::write(&theirs, "oeuvre;50\n").unwrap();
        fs::write(&mine, encoding_rs::WINDOWS_1252.encode("œuvre;0\nþing;60\n").0).unwrap();
        let sources = Sources { lists: vec![theirs], personal: Some(mine), ..Sources::default() };
        let lexicon = sources.load(&Wanted::default()).unwrap().lexicon;
        assert_eq!([lexicon.score("OEUVRE"), lexicon.score("THING")], [Some(0), Some(60)]);
        assert_eq!(sources.set_score(&lexicon, "oeuvre", None).unwrap().score("OEUVRE"), Some(50));
    }

    #[test]
    fn an_endless_line_is_one_bad_line() {
        let mut reader = Reader::new(Spelling::default(), Wanted::default());
        feed(io::repeat(b'a').take(1 << 20).chain(&b"\nant\n"[..]), &mut reader).unwrap();
        let (list, warnings) = reader.finish();
        assert!(list.has_words && warnings[0].starts_with("skipped 1 bad line: line 1,"), "{warnings:?}");
    }

    #[test]
    fn lines_survive_the_joins_between_pieces() {
        for ending in ["\n", "\r\n", "\r"] {
            let text: String = (0..20_000).map(|number| format!("w{number};50{ending}")).collect();
            let mut reader = Reader::new(Spelling::default(), Wanted::default());
            feed((text + "bad;line").as_bytes(), &mut reader).unwrap();
            let (list, warnings) = reader.finish();
            assert!(warnings[0].starts_with("skipped 1 bad line: line 20001,"));
            assert_eq!(
                Lexicon::new(vec![Arc::new(list)], Spelling::default()).search(0, |_| true).len(),
                20_000
            );
        }
    }
}
