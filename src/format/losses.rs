//! What a written file lacks. It is found by reading the file back, so no writer can overlook anything.

use std::collections::HashSet;

use strum::VariantArray;

use super::export::{Export, main_fields};
use super::feature::{Fate, Feature};
use super::{Format, FormatError, draft};
use crate::puzzle::{Clue, Labeling, Numbering, Position, Puzzle, Span, Square, Symmetry, markup};

/// How many places a message lists.
const PLACES_NAMED: usize = 3;

/// One line for each feature of the puzzle that is missing from the file that was `read_back`.
pub(super) fn of(export: &Export, read_back: &Puzzle) -> Result<Vec<String>, FormatError> {
    let format = export.format;
    if *read_back == export.puzzle && !export.is_renumbered {
        return Ok(Vec::new());
    }
    let copy = Export::new(read_back, format)?;
    let mut losses = Vec::new();
    let mut working_aids = Vec::new();
    for &feature in Feature::VARIANTS {
        let kept: HashSet<Fact> = facts(feature, &copy.puzzle, &copy.labeling).into_iter().collect();
        let mut lost = facts(feature, &export.puzzle, &export.labeling);
        lost.retain(|fact| !kept.contains(fact));
        if feature == Feature::SimpleNumbers && export.is_renumbered {
            lost.push(Fact::named("some numbers change", ""));
        }
        if lost.is_empty() {
            continue;
        }
        if feature.is_working_aid() {
            working_aids.push(feature.name());
        } else {
            losses.push(message(format, feature, &lost, &export.labeling));
        }
    }
    if !working_aids.is_empty() {
        losses.push(format!("{format} cannot hold {}", working_aids.join("; ")));
    }
    if losses.is_empty() && canonical(&copy.puzzle) != canonical(&export.puzzle) {
        losses.push(format!("{format} does not give this puzzle back exactly, so keep it as .txt too"));
    }
    Ok(losses)
}

/// `puzzle` without the differences that mean nothing: the rule's name, and how its markup is spelt.
pub(super) fn canonical(puzzle: &Puzzle) -> Puzzle {
    let mut puzzle = puzzle.clone();
    puzzle.set_numbering(Numbering::Standard);
    puzzle.edit_clues(|clues| {
        for clue in clues.placed.values_mut() {
            for text in [&mut clue.text, &mut clue.annotation] {
                // Respelling would turn a number that was marked as literal into a reference.
                if !text.contains("{\\") || !text.contains(|c: char| c.is_ascii_digit()) {
                    *text = markup::compose_parts(&markup::parts(text));
                }
            }
        }
    });
    puzzle
}

fn message(format: Format, feature: Feature, lost: &[Fact], labeling: &Labeling) -> String {
    let describe = |fact: &Fact| match &fact.place {
        Place::Square(position) => position.to_string(),
        Place::Entry(span) => labeling.entry(*span).map(ToString::to_string).unwrap_or_default(),
        Place::Named(name) => draft::excerpt(name),
    };
    let mut places = lost.iter().take(PLACES_NAMED).map(describe).collect::<Vec<_>>().join("; ");
    if lost.len() > PLACES_NAMED {
        places += &format!("; and {} more", lost.len() - PLACES_NAMED);
    }
    let name = feature.name();
    match feature.fate_in(format) {
        Fate::Kept => format!("{format} cannot hold {name} exactly ({places})"),
        Fate::Becomes(stand_in) => {
            format!("{format} cannot hold {name}, and gets {stand_in} instead ({places})")
        }
        Fate::Dropped | Fate::Refused => format!("{format} cannot hold {name} ({places})"),
    }
}

/// One occurrence of a feature. A copy has it if it has an equal one.
#[derive(PartialEq, Eq, Hash)]
struct Fact {
    place: Place,
    value: String,
}

#[derive(PartialEq, Eq, Hash)]
enum Place {
    Square(Position),
    Entry(Span),
    Named(String),
}

impl Fact {
    fn named(name: &str, value: &str) -> Self {
        Self { place: Place::Named(name.to_owned()), value: value.to_owned() }
    }
}

fn facts(feature: Feature, puzzle: &Puzzle, labeling: &Labeling) -> Vec<Fact> {
    let grid = puzzle.grid();
    let details = puzzle.details();
    let squares = |has: fn(&Square) -> bool, value: fn(&Square) -> &str| -> Vec<Fact> {
        let found = grid.squares().filter(|(_, square)| has(square));
        found.map(|(at, square)| Fact { place: Place::Square(at), value: value(square).to_owned() }).collect()
    };
    let clues = |value: &dyn Fn(Span, &Clue) -> Option<String>| -> Vec<Fact> {
        let attached = puzzle.clues().placed.iter().filter(|(span, _)| labeling.entry(**span).is_some());
        attached
            .filter_map(|(&span, clue)| Some(Fact { place: Place::Entry(span), value: value(span, clue)? }))
            .collect()
    };
    let fields = |fields: &[(&str, &String)]| -> Vec<Fact> {
        let filled = fields.iter().filter(|(_, value)| !value.is_empty());
        filled.map(|(name, value)| Fact::named(name, value)).collect()
    };
    let present = |is_present: bool| Vec::from_iter(is_present.then(|| Fact::named("", "")));
    match feature {
        Feature::Letters => squares(|square| !square.text().is_empty(), Square::text),
        Feature::Circles => squares(Square::is_circled, |_| ""),
        Feature::Shading => squares(Square::is_shaded, |_| ""),
        Feature::Voids => squares(Square::is_void, |_| ""),
        Feature::Locks => squares(Square::is_locked, |_| ""),
        Feature::ClueText => clues(&|_, clue| Some(markup::plain(&clue.full_text()))),
        Feature::Emphasis => clues(&|_, clue| emphasised(clue)),
        Feature::Enumerations => {
            clues(&|_, clue| (!clue.enumeration.is_empty()).then(|| clue.enumeration.clone()))
        }
        Feature::Links => clues(&|_, clue| (!clue.linked.is_empty()).then(|| format!("{:?}", clue.linked))),
        Feature::Annotations => clues(&|_, clue| {
            (!clue.annotation.is_empty()).then(|| format!("{:?}", markup::parse(&clue.annotation)))
        }),
        Feature::Definitions => clues(&|_, clue| defined(clue)),
        Feature::ClueMarks => clues(&|span, clue| {
            (clue.is_stale(span, grid) || clue.is_draft || clue.is_flagged).then(String::new)
        }),
        Feature::Targets => clues(&|span, clue| {
            (clue.targets != puzzle.clues().targets_today(Some(span), clue, labeling)).then(String::new)
        }),
        Feature::Language => present(puzzle.language.is_some()),
        Feature::Preferred => present(!puzzle.preferred().is_empty()),
        Feature::SourceList => present(puzzle.source_list().is_some()),
        Feature::Versions => present(!puzzle.versions().is_empty()),
        Feature::DetachedClues => {
            puzzle.clues().detached(labeling).map(|(_, clue)| Fact::named(&clue.plain(), "")).collect()
        }
        Feature::Details => fields(&main_fields(details)),
        Feature::Contact => fields(&[(&details.contact, &details.contact)]),
        Feature::OtherFields => details.extra.iter().map(|(key, value)| Fact::named(key, value)).collect(),
        Feature::Rules => present(puzzle.rules.is_some()),
        Feature::Banned => present(!puzzle.banned.is_empty()),
        Feature::Symmetry => present(puzzle.symmetry() != Symmetry::of(grid)),
        // These are kept or refused, or the export has already dealt with them.
        Feature::Bars | Feature::EmptySquares | Feature::SimpleNumbers => Vec::new(),
    }
}

/// The styled runs of `clue`, if it has any.
fn emphasised(clue: &Clue) -> Option<String> {
    let mut runs = markup::parse(&clue.text);
    runs.retain(|run| run.emphasis != markup::Emphasis::default());
    (!runs.is_empty()).then(|| format!("{runs:?}"))
}

/// The words of each definition that `clue` marks, if it marks any.
fn defined(clue: &Clue) -> Option<String> {
    let mut parts = markup::parts(&clue.text);
    parts.retain(|part| part.is_definition);
    (!parts.is_empty()).then(|| format!("{parts:?}"))
}
