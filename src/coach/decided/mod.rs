//! Whether a game or a round that goes on is already decided.
//!
//! Each answer takes a few milliseconds at most, and is the same on every machine. A `line` is the
//! positions of a game that is not over, the latest first.

mod deviyan;
mod pallankuli;
mod survey;

pub(crate) use survey::has_no_choice_left;

use crate::engine::Engine;
use crate::record::{Seat, Seats};

/// The moves for which a den must be held before the computer resigns to it.
const MOVES_TO_HOLD: usize = 3;

/// Why a game is lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    /// Whatever either side plays.
    Certain,
    /// The other side holds a den, and knows how to keep it.
    Den,
    /// The search has found next to no chance, turn after turn.
    Hopeless,
}

/// A game that can be seen to be decided before its end.
pub(crate) trait Decidable: Engine {
    /// Why the side to move has lost to `rival`, apart from a den.
    fn lost(&self, line: impl Iterator<Item = Self::Position>, rival: Seat) -> Option<Ground>;

    /// Whether the round has its winner, and only a few stray seeds are left to play for.
    fn is_petering_out(&self, _position: &Self::Position) -> bool {
        false
    }
}

/// Why the side to move has lost, if that is beyond doubt.
pub(crate) fn ground<G: Decidable>(
    game: &G,
    line: &(impl Iterator<Item = G::Position> + Clone),
    seats: Seats,
) -> Option<Ground> {
    let position = line.clone().next()?;
    let rival = !game.mover(&position);
    if game.den_holder(&position) == Some(rival) && !may_slip(seats[rival]) {
        let is_shown = matches!(moves_to_hold(game, line.clone(), seats), None | Some(0));
        return is_shown.then_some(Ground::Den);
    }
    game.lost(line.clone(), seats[rival])
}

/// The further moves for which a den must be held, if the computer will then resign.
pub(crate) fn moves_to_hold<G: Decidable>(
    game: &G,
    mut line: impl Iterator<Item = G::Position>,
    seats: Seats,
) -> Option<usize> {
    let holder = game.den_holder(&line.next()?)?;
    if seats[!holder].level().is_none() || may_slip(seats[holder]) {
        return None;
    }
    let held = line.take_while(|position| game.den_holder(position).is_some());
    let made = held.filter(|position| game.mover(position) == holder).take(MOVES_TO_HOLD).count();
    Some(MOVES_TO_HOLD - made)
}

/// Whether it is one of the levels that walk out of a den, and so throw away won games.
pub(crate) fn may_slip(seat: Seat) -> bool {
    seat.level().is_some_and(|level| !level.knows_dens())
}
