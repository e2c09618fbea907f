//! When a hunt is hopeless. `docs/engine-deviyan.md` gives how often and how soon this is right.

use super::{Decidable, Ground, may_slip};
use crate::engine::Level;
use crate::engine::deviyan::glance::prospect;
use crate::record::Seat;
use crate::rules::deviyan::{COWS, Deviyan, Position};

/// For the look at each turn: about a millisecond.
const NODES: u64 = 5_000;

/// The chance is under this now, and has been poor for some turns in a row.
const NO_CHANCE: f32 = 0.02;

/// Turns in a row with less than some chance.
struct Slump {
    poor: f32,
    turns: usize,
}

const SLUMP: Slump = Slump { poor: 0.1, turns: 6 };
/// The weak levels often throw a won game away, so against them it must be longer and deeper.
const SLUMP_AGAINST_THE_CARELESS: Slump = Slump { poor: 0.05, turns: 11 };

/// So near the end, the winner is left the pleasure of the last moves.
const LAST_PLIES: i32 = 4;
const LAST_STEPS: u32 = 3;

impl Decidable for Deviyan {
    fn lost(&self, mut line: impl Iterator<Item = Position>, rival: Seat) -> Option<Ground> {
        let now = line.next()?;
        let is_careless =
            (now.mover == COWS && may_slip(rival)) || rival.level() == Some(Level::WEAKEST);
        let Slump { poor, turns } = if is_careless { SLUMP_AGAINST_THE_CARELESS } else { SLUMP };
        let earlier: Vec<_> = line.filter(|it| it.mover == now.mover).take(turns - 1).collect();
        if earlier.len() < turns - 1 || self.countdown(&now).is_some_and(|left| left <= LAST_STEPS)
        {
            return None;
        }
        let present = prospect(*self, &now, NODES)?;
        let is_ending = present.plies_left.is_some_and(|plies| plies <= LAST_PLIES);
        let was_poor = |turn| prospect(*self, turn, NODES).is_some_and(|it| it.chance < poor);
        let is_lost = present.chance < NO_CHANCE && !is_ending && earlier.iter().all(was_poor);
        is_lost.then_some(Ground::Hopeless)
    }
}
