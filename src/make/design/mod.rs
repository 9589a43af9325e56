//! Designing a grid: theme answers, black squares around them, and a fill. `docs/designing-grids.md` has the method.
//!
//! Nothing here prints. Work is counted in steps, so results depend only on the arguments, unless
//! [`Limits`] cut the work short or several threads share a search for preferred words.

mod anneal;
mod attempts;
mod candidate;
mod completing;
mod designer;
mod ease;
mod features;
mod frame;
mod joints;
mod judge;
mod opening;
mod placing;
mod preferring;
mod repair;
mod request;
mod stacks;
mod taste;
#[cfg(test)]
mod tests;

pub(crate) use candidate::{Candidate, Failure, Options};
pub(crate) use completing::complete;
pub(crate) use repair::{Repair, repairs};
pub(crate) use request::Request;

use crate::limits::Limits;
use crate::words::Lexicon;
use designer::{Designer, MOST_ATTEMPTS};
use preferring::Rounds;
use taste::{Focus, Taste};

/// Makes grids for `request`, with its answers locked. `on_candidate` is called on this thread with each as it
/// is found. They are then returned, at least one and the best first. `lexicon` should prefer no words.
pub(crate) fn design(
    request: &Request,
    lexicon: &Lexicon,
    options: &Options,
    limits: Limits<'_>,
    on_candidate: &mut dyn FnMut(&Candidate),
) -> Result<Vec<Candidate>, Failure> {
    let theme = request.theme(lexicon.spelling()).map_err(Failure::Refused)?;
    let profile = &request.profile;
    let words = request.placeable_words(lexicon);
    let focus = if words.is_empty() { theme.focus() } else { Focus::Preferred };
    let mut taste = Taste::new(request.size, profile, focus);
    if let Some(most) = request.most_words {
        taste = taste.with_most_words(most);
    }
    let start = |random: &mut fastrand::Rng| placing::place(&theme, profile, &taste, random);
    let designer = Designer { start: &start, taste, profile, lexicon, options };
    if words.is_empty() {
        return designer.run(MOST_ATTEMPTS, limits, on_candidate);
    }
    let preferring = lexicon.preferring(request.preferred.iter().map(|term| term.word.as_str()));
    Rounds::new(&Designer { lexicon: &preferring, ..designer }, lexicon, &words, &request.preferred)
        .run(limits, on_candidate)
}
