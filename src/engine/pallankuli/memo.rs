//! What a search remembers about positions. Keys are whole boards, so no two can be confused.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use crate::rules::pallankuli::{NORTH, Position, SOUTH};

/// Growing one big map would keep a search from stopping for tens of milliseconds.
const SHARDS: usize = 64;
/// The most bytes of entries in a shard. A map that full is emptied, which loses only time.
const SHARD_BYTES: usize = 1 << 20;

/// The holes and the mover: all that the rest of one round depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Key(u64, u64);

impl Key {
    #[inline]
    pub(super) fn of(position: &Position) -> Self {
        Self(position.board.row(SOUTH) | (position.mover as u64) << 63, position.board.row(NORTH))
    }

    #[inline]
    fn shard(self) -> usize {
        (self.0.wrapping_add(self.1.rotate_left(4)).wrapping_mul(GOLDEN)
            >> (u64::BITS - SHARDS.ilog2())) as usize
    }
}

/// 2⁶⁴ over the golden ratio: a multiplier that spreads bits well.
const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;

/// A quick hash for whole words, the same on every machine.
#[derive(Default)]
pub(super) struct WordHasher(u64);

impl Hasher for WordHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * u128::from(GOLDEN);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write_u128(&mut self, words: u128) {
        self.write_u64(words as u64);
        self.write_u64((words >> 64) as u64);
    }

    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|byte| self.write_u64(u64::from(*byte)));
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

pub(super) type Map<K, V> = HashMap<K, V, BuildHasherDefault<WordHasher>>;

/// A value for each position and question, in bounded memory.
pub(super) struct Memo<Question, V>(Vec<Map<(Key, Question), V>>);

impl<Question: Eq + Hash, V> Memo<Question, V> {
    pub(super) fn new() -> Self {
        Self(std::iter::repeat_with(Map::default).take(SHARDS).collect())
    }

    #[inline]
    pub(super) fn get(&self, key: Key, question: Question) -> Option<&V> {
        self.0[key.shard()].get(&(key, question))
    }

    #[inline]
    pub(super) fn entry(&mut self, key: Key, question: Question, fresh: V) -> &mut V {
        let shard = &mut self.0[key.shard()];
        if shard.len() * size_of::<((Key, Question), V)>() >= SHARD_BYTES {
            shard.clear();
        }
        shard.entry((key, question)).or_insert(fresh)
    }
}
