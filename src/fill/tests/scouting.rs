//! The beam search for hard grids, and its forecast.

use super::*;

#[test]
fn a_scout_alone_finds_a_lawful_fill_wherever_there_is_one() {
    let mut scouted = 0;
    for (seed, case, fills) in cases() {
        let task = task::Task::new(&case.puzzle, &case.lexicon, case.rules, None);
        let problem = problem::Problem::whole(&task, case.rules.floor());
        let Ok(root) = state::State::settled(&problem, Limits::NONE) else { continue };
        if explain::placed_twice(&task).is_some() {
            continue;
        }
        let is_settled = AtomicBool::new(false);
        let mut scout = scout::Scout::new(search::Search::restarting(root, seed), &is_settled);
        let found = (0..100).find_map(|_| scout.advance().unwrap());
        assert_eq!(found.is_some(), !fills.is_empty(), "seed {seed}");
        if let Some(ids) = found {
            assert!(case.check(&problem.to_fill(&ids).grid).is_some(), "seed {seed}");
            scouted += 1;
        }
    }
    assert!(scouted > 30, "{scouted}");
}

#[test]
fn a_forecast_is_close_to_the_count_where_entries_make_no_ring() {
    let lexicon = random_lexicon(4, 120, &[3, 4, 5], 'H');
    let rules = Rules { max_shared: 0, ..Rules::default() };
    let puzzle = puzzle("...../.###./.###./####.");
    let task = task::Task::new(&puzzle, &lexicon, rules, None);
    let problem = problem::Problem::whole(&task, 50);
    let root = state::State::settled(&problem, Limits::NONE).unwrap();
    let fills = found_by_plain_search(&puzzle, &lexicon, rules).len() as f32;
    let forecast = forecast::Forecast::new(&root).log_fills(&root).exp();
    assert!((forecast / fills - 1.0).abs() < 0.02, "{forecast} for {fills}");
}
