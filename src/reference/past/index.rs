//! The index of one source: its rows, dealt into buckets by answer, so that a look-up reads one bucket.
//!
//! The file starts with a stamp of what was indexed. Then comes the length and CRC-32 of each bucket, and
//! then the buckets, whose lines are `ANSWER`, `YEAR`, `ORIGIN` and `CLUE`, parted by tabs. Any damage
//! shows in the stamp, the file's length or the checksum of the bucket that is read.

use std::fs::File;
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// One appearance of an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Use {
    pub clue: String,
    pub year: Option<u16>,
    /// The publication that the row names, or else its file's path within the source.
    pub origin: String,
}

/// With six million rows, a bucket is then about 70 kB.
const BUCKETS: usize = 4096;

const STAMP_BYTES: usize = size_of::<Stamp>();
const HEAD_BYTES: usize = STAMP_BYTES + BUCKETS * 2 * size_of::<u32>();

/// A digest of everything that decides an index's content.
pub(super) type Stamp = u64;

fn bucket_of(answer: &str) -> usize {
    crc32fast::hash(answer.as_bytes()) as usize % BUCKETS
}

/// An index that is being gathered in memory.
pub(super) struct Builder {
    buckets: Vec<String>,
    pub rows: usize,
    pub bytes: usize,
}

impl Builder {
    pub fn new() -> Self {
        Self { buckets: vec![String::new(); BUCKETS], rows: 0, bytes: 0 }
    }

    /// `answer` is normalised. Any run of white space in the texts becomes one space.
    pub fn add(&mut self, answer: &str, year: Option<u16>, origin: &str, clue: &str) {
        let bucket = &mut self.buckets[bucket_of(answer)];
        let before = bucket.len();
        bucket.push_str(answer);
        bucket.push('\t');
        bucket.extend(year.map(|year| year.to_string()));
        for text in [origin, clue] {
            let mut words = text.split_whitespace();
            bucket.push('\t');
            bucket.extend(words.next());
            bucket.extend(words.flat_map(|word| [" ", word]));
        }
        bucket.push('\n');
        self.rows += 1;
        self.bytes += bucket.len() - before;
    }

    pub fn write(&self, stamp: Stamp, file: &File) -> io::Result<()> {
        let mut out = BufWriter::new(file);
        out.write_all(&stamp.to_le_bytes())?;
        for bucket in &self.buckets {
            out.write_all(&u32::try_from(bucket.len()).map_err(io::Error::other)?.to_le_bytes())?;
            out.write_all(&crc32fast::hash(bucket.as_bytes()).to_le_bytes())?;
        }
        for bucket in &self.buckets {
            out.write_all(bucket.as_bytes())?;
        }
        out.flush()
    }
}

/// An index on the disk.
pub(super) struct Index {
    file: File,
    buckets: Vec<Bucket>,
}

struct Bucket {
    start: u64,
    length: u32,
    checksum: u32,
}

impl Index {
    /// `None` if it is missing, stale or damaged.
    pub fn open(path: &Path, stamp: Stamp) -> Option<Self> {
        Self::from_file(File::open(path).ok()?, stamp)
    }

    pub fn from_file(mut file: File, stamp: Stamp) -> Option<Self> {
        let mut head = vec![0; HEAD_BYTES];
        file.rewind().ok()?;
        file.read_exact(&mut head).ok()?;
        let (numbers, _) = head.strip_prefix(&stamp.to_le_bytes())?.as_chunks();
        let mut end = HEAD_BYTES as u64;
        let mut buckets = Vec::new();
        for &[length, checksum] in numbers.as_chunks().0 {
            let length = u32::from_le_bytes(length);
            buckets.push(Bucket { start: end, length, checksum: u32::from_le_bytes(checksum) });
            end += u64::from(length);
        }
        (file.metadata().ok()?.len() == end).then_some(Self { file, buckets })
    }

    /// The uses of the normalised `answer`, or `None` if their bucket is damaged.
    pub fn uses(&mut self, answer: &str) -> Option<Vec<Use>> {
        let bucket = &self.buckets[bucket_of(answer)];
        let mut lines = String::with_capacity(bucket.length as usize);
        self.file.seek(SeekFrom::Start(bucket.start)).ok()?;
        (&self.file).take(bucket.length.into()).read_to_string(&mut lines).ok()?;
        if crc32fast::hash(lines.as_bytes()) != bucket.checksum {
            return None;
        }
        let parse = |line: &str| {
            let (year, rest) = line.strip_prefix(answer)?.strip_prefix('\t')?.split_once('\t')?;
            let (origin, clue) = rest.split_once('\t')?;
            Some(Use { clue: clue.to_owned(), year: year.parse().ok(), origin: origin.to_owned() })
        };
        Some(lines.lines().filter_map(parse).collect())
    }
}
