//! How well the Pallankuli engine plays.

use std::num::NonZeroUsize;
use std::time::Duration;

use minimax::Strategy;
use pasu::engine::{Engine, Level, Limits};
use pasu::lab::measure::play_match;
use pasu::lab::pallankuli::successors;
use pasu::rules::pallankuli::Hole;
use pasu::rules::{Pallankuli, State};

use crate::peer::{self, Turn};
use crate::rules;

type Game = State<Pallankuli>;

/// Each pair of games starts with one random move by each side.
pub const OPENING_MOVES: u32 = 2;

pub fn at(level: Level) -> impl FnMut(&Game, u64) -> Option<Hole> {
    move |state, seed| Pallankuli::choose(state, level, seed, &Limits::default())
}

fn report(title: &str, [overall, south, north]: [String; 3]) {
    println!("{title}: {overall}\n  as South: {south}\n  as North: {north}");
}

pub fn ladder() {
    let start = || State::new(rules("rounds=1"));
    let random =
        |state: &Game, seed| state.moves().get(seed as usize % state.moves().len()).copied();
    let greedy = |state: &Game, _| {
        let moves = successors(state.game(), state.position());
        moves.max_by_key(|(_, next)| next.reserve(state.mover())).map(|(hole, _)| hole)
    };
    report(
        "level 1 against random moves",
        play_match(start(), 1000, OPENING_MOVES, at(Level::WEAKEST), random),
    );
    report(
        "level 1 against the biggest haul",
        play_match(start(), 1000, OPENING_MOVES, at(Level::WEAKEST), greedy),
    );
    for (lower, higher) in Level::all().zip(Level::all().skip(1)) {
        let title = format!("level {} against level {}", higher.number(), lower.number());
        report(&title, play_match(start(), 1000, OPENING_MOVES, at(higher), at(lower)));
        // The openings favour South, so each side's score means most beside this one.
        let title = format!("level {} against itself", lower.number());
        report(&title, play_match(start(), 1000, OPENING_MOVES, at(lower), at(lower)));
    }
}

/// One thread each.
pub fn against_the_peer() {
    for (rounds, milliseconds, games) in [(1, 100, 200), (1, 1, 200), (4, 100, 40), (4, 10, 100)] {
        let time = Duration::from_millis(milliseconds);
        let pasu = |state: &Game, seed| {
            let limits = Limits::default().within(time).on_threads(NonZeroUsize::MIN);
            Pallankuli::choose(state, Level::STRONGEST, seed, &limits)
        };
        let options = peer::settings()[3].1;
        let (mut for_seeds, mut for_the_win) =
            (peer::search::<false>(options), peer::search::<true>(options));
        for_seeds.set_timeout(time);
        for_the_win.set_timeout(time);
        let peer = |state: &Game, _| {
            let turn = Turn::new(*state.game(), *state.position(), state.mover());
            let is_last = state.position().round() == rounds;
            let choice =
                if is_last { for_the_win.choose_move(&turn) } else { for_seeds.choose_move(&turn) };
            // It has no move to give once the result is settled.
            choice.flatten().or_else(|| state.moves().first().copied())
        };
        let start = State::new(rules(&format!("rounds={rounds}")));
        report(
            &format!("rounds={rounds}, {time:?} a move"),
            play_match(start, games, OPENING_MOVES, pasu, peer),
        );
    }
}
