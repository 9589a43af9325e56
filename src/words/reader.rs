//! Reading a word list as people save them, a piece at a time.

use encoding_rs::WINDOWS_1252;

use super::alphabet::Census;
use super::line::{Layout, is_remark};
use super::plain_line::{MOST_LETTERS, PlainLine, WINDOW};
use super::shelf::Pile;
use super::texts::Texts;
use super::{LONGEST, List, Score, Spelling, letters};
use crate::text::counted;

/// How much of a file decides its layout.
const SAMPLE_BYTES: usize = 4096;

/// How many plain lines are found before the wanted ones among them are stored.
const BATCH: usize = 256;

/// How many characters of a bad line are quoted.
const QUOTED: usize = 40;

/// Which words are worth keeping. By default, all.
#[derive(Clone, Debug, Default)]
pub(crate) struct Wanted {
    pub floor: Score,
    /// In letters.
    pub lengths: Option<Vec<usize>>,
}

/// The lines of a list that were skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BadLines {
    count: usize,
    first: usize,
    text: String,
    cause: &'static str,
}

impl std::fmt::Display for BadLines {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { count, first, text, cause } = self;
        let which = if *count == 1 { "" } else { "the first is " };
        write!(
            f,
            "skipped {}: {which}line {first}, \"{text}\": {cause}; write WORD;SCORE",
            counted(*count, "bad line")
        )
    }
}

pub(crate) struct Reader {
    spelling: Spelling,
    /// By length, the lowest score that is kept.
    floors: [u32; LONGEST + 1],
    layout: Option<Layout>,
    piles: Vec<Pile>,
    texts: Vec<Texts>,
    census: Census,
    lines: usize,
    /// The lines that held no word.
    wordless: usize,
    bad_lines: Option<BadLines>,
}

impl Reader {
    pub fn new(spelling: Spelling, wanted: Wanted) -> Self {
        let is_wanted = |length| wanted.lengths.as_ref().is_none_or(|lengths| lengths.contains(&length));
        Self {
            spelling,
            floors: std::array::from_fn(
                |length| if is_wanted(length) { wanted.floor.into() } else { u32::MAX },
            ),
            layout: None,
            piles: vec![Pile::default(); LONGEST + 1],
            texts: (0..=LONGEST).map(|_| Texts::default()).collect(),
            census: Census::default(),
            lines: 0,
            wordless: 0,
            bad_lines: None,
        }
    }

    /// Reads the next whole lines of the list. Each is in UTF-8, or failing that in Windows-1252.
    pub fn read(&mut self, mut text: &[u8]) {
        let sample = &text[..text.len().min(SAMPLE_BYTES)];
        let layout = *self.layout.get_or_insert_with(|| Layout::of(&String::from_utf8_lossy(sample)));
        let mut batch = [(0, PlainLine::default()); BATCH];
        while !text.is_empty() {
            let mut taken = 0;
            if self.spelling.has_plain_capitals() {
                taken = self.read_plain_lines(text, layout.mark(), &mut batch);
            }
            if taken == 0 {
                self.lines += 1;
                taken = self.read_any_line(text, layout);
            }
            text = &text[taken..];
        }
    }

    /// Whether any line so far held a word, wanted or not.
    pub fn has_words(&self) -> bool {
        self.lines > self.wordless
    }

    pub fn finish(self) -> (List, Option<BadLines>) {
        (List::from_piles(self.piles, self.texts, self.census), self.bad_lines)
    }

    /// Reads some of the plain lines that start `text`, and returns their length.
    fn read_plain_lines(&mut self, text: &[u8], mark: u8, batch: &mut [(usize, PlainLine); BATCH]) -> usize {
        let (mut start, mut lines, mut wanted) = (0, 0, 0);
        while wanted < BATCH
            && let Some(window) = text.get(start..).and_then(<[u8]>::first_chunk::<WINDOW>)
            && let Some(line) = PlainLine::read(window, mark)
        {
            batch[wanted] = (start, line);
            wanted += usize::from(u32::from(line.score) >= self.floors[usize::from(line.letters)]);
            start += usize::from(line.bytes);
            lines += 1;
        }
        for &(start, PlainLine { letters, score, .. }) in &batch[..wanted] {
            let mut capitals = [0; MOST_LETTERS + 1];
            capitals.copy_from_slice(&text[start..=start + MOST_LETTERS]);
            if capitals[0].is_ascii_uppercase() && capitals[usize::from(letters) - 1].is_ascii_lowercase() {
                let name = String::from_utf8_lossy(&capitals[..letters.into()]);
                self.texts[usize::from(letters)].push(&name);
            }
            capitals.make_ascii_uppercase();
            self.piles[usize::from(letters)].push_prefix(&capitals, letters.into(), score);
        }
        self.lines += lines;
        self.census.plain_words += wanted;
        start
    }

    /// Reads the first line of `text`, and returns its length.
    fn read_any_line(&mut self, text: &[u8], layout: Layout) -> usize {
        let end = text.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
        let line = str::from_utf8(&text[..end])
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(&text[..end]).0, Into::into);
        // A byte-order mark can start any line of lists that were joined together.
        let line = line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'));
        if is_remark(line) {
            self.wordless += 1;
        } else if let Err(cause) = layout.split(line).and_then(|(word, score)| self.add(word, score)) {
            self.wordless += 1;
            let first =
                || BadLines { count: 0, first: self.lines, text: line.chars().take(QUOTED).collect(), cause };
            self.bad_lines.get_or_insert_with(first).count += 1;
        }
        let ending = [&b"\r\r\n"[..], b"\r\n", b"\n", b"\r"]
            .into_iter()
            .find(|ending| text[end..].starts_with(ending));
        end + ending.map_or(0, <[u8]>::len)
    }

    fn add(&mut self, written: &str, score: Score) -> Result<(), &'static str> {
        if written.contains(|c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && c != '\t')) {
            return Err("it has a damaged character");
        }
        let word = self.spelling.normalise(written);
        let length = if word.is_ascii() { word.len() } else { letters(&word).count() };
        match length {
            0 => return Err("it has no word"),
            _ if length > LONGEST || word.len() > 16 * length => return Err("it is too long for any grid"),
            _ if u32::from(score) < self.floors[length] => return Ok(()),
            _ if word.bytes().all(|byte| byte.is_ascii_uppercase()) => self.census.plain_words += 1,
            _ => self.census.count(&word),
        }
        self.piles[length].push(word.as_bytes(), score);
        let text = written.trim().trim_matches('"').trim();
        if text != word && text != self.spelling.lower_case(&word) {
            self.texts[length].push(text);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::words::Lexicon;

    /// The words as `WORD;SCORE`, best first, and the warning.
    fn read(text: impl AsRef<[u8]>, wanted: Wanted) -> (String, Option<String>) {
        let mut reader = Reader::new(Spelling::default(), wanted);
        reader.read(text.as_ref());
        let (list, bad_lines) = reader.finish();
        let lexicon = Lexicon::new(vec![Arc::new(list)], Spelling::default());
        let words: Vec<_> =
            lexicon.search(0, |_| true).iter().map(|(word, score)| format!("{word};{score}")).collect();
        (words.join(" "), bad_lines.map(|lines| lines.to_string()))
    }

    #[test]
    fn every_common_layout_gives_the_same_words() {
        for text in [
            &b"yesdear;60\ncafe;50\ncatch22;45\n"[..],
            b"\xef\xbb\xbfYes, dear ; 60;a comment\r\n\r\n# mine\r\nCaf\xc3\xa9\r\nCatch 22;45",
            b"Yes, dear\t60\rCaf\xe9\rCatch-22\t45.0\tA clue; long\r",
            b"\"Yes, dear\",60,A clue; long\ncafe,\n,,\nCatch 22,\"45\"\n",
            b"yes dear 60\ncafe\ncatch 22 45\n",
            b"yes dear +1\ncafe\ncatch 22 -0.5\n",
        ] {
            let expected = ("YESDEAR;60 CAFE;50 CATCH22;45".to_owned(), None);
            assert_eq!(read(text, Wanted::default()), expected, "{}", String::from_utf8_lossy(text));
        }
    }

    #[test]
    fn in_an_unscored_list_a_number_is_part_of_the_word() {
        assert_eq!(read("ant\nCatch 22\nbee\n", Wanted::default()).0, "ANT;50 BEE;50 CATCH22;50");
    }

    #[test]
    fn bad_lines_are_counted_and_the_first_is_named() {
        assert_eq!(read(",50\nant,６０\n", Wanted::default()).0, "ANT;60");
        let (words, warning) = read("ant;50\r\n\r\nbee;high\r\n?!;50\r\ncow;100\r\n", Wanted::default());
        assert_eq!(words, "COW;100 ANT;50");
        assert_eq!(
            warning.unwrap(),
            "skipped 2 bad lines: the first is line 3, \"bee;high\": its score is not a number; write WORD;SCORE"
        );
    }

    #[test]
    fn only_wanted_words_are_kept() {
        let wanted = Wanted { floor: 50, lengths: Some(vec![3]) };
        assert_eq!(read("ant;50\nbee;49\nwasp;60\nÉmu;70\n", wanted).0, "EMU;70 ANT;50");
    }
}
