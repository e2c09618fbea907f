//! What the benchmarks share, and what they need from inside Pasu, for either game.

use std::convert::Infallible;
use std::hint::black_box;

use crate::coach::Coach;
use crate::coach::review::appraise_line;
use crate::engine::Engine;
use crate::engine::contest::Match;
use crate::rules::{Deviyan, Pallankuli, Side, State, deviyan, pallankuli};

/// Plays `games` from `start`, each pair from one opening of random moves, and words the results of
/// `player`: overall, as the first side and as the second.
pub fn play_match<G: Engine>(
    start: State<G>,
    games: u32,
    opening_moves: u32,
    player: impl FnMut(&State<G>, u64) -> Option<G::Move>,
    rival: impl FnMut(&State<G>, u64) -> Option<G::Move>,
) -> [String; 3] {
    let standing = Match { start, games, seed: 1, opening_moves, move_cap: 2000 }.play(
        player,
        rival,
        |_, _| Ok::<_, Infallible>(()),
    );
    let Ok(standing) = standing;
    [standing.overall, standing.by_side[Side::First], standing.by_side[Side::Second]]
        .map(|score| score.to_string())
}

/// Reviews a game as the window does, for timing.
#[expect(private_bounds, reason = "the benchmarks name only the two games")]
pub fn review_game<G: Coach>(start: &State<G>, moves: &[G::Move]) {
    black_box(appraise_line(start.clone(), moves));
}

/// Perft in which the optimiser may not skip making the last moves. `depth` is at least 1.
pub fn pallankuli_perft(game: &Pallankuli, position: &pallankuli::Position, depth: u32) -> u64 {
    let below = |hole| {
        let mut next = *position;
        game.sow(&mut next, hole, &mut |_| {});
        let end = game.hand_over(&mut next, &mut |_| {});
        if depth == 1 {
            black_box(&next);
            1
        } else if end.is_some() {
            0
        } else {
            pallankuli_perft(game, &next, depth - 1)
        }
    };
    position.moves().map(below).sum()
}

/// The same for Deviyan Keliya.
pub fn deviyan_perft(game: &Deviyan, position: &deviyan::Position, depth: u32) -> u64 {
    let mut count = 0;
    if depth == 1 {
        game.for_each_move(position, |_, next| {
            // By value: a reference would also keep the unused move that lies beside it.
            black_box(next);
            count += 1;
        });
    } else {
        game.for_each_move(position, |_, next| count += deviyan_perft(game, &next, depth - 1));
    }
    count
}

/// The most memory that this process has held, as `25 MB`. Only Linux says.
pub fn peak_memory() -> String {
    let kibibytes = || -> Option<f64> {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()
    };
    kibibytes().map_or("unknown".to_owned(), |peak| format!("{:.0} MB", peak * 1024.0 / 1e6))
}
