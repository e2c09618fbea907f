//! The six levels, as players of each side.
//!
//! Like a person, a level plays well for a stretch and badly for another. Errors that came evenly
//! would even out over a hunt, and the stronger of two levels would nearly always win.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::judge::Judge;
use super::player::Player;
use super::root::DEEPEST;
use super::search::{Breadth, Dens};
use crate::engine::Level;
use crate::rules::Side;
use crate::rules::deviyan::{COWS, HERD, LEOPARDS, Position};

/// The cows' moves for which a level stays sharp, or slack.
const STRETCH: u32 = 24;

/// How well a level is playing just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Alertness {
    Sharp,
    Slack,
}

impl Alertness {
    /// The mover's, in a game that is played with one `seed` throughout.
    pub(super) fn of_mover(position: &Position, seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ (position.mover as u64) << 63);
        let moves = u32::from(HERD - position.in_hand).saturating_add(position.steps);
        let stretch = moves.saturating_add(rng.random_range(0..STRETCH)) / STRETCH;
        let tosses: u64 = rng.random();
        if tosses.rotate_right(stretch) & 1 == 0 { Self::Sharp } else { Self::Slack }
    }
}

impl Player {
    /// Level 6, which is the same with either side, and never slack.
    pub(crate) fn master() -> Self {
        Self::at(Level::STRONGEST, COWS, Alertness::Sharp)
    }

    /// The leopards have the easier task, so for a fair game they get less to do it with.
    pub(super) fn at(level: Level, side: Side, alertness: Alertness) -> Self {
        use Alertness::{Sharp, Slack};
        use Breadth::{Full, Selective};
        let learnt = Judge::learnt;
        let (judge, breadth, nodes, depth, oversight_percent, whim) =
            match (side, (level.number(), alertness)) {
                (LEOPARDS, (1, _) | (2, Slack)) => (Judge::Prowler, Full, 4_000, 2, 85, 12),
                (LEOPARDS, (3, Slack)) => (Judge::Prowler, Full, 4_000, 2, 42, 10),
                (LEOPARDS, (2, Sharp)) => (Judge::Thumb, Selective, 4_000, 4, 55, 12),
                (LEOPARDS, (4, Slack)) => (Judge::Thumb, Full, 8_000, 5, 0, 35),
                (LEOPARDS, (3, Sharp) | (5, Slack)) => (learnt(), Selective, 400, DEEPEST, 0, 180),
                (LEOPARDS, (4, Sharp)) => (learnt(), Selective, 400, DEEPEST, 0, 45),
                (LEOPARDS, (5, Sharp)) => (learnt(), Selective, 4_000, DEEPEST, 0, 6),
                (COWS, (1, _) | (2, Slack)) => (Judge::Thumb, Full, 4_000, 2, 75, 12),
                (COWS, (3, Slack)) => (Judge::Thumb, Selective, 4_000, 4, 18, 8),
                (COWS, (2, Sharp) | (4, Slack)) => (learnt(), Selective, 400, 2, 20, 280),
                (COWS, (3, Sharp) | (5, Slack)) => (learnt(), Selective, 400, DEEPEST, 0, 45),
                (COWS, (4, Sharp)) => (learnt(), Selective, 2_000, DEEPEST, 0, 16),
                (COWS, (5, Sharp)) => (learnt(), Selective, 10_000, DEEPEST, 0, 0),
                _ => (learnt(), Selective, 800_000, DEEPEST, 0, 0),
            };
        let dens = if level.knows_dens() { Dens::Known } else { Dens::Ignored };
        Self { judge, breadth, dens, nodes, depth, oversight_percent, whim }
    }
}
