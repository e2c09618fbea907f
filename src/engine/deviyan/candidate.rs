//! From the search's scores to what a person or a program is told.

use super::chance::chance;
use super::den::leopards_hold_in_peace;
use super::root::Choice;
use super::score::{BEST_GUESS, BOLDEST, Score, WIN, is_decided, is_den, plies};
use crate::engine::{Candidate, Outlook, Value};
use crate::rules::Outcome;
use crate::rules::deviyan::{COWS, CountFrom, Deviyan, LEOPARDS, Move, Position};

/// The move of `choice` in `position`, with `sequel` as the play expected after it.
pub(super) fn candidate(
    game: &Deviyan,
    position: &Position,
    choice: &Choice,
    sequel: &[Move],
) -> Candidate<Move> {
    let &Choice { mv, next, score, .. } = choice;
    let (value, outlook) = if !is_decided(score) {
        (Value::Score(score), Some(Outlook::Chance(chance(&next, score))))
    } else if is_den(score) {
        (
            den_value(game, &next),
            Some(if score > 0 { Outlook::HoldsDen } else { Outlook::FacesDen }),
        )
    } else {
        let moves = (plies(score) as u16).div_ceil(2);
        (if score > 0 { Value::WinIn(moves) } else { Value::LossIn(moves) }, None)
    };
    let forced = match value {
        Value::WinIn(_) => Some(Outcome::Win(position.mover)),
        Value::LossIn(_) => Some(Outcome::Win(!position.mover)),
        Value::Score(_) | Value::Seeds(_) => None,
    };
    let line = [&[mv], sequel].concat();
    Candidate { mv, value, exact: forced.is_some(), forced, line, outlook }
}

/// The value of a move to `next`, from where the leopards get a den.
///
/// They win when the cows' steps run out. With no limit on steps they only cannot lose.
fn den_value(game: &Deviyan, next: &Position) -> Value {
    let (Some(patience), Some(steps_left)) = (game.patience, game.steps_left(next)) else {
        let safe = BOLDEST + 1;
        return Value::Score(if next.mover == COWS { safe } else { -safe });
    };
    // The cows may be able to force a capture, and each but the last starts the count again.
    let counts_again = game.count_from == CountFrom::Capture && !leopards_hold_in_peace(game, next);
    let fresh_counts = if counts_again { game.kills.saturating_sub(next.taken + 1) } else { 0 };
    let moves =
        1 + u16::from(next.in_hand) + steps_left as u16 + u16::from(fresh_counts) * patience;
    if next.mover == LEOPARDS { Value::LossIn(moves) } else { Value::WinIn(moves) }
}

/// Orders moves by their value: more is better.
pub(super) fn merit(candidate: &Candidate<Move>) -> Score {
    let proved = |moves: u16| WIN + BEST_GUESS - Score::from(moves);
    match candidate.value {
        Value::WinIn(moves) => proved(moves),
        Value::LossIn(moves) => -proved(moves),
        Value::Score(score) => score,
        Value::Seeds(_) => 0,
    }
}
