//! The solved openings.

use std::collections::HashSet;

use super::*;
use crate::engine::pallankuli::round::signed;
use crate::rules::Outcome;

const PRESETS: [Pallankuli; 3] = [Pallankuli::SMALL_KASI, Pallankuli::KASI, Pallankuli::OLINDA];

#[test]
fn the_first_move_is_exact_with_no_time_to_think() {
    let values =
        [Value::Lead { lead: 8, seeds: 40 }, Value::Lead { lead: 8, seeds: 76 }, Value::Seeds(31)];
    for (game, value) in PRESETS.into_iter().zip(values) {
        let state = State::new(Pallankuli { rounds: Some(1), ..game });
        let ranked = Pallankuli::analyze(&state, &Limits::default().within(Duration::ZERO));
        assert!(ranked.iter().all(|candidate| candidate.exact));
        let best = &ranked[0];
        assert_eq!((best.mv, best.value), (hole("S2"), value));
        assert_eq!(best.forced, Some(Outcome::Win(SOUTH)));
    }
}

#[test]
fn a_book_has_every_move_and_agrees_with_itself() {
    for game in PRESETS {
        let (mut waiting, mut seen) = (vec![State::new(game)], HashSet::new());
        while let Some(state) = waiting.pop() {
            let entries = book::entries(&state).unwrap();
            assert_eq!(entries.len(), state.moves().len());
            for entry in entries {
                let mut next = state.clone();
                next.play(entry.line[0]).unwrap();
                let Some(replies) = book::entries(&next) else { continue };
                let most = replies.iter().map(|reply| reply.figures[0]).max().unwrap();
                assert_eq!(signed(entry.figures[0], state.mover()), signed(most, next.mover()));
                if seen.insert(*next.position()) {
                    waiting.push(next);
                }
            }
        }
        assert!(seen.len() > 1000, "{}", seen.len());
    }
}

#[test]
fn a_book_serves_only_its_own_rules() {
    for game in [
        Pallankuli { cow_size: 4, ..Pallankuli::KASI },
        Pallankuli { seeds: 5, ..Pallankuli::OLINDA },
    ] {
        assert_eq!(book::entries(&State::new(game)), None);
    }
}
