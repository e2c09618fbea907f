use std::collections::HashSet;

use super::*;
use crate::engine::review::review;
use crate::engine::{Engine, Limits, Severity};
use crate::record::{AnyRecord, Mark, Record, with_record};
use crate::rules::{Outcome, Pallankuli};

fn open(bundled: &Bundled) -> AnyRecord {
    AnyRecord::from_bytes(bundled.text.as_bytes()).expect(bundled.name)
}

fn pallankuli_games(bundle: &[Bundled]) -> impl Iterator<Item = (&str, Record<Pallankuli>)> {
    bundle.iter().filter_map(|bundled| Some((bundled.name, open(bundled).of().cloned()?)))
}

#[test]
fn puzzles_are_distinct_and_go_from_easy_to_hard() {
    for kind in GameKind::ALL {
        let records: Vec<_> = puzzles(kind).iter().map(open).collect();
        assert!(records.iter().all(|record| record.kind() == kind));
        let puzzle = |any: &AnyRecord| with_record!(any, record => record.info().puzzle.unwrap());
        assert!(records.iter().map(puzzle).is_sorted_by_key(|puzzle| (puzzle.goal, puzzle.grade)));
        assert!(records.iter().map(puzzle).all(|puzzle| (1..=3).contains(&puzzle.grade)));
        let start = |any: &AnyRecord| with_record!(any, record => record.position(record.root()).to_string());
        assert_eq!(records.iter().map(start).collect::<HashSet<_>>().len(), records.len());
    }
}

#[test]
fn each_move_of_a_pallankuli_solution_is_the_only_one_that_wins() {
    assert!(puzzles(GameKind::Pallankuli).len() >= 30);
    for (name, record) in pallankuli_games(puzzles(GameKind::Pallankuli)) {
        let mut state = record.state(record.root());
        let solver = state.mover();
        for mv in record.main_line().filter_map(|node| record.move_into(node)) {
            let ranked = Pallankuli::analyze(&state, &Limits::default());
            assert!(
                ranked.iter().all(|candidate| candidate.exact && candidate.forced.is_some()),
                "{name}"
            );
            let winning =
                ranked.iter().filter(|candidate| candidate.forced == Some(Outcome::Win(solver)));
            if state.mover() == solver {
                assert!(winning.map(|candidate| candidate.mv).eq([mv]), "{name}: {mv}");
            } else {
                assert!(
                    ranked.iter().any(|reply| reply.mv == mv && reply.value == ranked[0].value),
                    "{name}: {mv}"
                );
            }
            state.play(mv).unwrap();
        }
        assert!(state.position().reserve(solver) > 42, "{name}");
    }
}

#[test]
fn the_marks_in_the_pallankuli_sample_agree_with_the_solver() {
    let (_, record) = pallankuli_games(samples()).next().unwrap();
    for node in record.nodes() {
        let Some((parent, mv)) = record.parent(node).zip(record.move_into(node)) else { continue };
        let verdict = review(record.state(parent), &[mv], &Limits::default(), || {}).remove(0);
        let agrees = match verdict.loss.severity {
            Severity::None => matches!(record.mark(node), None | Some(Mark::Good)),
            Severity::Slip => record.mark(node).is_none(),
            Severity::Mistake => record.mark(node) == Some(Mark::Mistake),
            Severity::Blunder => record.mark(node) == Some(Mark::Blunder),
        };
        assert!(agrees, "move {}: {}", record.move_number(node), verdict.loss.text);
    }
}
