//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::score::{LONGEST, Score};
use crate::rules::deviyan::{COWS, Deviyan, Position};

/// With this many steps left, no line is long enough to run the cows out of patience.
pub(super) const AMPLE_STEPS: u32 = LONGEST as u32 / 2 + 1;
/// Two to the power of 64, over the golden ratio: multiplying by it scatters bits upwards.
pub(super) const SCATTER: u64 = 0x9e37_79b9_7f4a_7c15;

/// A whole position, not a hash of it, so that no proof rests on a collision.
#[derive(Clone, Copy)]
pub(super) struct Key {
    board: u64,
    counters: u16,
}

impl Key {
    #[inline]
    pub(super) fn new(game: &Deviyan, position: &Position) -> Self {
        let leopards =
            position.leopards.into_iter().fold(0, |code, at| code << 6 | (at.index() as u64 + 1));
        let steps_left =
            game.steps_left(position).map_or(AMPLE_STEPS, |left| left.min(AMPLE_STEPS));
        Self {
            board: position.cows.0 << 13 | leopards << 1 | u64::from(position.mover == COWS),
            counters: (steps_left as u16) << 8 | u16::from(position.in_hand),
        }
    }
}

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost = 1,
    AtLeast = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Transposition {
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: u8,
    /// The best child's [`Child::number`](super::children::Child::number).
    pub(super) best: u16,
}

/// Each slot is the entry, and the board mixed with the entry: a slot that two threads wrote at
/// once then matches no position.
pub(crate) struct Transpositions(Box<[[AtomicU64; 2]]>);

impl Transpositions {
    /// A table that suits a search of that many nodes. It takes at most 32 MiB.
    pub(crate) fn for_nodes(nodes: u64) -> Self {
        let slots = (nodes / 4).clamp(1 << 8, 1 << 21).next_power_of_two();
        Self((0..slots).map(|_| Default::default()).collect())
    }

    /// A power of two.
    pub(super) fn slots(&self) -> usize {
        self.0.len()
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<Transposition> {
        let [check, data] = self.slot(key).each_ref().map(|word| word.load(Relaxed));
        if check ^ data.wrapping_mul(SCATTER) != key.board || data as u16 != key.counters {
            return None;
        }
        let bound = match data >> 56 {
            1 => Bound::AtMost,
            2 => Bound::AtLeast,
            3 => Bound::Exact,
            _ => return None,
        };
        let (score, best, depth) = ((data >> 16) as i16, (data >> 32) as u16, (data >> 48) as u8);
        Some(Transposition { score: score.into(), bound, depth, best })
    }

    #[inline]
    pub(super) fn put(&self, key: Key, entry: Transposition) {
        let data = u64::from(key.counters)
            | u64::from(entry.score as u16) << 16
            | u64::from(entry.best) << 32
            | u64::from(entry.depth) << 48
            | (entry.bound as u64) << 56;
        let slot = self.slot(key);
        slot[0].store(key.board ^ data.wrapping_mul(SCATTER), Relaxed);
        slot[1].store(data, Relaxed);
    }

    #[inline]
    fn slot(&self, key: Key) -> &[AtomicU64; 2] {
        let hash =
            (key.board ^ key.board >> 29 ^ u64::from(key.counters) << 20).wrapping_mul(SCATTER);
        &self.0[(hash >> (64 - self.0.len().trailing_zeros())) as usize]
    }
}
