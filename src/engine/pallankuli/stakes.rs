//! What the end of a round means for the whole game.

use super::round::signed;
use super::solution::{Prospects, Solution};
use super::target::Payoff;
use crate::rules::pallankuli::{NORTH, Position, SOUTH};
use crate::rules::{BySide, Outcome, Pallankuli, Side};

/// The worth of winning with this round. In a game of no fixed length each further round costs one,
/// so that a winner makes progress.
pub(super) const WIN: i16 = 100;

pub(super) struct Stakes {
    /// Above zero South can force the game, and below zero North can.
    pub(super) payoff: Payoff,
    /// Whether a worth of zero is a forced draw, and not just a game that goes on.
    zero_is_a_draw: bool,
}

impl Stakes {
    /// The stakes of the round that `position` is in.
    pub(super) fn of(game: &Pallankuli, position: &Position) -> Self {
        Self::given(game, position, next_prospects(game, position))
    }

    /// The same, from what is known about the starts of the next round.
    pub(super) fn given(game: &Pallankuli, position: &Position, next: Option<&Prospects>) -> Self {
        let is_last = game.is_last_round(position.round);
        let zero_is_a_draw = is_last || game.rounds.is_some() && next.is_some();
        let payoff = Payoff::new(game.total_seeds(), |south| worth(game, position, next, south));
        Self { payoff, zero_is_a_draw }
    }

    /// How the game ends under best play, for a worth on [`Stakes::payoff`].
    pub(super) fn outcome(&self, worth: i16) -> Option<Outcome> {
        match worth {
            0 => self.zero_is_a_draw.then_some(Outcome::Draw),
            1.. => Some(Outcome::Win(SOUTH)),
            _ => Some(Outcome::Win(NORTH)),
        }
    }
}

/// Who can force the whole game, if South ends the round that `position` is in with `lead` seeds
/// over half. `None` too for rules that have not been solved.
pub(super) fn sure_winner(game: &Pallankuli, position: &Position, lead: i16) -> Option<Side> {
    Solution::of(game).filter(|_| !game.kasi)?;
    let total = game.total_seeds();
    let south =
        u8::try_from(i16::from(total / 2).checked_add(lead)?).ok().filter(|it| *it <= total)?;
    match worth(game, position, next_prospects(game, position), south) {
        0 => None,
        1.. => Some(SOUTH),
        _ => Some(NORTH),
    }
}

fn next_prospects(game: &Pallankuli, position: &Position) -> Option<&'static Prospects> {
    let rounds_to_come = game.rounds.map(|rounds| u32::from(rounds).saturating_sub(position.round));
    Solution::of(game)?.prospects(rounds_to_come)
}

/// What it is worth to South to end the round with that reserve.
fn worth(game: &Pallankuli, position: &Position, next: Option<&Prospects>, south: u8) -> i16 {
    let reserves = BySide([south, game.total_seeds() - south]);
    if game.ends_after(position.round, reserves) {
        return reserves.leader().map_or(0, |winner| signed(WIN, winner));
    }
    let opener = !position.opener;
    let for_opener = next.map_or(0, |next| next.of_opener(game, reserves[opener]));
    let rounds = signed(for_opener, opener);
    let delay = if game.rounds.is_some() { 0 } else { rounds };
    rounds.signum() * WIN - delay
}
