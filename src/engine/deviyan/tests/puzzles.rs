use std::num::NonZeroUsize;
use std::time::Duration;

use crate::engine::deviyan::proof::Prover;
use crate::engine::deviyan::transpositions::Transpositions;
use crate::engine::{Engine, Level, Limits};
use crate::puzzles::{Bundled, puzzles, samples};
use crate::record::{AnyRecord, Record};
use crate::rules::deviyan::{COWS, Deviyan};
use crate::rules::{GameKind, Outcome, Side};

fn games(bundle: &[Bundled]) -> impl Iterator<Item = (&str, Record<Deviyan>)> {
    let open =
        |bundled: &Bundled| AnyRecord::from_bytes(bundled.text.as_bytes()).expect(bundled.name);
    bundle.iter().filter_map(move |bundled| Some((bundled.name, open(bundled).of().cloned()?)))
}

#[test]
fn each_move_of_a_solution_is_the_only_one_that_wins_so_soon() {
    let mut solvers = Vec::new();
    for (name, record) in games(puzzles(GameKind::Deviyan)) {
        let table = Transpositions::for_nodes(200_000);
        let mut prover = Prover::new(*record.game(), &table, &Limits::default());
        prover.allow(u64::MAX);
        let line: Vec<_> = record.main_line().filter_map(|node| record.move_into(node)).collect();
        let mut state = record.state(record.root());
        let solver = state.mover();
        for (played, &mv) in line.iter().enumerate() {
            let moves = (line.len() - played).div_ceil(2) as i32;
            if state.mover() == solver {
                assert_eq!(prover.winning_moves(state.position(), moves), Some(vec![mv]), "{name}");
                assert_eq!(
                    prover.winning_moves(state.position(), moves - 1),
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
    for (name, record) in games(&puzzles(GameKind::Deviyan)[..12]) {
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
    let (_, record) = games(samples()).next().unwrap();
    assert_eq!(record.outcome(record.main_line().last().unwrap()), Some(Outcome::Win(COWS)));
}
