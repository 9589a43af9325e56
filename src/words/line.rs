//! Splitting one line of a word list into its word and its score.

use unicode_normalization::UnicodeNormalization;

use super::punctuation::{self, is_phrase, may_be_punctuation};
use super::{GOOD, Score};

/// What may part fields. Where two would do, the later one is taken.
const MARKS: [char; 5] = [':', '|', ',', '\t', ';'];

/// Phrases have commas and colons too, so these part a word from a clue only in a list of this many lines,
/// nearly all of which have one.
const FEWEST_LINES_FOR_PUNCTUATION: usize = 2;
const SHARE_FOR_PUNCTUATION: f64 = 0.9;

/// What a spreadsheet may call its column of words.
const HEADINGS: [&str; 6] = ["word", "words", "answer", "answers", "entry", "term"];

/// How many lines may come before a heading.
const MOST_TITLE_LINES: usize = 4;

/// Qxw scores a word from minus this to this, as a power of ten.
const LARGEST_POWER: f64 = 10.0;
const POINTS_PER_POWER: f64 = 10.0;

/// Why a line is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum BadLine {
    #[error("its score is not a number")]
    Score,
    #[error("it has a damaged character")]
    Damaged,
    #[error("it has no word")]
    NoWord,
    #[error("it is too long for any grid")]
    TooLong,
}

/// What follows the word on each line. It is decided for a whole file, because in an unscored list
/// `Catch 22` is a word. In every layout, `WORD;SCORE` is read as that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Unscored,
    Semicolon,
    /// This mark, and the score.
    Fields(char),
    /// This mark, a clue, and perhaps a score in a later field.
    Clued {
        mark: char,
        is_scored: bool,
    },
    /// A spreadsheet whose heading puts the word and the score in other columns than the first two, or comes
    /// after a title.
    Columns {
        mark: char,
        word: usize,
        score: usize,
    },
    /// A space, and the score.
    Spaced,
    /// A space, and a power of ten.
    Qxw,
    /// A slash, and the codes of the affixes that a spelling checker may add.
    Hunspell,
}

impl Layout {
    /// The layout of the file that starts with `sample`.
    pub fn of(sample: &str) -> Self {
        let lines = sample_lines(sample);
        if punctuation::is_hunspell(&lines) && !lines.iter().any(|line| scored_field(line, ';').is_some()) {
            return Self::Hunspell;
        }
        if let Some(layout) = Self::with_named_columns(&lines) {
            return layout;
        }
        let layout = Self::with_scored_fields(&lines).or_else(|| Self::with_last_word_scores(&lines));
        layout.or_else(|| Self::with_clues(&lines)).unwrap_or(Self::Unscored)
    }

    fn with_named_columns(lines: &[&str]) -> Option<Self> {
        let headed = lines.iter().take(MOST_TITLE_LINES + 1).enumerate();
        let (place, mark, (word, score)) = headed
            .flat_map(|(place, line)| MARKS.map(|mark| Some((place, mark, named_columns(line, mark)?))))
            .flatten()
            .next()?;
        (place > 0 || word > 0).then_some(Self::Columns { mark, word, score })
    }

    fn with_scored_fields(lines: &[&str]) -> Option<Self> {
        let before_scores =
            |mark| lines.iter().filter_map(|line| before_score(line, mark)).collect::<Vec<_>>();
        let (mark, texts) =
            MARKS.map(|mark| (mark, before_scores(mark))).into_iter().max_by_key(|(_, texts)| texts.len())?;
        if !is_usual(texts.len(), lines.len()) {
            return None;
        }
        Some(match mark {
            _ if have_clues(&texts, mark) => Self::Clued { mark, is_scored: true },
            ';' => Self::Semicolon,
            _ => Self::Fields(mark),
        })
    }

    fn with_last_word_scores(lines: &[&str]) -> Option<Self> {
        // A clue may well end in a number.
        let unclued = lines.iter().filter(|line| !line.contains(['\t', ';']));
        let scores: Vec<f64> = unclued.filter_map(|line| Some(last_word_score(line)?.1)).collect();
        let are_small = scores.iter().all(|score| score.abs() <= LARGEST_POWER);
        let unlike_points = scores.iter().filter(|&&score| score < 0.0 || score.fract() != 0.0).count();
        if is_usual(unlike_points, scores.len()) {
            // Qxw's lists often score only a few words.
            Some(Self::Qxw)
        } else if is_usual(scores.len(), lines.len()) {
            Some(if are_small { Self::Qxw } else { Self::Spaced })
        } else {
            None
        }
    }

    fn with_clues<'a>(lines: &[&'a str]) -> Option<Self> {
        let is_clued = |&mark: &char| {
            let without_empty_field = |&line: &&'a str| match halves(line, mark) {
                Some((word, rest)) if is_remark(rest) => word,
                _ => line,
            };
            have_clues(&lines.iter().map(without_empty_field).collect::<Vec<_>>(), mark)
        };
        // A clue may hold any mark but a tab, so the mark that comes first is the one that ends the word.
        let first_place = |&mark: &char| lines.iter().filter_map(|line| line.find(mark)).next();
        let mark =
            MARKS.into_iter().filter(is_clued).min_by_key(|mark| (*mark != '\t', first_place(mark)))?;
        Some(Self::Clued { mark, is_scored: false })
    }

    /// The byte that comes before a score which needs no converting.
    pub fn mark(self) -> u8 {
        match self {
            Self::Fields(mark) => mark as u8,
            Self::Spaced => b' ',
            Self::Unscored
            | Self::Semicolon
            | Self::Clued { .. }
            | Self::Columns { .. }
            | Self::Qxw
            | Self::Hunspell => b';',
        }
    }

    /// What the user should know about how the file that starts with `sample` is read.
    pub fn note(self, sample: &str) -> Option<&'static str> {
        let lines = sample_lines(sample);
        // Spaced commas before the scores too, or else it is plain which comma is the field's.
        let are_marks_alike = |mark: char| {
            let is_alike = |line: &&&str| {
                let fields: Vec<&str> = marks(line, mark).map(|at| &line[at + 1..]).collect();
                fields.len() > 1 && fields.iter().all(|rest| may_be_punctuation(mark, rest))
            };
            is_usual(lines.iter().filter(is_alike).count(), lines.len())
        };
        let is_first_mark_spaced = |mark: char| {
            let rests = lines.iter().filter_map(|line| first_field(line, mark).1);
            is_usual(rests.filter(|rest| may_be_punctuation(mark, rest)).count(), lines.len())
        };
        match self {
            Self::Hunspell => Some(
                "this is a Hunspell dictionary, whose affixes are not expanded: only the base words were read",
            ),
            Self::Clued { mark: ',' | ':' | ';', is_scored: false } => {
                Some("each line was read as a word and a clue; with no scores, every word has 50")
            }
            Self::Clued { mark, is_scored: true } if is_first_mark_spaced(mark) => {
                Some("each line was read as a word, a clue and a score; write PHRASE;SCORE to keep it whole")
            }
            Self::Fields(mark) if are_marks_alike(mark) => {
                Some("each line was read as a phrase and a score; if it has a clue, write WORD;SCORE;CLUE")
            }
            Self::Unscored
                if is_on_nearly_all(&lines, ':')
                    || (is_on_nearly_all(&lines, ',') && is_first_mark_spaced(',')) =>
            {
                Some("each line was read as one phrase; if it has a score or a clue, write WORD;SCORE;CLUE")
            }
            _ => None,
        }
    }

    /// Whether `line` is a heading. `is_first` says that no word has come before it.
    pub fn is_heading(self, line: &str, is_first: bool) -> bool {
        match self {
            _ if !is_first => false,
            Self::Columns { mark, .. } => named_columns(line, mark).is_some(),
            Self::Hunspell => is_count(line),
            Self::Clued { mark, .. } => {
                let (name, rest) = first_field(line, mark);
                let is_named = HEADINGS
                    .iter()
                    .any(|heading| heading.eq_ignore_ascii_case(name.trim_matches([' ', '"'])));
                let rest = rest.unwrap_or_default().trim_start_matches([' ', '"']).to_lowercase();
                is_named && ["clue", "hint", "definition", "score"].iter().any(|name| rest.starts_with(name))
            }
            _ => false,
        }
    }

    /// The word of `line`, as written, and its score.
    pub fn split(self, line: &str) -> Result<(&str, Score), BadLine> {
        let on_scale = |(word, score): (_, f64)| (word, to_score(score));
        match self {
            Self::Columns { mark, word, score } => {
                let field = |column: usize| line.split(mark).nth(column);
                let score = field(score).and_then(number).ok_or(BadLine::Score)?;
                return Ok((field(word).ok_or(BadLine::NoWord)?, to_score(score)));
            }
            Self::Fields(mark) if let Some(found) = scored_field(line, mark) => return Ok(on_scale(found)),
            Self::Clued { mark, is_scored } if let (word, Some(_)) = first_field(line, mark) => {
                let score = scored_field(line, mark)
                    .filter(|(before, _)| is_scored || mark == ';' && *before == word);
                return Ok((word, score.map_or(GOOD, |(_, score)| to_score(score))));
            }
            _ if line.contains(';') => return split_at_first(line, ';'),
            _ => {}
        }
        let found = match self {
            Self::Fields(':') | Self::Clued { .. } | Self::Columns { .. } => None,
            Self::Fields(mark) => return split_at_first(line, mark),
            Self::Hunspell => return Ok((line.split(['/', '\t']).next().unwrap_or(line), GOOD)),
            Self::Unscored | Self::Semicolon if line.contains('\t') => return split_at_first(line, '\t'),
            Self::Unscored => None,
            Self::Semicolon => scored_field(line, ','),
            Self::Spaced => last_word_score(line),
            Self::Qxw => last_word_score(line)
                .filter(|(_, power)| power.abs() <= LARGEST_POWER)
                .map(|(word, power)| (word, (f64::from(GOOD) + POINTS_PER_POWER * power).max(1.0))),
        };
        Ok(found.map_or((line, GOOD), on_scale))
    }
}

/// The word on each of a list's `lines`, as it is written there.
pub(crate) fn written_words(lines: &[String]) -> impl Iterator<Item = Option<&str>> {
    let layout = Layout::of(&lines.concat());
    lines.iter().map(move |line| {
        let line = Some(trimmed(line)).filter(|line| !is_remark(line))?;
        // A line whose score is bad still belongs to its word.
        layout.split(line).map_or_else(|_| line.split([';', '\t']).next(), |(word, _)| Some(word))
    })
}

/// `line` without the spaces around it, a byte-order mark, which can start any line of lists that were
/// joined together, or the mark that ends a DOS file.
pub(super) fn trimmed(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\u{1a}'))
}

/// Whether a trimmed line is blank, a comment, or a spreadsheet's empty row.
pub(super) fn is_remark(line: &str) -> bool {
    let is_comment = (line.starts_with('#') || line.starts_with("//")) && scored_field(line, ';').is_none();
    is_comment
        || line.starts_with("# ")
        || line.starts_with("sep=")
        || line.starts_with("```")
        || line.trim_matches([',', ';', '\t', '"']).is_empty()
}

/// Whether `count` is at least half of `total`, and not 0.
fn is_usual(count: usize, total: usize) -> bool {
    count > 0 && 2 * count >= total
}

fn sample_lines(sample: &str) -> Vec<&str> {
    sample.split(['\n', '\r']).map(trimmed).filter(|line| !is_remark(line)).collect()
}

/// Whether `mark` parts words from clues in `lines`.
fn have_clues(lines: &[&str], mark: char) -> bool {
    let halves = lines.iter().filter_map(|line| halves(line, mark));
    if matches!(mark, '\t' | '|') {
        return is_usual(halves.count(), lines.len());
    }
    let phrases = halves.filter(|(word, rest)| is_phrase(word, mark, rest)).count();
    is_on_nearly_all(lines, mark) && 2 * phrases <= lines.len()
}

/// Whether nearly all `lines` have `mark`, and there are enough to tell.
fn is_on_nearly_all(lines: &[&str], mark: char) -> bool {
    let count = lines.iter().filter_map(|line| halves(line, mark)).count();
    lines.len() >= FEWEST_LINES_FOR_PUNCTUATION && count as f64 >= SHARE_FOR_PUNCTUATION * lines.len() as f64
}

/// The first field of `line` and the rest, if it has `mark`.
fn halves(line: &str, mark: char) -> Option<(&str, &str)> {
    let (word, Some(rest)) = first_field(line, mark) else { return None };
    Some((word, rest))
}

/// The text before the score of `line`, if it surely has one after `mark`.
fn before_score(line: &str, mark: char) -> Option<&str> {
    let (text, number) = scored_field(line, mark)?;
    let rest = &line[text.len() + mark.len_utf8()..];
    (!punctuation::is_number_of_entry(text, mark, rest, number)).then_some(text)
}

/// The columns of the word and the score, if `line` is a heading that names both.
fn named_columns(line: &str, mark: char) -> Option<(usize, usize)> {
    let column_of = |names: &[&str]| {
        line.split(mark).position(|field| {
            names.iter().any(|name| name.eq_ignore_ascii_case(field.trim_matches([' ', '"'])))
        })
    };
    column_of(&HEADINGS).zip(column_of(&["score"]))
}

fn is_count(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit())
}

/// Where `mark` is in `line`, but for within a quoted first field.
fn marks(line: &str, mark: char) -> impl Iterator<Item = usize> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |end| end + 1);
    line.match_indices(mark).map(|(at, _)| at).filter(move |&at| at >= quoted)
}

/// The first field, and all that follows its mark.
fn first_field(line: &str, mark: char) -> (&str, Option<&str>) {
    marks(line, mark).next().map_or((line, None), |at| (&line[..at], Some(&line[at + 1..])))
}

/// The text before the first field that is a number, and that number. The text may itself hold `mark`.
fn scored_field(line: &str, mark: char) -> Option<(&str, f64)> {
    marks(line, mark).find_map(|at| Some((&line[..at], number(line[at + 1..].split(mark).next()?)?)))
}

fn split_at_first(line: &str, mark: char) -> Result<(&str, Score), BadLine> {
    let (word, rest) = first_field(line, mark);
    let field = rest.unwrap_or_default().split([mark, '#']).next().unwrap_or_default();
    match field.trim().trim_matches('"') {
        "" => Ok((word, GOOD)),
        score => Ok((word, to_score(number(score).ok_or(BadLine::Score)?))),
    }
}

fn last_word_score(line: &str) -> Option<(&str, f64)> {
    let (word, score) = line.rsplit_once([' ', '\t'])?;
    Some((word, number(score)?))
}

/// Reads a number, also in full-width digits or with a decimal comma.
fn number(field: &str) -> Option<f64> {
    let field = field.trim().trim_matches(['"', '\'']);
    let number: f64 = field
        .parse()
        .or_else(|_| field.nfkc().collect::<String>().replace(',', ".").replace('−', "-").parse())
        .ok()?;
    number.is_finite().then_some(number)
}

/// A score that is above 0 stays so, since 0 bans a word.
fn to_score(number: f64) -> Score {
    (number.round() as Score).max(Score::from(number > 0.0))
}
