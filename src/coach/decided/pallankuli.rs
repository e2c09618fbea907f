//! When the seeds have decided. Only the rules are asked: a win that takes good play is no reason.

use super::survey::is_sure_to_lose;
use super::{Decidable, Ground};
use crate::record::Seat;
use crate::rules::Side;
use crate::rules::pallankuli::{Pallankuli, Position};

/// So few seeds chase each other round the board for many moves.
const STRAY_SEEDS: u8 = 7;

impl Decidable for Pallankuli {
    fn lost(&self, mut line: impl Iterator<Item = Position>, _: Seat) -> Option<Ground> {
        let position = line.next()?;
        let rival = position.assured(!position.mover);
        let at_best = (2 * self.seeds_in_a_row()).saturating_sub(rival);
        let is_last = self.is_last_round(position.round()) || at_best < self.seeds;
        let is_outcounted = is_last && at_best < rival;
        (is_outcounted || is_sure_to_lose(self, position)).then_some(Ground::Certain)
    }

    fn is_petering_out(&self, position: &Position) -> bool {
        let left: u8 = Side::BOTH.map(|side| position.board.row_total(side)).iter().sum();
        let has_won = |side| position.assured(side) > self.seeds_in_a_row();
        left <= STRAY_SEEDS && Side::BOTH.into_iter().any(has_won)
    }
}
