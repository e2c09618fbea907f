//! A score as a chance of winning.

use super::judge::for_mover;
use super::network::SCALE;
use super::score::Score;
use crate::engine::Chance;
use crate::engine::stats::logistic;
use crate::rules::deviyan::{LEOPARDS, Position};

/// The logarithm of the cows' odds, as a straight line in their score.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Curve {
    pub(crate) slope: f32,
    pub(crate) offset: f32,
}

/// Fitted to the results of games by `deviyan-lab calibrate`.
const PLACING: Curve = Curve { slope: 0.65, offset: 0.8 };
const MOVING: Curve = Curve { slope: 0.97, offset: 0.86 };

impl Curve {
    pub(crate) fn in_use(position: &Position) -> Self {
        if position.in_hand > 0 { PLACING } else { MOVING }
    }

    /// The share of games that the cows win from that score of theirs.
    pub(crate) fn share(self, for_cows: Score) -> f32 {
        logistic(self.slope * for_cows as f32 / SCALE as f32 + self.offset)
    }
}

/// The chance of the side that made a move with that score, which led to `next`.
pub(super) fn chance(next: &Position, score: Score) -> Chance {
    Chance::estimate(share(next, score))
}

/// The same from 0 to 1, and not rounded.
pub(super) fn share(next: &Position, score: Score) -> f32 {
    let cows_moved = next.mover == LEOPARDS;
    let share = Curve::in_use(next).share(for_mover(next, -score));
    if cows_moved { share } else { 1.0 - share }
}
