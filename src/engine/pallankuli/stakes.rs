//! What the end of a round means for the whole game.

use super::goal::Payoff;
use crate::rules::pallankuli::{NORTH, Position, SOUTH};
use crate::rules::{BySide, Outcome, Pallankuli};

/// The worth of winning with this round. Each further round that a win takes costs one.
pub(super) const WIN: i16 = 100;

pub(super) struct Stakes {
    /// Above zero South can force the game, and below zero North can.
    pub(super) payoff: Payoff,
    /// Whether a worth of zero is a forced draw, and not just a game that goes on.
    zero_is_a_draw: bool,
}

impl Stakes {
    pub(super) fn of(game: &Pallankuli, position: &Position) -> Self {
        let total = game.total_seeds();
        let worth = |south: u8| {
            let reserves = BySide([south, total - south]);
            if game.ends_after(position.round, reserves) {
                WIN * (i16::from(south) - i16::from(total - south)).signum()
            } else {
                0
            }
        };
        let zero_is_a_draw = game.ends_after(position.round, BySide([total / 2; 2]));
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
