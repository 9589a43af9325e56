use std::sync::atomic::AtomicBool;
use std::time::Instant;

use fastrand::Rng;

use strum::VariantArray;

use super::candidate::errors;
use super::ease::Ease;
use super::frame::Frame;
use super::joints::{Joints, joints};
use super::*;
use crate::fill::Related;
use crate::puzzle::check::{Catalog, Profile};
use crate::puzzle::{Clue, Direction, Grid, Numbering, Position, Puzzle, Square, Symmetry, Term};
use crate::words::{Spelling, related};

const ONE: Options =
    Options { min_score: None, related: Related::Avoid, seed: 0, threads: 1, wanted: 1, is_tireless: false };

fn profile(name: &str) -> Profile {
    Catalog::default().get(name).unwrap()
}

fn request(size: &str, rules: &str, theme: &[&str]) -> Request {
    let theme = theme.iter().map(|&answer| answer.to_owned()).collect();
    Request { size: size.parse().unwrap(), theme, profile: profile(rules), ..Request::default() }
}

fn designed(request: &Request, options: &Options) -> Vec<Candidate> {
    design(request, &Lexicon::builtin(), options, Limits::default(), &mut |_| {}).unwrap()
}

fn puzzle(picture: &str) -> Puzzle {
    Puzzle::new(Grid::sketch(picture), Numbering::Standard)
}

fn answers(puzzle: &Puzzle) -> Vec<String> {
    puzzle.label().all_entries().filter_map(|entry| entry.answer(puzzle.grid())).collect()
}

#[track_caller]
fn assert_finished(puzzle: &Puzzle, profile: &Profile) {
    assert_eq!(errors(puzzle, profile), [], "{}", puzzle.grid().to_sketch());
    assert!(puzzle.grid().squares().all(|(_, square)| !square.is_unfilled()));
}

#[test]
fn a_request_that_cannot_work_says_what_would() {
    let refusal =
        |size, rules, theme| request(size, rules, theme).validate(&Spelling::default()).unwrap_err();
    for (message, parts) in [
        (
            refusal("15", "nyt", &["paper tiger"]),
            &["PAPERTIGER (10)", "a partner of 10 letters", "16 columns"][..],
        ),
        (refusal("15", "nyt", &["paper clip", "hockey stick"]), &["(11) and PAPERCLIP (9)", "left-right"]),
        (refusal("15x14", "nyt", &["paper clip"]), &["15 rows"]),
        (refusal("15", "free", &["paper tiger", "jazz band"]), &["partners of 10 and 8", "no symmetry"]),
        (refusal("9", "nyt", &["paper tiger"]), &["10 letters", "9 columns"]),
        (refusal("15", "nyt", &["ox", "ax"]), &["OX has 2 letters", "3 or more"]),
        (refusal("15", "nyt", &["Ice-cap", "ICE CAP"]), &["ICECAP is given twice"]),
        (refusal("15", "nyt", &["?!"]), &["no letters"]),
        (refusal("15", "nyt", &["sweet[heart"]), &["brackets", "sweet[heart]"]),
        (refusal("15", "nyt", &["o[ne]"]), &["ONE has 2 squares"]),
        (refusal("2", "nyt", &[]), &["too small"]),
        (refusal("255", "nyt", &[]), &["too large"]),
    ] {
        assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    }
    let sparse = Request { most_words: Some(20), ..request("15", "nyt", &[]) };
    assert!(sparse.validate(&Spelling::default()).unwrap_err().contains("at least 30 words"));
    let mirrored = Request { symmetry: Some(Symmetry::UpDown), ..request("15", "nyt", &[]) };
    assert!(mirrored.validate(&Spelling::default()).unwrap_err().contains("rotational or left-right"));
}

#[test]
fn every_symmetry_places_each_answer_as_an_entry() {
    let mut random = Rng::with_seed(1);
    for (symmetry, rules) in Symmetry::VARIANTS
        .iter()
        .copied()
        .map(|symmetry| (symmetry, "free"))
        .chain([(Symmetry::Rotational, "british")])
    {
        let request = Request {
            symmetry: Some(symmetry),
            included: vec!["jazz band".to_owned()],
            ..request("15", rules, &["paper tiger", "rock garden"])
        };
        let taste = Taste::new(request.size, &request.profile, Focus::Theme(10));
        let theme = request.theme(&Spelling::default()).unwrap();
        for _ in 0..10 {
            let (frame, _) = placing::place(&theme, &request.profile, &taste, &mut random).unwrap();
            let placed = frame.puzzle_with(&frame.first_pattern().0);
            let mut found = answers(&placed);
            found.sort();
            assert_eq!(found, ["JAZZBAND", "PAPERTIGER", "ROCKGARDEN"], "{symmetry}");
            assert!(symmetry.holds_in(placed.grid()), "{symmetry}");
        }
    }
}

#[test]
fn a_themeless_keeps_room_for_a_stack_around_its_answer() {
    let request = Request { included: vec!["paper tiger".to_owned()], ..request("15", "nyt", &[]) };
    let theme = request.theme(&Spelling::default()).unwrap();
    let taste = Taste::new(request.size, &request.profile, theme.focus());
    let mut random = Rng::with_seed(3);
    let draws = (0..30).map(|_| placing::place(&theme, &request.profile, &taste, &mut random).unwrap().0);
    let has_stack = |frame: &Frame| {
        let placed = frame.puzzle_with(&frame.first_pattern().0);
        assert!(Symmetry::Rotational.holds_in(placed.grid()));
        let labeling = placed.label();
        let top = [0, 1, 2].map(|row| labeling.entry_at(Position::new(row, 0), Direction::Across));
        top.iter().all(|entry| entry.is_some_and(|entry| entry.length() == 10))
            && top.iter().flatten().any(|entry| entry.answer(placed.grid()).is_some())
    };
    assert!(draws.filter(has_stack).count() >= 10);
}

#[test]
fn a_crossing_that_no_letter_suits_is_dead() {
    let lexicon = Lexicon::parse("cat\ndog\ncob");
    let dead = |picture| {
        let frame = Frame::new(puzzle(picture), &Profile::default());
        let mut ease = Ease::new(&lexicon, 1);
        let texts = ease.texts_of(frame.puzzle.grid());
        let mut runs = Vec::new();
        frame.find_runs(&frame.walls, &mut runs);
        ease.outlook(&frame, &frame.walls, &texts, &runs).dead
    };
    assert_eq!([".A./.##/B##", ".A./.##/G##", ".Z./.##/B##"].map(dead), [0, 1, 1]);
}

#[test]
fn a_rebus_is_crossed_by_a_word_that_has_it() {
    let request = request("5", "american", &["s[tar]ing"]);
    let found = &designed(&request, &ONE)[0].puzzle;
    assert_finished(found, &request.profile);
    let crossing: Vec<String> = answers(found).into_iter().filter(|answer| answer.contains("TAR")).collect();
    assert!(crossing.len() >= 2 && crossing.contains(&"STARING".to_owned()), "{crossing:?}");
    assert!(crossing.iter().all(|answer| Lexicon::builtin().score(answer).is_some()));
}

#[test]
fn an_included_answer_needs_no_partner_and_words_are_limited() {
    let request =
        Request { included: vec!["quiz".to_owned()], most_words: Some(18), ..request("7", "american", &[]) };
    let found = &designed(&request, &Options { related: Related::Ban, ..ONE })[0];
    assert_finished(&found.puzzle, &request.profile);
    assert!(found.words <= 18 && answers(&found.unfilled) == ["QUIZ"]);
    assert_eq!(related::pairs(found.puzzle.grid(), &found.puzzle.label(), &Lexicon::builtin()), []);
}

#[test]
fn preferred_words_go_in_with_their_clues_and_each_grid_is_better() {
    let term = |word: &str| Term { word: word.to_owned(), clue: format!("Not quite {word}") };
    let preferred = ["Tarn", "Oslor", "far too long to fit"].map(term).to_vec();
    let request = Request { preferred, ..request("5", "american", &[]) };
    let found = designed(&request, &ONE);
    assert!(found.is_sorted_by(|better, worse| better.merit > worse.merit));
    let best = &found[0].puzzle;
    assert_finished(best, &request.profile);
    assert!(found[0].preferred.contains(&"OSLOR".to_owned()), "{}", best.grid().to_sketch());
    for entry in best.label().all_entries() {
        let answer = entry.answer(best.grid()).unwrap();
        match best.clue(entry) {
            Some(clue) => assert_eq!(clue.to_uppercase(), format!("NOT QUITE {answer}")),
            None => assert!(
                !found[0].preferred.contains(&answer) && Lexicon::builtin().score(&answer) >= Some(40)
            ),
        }
    }
}

#[test]
fn adding_and_removing_blocks_leaves_no_short_entry() {
    let frame =
        Frame::new(Puzzle::new(Grid::new("11x9".parse().unwrap()), Numbering::Standard), &Profile::default());
    let (mut pattern, mut random, mut runs, mut changes) =
        (frame.walls.clone(), Rng::with_seed(2), Vec::new(), 0);
    for _ in 0..500 {
        let (mut trial, square) = (pattern.clone(), random.usize(..pattern.len()));
        if if trial[square] {
            frame.remove(&mut trial, square, &mut random)
        } else {
            frame.add(&mut trial, square)
        } {
            frame.find_runs(&trial, &mut runs);
            assert!(runs.iter().all(|run| run.length >= 3));
            assert!(trial.iter().eq(trial.iter().rev()));
            (pattern, changes) = (trial, changes + 1);
        }
    }
    assert!(changes > 400);
}

#[test]
fn a_corner_that_hangs_by_one_square_is_noticed() {
    let of = |picture| {
        let frame = Frame::new(puzzle(picture), &Profile::default());
        joints(&frame, &frame.walls)
    };
    assert_eq!(of("...#.../......./......."), Joints::default());
    assert_eq!(of("...#.../...#.../......."), Joints { islands: 0, hinges: 3 });
    assert_eq!(of("...#.../...#.../...#...").islands, 1);
}

#[test]
fn candidates_differ_and_do_not_depend_on_the_threads() {
    let (request, options) = (request("7", "american", &["Zz Top"]), Options { wanted: 2, ..ONE });
    let mut reported = Vec::new();
    let mut on_candidate = |found: &Candidate| reported.push(found.clone());
    let found =
        design(&request, &Lexicon::builtin(), &options, Limits::default(), &mut on_candidate).unwrap();
    assert!(found.len() == 2 && found[0].puzzle != found[1].puzzle);
    assert!(reported.len() == 2 && reported.iter().all(|candidate| found.contains(candidate)));
    assert_eq!(designed(&request, &Options { threads: 3, ..options }), found);
    for candidate in found {
        assert_finished(&candidate.puzzle, &request.profile);
        assert_eq!(answers(&candidate.unfilled), ["ZZTOP"]);
        assert!(candidate.puzzle.grid().squares().filter(|(_, square)| square.is_locked()).count() == 5);
    }
}

#[test]
fn limits_and_a_hopeless_list_end_the_search() {
    let run = |lexicon: &Lexicon, limits| {
        design(&request("3", "american", &[]), lexicon, &ONE, limits, &mut |_| {})
    };
    let (lexicon, stop) = (Lexicon::parse("cat\ndog\nemu"), AtomicBool::new(true));
    assert_eq!(run(&lexicon, Limits { stop: Some(&stop), deadline: None }), Err(Failure::Cancelled));
    assert_eq!(run(&lexicon, Limits { stop: None, deadline: Some(Instant::now()) }), Err(Failure::OutOfTime));
    assert!(matches!(run(&Lexicon::parse("horse"), Limits::default()), Err(Failure::Refused(_))));
}

#[test]
fn completing_keeps_what_is_there() {
    let mut half = puzzle("_....../......./OTTERS./......./......./......./#....._");
    half.set_symmetry(Symmetry::Rotational);
    half.edit_grid(|grid| {
        grid[Position::new(0, 1)].set_circled(true);
    });
    let clued = *half.label().entry_at(Position::new(0, 3), Direction::Down).unwrap();
    half.edit_clues(|clues| clues.set(clued.span(), Clue::new("Still to be found")));
    let rules = profile("free");
    let found = complete(&half, &rules, &Lexicon::builtin(), &ONE, Limits::default(), &mut |_| {}).unwrap();
    let (whole, grid) = (&found[0].puzzle, found[0].puzzle.grid());
    assert_finished(whole, &rules);
    assert!(Symmetry::Rotational.holds_in(grid) && grid[Position::new(0, 6)].is_black());
    assert!(grid[Position::new(0, 0)].is_void() && grid[Position::new(0, 1)].is_circled());
    assert!(answers(whole).contains(&"OTTERS".to_owned()));
    assert_eq!(whole.clue(whole.label().entry(clued.span()).unwrap()).as_deref(), Some("Still to be found"));
}

#[test]
fn completing_keeps_bars_and_refuses_what_blocks_cannot_mend() {
    let run = |half: &Puzzle| {
        complete(half, &Profile::default(), &Lexicon::builtin(), &ONE, Limits::default(), &mut |_| {})
    };
    let mut barred = puzzle("....../....../....../......");
    barred.edit_grid(|grid| {
        [0, 3].into_iter().for_each(|row| grid.set_bar(Position::new(row, 2), Direction::Across, true))
    });
    assert!(run(&barred).unwrap()[0].puzzle.grid().bars().eq(barred.grid().bars()));
    let mut clashing = puzzle("#..../...../...../...../....S");
    clashing.set_symmetry(Symmetry::Rotational);
    assert!(matches!(run(&clashing), Err(Failure::Refused(why)) if why.contains("row 5, column 5")));
}

#[test]
fn each_repair_fills_and_leaves_locked_letters_alone() {
    let (lexicon, rules) = (Lexicon::builtin(), Profile::default());
    let run = |stuck: &Puzzle| {
        repairs(stuck, &rules, &lexicon, &Options { wanted: 3, ..ONE }, Limits::default(), &mut |_| {})
    };
    let mut stuck = puzzle(".ZOOS/...../...../...../.....");
    stuck.set_symmetry(Symmetry::LeftRight);
    assert_eq!(run(&stuck).unwrap()[0].description, "Clear 1-Across, ?ZOOS");
    stuck.set_symmetry(Symmetry::Rotational);
    stuck.edit_grid(|grid| (1..5).for_each(|col| grid[Position::new(0, col)].set_locked(true)));
    let found = run(&stuck).unwrap();
    assert!(found.iter().any(|repair| repair.squares == [Position::new(0, 0), Position::new(4, 4)]));
    assert_eq!(found[0].puzzle.grid()[Position::new(0, 0)], Square::BLACK);
    for repair in found {
        assert!(repair.fill.suits(repair.puzzle.grid()) && answers(&repair.puzzle) == ["ZOOS"]);
        assert_finished(&Puzzle::new(repair.fill.grid, Numbering::Standard), &rules);
    }
    let twice_stuck = run(&puzzle("9999/..../..../8888")).unwrap();
    assert_eq!(
        (twice_stuck[0].description.as_str(), twice_stuck[0].squares.len()),
        ("Clear every unlocked letter", 8)
    );
    assert!(matches!(run(&puzzle(".../.../...")), Err(Failure::Refused(why)) if why.contains("no repair")));
}

#[test]
fn a_half_built_grid_gets_its_blocks_and_keeps_its_theme() {
    let mut half = puzzle("......./......./......./QUIZZED/......./......./.......");
    half.set_symmetry(Symmetry::Rotational);
    let found =
        repairs(&half, &Profile::default(), &Lexicon::builtin(), &ONE, Limits::default(), &mut |_| {})
            .unwrap();
    assert!(found[0].description.starts_with("Complete the black squares"), "{}", found[0].description);
    assert!(answers(&found[0].puzzle) == ["QUIZZED"] && found[0].fill.suits(found[0].puzzle.grid()));
}

#[test]
fn a_theme_is_cleared_only_when_nothing_else_helps() {
    // Either of the answers could go, and the filler could put another in its place.
    let lexicon = Lexicon::parse("elephant\nantelope\nend\nape\ndog\neel");
    let rules = profile("free");
    let options = Options { wanted: 9, ..ONE };
    let stuck = puzzle("ELEPHANT/.#######/EEL#####");
    let found = repairs(&stuck, &rules, &lexicon, &options, Limits::default(), &mut |_| {}).unwrap();
    assert!(found.iter().all(|repair| answers(&repair.puzzle).contains(&"ELEPHANT".to_owned())));
}
