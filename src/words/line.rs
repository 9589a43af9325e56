//! Splitting one line of a word list into its word and its score.

use unicode_normalization::UnicodeNormalization;

use super::{GOOD, Score};

/// What parts a word from its score on lines that have no semicolon. It is decided for a whole file,
/// because in an unscored list `Catch 22` is a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    Unscored,
    Semicolon,
    /// A tab, a comma or a bar.
    Fields(char),
    /// The last space.
    Spaced,
    /// The last space, before a power of ten from -10 to 10.
    Qxw,
}

impl Layout {
    /// The layout of the file that starts with `sample`.
    pub fn of(sample: &str) -> Self {
        let lines: Vec<&str> =
            sample.split(['\n', '\r']).map(str::trim).filter(|line| !is_remark(line)).collect();
        let is_usual = |count: usize| count > 0 && 2 * count >= lines.len();
        let scored_by = |mark: char| lines.iter().filter(|line| scored_field(line, mark).is_some()).count();
        let (count, mark) = ['|', ',', '\t', ';']
            .map(|mark| (scored_by(mark), mark))
            .into_iter()
            .max_by_key(|m| m.0)
            .unwrap_or_default();
        if is_usual(count) {
            return if mark == ';' { Self::Semicolon } else { Self::Fields(mark) };
        }
        let tails: Vec<(&str, f64)> = lines.iter().filter_map(|line| last_word_score(line)).collect();
        let are_powers = tails.iter().all(|(_, score)| score.abs() <= 10.0);
        let is_odd = |score: f64| score < 0.0 || score.fract() != 0.0;
        let odd = tails.iter().filter(|(_, score)| is_odd(*score)).count();
        match is_usual(tails.len()) {
            true if !are_powers && odd * 2 < tails.len() => Self::Spaced,
            true => Self::Qxw,
            // Qxw's lists often score only a few words; one `Web 2.0` or `Area 51` is no such evidence.
            false if odd > 0 && 2 * odd >= tails.len() => Self::Qxw,
            false => Self::Unscored,
        }
    }

    /// The byte that comes before a score which needs no converting.
    pub fn mark(self) -> u8 {
        match self {
            Self::Fields(mark) => mark as u8,
            Self::Spaced => b' ',
            Self::Unscored | Self::Semicolon | Self::Qxw => b';',
        }
    }

    /// The word of `line`, as written, and its score.
    pub fn split(self, line: &str) -> Result<(&str, Score), &'static str> {
        let on_scale = |(word, score): (_, f64)| (word, to_score(score));
        if let Self::Fields(mark) = self
            && let Some(found) = scored_field(line, mark)
        {
            return Ok(on_scale(found));
        }
        if line.contains(';') {
            return split_at_first(line, ';');
        }
        let found = match self {
            Self::Fields(mark) => return split_at_first(line, mark),
            Self::Unscored | Self::Semicolon if line.contains('\t') => return split_at_first(line, '\t'),
            Self::Unscored => None,
            Self::Semicolon => scored_field(line, ','),
            Self::Spaced => last_word_score(line),
            Self::Qxw => last_word_score(line)
                .filter(|(_, power)| power.abs() <= 10.0)
                .map(|(word, power)| (word, (f64::from(GOOD) + 10.0 * power).max(1.0))),
        };
        Ok(found.map_or((line, GOOD), on_scale))
    }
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

/// The text before the first field that is a number, and that number. The word may itself hold `mark`.
fn scored_field(line: &str, mark: char) -> Option<(&str, f64)> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    let mut marks = line.match_indices(mark).map(|(at, _)| at).filter(|&at| at >= quoted);
    marks.find_map(|at| Some((&line[..at], number(line[at + 1..].split(mark).next()?)?)))
}

fn split_at_first(line: &str, mark: char) -> Result<(&str, Score), &'static str> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).unwrap_or(0);
    let Some((at, _)) = line.match_indices(mark).find(|&(at, _)| at >= quoted) else {
        return Ok((line, GOOD));
    };
    let field = line[at + 1..].split(mark).next().unwrap_or_default();
    match field.split('#').next().unwrap_or_default().trim().trim_matches('"') {
        "" => Ok((&line[..at], GOOD)),
        score => number(score).map(|score| (&line[..at], to_score(score))).ok_or("its score is not a number"),
    }
}

fn last_word_score(line: &str) -> Option<(&str, f64)> {
    let (word, score) = line.rsplit_once([' ', '\t'])?;
    Some((word, number(score)?))
}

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
