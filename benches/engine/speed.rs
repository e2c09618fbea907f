//! How long the Pallankuli engine takes.

use std::time::Duration;

use minimax::{IterativeOptions, Strategy};
use pasu::engine::{Engine, Level, Limits, Value};
use pasu::lab::measure::{peak_memory, review_game};
use pasu::lab::pallankuli::{after, deal};
use pasu::rules::pallankuli::{Hole, Position, SOUTH};
use pasu::rules::{Pallankuli, State};

use crate::peer::{self, Turn};
use crate::{best_of, rules, timed};

/// The reserves at the deals that are compared with the peer: the opening, and the two hardest near
/// it.
const DEALS: [u8; 3] = [42, 45, 39];

/// The first move of a round is its hardest.
pub fn level_six_moves() {
    let every_deal =
        [("", 1), ("rounds=2", 1), ("rounds=3", 1), ("capture=beyond", 1), ("cow=none", 12)];
    for (house_rules, stride) in every_deal {
        let game = rules(house_rules);
        let time = |reserve| {
            let state = State::from_position(game, deal(&game, reserve));
            timed(|| Pallankuli::choose(&state, Level::STRONGEST, 1, &Limits::default())).1
        };
        let times: Vec<_> = (6..=78).step_by(stride).map(time).collect();
        let (slowest, memory) = (times.iter().max().expect("some deals"), peak_memory());
        println!(
            "rules [{house_rules}]: slowest of {} deals {slowest:.0?}; peak memory so far {memory}",
            times.len()
        );
    }
}

/// Without cows the search never finishes early.
pub fn deadlines() {
    let state = State::new(rules("cow=none"));
    for allowed in [1, 10, 100, 1000].map(Duration::from_millis) {
        let overrun = |_| {
            let (_, time) =
                timed(|| Pallankuli::analyze(&state, &Limits::default().within(allowed)));
            time.saturating_sub(allowed)
        };
        println!(
            "{allowed:?} allowed: at most {:.1?} over in 5 runs",
            (0..5).map(overrun).max().unwrap_or_default()
        );
    }
}

pub fn reviews() {
    let times: Vec<_> = (0..20).map(|seed| review_time(rules("rounds=1"), seed)).collect();
    let (mean, slowest) =
        (times.iter().sum::<Duration>() / 20, times.iter().max().expect("some games"));
    println!("Pallankuli, 20 one-round games at level 2: mean {mean:.0?}, slowest {slowest:.0?}");
}

/// Plays a game, and gives the time to review it.
fn review_time(game: Pallankuli, seed: u64) -> Duration {
    let level = Level::new(2).expect("a level");
    let (mut state, mut moves) = (State::new(game), Vec::new());
    while let Some(mv) = Pallankuli::choose(&state, level, seed, &Limits::default()) {
        state.play(mv).expect("a legal move");
        moves.push(mv);
    }
    timed(|| review_game(&State::new(game), &moves)).1
}

/// The peer cannot tell when its values are exact, so it is told the least depth that gets them
/// right.
pub fn exact_values() {
    let game = Pallankuli::default();
    for reserve in DEALS {
        let start = deal(&game, reserve);
        let state = State::from_position(game, start);
        let (ranked, own) = best_of(9, || Pallankuli::analyze(&state, &Limits::default()));
        assert!(ranked.iter().all(|candidate| candidate.exact));
        let values: Vec<_> =
            ranked.iter().map(|candidate| (candidate.mv, candidate.value)).collect();

        let settings = peer::settings();
        let agrees = |options, depth| peer_time(&start, &values, options, depth);
        let depth = (2..100)
            .step_by(2)
            .find(|depth| agrees(settings[3].1, *depth).is_some())
            .expect("a depth");
        let times = settings.into_iter().filter_map(|(name, options)| {
            Some(((0..3).filter_map(|_| agrees(options, depth)).min()?, name))
        });
        let (time, name) = times.min().expect("a setting that agrees");
        let (ratio, ms) = (time.as_secs_f64() / own.as_secs_f64(), time.as_millis());
        println!(
            "reserve {reserve}: Pasu {own:.1?}; peer {ms} ms ({name}, depth {depth}); {ratio:.1} times"
        );
    }
}

/// The peer's time for all the moves with one table, not counting making it, if it gets each value
/// right.
fn peer_time(
    start: &Position,
    values: &[(Hole, Value)],
    options: IterativeOptions,
    depth: u8,
) -> Option<Duration> {
    let game = Pallankuli::default();
    let mut search = peer::search::<false>(options);
    search.set_max_depth(depth);
    let is_right = |(hole, value): &(Hole, Value)| {
        search.choose_move(&Turn::new(game, after(&game, start, *hole), !SOUTH));
        u8::try_from(42 - search.root_value() / 2).is_ok_and(|seeds| Value::Seeds(seeds) == *value)
    };
    let (all_right, time) = timed(|| values.iter().all(is_right));
    all_right.then_some(time)
}
