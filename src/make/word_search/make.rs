//! Making a word search's grid from its settings, and choosing its size.

use super::board::{self, Board};
use super::filler::{self, Filler};
use super::matcher::Alphabet;
use super::pack::Packer;
use super::shape::{self, resized};
use super::survey::survey;
use crate::limits::{Interrupted, Limits};
use crate::puzzle::word_search::Figure;
use crate::puzzle::{Grid, Size, Spelling, Square, WordSearch};

/// More words than this fit no grid.
pub(crate) const MOST_WORDS: usize = 20_000;
/// A new seed is below this. It is saved in the file, where a short one is easier to read and change.
pub(crate) const SEEDS: u64 = 1_000_000;
/// The work spent on words that do not fit at once. It is counted, not timed, so that results repeat.
const FULL_EFFORT: usize = 12_000_000;
/// The work spent on each size that is tried, and on a list that is far too long for its grid.
const BRIEF_EFFORT: usize = 400_000;
/// Beyond this many letters to a square, no search gets every word in.
const HOPELESS_DENSITY: f64 = 1.5;
/// Letters to a square where a search for a size that fits begins.
const TIGHT_DENSITY: f64 = 0.95;
/// Letters to a square in a grid that is pleasant to solve.
const COMFORTABLE_DENSITY: f64 = 0.6;
/// A smaller grid hides nothing.
const SMALLEST_CHOSEN_SIDE: usize = 7;

/// New letters for every open square of `outline`, hiding as many of the words as fit; [`survey`] says
/// which did. The letters already there play no part, and the same settings give the same grid.
pub(crate) fn regenerate(
    outline: &Grid,
    search: &WordSearch,
    spelling: &Spelling,
    limits: Limits<'_>,
) -> Result<Grid, Interrupted> {
    let effort =
        if Needs::of(search, spelling).are_hopeless_in(outline) { BRIEF_EFFORT } else { FULL_EFFORT };
    generate(outline, search, spelling, effort, limits)
}

fn generate(
    outline: &Grid,
    search: &WordSearch,
    spelling: &Spelling,
    effort: usize,
    limits: Limits<'_>,
) -> Result<Grid, Interrupted> {
    if open_count(outline) == 0 {
        return Ok(outline.clone());
    }
    let mut alphabet = Alphabet::new(spelling);
    let words = board::words_of(search, &mut alphabet);
    let filler = Filler::new(&words, &mut alphabet);
    let message = alphabet.add_word(&search.message);
    let board = Board::new(outline, search.wrap, &words, &alphabet);
    // A message that cannot fit should not cost the words their places as well.
    let message = if message.len() < board.open.len() { &message[..] } else { &[] };

    let mut packer = Packer::new(board, search.directions.iter().collect(), message.len(), search.seed);
    packer.pack(effort, limits)?;
    filler::write_message(&mut packer, message, limits)?;
    filler.fill(&mut packer.board, &mut packer.random, limits)?;

    let size = outline.size();
    Ok(Grid::from_fn(size, |at| match alphabet.text(packer.board.letters[size.index_of(at)]) {
        "" => outline[at].clone(),
        letter => Square::with_text(letter),
    }))
}

/// A size larger than `outline`'s at which [`regenerate`] hides everything, once [`resized`]. It has been tried.
pub(crate) fn size_that_fits(
    outline: &Grid,
    search: &WordSearch,
    spelling: &Spelling,
    limits: Limits<'_>,
) -> Result<Option<Size>, Interrupted> {
    let size = outline.size();
    let grown = |more: usize| {
        Size::new((size.cols() + more).min(Size::MAX_SIDE), (size.rows() + more).min(Size::MAX_SIDE)).ok()
    };
    let sizes = (1..=Size::MAX_SIDE - size.cols().min(size.rows())).filter_map(grown).collect();
    first_that_fits(
        sizes,
        TIGHT_DENSITY,
        |size| resized(outline, search.shape, size),
        search,
        spelling,
        limits,
    )
}

/// A square size at which `search.shape` hides everything with room to spare, or the nearest to it.
pub(crate) fn choose_size(
    search: &WordSearch,
    spelling: &Spelling,
    limits: Limits<'_>,
) -> Result<Size, Interrupted> {
    let needs = Needs::of(search, spelling);
    // A shape needs a middle column for its point.
    let suits_shape = |side: &usize| search.shape.figure == Figure::Rectangle || side % 2 == 1;
    let sides =
        (needs.longest.clamp(SMALLEST_CHOSEN_SIDE, Size::MAX_SIDE)..=Size::MAX_SIDE).filter(suits_shape);
    let sizes: Vec<Size> = sides.filter_map(|side| Size::new(side, side).ok()).collect();
    let outline = |size| shape::outline(search.shape, size);
    let nearest = sizes[first_roomy(&sizes, COMFORTABLE_DENSITY, outline, &needs)];
    Ok(first_that_fits(sizes, COMFORTABLE_DENSITY, outline, search, spelling, limits)?.unwrap_or(nearest))
}

/// Tries `sizes`, which rise, in ever longer strides from the first that is roomy enough.
fn first_that_fits(
    sizes: Vec<Size>,
    density: f64,
    outline: impl Fn(Size) -> Grid,
    search: &WordSearch,
    spelling: &Spelling,
    limits: Limits<'_>,
) -> Result<Option<Size>, Interrupted> {
    let needs = Needs::of(search, spelling);
    let too_short = sizes.partition_point(|size| size.cols().max(size.rows()) < needs.longest);
    let mut index = first_roomy(&sizes, density, &outline, &needs).max(too_short);
    for failures in 0.. {
        let Some(&size) = sizes.get(index) else { break };
        let outline = outline(size);
        if !needs.are_hopeless_in(&outline)
            && survey(&generate(&outline, search, spelling, BRIEF_EFFORT, limits)?, search, spelling)
                .is_sound()
        {
            return Ok(Some(size));
        }
        // The stride doubles with every second failure.
        index += 1 << (failures / 2);
    }
    Ok(None)
}

/// The index of the first size with at most `density` letters to a square, or else of the last.
fn first_roomy(sizes: &[Size], density: f64, outline: impl Fn(Size) -> Grid, needs: &Needs) -> usize {
    let needed = (needs.letters as f64 / density) as usize + needs.message;
    // From the small end, because a large outline is slow to draw.
    let is_roomy = |&size: &Size| size.area() >= needed && open_count(&outline(size)) >= needed;
    sizes.iter().position(is_roomy).unwrap_or(sizes.len().saturating_sub(1))
}

/// The room that a word search needs, in squares.
struct Needs {
    /// For all the words, if none crossed another.
    letters: usize,
    longest: usize,
    message: usize,
}

impl Needs {
    fn of(search: &WordSearch, spelling: &Spelling) -> Self {
        let lengths: Vec<usize> = search.words.iter().map(|word| spelling.squares(word).len()).collect();
        Self {
            letters: lengths.iter().sum(),
            longest: lengths.iter().copied().max().unwrap_or(0),
            message: spelling.squares(&search.message).len(),
        }
    }

    fn are_hopeless_in(&self, outline: &Grid) -> bool {
        self.letters as f64 > HOPELESS_DENSITY * open_count(outline) as f64
    }
}

fn open_count(outline: &Grid) -> usize {
    outline.squares().filter(|(_, square)| square.is_open()).count()
}
