//! What is asked for, and the reasons that it cannot be had which need no search.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::candidate::errors;
use super::taste::Focus;
use crate::puzzle::check::{Checking, Profile, Rule};
use crate::puzzle::{Puzzle, Size, Square, Symmetry, Term};
use crate::text::counted;
use crate::words::{Lexicon, Spelling, letters};

/// The time that a pattern takes grows with the square of its area.
const LONGEST_SIDE: usize = 50;

#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub size: Size,
    /// Words or phrases as typed, top to bottom for preference. Blank ones are skipped. Letters in brackets share
    /// a square, as in `sweet[heart]`.
    pub theme: Vec<String>,
    /// Answers that are typed in the same way, but whose partners are left to the filler.
    pub included: Vec<String>,
    /// Words of which as many as possible are to go in, with their clues.
    pub preferred: Vec<Term>,
    pub most_words: Option<usize>,
    pub profile: Profile,
    /// Unset, the profile's usual one.
    pub symmetry: Option<Symmetry>,
}

/// The answers of a sound request.
pub(super) struct Theme {
    pub size: Size,
    pub symmetry: Symmetry,
    /// The text of each square of each answer.
    pub answers: Vec<Vec<String>>,
    /// The same for the answers that have no partner.
    pub included: Vec<Vec<String>>,
}

impl Theme {
    pub fn focus(&self) -> Focus {
        self.answers.iter().map(Vec::len).min().map_or(Focus::Nothing, Focus::Theme)
    }

    /// The numbers of the answers, by length.
    pub fn by_length(&self) -> BTreeMap<usize, Vec<usize>> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for (number, answer) in self.answers.iter().enumerate() {
            groups.entry(answer.len()).or_default().push(number);
        }
        groups
    }

    /// The last answer of each length that has an odd number of them.
    fn unpaired(&self) -> Vec<&[String]> {
        let odd = self.by_length().into_values().filter(|group| group.len() % 2 == 1);
        odd.rev().map(|group| &self.answers[group[group.len() - 1]][..]).collect()
    }

    /// Whether the answers that have no partner can each be their own in a grid of `size`.
    fn pairs_up(&self, symmetry: Symmetry, size: Size) -> bool {
        let unpaired = self.unpaired();
        let has_middle_row = size.rows() % 2 == 1;
        let centres = unpaired.iter().all(|answer| answer.len() % 2 == size.cols() % 2);
        match symmetry {
            _ if unpaired.is_empty() => true,
            Symmetry::None => true,
            Symmetry::LeftRight => centres,
            Symmetry::Rotational | Symmetry::Quarter => unpaired.len() == 1 && has_middle_row && centres,
            Symmetry::UpDown => unpaired.len() == 1 && has_middle_row,
            Symmetry::Diagonal => false,
        }
    }
}

impl Request {
    /// Says in one line why no grid can be made, if that is plain at once.
    pub fn validate(&self, spelling: &Spelling) -> Result<(), String> {
        self.theme(spelling).map(drop)
    }

    pub(super) fn theme(&self, spelling: &Spelling) -> Result<Theme, String> {
        check_size(self.size, &self.profile)?;
        self.check_most_words()?;
        let answers = self.answers(&self.theme, spelling)?;
        let included = self.answers(&self.included, spelling)?;
        let mut seen = HashSet::new();
        if let Some(twice) = answers.iter().chain(&included).find(|answer| !seen.insert(answer.concat())) {
            return Err(format!("{} is given twice, and no entry may be: drop one", twice.concat()));
        }
        let squares: usize = answers.iter().chain(&included).map(Vec::len).sum();
        if squares > 2 * self.size.area() {
            return Err(format!("answers of {squares} letters in all cannot fit {}: drop some", self.size));
        }
        let theme = Theme { size: self.size, symmetry: self.chosen_symmetry()?, answers, included };
        if theme.pairs_up(theme.symmetry, self.size) { Ok(theme) } else { Err(self.unpaired_message(&theme)) }
    }

    /// The most letters that an entry of the grid could have, with every rebus in it.
    pub fn longest_entry(&self, spelling: &Spelling) -> usize {
        let squares =
            self.theme.iter().chain(&self.included).flat_map(|typed| squares(typed, spelling)).flatten();
        let extra: usize = squares.map(|text| letters(&text).count() - 1).sum();
        self.size.cols().max(self.size.rows()) + extra
    }

    /// Whether the grid may have an entry of `length` squares.
    pub fn may_have(&self, length: usize) -> bool {
        (self.profile.min_length.max(2)..=self.size.cols().max(self.size.rows())).contains(&length)
    }

    /// The preferred words that suit the grid and are not banned: normalised, in order, each once.
    pub fn placeable_words(&self, lexicon: &Lexicon) -> Vec<String> {
        let allowed = self.preferred.iter().filter(|term| !lexicon.bans(&term.word));
        let words = allowed.map(|term| lexicon.spelling().normalise(&term.word));
        let words: BTreeSet<String> = words.filter(|word| self.may_have(letters(word).count())).collect();
        words.into_iter().collect()
    }

    fn answers(&self, typed: &[String], spelling: &Spelling) -> Result<Vec<Vec<String>>, String> {
        let answer = |typed: &String| {
            let answer = squares(typed, spelling)?;
            self.check_length(typed, &answer)?;
            Ok(answer)
        };
        typed.iter().filter(|typed| !typed.trim().is_empty()).map(answer).collect()
    }

    /// Every row and column has a word, or in a lattice every other one.
    fn check_most_words(&self) -> Result<(), String> {
        let cols = self.size.cols();
        let rows = self.size.rows();
        let fewest = if self.profile.checking == Checking::Half {
            (cols - 1) / 2 + (rows - 1) / 2
        } else {
            cols + rows
        };
        match self.most_words {
            Some(most) if most < fewest => Err(format!(
                "a {} grid has at least {fewest} words, so {most} is too few: allow more",
                self.size
            )),
            _ => Ok(()),
        }
    }

    fn check_length(&self, typed: &str, answer: &[String]) -> Result<(), String> {
        let least = self.profile.min_length.max(2);
        let cols = self.size.cols();
        let start: String = answer.iter().take(LONGEST_SIDE).map(String::as_str).collect();
        let has_rebus = answer.iter().any(|text| letters(text).count() > 1);
        let has =
            format!("{start} has {}", counted(answer.len(), if has_rebus { "square" } else { "letter" }));
        match answer.len() {
            0 => Err(format!("the theme answer {typed:?} has no letters or digits: drop it")),
            length if length < least => {
                Err(format!("{has}, and the {} rules ask for {least} or more", self.profile.name))
            }
            length if length > cols => {
                Err(format!("{has}, and the grid has {cols} columns: split it in two, or widen the grid"))
            }
            _ => Ok(()),
        }
    }

    fn chosen_symmetry(&self) -> Result<Symmetry, String> {
        let allowed = &self.profile.symmetries;
        let usual = allowed.iter().find(|symmetry| symmetry.suits(self.size)).or(allowed.first());
        match self.symmetry.or(usual.copied()).unwrap_or_default() {
            symmetry if !symmetry.suits(self.size) => {
                Err(format!("{symmetry} symmetry needs a square grid, and this one is {}", self.size))
            }
            symmetry if !allows(&self.profile, symmetry) => Err(format!(
                "the {} rules ask for {} symmetry, not {symmetry}: choose that, or the free rules",
                self.profile.name,
                joined(allowed.iter().map(Symmetry::to_string).collect(), "or")
            )),
            symmetry => Ok(symmetry),
        }
    }

    fn unpaired_message(&self, theme: &Theme) -> String {
        let unpaired = theme.unpaired();
        let symmetry = theme.symmetry;
        let named = unpaired.iter().map(|answer| format!("{} ({})", answer.concat(), answer.len()));
        let (have, them) = if unpaired.len() == 1 { ("has", "it") } else { ("have", "them") };
        let mut ways = vec![self.partners_needed(theme), format!("move {them} from theme to include")];
        if allows(&self.profile, Symmetry::LeftRight) && theme.pairs_up(Symmetry::LeftRight, self.size) {
            ways.push("use left-right symmetry".to_owned());
        }
        let cols = self.size.cols();
        let rows = self.size.rows();
        let larger = [(cols + 1, rows), (cols, rows + 1), (cols + 1, rows + 1)];
        let mut larger = larger.into_iter().filter_map(|(cols, rows)| Size::new(cols, rows).ok());
        if let Some(size) = larger.find(|&size| symmetry.suits(size) && theme.pairs_up(symmetry, size)) {
            let side =
                if size.cols() > cols { counted(size.cols(), "column") } else { counted(size.rows(), "row") };
            ways.push(format!("use {side} ({size})"));
        }
        if allows(&self.profile, Symmetry::None) {
            ways.push("use no symmetry".to_owned());
        }
        format!(
            "{} {have} no partner of the same length, and {symmetry} symmetry cannot centre {them} in {}: {}",
            joined(named.collect(), "and"),
            self.size,
            ways.join(", or ")
        )
    }

    /// The fewest answers to add: those that can be centred need none.
    fn partners_needed(&self, theme: &Theme) -> String {
        let mut centred = Theme { answers: Vec::new(), included: Vec::new(), ..*theme };
        let mut lengths = Vec::new();
        for answer in theme.unpaired() {
            centred.answers.push(answer.to_vec());
            if !centred.pairs_up(theme.symmetry, self.size) {
                centred.answers.pop();
                lengths.push(answer.len().to_string());
            }
        }
        let partners = if lengths.len() == 1 { "a partner" } else { "partners" };
        format!("add {partners} of {} letters", joined(lengths, "and"))
    }
}

/// The text of each square of the answer that is `typed`.
fn squares(typed: &str, spelling: &Spelling) -> Result<Vec<String>, String> {
    let mut squares = Vec::new();
    let mut rest = typed;
    loop {
        let (plain, bracketed) =
            rest.split_once('[').map_or((rest, None), |(plain, after)| (plain, Some(after)));
        squares.extend(letters(&spelling.normalise(plain)).map(str::to_owned));
        let rebus = match bracketed {
            _ if plain.contains(']') => None,
            Some(after) => after.split_once(']').filter(|(rebus, _)| !rebus.contains('[')),
            None => return Ok(squares),
        };
        let Some((rebus, after)) = rebus else {
            return Err(format!(
                "the brackets in {typed:?} do not pair up: write a rebus as in sweet[heart]"
            ));
        };
        squares.extend(Some(spelling.normalise(rebus)).filter(|text| !text.is_empty()));
        rest = after;
    }
}

fn joined(mut items: Vec<String>, conjunction: &str) -> String {
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {conjunction} {last}", items.join(", ")) }
}

fn allows(profile: &Profile, symmetry: Symmetry) -> bool {
    let allowed = &profile.symmetries;
    allowed.is_empty()
        || profile.ignores(Rule::Asymmetric)
        || allowed.contains(&symmetry)
        || symmetry == Symmetry::Quarter && allowed.contains(&Symmetry::Rotational)
}

pub(super) fn check_size(size: Size, profile: &Profile) -> Result<(), String> {
    let least = profile.min_length.max(if profile.checking == Checking::Half { 3 } else { 2 });
    if size.cols().min(size.rows()) < least {
        Err(format!("{size} is too small for the {} rules: use {least}x{least} or more", profile.name))
    } else if size.cols().max(size.rows()) > LONGEST_SIDE {
        Err(format!("{size} is too large to design: the limit is {LONGEST_SIDE}x{LONGEST_SIDE}"))
    } else {
        Ok(())
    }
}

/// `puzzle` with a symmetry that `profile` allows and a partner for each block, if more blocks can mend it.
pub(super) fn completable(puzzle: &Puzzle, profile: &Profile) -> Result<Puzzle, String> {
    let mut puzzle = puzzle.clone();
    let size = puzzle.grid().size();
    check_size(size, profile)?;
    if !allows(profile, puzzle.symmetry()) {
        let breaches = |symmetry: &Symmetry| symmetry.breaches(puzzle.grid()).count();
        let possible = profile.symmetries.iter().copied().filter(|symmetry| symmetry.suits(size));
        puzzle.set_symmetry(possible.min_by_key(breaches).unwrap_or_default());
    }
    let symmetry = puzzle.symmetry();
    let mut grid = puzzle.grid().clone();
    for block in size.positions().filter(|&at| puzzle.grid()[at].is_black()) {
        for partner in symmetry.orbit(block, size) {
            if grid[partner] == Square::EMPTY {
                grid[partner] = Square::BLACK;
            } else if grid[partner].is_open() {
                return Err(format!(
                    "the block at {block} needs a partner at {partner}, which is in use: clear one of them"
                ));
            }
        }
    }
    puzzle.edit_grid(|own| *own = grid);
    let is_lasting = |rule| matches!(rule, Rule::Asymmetric | Rule::BlockCount | Rule::Duplicate);
    match errors(&puzzle, profile).into_iter().find(|error| is_lasting(error.rule)) {
        Some(error) => Err(format!("{}, and more blocks cannot mend that", error.message)),
        None => Ok(puzzle),
    }
}
