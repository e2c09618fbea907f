//! What South wants of a round. North wants the opposite.

use std::collections::BTreeSet;

use super::round::seeds_in_play;
use crate::rules::pallankuli::{Position, SOUTH};

/// The reserves that South would like to end the round with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Target {
    /// This many seeds will do, and so will any more.
    enough: u8,
    /// The smaller reserves that will do too, a bit to each. Only a solution of the whole game
    /// tells of any, and none has as many as 128 seeds.
    also: u128,
}

impl Target {
    pub(super) const NONE: Self = Self::at_least(u8::MAX);

    pub(super) const fn at_least(seeds: u8) -> Self {
        Self { enough: seeds, also: 0 }
    }

    /// The reserves up to `total` that `will_do`.
    fn of(total: u8, will_do: impl Fn(u8) -> bool) -> Self {
        let enough = (0..=total).rfind(|reserve| !will_do(*reserve)).map_or(0, |last| last + 1);
        let also = (0..enough).filter(|reserve| will_do(*reserve)).map(|reserve| 1 << reserve);
        Self { enough, also: also.sum() }
    }

    #[inline]
    pub(super) fn contains(self, reserve: u8) -> bool {
        reserve >= self.enough || self.also.unbounded_shr(reserve.into()) & 1 != 0
    }

    /// What is left of the target in `position`.
    #[inline]
    pub(super) fn need_in(self, position: &Position) -> Need {
        let (in_play, reserve) = (seeds_in_play(position), position.reserves[SOUTH]);
        let mut need =
            Need { enough: self.enough.saturating_sub(reserve).min(in_play + 1), also: 0, in_play };
        if self.also != 0 {
            // A gap above all the seeds in play is no gap.
            let also = self.also.unbounded_shr(reserve.into()) & below(need.enough);
            need.enough = (u128::BITS - (below(need.enough) ^ also).leading_zeros()) as u8;
            need.also = also & below(need.enough);
        }
        need
    }
}

#[inline]
fn below(seeds: u8) -> u128 {
    (1 << seeds) - 1
}

/// The numbers of seeds from the board that would meet a target. It does not depend on the reserves,
/// so lines that reach the same holes share their proofs.
#[derive(Clone, Copy)]
pub(super) struct Need {
    enough: u8,
    also: u128,
    pub(super) in_play: u8,
}

impl Need {
    /// Whether South meets the target, if the rest of the round cannot change that.
    #[inline]
    pub(super) fn settled(self) -> Option<bool> {
        self.settled_by(0, self.in_play)
    }

    /// Whether South meets the target, if that follows from South's being able to force at least
    /// `least` more seeds, and North's being able to hold South to `most`.
    #[inline]
    pub(super) fn settled_by(self, least: u8, most: u8) -> Option<bool> {
        if least >= self.enough {
            Some(true)
        } else {
            (most < self.enough && (self.also == 0 || self.also & below(most + 1) == 0))
                .then_some(false)
        }
    }

    /// The fewest seeds that will do, if any more will do as well.
    #[inline]
    pub(super) fn threshold(self) -> Option<u8> {
        (self.also == 0).then_some(self.enough)
    }

    /// Without a threshold: a bit for each number that will do.
    #[inline]
    pub(super) fn gains(self) -> u128 {
        self.also | !below(self.enough)
    }
}

/// What each ending of a round is worth to South, as a ladder of ever harder targets.
pub(super) struct Payoff(Vec<Rung>);

#[derive(Clone, Copy)]
pub(super) struct Rung {
    pub(super) worth: i16,
    /// The endings that are worth at least that.
    pub(super) target: Target,
}

impl Payoff {
    /// `worth` takes South's reserve at the end of the round, from 0 to `total`.
    pub(super) fn new(total: u8, worth: impl Fn(u8) -> i16) -> Self {
        let worths: Vec<_> = (0..=total).map(worth).collect();
        let rung = |&worth: &i16| Rung {
            worth,
            target: Target::of(total, |reserve| worths[usize::from(reserve)] >= worth),
        };
        Self(BTreeSet::from_iter(&worths).into_iter().map(rung).collect())
    }

    /// Each seed counts.
    pub(super) fn seeds(total: u8) -> Self {
        let rung = |seeds: u8| Rung { worth: seeds.into(), target: Target::at_least(seeds) };
        Self((0..=total).map(rung).collect())
    }

    /// The easiest first. Every ending meets that one.
    pub(super) fn rungs(&self) -> &[Rung] {
        &self.0
    }
}
