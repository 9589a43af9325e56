//! Word lists on disk: the user's downloaded ones, which are only read, and the personal one on top.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, anyhow, bail};

use super::{file, folders};
use crate::format::encoding::decode;
use crate::words::{Lexicon, List, Reader, Score, Spelling, Wanted};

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
}

pub(crate) struct Loaded {
    /// Its last list is always the personal one.
    pub lexicon: Lexicon,
    /// One line for each list that had bad lines.
    pub warnings: Vec<String>,
}

/// Where the user's own additions, scores and bans are kept.
pub(crate) fn personal_path() -> Option<PathBuf> {
    folders::data().map(|folder| folder.join("personal.dict"))
}

impl Sources {
    /// Reads the lists. Words that are not `wanted` may be left out, which is quicker.
    pub fn load(&self, wanted: &Wanted) -> anyhow::Result<Loaded> {
        let (mut lists, mut warnings) = (Vec::new(), Vec::new());
        let mut wanted = wanted.clone();
        let builtin = [PathBuf::from(BUILTIN)];
        for path in if self.lists.is_empty() { &builtin[..] } else { &self.lists } {
            let list =
                if path == &builtin[0] { List::builtin() } else { self.read(path, &wanted, &mut warnings)? };
            lists.push(Arc::new(list));
            // A low score in a higher layer matters: it overrides a good one below.
            wanted.floor = 0;
        }
        lists.push(Arc::new(self.read_personal(&mut warnings)?));
        Ok(Loaded { lexicon: Lexicon::new(lists, self.spelling.clone()), warnings })
    }

    /// Gives `word` a score in the personal list, where 0 bans it, or with `None` takes it out of that list.
    /// Returns `lexicon`, which these sources loaded, with the change.
    pub fn set_score(&self, lexicon: &Lexicon, word: &str, score: Option<Score>) -> anyhow::Result<Lexicon> {
        let path =
            self.personal.as_ref().context("there is no folder for the personal list: set XDG_DATA_HOME")?;
        let word = self.spelling.normalise(word);
        if word.is_empty() {
            bail!("a word needs at least one letter");
        }
        self.rewrite_personal(path, &word, score)
            .map_err(|error| anyhow!("{}: cannot be written: {}", path.display(), file::explain(&error)))?;
        let mut lists = lexicon.lists().to_vec();
        lists.pop();
        lists.push(Arc::new(self.read_personal(&mut Vec::new())?));
        Ok(Lexicon::new(lists, self.spelling.clone()))
    }

    /// Reads the file afresh and keeps its other lines, so that edits by hand or in another window survive.
    fn rewrite_personal(&self, path: &Path, word: &str, score: Option<Score>) -> io::Result<()> {
        let old = match file::read(path, MAX_BYTES) {
            Err(error) if error.kind() == ErrorKind::NotFound => String::new(),
            bytes => decode(&bytes?).map_err(io::Error::other)?,
        };
        let is_other = |line: &&str| {
            line.starts_with("# ")
                || self.spelling.normalise(line.split([';', '\t']).next().unwrap_or(line)) != word
        };
        let mut text: String = old.lines().filter(is_other).flat_map(|line| [line, "\n"]).collect();
        text.extend(score.map(|score| format!("{word};{score}\n")));
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        file::save(path, text.as_bytes())
    }

    fn read_personal(&self, warnings: &mut Vec<String>) -> anyhow::Result<List> {
        let mut reader = Reader::new(self.spelling.clone(), Wanted::default());
        let Some(path) = self.personal.as_ref().filter(|path| path.exists()) else {
            return Ok(reader.finish().0);
        };
        feed(path, &mut reader)?;
        Ok(finish(path, reader, warnings))
    }

    fn read(&self, path: &Path, wanted: &Wanted, warnings: &mut Vec<String>) -> anyhow::Result<List> {
        let mut reader = Reader::new(self.spelling.clone(), wanted.clone());
        feed(path, &mut reader)?;
        if !reader.has_words() {
            warnings.push(format!("{}: there are no words in this list", path.display()));
        }
        Ok(finish(path, reader, warnings))
    }
}

fn finish(path: &Path, reader: Reader, warnings: &mut Vec<String>) -> List {
    let (list, bad_lines) = reader.finish();
    warnings.extend(bad_lines.map(|lines| format!("{}: {lines}", path.display())));
    list
}

fn feed(path: &Path, reader: &mut Reader) -> anyhow::Result<()> {
    let fed = if path == Path::new("-") {
        file::read_stream(io::stdin().lock(), MAX_BYTES).and_then(|bytes| feed_stream(&bytes[..], reader))
    } else {
        feed_file(path, reader)
    };
    fed.map_err(|error| {
        anyhow!("{}: cannot be read as a word list: {}", path.display(), file::explain(&error))
    })
}

fn feed_file(path: &Path, reader: &mut Reader) -> io::Result<()> {
    match fs::metadata(path)? {
        metadata if metadata.is_file() && metadata.len() <= MAX_BYTES => {
            feed_stream(File::open(path)?, reader)
        }
        // A pipe cannot say its size, and is read whole; a file that is too large is refused.
        _ => feed_stream(&file::read_file_or_stream(path, MAX_BYTES)?[..], reader),
    }
}

fn feed_stream(mut stream: impl Read, reader: &mut Reader) -> io::Result<()> {
    let mut piece = Vec::with_capacity(2 * PIECE_BYTES);
    let mut more = |piece: &mut Vec<u8>| stream.by_ref().take(PIECE_BYTES as u64).read_to_end(piece);
    more(&mut piece)?;
    if piece.contains(&0) {
        // UTF-16, or not text at all.
        while more(&mut piece)? > 0 {}
        let refusal = |_| io::Error::other("it is not text: unpack it, or save it as lines of WORD;SCORE");
        reader.read(decode(&piece).map_err(refusal)?.as_bytes());
        return Ok(());
    }
    let mut searched = 0;
    loop {
        let whole = whole_lines(&piece[searched..]).map_or(0, |end| searched + end);
        if whole > 0 {
            reader.read(&piece[..whole]);
            piece.drain(..whole);
        }
        searched = piece.len();
        if more(&mut piece)? == 0 {
            reader.read(&piece);
            return Ok(());
        }
    }
}

/// The length of the lines in `text` that are sure to be complete.
fn whole_lines(text: &[u8]) -> Option<usize> {
    let last = |end: u8, text: &[u8]| text.iter().rposition(|&byte| byte == end).map(|at| at + 1);
    last(b'\n', text).or_else(|| last(b'\r', text.trim_ascii_end()))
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
    fn lines_survive_the_joins_between_pieces() {
        for ending in ["\n", "\r\n", "\r"] {
            let text: String = (0..20_000).map(|number| format!("w{number};50{ending}")).collect();
            let mut reader = Reader::new(Spelling::default(), Wanted::default());
            feed_stream((text + "bad;line").as_bytes(), &mut reader).unwrap();
            let (list, bad_lines) = reader.finish();
            assert!(bad_lines.unwrap().to_string().starts_with("skipped 1 bad line: line 20001,"));
            assert_eq!(
                Lexicon::new(vec![Arc::new(list)], Spelling::default()).search(0, |_| true).len(),
                20_000
            );
        }
    }
}
