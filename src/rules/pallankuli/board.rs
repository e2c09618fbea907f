//! The seeds in the holes, packed so that a whole handful is dropped with one addition to each row.

use std::hint::select_unpredictable;

use super::{CowGoesTo, Hole, Pallankuli};
use crate::rules::Side;

/// Tables by hole or by step are padded to a power of two, so that a look-up needs no bounds check.
pub(super) const PADDED: usize = 16;
const ROW: usize = Hole::ROW as usize;

/// A number of seeds for each hole: a word to a row and a byte to a hole, with hole 1 lowest. No
/// game has 256 seeds, so nothing carries from one hole to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board(u64, u64);

/// A one in each byte of a [`Board::row`].
const ONES: u64 = (u64::MAX / 0xFF) >> 8;

/// For each hole, the board with one seed there.
static ONE_SEED: [Board; PADDED] = {
    let mut boards = [Board::EMPTY; PADDED];
    let mut offset = 0;
    while offset < ROW {
        (boards[offset], boards[ROW + offset]) =
            (Board(1 << (8 * offset), 0), Board(0, 1 << (8 * offset)));
        offset += 1;
    }
    boards
};

#[inline(always)]
pub(super) const fn slot(hole: Hole) -> usize {
    hole.index() % PADDED
}

/// Sets the top bit of each byte that is not zero, and clears it in the others.
#[inline(always)]
fn mark_filled(row: u64) -> u64 {
    ((row & (ONES * 0x7F)) + ONES * 0x7F) | row
}

/// What makes a cow under some house rules.
#[derive(Clone, Copy)]
pub(super) struct CowTest {
    size: u64,
    /// A one in each hole of a row that can have a cow.
    holes: u64,
    /// Whether a hole can hold 128 seeds, or be dealt as many as a cow.
    needs_care: bool,
}

impl CowTest {
    #[inline(always)]
    pub(super) fn of(game: &Pallankuli) -> Self {
        let holes = match (game.cow, game.kasi) {
            (CowGoesTo::Nobody, _) => 0,
            (_, true) => ONES - Board::one_seed(Hole::middle(Side::First)).0,
            (_, false) => ONES,
        };
        let needs_care = game.total_seeds() >= 128 || game.seeds == game.cow_size;
        Self { size: game.cow_size.into(), holes, needs_care }
    }
}

impl Board {
    pub(crate) const EMPTY: Self = Self(0, 0);

    #[inline(always)]
    pub(super) const fn one_seed(hole: Hole) -> Self {
        ONE_SEED[slot(hole)]
    }

    #[inline(always)]
    pub(crate) fn seeds(self, hole: Hole) -> u8 {
        // Turning North's word first lets the hole's index pick the byte in either row.
        let row =
            select_unpredictable(hole.index() < ROW, self.0, self.1.rotate_left(8 * ROW as u32));
        row.rotate_right(8 * hole.index() as u32) as u8
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0 | self.1 == 0
    }

    /// A row's seven bytes.
    #[inline(always)]
    pub(crate) fn row(self, side: Side) -> u64 {
        select_unpredictable(side == Side::First, self.0, self.1)
    }

    #[inline(always)]
    pub(crate) fn row_total(self, side: Side) -> u8 {
        // The multiplication adds all the bytes into the top one.
        (self.row(side).wrapping_mul(u64::MAX / 0xFF) >> 56) as u8
    }

    /// The holes of `side`'s row that hold seeds.
    #[inline(always)]
    pub(super) fn filled(self, side: Side) -> impl Iterator<Item = Hole> + use<> {
        let mut filled = mark_filled(self.row(side)) & (ONES * 0x80);
        std::iter::from_fn(move || {
            let offset = (filled != 0).then(|| filled.trailing_zeros() as u8 / 8)?;
            filled &= filled - 1;
            Some(Hole::from_index(side as u8 * Hole::ROW + offset))
        })
    }

    /// How many those are.
    #[inline(always)]
    pub(crate) fn count_filled(self, side: Side) -> u8 {
        Self(mark_filled(self.row(side)) >> 7 & ONES, 0).row_total(Side::First)
    }

    /// The board and one of its holes as a single number, for a quick comparison.
    #[inline(always)]
    pub(super) fn with_finger_on(self, hole: Hole) -> u128 {
        u128::from(self.0) << 64 | u128::from(self.1 << 8 | hole.index() as u64)
    }

    pub(super) fn put(&mut self, hole: Hole, seeds: u8) {
        let Self(south, north) = Self::one_seed(hole);
        self.add(Self(south * u64::from(seeds), north * u64::from(seeds)));
    }

    /// Empties a hole and returns what it held.
    #[inline(always)]
    pub(super) fn take(&mut self, hole: Hole) -> u8 {
        let (seeds, Self(south, north)) = (self.seeds(hole), Self::one_seed(hole));
        *self = Self(self.0 & !(south * 0xFF), self.1 & !(north * 0xFF));
        seeds
    }

    #[inline(always)]
    pub(super) const fn add(&mut self, seeds: Self) {
        *self = Self(self.0 + seeds.0, self.1 + seeds.1);
    }

    /// Adds `dropped`, at most a seed to a hole, and empties the holes that this makes cows. Returns
    /// a one for each of those.
    #[inline(always)]
    pub(super) fn sow(&mut self, dropped: Self, test: CowTest) -> Self {
        self.add(dropped);
        let cows = |row: u64, dropped: u64| {
            let excess = row ^ (ONES * test.size);
            if test.needs_care {
                !(mark_filled(excess) >> 7) & dropped & test.holes
            } else {
                // Only a byte that is zero keeps its top bit through the subtraction.
                (ONES * 0x80 - excess) >> 7 & test.holes
            }
        };
        let cows = Self(cows(self.0, dropped.0), cows(self.1, dropped.1));
        *self = Self(self.0 - cows.0 * test.size, self.1 - cows.1 * test.size);
        cows
    }
}
