//! What the end of a round means for the whole game.

use super::round::signed;
use super::solution::{Prospects, Solution};
use super::target::Payoff;
use crate::rules::pallankuli::{NORTH, Position, SOUTH};
use crate::rules::{BySide, Outcome, Pallankuli};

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
        let rounds_to_come =
            game.rounds.map(|rounds| u32::from(rounds).saturating_sub(position.round));
        let next = Solution::of(game).and_then(|solution| solution.prospects(rounds_to_come));
        Self::given(game, position, next)
    }

    /// The same, from what is known about the starts of the next round.
    pub(super) fn given(game: &Pallankuli, position: &Position, next: Option<&Prospects>) -> Self {
        let total = game.total_seeds();
        let worth = |south: u8| {
            let reserves = BySide([south, total - south]);
            if game.ends_after(position.round, reserves) {
                return reserves.leader().map_or(0, |winner| signed(WIN, winner));
            }
            let opener = !position.opener;
            let for_opener = next.map_or(0, |next| next.of_opener(game, reserves[opener]));
            let rounds = signed(for_opener, opener);
            let delay = if game.rounds.is_some() { 0 } else { rounds };
            rounds.signum() * WIN - delay
        };
        let is_last = game.is_last_round(position.round);
        let zero_is_a_draw = is_last || game.rounds.is_some() && next.is_some();
        Self { payoff: Payoff::new(total, worth), zero_is_a_draw }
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
