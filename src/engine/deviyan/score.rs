//! The numbers that the search passes around.

use crate::engine::Value;

/// What a position is worth to one side. A won game is [`WIN`] less the plies that it takes.
pub(crate) type Score = i32;

/// What taking a cow is worth in itself.
pub(crate) const COW: Score = 100;
pub(super) const WIN: Score = 30_000;
pub(super) const INFINITE: Score = WIN + 1;
/// No line, and so no proof, is longer than this many plies.
pub(super) const LONGEST: i32 = 90;
/// A game that looks won, but with no proof. It is above every other opinion.
pub(super) const BEST_GUESS: Score = 4_000;

/// Whether a score is a proved win or loss.
pub(crate) fn is_decided(score: Score) -> bool {
    score.abs() > WIN / 2
}

/// The plies to the end of a decided game.
pub(crate) fn plies(score: Score) -> i32 {
    WIN - score.abs()
}

/// Shifts an opinion and leaves a proof alone.
pub(super) fn shifted(score: Score, by: Score) -> Score {
    if is_decided(score) { score } else { score + by }
}

/// The same result, seen from `earlier` plies before.
pub(super) fn seen_from(score: Score, earlier: i32) -> Score {
    if is_decided(score) { score - score.signum() * earlier } else { score }
}

/// The score of a move, as its mover is told it.
pub(super) fn value(score: Score) -> Value {
    let own_moves = || (plies(score) as u16).div_ceil(2);
    match score {
        _ if !is_decided(score) => Value::Score(score),
        1.. => Value::WinIn(own_moves()),
        _ => Value::LossIn(own_moves()),
    }
}
