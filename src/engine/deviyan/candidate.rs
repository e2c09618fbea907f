//! From the search's scores to what a person or a program is told.

use super::chance::chance;
use super::den::leopards_hold_in_peace;
use super::root::Choice;
use super::score::{BEST_GUESS, Score, WIN, is_decided, is_den, plies};
use crate::engine::{Candidate, Value};
use crate::rules::Outcome;
use crate::rules::deviyan::{CountFrom, Deviyan, Move, Position};

/// The move of `choice` in `position`, with `sequel` as the play expected after it.
pub(super) fn candidate(
    game: &Deviyan,
    position: &Position,
    choice: &Choice,
    sequel: &[Move],
) -> Candidate<Move> {
    let &Choice { mv, next, score, .. } = choice;
    let value = if !is_decided(score) {
        Value::Score { score, chance: chance(&next, score) }
    } else if is_den(score) {
        let moves = moves_left_in_den(game, &next);
        if score > 0 { Value::HoldsDen(moves) } else { Value::FacesDen(moves) }
    } else {
        let moves = (plies(score) as u16).div_ceil(2);
        if score > 0 { Value::WinIn(moves) } else { Value::LossIn(moves) }
    };
    let forced = match value {
        Value::WinIn(_) | Value::HoldsDen(Some(_)) => Some(Outcome::Win(position.mover)),
        Value::LossIn(_) | Value::FacesDen(Some(_)) => Some(Outcome::Win(!position.mover)),
        _ => None,
    };
    let line = [&[mv], sequel].concat();
    Candidate { mv, value, exact: forced.is_some(), forced, line }
}

/// The most moves that the maker of a move to `next` has left, when the leopards get a den and win
/// as the cows' steps run out. `None` if there is no limit on steps.
fn moves_left_in_den(game: &Deviyan, next: &Position) -> Option<u16> {
    let (patience, steps_left) = (game.patience?, game.steps_left(next)?);
    // The cows may be able to force a capture, and each but the last starts the count again.
    let counts_again = game.count_from == CountFrom::Capture && !leopards_hold_in_peace(game, next);
    let fresh_counts = if counts_again { game.kills.saturating_sub(next.taken + 1) } else { 0 };
    Some(1 + u16::from(next.in_hand) + steps_left as u16 + u16::from(fresh_counts) * patience)
}

/// Orders moves by their value: more is better.
pub(crate) fn merit(candidate: &Candidate<Move>) -> Score {
    let proved = |moves: u16| WIN + BEST_GUESS - Score::from(moves);
    match candidate.value {
        Value::WinIn(moves) | Value::HoldsDen(Some(moves)) => proved(moves),
        Value::LossIn(moves) | Value::FacesDen(Some(moves)) => -proved(moves),
        Value::HoldsDen(None) => Value::ENDLESS_DEN,
        Value::FacesDen(None) => -Value::ENDLESS_DEN,
        Value::Score { score, .. } => score,
        Value::Seeds(_) | Value::Lead { .. } => 0,
    }
}
