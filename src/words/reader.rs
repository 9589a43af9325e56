//! Reading a word list as people save them, a piece at a time.

use encoding_rs::Encoding;

use super::alphabet::Census;
use super::line::{BadLine, Layout, is_remark, trimmed};
use super::plain_line::{MOST_LETTERS, PlainLine, WINDOW};
use super::shelf::Pile;
use super::texts::Texts;
use super::{LONGEST, List, Score, Spelling, letters};
use crate::text::{self, counted};

/// How much of a file decides its layout.
const SAMPLE_BYTES: usize = 4096;

/// A line of more bytes than this is skipped unread.
pub(crate) const LONGEST_LINE: usize = 64 << 10;

/// How much text that is not UTF-8 is gathered before its encoding is guessed.
const FOREIGN_BYTES: usize = 256 << 10;

/// The most bytes that a letter and its marks may take, on average over a word.
const MOST_BYTES_PER_LETTER: usize = 16;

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

impl Wanted {
    /// These words, and the banned ones, which a preferred word must be checked against.
    pub fn with_bans(self) -> Self {
        Self { floor: 0, ..self }
    }
}

/// The lines of a list that were skipped.
#[derive(Clone, Debug, PartialEq, Eq)]
struct BadLines {
    count: usize,
    first: usize,
    text: String,
    cause: BadLine,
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

/// Lines that are not UTF-8, with their numbers. They wait until there are enough to guess from, and are
/// kept apart so that a list joined from files in two encodings is read rightly.
#[derive(Default)]
struct Foreign {
    bytes: Vec<u8>,
    numbers: Vec<usize>,
}

/// Takes the lines of one list, and makes a [`List`] of them.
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
    foreign: Foreign,
    /// That of the foreign lines, once it has been given or guessed.
    encoding: Option<&'static Encoding>,
    warnings: Vec<String>,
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
            foreign: Foreign::default(),
            encoding: None,
            warnings: Vec::new(),
        }
    }

    /// This reader, for a list whose lines are in `encoding` where they are not UTF-8.
    pub fn with_encoding(self, encoding: &'static Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// Reads the next whole lines of the list.
    pub fn read(&mut self, mut text: &[u8]) {
        let layout = self.layout.unwrap_or_else(|| self.choose_layout(text));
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
        for pile in &mut self.piles {
            pile.drop_a_flood_of_repeats();
        }
    }

    /// The list, and a line for each thing that the user should know about how it was read.
    pub fn finish(mut self) -> (List, Vec<String>) {
        if let Some(layout) = self.layout {
            self.read_foreign_lines(layout);
        }
        self.warnings.extend(self.bad_lines.map(|lines| lines.to_string()));
        let has_words = self.lines > self.wordless;
        (List::from_piles(self.piles, self.texts, self.census, has_words), self.warnings)
    }

    /// `start` is the beginning of the list.
    fn choose_layout(&mut self, start: &[u8]) -> Layout {
        let sample = String::from_utf8_lossy(&start[..start.len().min(SAMPLE_BYTES)]);
        let layout = Layout::of(&sample);
        self.warnings.extend(layout.note(&sample).map(str::to_owned));
        *self.layout.insert(layout)
    }

    /// Reads some of the plain lines that start `text`, and returns their length.
    fn read_plain_lines(&mut self, text: &[u8], mark: u8, batch: &mut [(usize, PlainLine); BATCH]) -> usize {
        let mut start = 0;
        let mut wanted = 0;
        while wanted < BATCH
            && let Some(window) = text.get(start..).and_then(<[u8]>::first_chunk::<WINDOW>)
            && let Some(line) = PlainLine::read(window, mark)
        {
            // The next line overwrites an unwanted one. A branch on the score would often be mispredicted.
            batch[wanted] = (start, line);
            wanted += usize::from(u32::from(line.score) >= self.floors[usize::from(line.letters)]);
            start += usize::from(line.bytes);
            self.lines += 1;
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
        self.census.plain_words += wanted;
        start
    }

    /// Reads the first line of `text`, and returns its length.
    fn read_any_line(&mut self, text: &[u8], layout: Layout) -> usize {
        let end = text.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len());
        let bytes = &text[..end];
        if end > LONGEST_LINE {
            self.skip(self.lines, &String::from_utf8_lossy(&bytes[..QUOTED]), BadLine::TooLong);
        } else if let Ok(line) = str::from_utf8(bytes) {
            self.read_text(self.lines, line, layout);
        } else {
            self.foreign.numbers.push(self.lines);
            self.foreign.bytes.extend(bytes.iter().chain(b"\n"));
            if self.foreign.bytes.len() > FOREIGN_BYTES {
                self.read_foreign_lines(layout);
            }
        }
        let endings: [&[u8]; 4] = [b"\r\r\n", b"\r\n", b"\n", b"\r"];
        end + endings.into_iter().find(|ending| text[end..].starts_with(ending)).map_or(0, <[u8]>::len)
    }

    fn read_foreign_lines(&mut self, layout: Layout) {
        let Foreign { bytes, numbers } = std::mem::take(&mut self.foreign);
        let text = match text::decode_declared(&bytes, self.encoding) {
            Ok(decoded) => {
                self.warnings.extend(decoded.warning());
                self.encoding = self.encoding.or(decoded.guessed);
                decoded.text
            }
            // The lines are then skipped one by one, for their damaged characters.
            Err(_) => String::from_utf8_lossy(&bytes).into_owned(),
        };
        for (number, line) in numbers.into_iter().zip(text.lines()) {
            self.read_text(number, line, layout);
        }
    }

    fn read_text(&mut self, number: usize, line: &str, layout: Layout) {
        let line = trimmed(line);
        let is_first = self.wordless + 1 == number;
        if is_remark(line) || layout.is_heading(line, is_first) {
            self.wordless += 1;
        } else if let Err(cause) = layout.split(line).and_then(|(word, score)| self.add(word, score)) {
            self.skip(number, line, cause);
        }
    }

    fn skip(&mut self, number: usize, line: &str, cause: BadLine) {
        self.wordless += 1;
        let count = self.bad_lines.as_ref().map_or(0, |earlier| earlier.count) + 1;
        match &mut self.bad_lines {
            Some(earlier) if earlier.first < number => earlier.count = count,
            _ => {
                let text = line.chars().take(QUOTED).collect();
                self.bad_lines = Some(BadLines { count, first: number, text, cause });
            }
        }
    }

    fn add(&mut self, written: &str, score: Score) -> Result<(), BadLine> {
        if written.contains(|c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && c != '\t')) {
            return Err(BadLine::Damaged);
        }
        let word = self.spelling.normalise(written);
        let length = if word.is_ascii() { word.len() } else { letters(&word).count() };
        match length {
            0 => return Err(BadLine::NoWord),
            _ if length > LONGEST || word.len() > MOST_BYTES_PER_LETTER * length => {
                return Err(BadLine::TooLong);
            }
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
    fn read(text: impl AsRef<[u8]>, wanted: Wanted) -> (String, Vec<String>) {
        let mut reader = Reader::new(Spelling::default(), wanted);
        reader.read(text.as_ref());
        let (list, warnings) = reader.finish();
        let lexicon = Lexicon::new(vec![Arc::new(list)], Spelling::default());
        let words: Vec<_> =
            lexicon.search(0, |_| true).iter().map(|(word, score)| format!("{word};{score}")).collect();
        (words.join(" "), warnings)
    }

    #[test]
    fn every_common_layout_gives_the_same_words() {
        for text in [
            &b"yesdear;60\ncafe;50\ncatch22;45\n"[..],
            b"\xef\xbb\xbfYes, dear ; 60;a comment\r\n\r\n# mine\r\nCaf\xc3\xa9\r\nCatch 22;45",
            b"Yes, dear\t60\rCaf\xc3\xa9\rCatch-22\t45.0\tA clue; long\r",
            b"\"Yes, dear\",60,A clue; long\ncafe,\n,,\nCatch 22,\"45\"\n",
            b"yes dear:60\ncafe\ncatch 22: 45\n",
            b"word,clue,score\n\"Yes, dear\",\"Meek, tired reply\",60\ncafe,Bistro,\nCatch 22,Novel,45\n",
            b"yes dear\tMeek reply\t60\ncafe\tBistro\ncatch 22\tNovel\t45\n",
            b"Score,Word\n60,yes dear\n50,cafe\n45,Catch 22\n",
            b",Word,Score\n,yes dear,60\n,cafe,50\n,Catch 22,45\n",
            b"yes dear 60\ncafe\ncatch 22 45\n",
            b"yes dear +1\ncafe\ncatch 22 -0.5\n",
        ] {
            let expected = ("YESDEAR;60 CAFE;50 CATCH22;45".to_owned(), Vec::new());
            assert_eq!(read(text, Wanted::default()), expected, "{}", String::from_utf8_lossy(text));
        }
    }

    #[test]
    fn in_an_unscored_list_a_number_is_part_of_the_word() {
        assert_eq!(read("ant\nCatch 22\nbee\n", Wanted::default()).0, "ANT;50 BEE;50 CATCH22;50");
    }

    #[test]
    fn words_are_parted_from_clues_and_affixes() {
        for (text, note) in [
            ("# word, hint\nOTTER\tRiver mammal\t[Animals]\nEMU\tApollo 11\n", ""),
            ("Word,Clue\notter,\"Swimmer, diver\"\nemu,Bird: big\n", "a word and a clue"),
            ("otter: Swimmer, diver\nemu: Bird, big\n", "a word and a clue"),
            ("otter;Swimmer\nemu;Bird\n", "a word and a clue"),
            ("2\notter/MS\nemu\tpo:noun\n", "affixes are not expanded"),
        ] {
            let (words, warnings) = read(text, Wanted::default());
            assert_eq!(words, "EMU;50 OTTER;50", "{text}");
            assert!(
                warnings.concat().contains(note) && warnings.len() == usize::from(!note.is_empty()),
                "{text}"
            );
        }
        assert_eq!(read("AC/DC\nyes, dear\nemu\n", Wanted::default()).0, "ACDC;50 EMU;50 YESDEAR;50");
    }

    #[test]
    fn punctuation_stays_in_its_entry_and_a_doubt_is_told() {
        for (text, expected, note) in [
            ("Yes, dear,60\nNo, sir,55\n", "YESDEAR;60 NOSIR;55", ""),
            ("Yes, dear, 60\nNo, sir, 55\n", "YESDEAR;60 NOSIR;55", "a phrase and a score"),
            ("otter, Swimmer, 60\nemu, Bird, 55\n", "OTTER;60 EMU;55", "a word, a clue and a score"),
            ("Yes, dear\nNo, sir\n", "NOSIR;50 YESDEAR;50", "one phrase"),
            (
                "Mission: Impossible\nStar Trek: Voyager\n",
                "MISSIONIMPOSSIBLE;50 STARTREKVOYAGER;50",
                "one phrase",
            ),
            ("John 3:16\nPsalm 23:1\n", "JOHN316;50 PSALM231;50", "one phrase"),
            ("10:30\nSpace: 1999\ncat\n", "1030;50 CAT;50 SPACE1999;50", ""),
            ("r2d2:60\nc3po:55\n", "R2D2;60 C3PO;55", ""),
            ("1984\nAC/DC\nand/or\ncat\n", "1984;50 ACDC;50 ANDOR;50 CAT;50", ""),
            ("49000\nlibro/HSN\ngato\n", "GATO;50 LIBRO;50", "Hunspell"),
        ] {
            let (words, warnings) = read(text, Wanted::default());
            assert_eq!(words, expected);
            assert_eq!(warnings.len(), usize::from(!note.is_empty()), "{text}");
            assert!(warnings.concat().contains(note), "{text}");
        }
    }

    #[test]
    fn lines_in_an_old_encoding_are_read_beside_those_in_utf8() {
        let old = encoding_rs::WINDOWS_1251.encode("кошка;60\nсобака;55\nлошадь;x\n").0;
        let (words, warnings) = read([&old[..], "ёж;50\n?!\n".as_bytes()].concat(), Wanted::default());
        assert_eq!(words, "КОШКА;60 СОБАКА;55 ЁЖ;50");
        assert!(warnings[0].contains("windows-1251") && warnings[1].contains("line 3"), "{warnings:?}");
    }

    #[test]
    fn bad_lines_are_counted_and_the_first_is_named() {
        assert_eq!(read(",50\nant,６０\n", Wanted::default()).0, "ANT;60");
        let (words, warning) = read("ant;50\r\n\r\nbee;high\r\n?!;50\r\ncow;100\r\n", Wanted::default());
        assert_eq!(words, "COW;100 ANT;50");
        assert_eq!(
            warning.concat(),
            "skipped 2 bad lines: the first is line 3, \"bee;high\": its score is not a number; write WORD;SCORE"
        );
    }

    #[test]
    fn only_wanted_words_are_kept() {
        let wanted = Wanted { floor: 50, lengths: Some(vec![3]) };
        assert_eq!(read("ant;50\nbee;49\nwasp;60\nÉmu;70\n", wanted).0, "EMU;70 ANT;50");
    }
}
