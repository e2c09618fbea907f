//! The judge's latest opinions, as a search comes to most positions more than once.

use crate::engine::deviyan::score::Score;
use crate::engine::deviyan::transpositions::{SCATTER, Transpositions};
use crate::rules::deviyan::Position;

/// Each slot has 48 bits of a position's hash, and the opinion. No proof rests on one.
pub(super) struct Opinions(Box<[u64]>);

impl Opinions {
    /// More would crowd the network out of the processor's cache.
    const MOST_SLOTS: usize = 1 << 15;

    /// Room that suits a search with that table.
    pub(super) fn beside(table: &Transpositions) -> Self {
        Self(vec![0; (4 * table.slots()).min(Self::MOST_SLOTS)].into())
    }

    #[inline]
    pub(super) fn recall_or(
        &mut self,
        position: &Position,
        judge: impl FnOnce() -> Score,
    ) -> Score {
        let herd = position.cows.0 << 8 | u64::from(position.in_hand) << 1 | position.mover as u64;
        let hash = (herd + 1).wrapping_mul(SCATTER);
        let hash = (hash ^ hash >> 32 ^ position.leopards.0).wrapping_mul(SCATTER);
        let index = hash >> (64 - self.0.len().trailing_zeros());
        let slot = &mut self.0[index as usize];
        if *slot & !0xffff != hash << 16 {
            *slot = hash << 16 | u64::from(judge() as u16);
        }
        (*slot as i16).into()
    }
}
