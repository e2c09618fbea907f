//! The lower levels under each preset.

use pasu::engine::Level;
use pasu::lab::measure::play_match;
use pasu::lab::pallankuli::{PRESETS, claims, successors};
use pasu::rules::{Game, Pallankuli, State};

use crate::strength::{OPENING_MOVES, at};

/// Level 6 takes too long for so many games: `pasu-cli match` measures it.
pub fn ladder() {
    let [two, four] = [2, 4].map(|number| Level::new(number).expect("a level"));
    // It claims a Kasi whenever it can, and otherwise takes the most.
    let greedy = |state: &State<Pallankuli>, _| {
        let (moves, side) = (successors(state.game(), state.position()), state.mover());
        moves.max_by_key(|(_, next)| (claims(next, side), next.reserve(side))).map(|(hole, _)| hole)
    };
    for (name, game) in PRESETS {
        let start = || State::new(game.with_rule("rounds", "1").expect("a known rule"));
        let [score, ..] = play_match(start(), 400, OPENING_MOVES, at(four), at(two));
        println!("{name}, 4 against 2: {score}");
        let [score, ..] = play_match(start(), 400, OPENING_MOVES, at(four), greedy);
        println!("{name}, 4 against greed: {score}");
    }
}
