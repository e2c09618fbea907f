//! The levels under each preset, and how much of each the engine solves.

use std::time::Duration;

use pasu::engine::{Engine, Level, Limits};
use pasu::lab::measure::{peak_memory, play_match};
use pasu::lab::pallankuli::{PRESETS, claims, successors};
use pasu::rules::{Game, Pallankuli, State};

use crate::strength::{OPENING_MOVES, at};
use crate::timed;

fn one_round(game: Pallankuli) -> State<Pallankuli> {
    State::new(game.with_rule("rounds", "1").expect("a known rule"))
}

/// The first move of a game is its hardest.
pub fn first_moves() {
    for (name, game) in PRESETS {
        let (state, limits) = (one_round(game), Limits::default());
        let (_, time) = timed(|| Pallankuli::choose(&state, Level::STRONGEST, 1, &limits));
        println!("{name}: level 6 opens in {time:.0?}; peak memory so far {}", peak_memory());
    }
}

pub fn values() {
    for (name, game) in PRESETS {
        let limits = Limits::default().within(Duration::from_secs(60));
        let ranked = Pallankuli::analyze(&one_round(game), &limits);
        let values = ranked.iter().map(|candidate| {
            format!(
                "{} {}{}",
                candidate.mv,
                if candidate.exact { "" } else { "~" },
                candidate.value
            )
        });
        println!("{name}: {}; {:?}", values.collect::<Vec<_>>().join(", "), ranked[0].forced);
    }
}

/// Level 6 takes too long for so many games: `pasu-cli match` measures it.
pub fn ladder() {
    let [two, four] = [2, 4].map(|number| Level::new(number).expect("a level"));
    // It claims a Kasi whenever it can, and otherwise takes the most.
    let greedy = |state: &State<Pallankuli>, _| {
        let (moves, side) = (successors(state.game(), state.position()), state.mover());
        moves.max_by_key(|(_, next)| (claims(next, side), next.reserve(side))).map(|(hole, _)| hole)
    };
    for (name, game) in PRESETS {
        let start = || one_round(game);
        let [score, ..] = play_match(start(), 400, OPENING_MOVES, at(four), at(two));
        println!("{name}, 4 against 2: {score}");
        let [score, ..] = play_match(start(), 400, OPENING_MOVES, at(four), greedy);
        println!("{name}, 4 against greed: {score}");
    }
}
