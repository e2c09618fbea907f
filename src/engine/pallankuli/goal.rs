//! What South wants of a round. North wants the opposite.

use super::round::seeds_in_play;
use crate::rules::pallankuli::{Position, SOUTH};

/// A set of reserves that South would like to end the round with, a bit to each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Goal(u128);

impl Goal {
    pub(super) const NONE: Self = Self(0);

    pub(super) fn at_least(seeds: u8) -> Self {
        Self(u128::MAX << seeds)
    }

    #[inline]
    pub(super) fn contains(self, reserve: u8) -> bool {
        (self.0 >> reserve) & 1 != 0
    }

    /// What is left of the goal in `position`.
    #[inline]
    pub(super) fn need_in(self, position: &Position) -> Need {
        let in_play = seeds_in_play(position);
        Need { gains: (self.0 >> position.reserves[SOUTH]) & up_to(in_play), in_play }
    }
}

#[inline]
fn up_to(seeds: u8) -> u128 {
    (2 << seeds) - 1
}

/// The numbers of seeds from the board that would meet a goal. It does not depend on the reserves,
/// so lines that reach the same holes share their proofs.
#[derive(Clone, Copy)]
pub(super) struct Need {
    pub(super) gains: u128,
    pub(super) in_play: u8,
}

impl Need {
    /// Whether South meets the goal, if the rest of the round cannot change that.
    #[inline]
    pub(super) fn settled(self) -> Option<bool> {
        self.settled_by(0, self.in_play)
    }

    /// Whether South meets the goal, if that follows from South's being able to force at least
    /// `least` more seeds, and North's being able to hold South to `most`.
    #[inline]
    pub(super) fn settled_by(self, least: u8, most: u8) -> Option<bool> {
        if (self.gains ^ up_to(self.in_play)) >> least == 0 {
            Some(true)
        } else {
            (self.gains & up_to(most) == 0).then_some(false)
        }
    }

    /// The fewest seeds that will do, if any more will do as well.
    #[inline]
    pub(super) fn threshold(self) -> Option<u8> {
        let fewest = self.gains.trailing_zeros();
        let that_many_or_more = up_to(self.in_play).unbounded_shr(fewest).unbounded_shl(fewest);
        (self.gains == that_many_or_more).then_some(fewest as u8)
    }
}

/// What each ending of a round is worth to South, as a ladder of ever harder goals.
pub(super) struct Payoff(Vec<Rung>);

#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub(super) worth: i16,
    /// The endings that are worth at least that.
    pub(super) goal: Goal,
}

impl Payoff {
    /// `worth` takes South's reserve at the end of the round, from 0 to `total`.
    pub(super) fn new(total: u8, worth: impl Fn(u8) -> i16) -> Self {
        let mut endings: Vec<_> = (0..=total).map(|reserve| (worth(reserve), reserve)).collect();
        endings.sort_unstable();
        let mut goal = Goal(up_to(total));
        let rung = |equals: &[(i16, u8)]| {
            let rung = Rung { worth: equals[0].0, goal };
            equals.iter().for_each(|(_, reserve)| goal.0 ^= 1 << reserve);
            rung
        };
        Self(endings.chunk_by(|a, b| a.0 == b.0).map(rung).collect())
    }

    /// Each seed counts.
    pub(super) fn seeds(total: u8) -> Self {
        Self::new(total, i16::from)
    }

    /// The easiest first. Every ending meets that one.
    pub(super) fn rungs(&self) -> &[Rung] {
        &self.0
    }
}
