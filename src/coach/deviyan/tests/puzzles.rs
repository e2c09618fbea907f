use std::num::NonZeroUsize;
use std::time::Duration;

use crate::coach::puzzles::{bundled, samples};
use crate::engine::deviyan::den::Den;
use crate::engine::deviyan::proof::Prover;
use crate::engine::deviyan::transpositions::Transpositions;
use crate::engine::{Engine, Level, Limits};
use crate::record::{Goal, Record};
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS};
use crate::rules::{GameKind, Outcome, Side};

fn puzzles_with(goal: Option<Goal>) -> Vec<(&'static str, Record<Deviyan>)> {
    let all = bundled(GameKind::Deviyan).iter();
    let all = all.map(|puzzle| (puzzle.name, puzzle.record.of::<Deviyan>().unwrap().clone()));
    all.filter(|(_, record)| record.info().puzzle.unwrap().goal == goal).collect()
}

#[test]
fn only_the_answer_reaches_the_den_or_avoids_the_loss() {
    for goal in [Goal::Defend, Goal::ReachDen, Goal::DenyDen] {
        assert!(puzzles_with(Some(goal)).len() >= 9);
        for (name, record) in puzzles_with(Some(goal)) {
            let table = Transpositions::for_nodes(200_000);
            let mut state = record.state(record.root());
            let next_cow_wins = Deviyan { kills: state.position().taken + 1, ..*record.game() };
            let mut prover = match goal {
                Goal::Defend => Prover::new(next_cow_wins, &table, &Limits::default()),
                _ => Prover::with_dens(*record.game(), &table, &Limits::default()),
            };
            prover.allow(u64::MAX);
            let solver = if goal == Goal::ReachDen { LEOPARDS } else { COWS };
            assert_eq!(state.mover(), solver, "{name}");
            for mv in record.main_line().filter_map(|node| record.move_into(node)) {
                let (position, plies) = (state.position(), Prover::PUZZLE_PLIES);
                let answers = match goal {
                    _ if state.mover() != solver => Some(vec![mv]),
                    Goal::ReachDen => prover.moves_that_win(position, plies - 1),
                    _ => prover.moves_that_survive(position, plies),
                };
                assert_eq!(answers, Some(vec![mv]), "{name}");
                state.play(mv).unwrap();
            }
            let in_den = Den::held(state.game(), state.position()).is_some();
            assert_eq!(in_den, goal == Goal::ReachDen, "{name}");
        }
    }
}

#[test]
fn best_moves_names_the_answer_to_each_puzzle_about_a_den() {
    for (name, record) in
        [Goal::ReachDen, Goal::DenyDen].into_iter().flat_map(|goal| puzzles_with(Some(goal)))
    {
        let ranked = Deviyan::analyze(&record.state(record.root()), &Limits::default());
        let answer = record.main_line().find_map(|node| record.move_into(node));
        assert_eq!(Some(ranked[0].mv), answer, "{name}");
    }
}

#[test]
fn leopards_make_for_a_den_from_level_4_on_and_not_below() {
    let puzzles = puzzles_with(Some(Goal::ReachDen));
    // Enough seeds for a level to be both sharp and slack.
    let tries: Vec<_> =
        puzzles.iter().flat_map(|(_, record)| [record; 6].into_iter().zip(0..)).collect();
    let mostly_finds_the_way = |number| {
        let solves = |(record, seed): &&(&Record<Deviyan>, u64)| {
            let (level, state) = (Level::new(number).unwrap(), record.state(record.root()));
            let answer = record.main_line().find_map(|node| record.move_into(node));
            Deviyan::choose(&state, level, *seed, &Limits::default()) == answer
        };
        3 * tries.iter().filter(solves).count() >= 2 * tries.len()
    };
    assert_eq!([1, 2, 3, 4, 5].map(mostly_finds_the_way), [false, false, false, true, true]);
}

#[test]
fn each_move_of_a_solution_is_the_only_one_that_wins_so_soon() {
    let mut solvers = Vec::new();
    for (name, record) in puzzles_with(None) {
        let table = Transpositions::for_nodes(200_000);
        let mut prover = Prover::new(*record.game(), &table, &Limits::default());
        prover.allow(u64::MAX);
        let line: Vec<_> = record.main_line().filter_map(|node| record.move_into(node)).collect();
        let mut state = record.state(record.root());
        let solver = state.mover();
        for (played, &mv) in line.iter().enumerate() {
            let moves = (line.len() - played).div_ceil(2) as i32;
            if state.mover() == solver {
                assert_eq!(
                    prover.moves_that_win(state.position(), 2 * moves - 1),
                    Some(vec![mv]),
                    "{name}"
                );
                assert_eq!(
                    prover.moves_that_win(state.position(), 2 * moves - 3),
                    Some(vec![]),
                    "{name}"
                );
            }
            state.play(mv).unwrap();
        }
        assert_eq!(state.outcome(), Some(Outcome::Win(solver)), "{name}");
        solvers.push(solver);
    }
    assert!(solvers.len() >= 30);
    assert!(Side::BOTH.iter().all(|side| solvers.contains(side)));
}

#[test]
fn a_search_on_several_threads_finds_each_short_win() {
    // Only a search with a deadline uses more than one thread. A proof ends it long before this
    // one.
    let limits = Limits::default()
        .within(Duration::from_secs(600))
        .on_threads(NonZeroUsize::new(3).unwrap());
    for (name, record) in puzzles_with(None).into_iter().take(12) {
        let answer = record.main_line().find_map(|node| record.move_into(node));
        assert_eq!(
            Deviyan::choose(&record.state(record.root()), Level::STRONGEST, 0, &limits),
            answer,
            "{name}"
        );
    }
}

#[test]
fn the_sample_game_ends_in_an_enclosure() {
    let record = samples().find_map(|sample| sample.of::<Deviyan>().cloned()).unwrap();
    assert_eq!(record.outcome(record.main_line().last().unwrap()), Some(Outcome::Win(COWS)));
}
