//! Levels 1 to 5, who err as people do: they lose track of a long relay, miscount, and do not see a
//! trap coming.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use super::budget::Budget;
use super::lookahead::Lookahead;
use super::round::Successor;
use crate::engine::{Level, Limits};
use crate::rules::pallankuli::Hole;
use crate::rules::{Pallankuli, State};

/// Enough for every level to look its full distance under the default rules.
const WORK: u64 = 4_000_000;
/// Errors are drawn in these parts of a seed, so that they also break ties.
const PARTS: i16 = 64;

#[derive(Clone, Copy)]
pub(super) struct Amateur {
    /// Moves looked ahead, counting its own.
    foresight: u8,
    /// Lifts of a relay that it can follow.
    sight: u8,
    /// The most seeds by which it misjudges a move.
    miscount: i16,
}

const AMATEURS: [Amateur; 5] = [
    Amateur { foresight: 1, sight: 1, miscount: 12 },
    Amateur { foresight: 1, sight: 3, miscount: 3 },
    Amateur { foresight: 2, sight: 5, miscount: 3 },
    Amateur { foresight: 3, sight: 9, miscount: 2 },
    Amateur { foresight: 6, sight: 16, miscount: 1 },
];

impl Amateur {
    /// The player at that level. The top level is not an amateur.
    pub(super) fn at(level: Level) -> Option<Self> {
        AMATEURS.get(usize::from(level.number() - 1)).copied()
    }

    pub(super) fn choose(
        self,
        state: &State<Pallankuli>,
        rng: &mut Xoshiro256PlusPlus,
        limits: &Limits,
    ) -> Option<Hole> {
        let successors = Successor::all_in(state);
        let mut lookahead = Lookahead {
            game: state.game(),
            sight: Some(self.sight),
            budget: Budget::new(limits, WORK),
        };
        let leads = lookahead.leads(state.position(), &successors, self.foresight);
        let error = self.miscount * PARTS;
        let judged = leads.into_iter().map(|lead| lead * PARTS + rng.random_range(-error..=error));
        judged.zip(successors).max_by_key(|(worth, _)| *worth).map(|(_, successor)| successor.hole)
    }
}
