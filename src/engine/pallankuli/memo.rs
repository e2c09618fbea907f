//! What a search remembers about positions. Keys are whole boards, so no two can be confused.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use crate::rules::pallankuli::{Kasi, NORTH, Position, SOUTH};

/// Growing one big map would keep a search from stopping for tens of milliseconds.
const SHARDS: usize = 64;

/// The holes and the mover: all that the rest of one round depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct BoardKey(u64, u64);

impl BoardKey {
    #[inline]
    pub(super) fn of(position: &Position) -> Self {
        Self(position.board.row(SOUTH) | (position.mover as u64) << 63, position.board.row(NORTH))
    }

    /// The same with the claims on the Kasis, which fit in a byte that the rows leave free.
    #[inline]
    pub(super) fn with_claims(position: &Position) -> Self {
        let [south, north] = position.kasis.0.map(|Kasi { claims, .. }| {
            u64::from(claims[SOUTH]) << 56 | u64::from(claims[NORTH]) << 57
        });
        let key = Self::of(position);
        Self(key.0 | south, key.1 | north)
    }

    /// The same with the Kasis' seeds too, in the bytes of the middle holes.
    #[inline]
    pub(super) fn with_kasis(position: &Position) -> Self {
        let [south, north] = position.kasis.0.map(|kasi| u64::from(kasi.seeds) << 24);
        let key = Self::with_claims(position);
        Self(key.0 | south, key.1 | north)
    }

    /// A seed for this position alone, the same on every machine and in every release.
    pub(super) fn mixed_with(self, seed: u64) -> u64 {
        [seed, self.0, self.1].into_iter().fold(0, |mixed, word| {
            let product = u128::from(mixed ^ word) * u128::from(GOLDEN);
            product as u64 ^ (product >> 64) as u64
        })
    }

    #[inline]
    fn shard(self) -> usize {
        let both_rows = self.0.wrapping_add(self.1.rotate_left(4));
        let top_bits = both_rows.wrapping_mul(GOLDEN) >> (u64::BITS - SHARDS.ilog2());
        top_bits as usize
    }
}

/// 2⁶⁴ over the golden ratio: a multiplier that spreads bits well.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// A value for each position, in bounded memory. The tag tells apart several for one position.
pub(super) struct Memo<Tag, V> {
    shards: Vec<FxHashMap<(BoardKey, Tag), V>>,
    /// A shard with this many entries is emptied, which loses only time.
    most_entries: usize,
}

impl<Tag: Eq + Hash, V> Memo<Tag, V> {
    /// With room for that many bytes of entries.
    pub(super) fn new(bytes: usize) -> Self {
        let shards = std::iter::repeat_with(FxHashMap::default).take(SHARDS).collect();
        Self { shards, most_entries: (bytes / SHARDS).div_ceil(size_of::<((BoardKey, Tag), V)>()) }
    }

    #[inline]
    pub(super) fn get(&self, key: BoardKey, tag: Tag) -> Option<&V> {
        self.shards[key.shard()].get(&(key, tag))
    }

    #[inline]
    pub(super) fn entry(&mut self, key: BoardKey, tag: Tag, fresh: V) -> &mut V {
        let shard = &mut self.shards[key.shard()];
        if shard.len() >= self.most_entries {
            shard.clear();
        }
        shard.entry((key, tag)).or_insert(fresh)
    }
}
