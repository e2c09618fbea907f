//! The seeds in the holes, packed so that a whole handful is dropped with one addition to each row.

use std::hint::select_unpredictable;

use super::{COW, Hole};
use crate::rules::{BySide, Side};

/// Tables by hole or by step are padded to a power of two, so that a look-up needs no bounds check.
const PADDED: usize = 16;
const ROW: usize = Hole::ROW as usize;

/// A number of seeds for each hole: a word to a row and a byte to a hole, with hole 1 lowest. No
/// hole can hold 128 seeds, so the top bit of each byte is free to catch carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board(u64, u64);

/// Which holes are in play. Blind holes are the last of their row, so a count for each side says it
/// all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout(pub(super) BySide<u8>);

/// A one in each byte of a [`Board::row`].
const ONES: u64 = (u64::MAX / 0xFF) >> 8;

/// For each hole, the board with one seed there.
static ONE_SEED: [Board; PADDED] = {
    let mut boards = [Board(0, 0); PADDED];
    let mut offset = 0;
    while offset < ROW {
        (boards[offset], boards[ROW + offset]) =
            (Board(1 << (8 * offset), 0), Board(0, 1 << (8 * offset)));
        offset += 1;
    }
    boards
};

#[inline(always)]
fn slot(hole: Hole) -> usize {
    hole.index() % PADDED
}

impl Board {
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
        let mut filled = (self.row(side) + ONES * 0x7F) & (ONES * 0x80);
        std::iter::from_fn(move || {
            let offset = (filled != 0).then(|| filled.trailing_zeros() as u8 / 8)?;
            filled &= filled - 1;
            Some(Hole::from_index(side as u8 * Hole::ROW + offset))
        })
    }

    /// The board and one of its holes as a single number, for a quick comparison.
    #[inline(always)]
    pub(super) fn with_finger_on(self, hole: Hole) -> u128 {
        u128::from(self.0) << 64 | u128::from(self.1 << 8 | hole.index() as u64)
    }

    pub(super) fn put(&mut self, hole: Hole, seeds: u8) {
        let Self(south, north) = ONE_SEED[slot(hole)];
        self.add(Self(south * u64::from(seeds), north * u64::from(seeds)));
    }

    /// Empties a hole and returns what it held.
    #[inline(always)]
    pub(super) fn take(&mut self, hole: Hole) -> u8 {
        let (seeds, Self(south, north)) = (self.seeds(hole), ONE_SEED[slot(hole)]);
        *self = Self(self.0 & !(south * 0xFF), self.1 & !(north * 0xFF));
        seeds
    }

    #[inline(always)]
    pub(super) fn add(&mut self, seeds: Self) {
        *self = Self(self.0 + seeds.0, self.1 + seeds.1);
    }

    /// Empties the holes that hold exactly four, and returns what they held.
    #[inline(always)]
    pub(super) fn take_cows(&mut self) -> Self {
        // Only a byte that is four keeps its top bit through the subtraction, and the shift makes
        // that a four.
        let fours =
            |row: u64| ((ONES * 0x80 - (row ^ (ONES * u64::from(COW)))) & (ONES * 0x80)) >> 5;
        let cows = Self(fours(self.0), fours(self.1));
        *self = Self(self.0 - cows.0, self.1 - cows.1);
        cows
    }
}

/// The open holes of one [`Layout`], as the circle that seeds travel round.
pub(super) struct Ring {
    pub(super) len: u8,
    /// `after[hole][n]` is the open hole `n` steps on.
    after: [[u8; PADDED]; PADDED],
    /// `arcs[hole][n]` has a seed in each of the `n` open holes after it.
    arcs: [[Board; PADDED]; PADDED],
}

/// By the open holes of South and of North, each less one.
static RINGS: [[Ring; ROW]; ROW] = {
    let mut rings = [const { [const { Ring::new(1, 1) }; ROW] }; ROW];
    let mut layout = 0;
    while layout < ROW * ROW {
        let (south, north) = (layout / ROW, layout % ROW);
        rings[south][north] = Ring::new(south + 1, north + 1);
        layout += 1;
    }
    rings
};

impl Ring {
    const fn new(south: usize, north: usize) -> Self {
        let (mut after, mut arcs) = ([[0; PADDED]; PADDED], [[Board(0, 0); PADDED]; PADDED]);
        let mut from = 0;
        while from < Hole::COUNT {
            let (mut at, mut passed, mut steps) = (from, Board(0, 0), 0);
            while steps < PADDED {
                (after[from][steps], arcs[from][steps]) = (at as u8, passed);
                at += 1;
                if at >= ROW + north {
                    at = 0;
                } else if south <= at && at < ROW {
                    at = ROW;
                }
                passed = Board(passed.0 | ONE_SEED[at].0, passed.1 | ONE_SEED[at].1);
                steps += 1;
            }
            from += 1;
        }
        Self { len: (south + north) as u8, after, arcs }
    }

    /// The open hole `steps` after `hole`, for up to a lap.
    #[inline(always)]
    pub(super) fn after(&self, hole: Hole, steps: u8) -> Hole {
        Hole::from_index(self.after[slot(hole)][usize::from(steps) % PADDED])
    }

    /// A seed for each of the `steps` open holes after `hole`, for up to a lap.
    #[inline(always)]
    pub(super) fn arc(&self, hole: Hole, steps: u8) -> Board {
        self.arcs[slot(hole)][usize::from(steps) % PADDED]
    }
}

impl Layout {
    /// The number of open holes in `side`'s row.
    #[inline(always)]
    pub(crate) fn open(self, side: Side) -> u8 {
        self.0[side]
    }

    pub(crate) fn is_blind(self, hole: Hole) -> bool {
        hole.number() > self.open(hole.owner())
    }

    #[inline(always)]
    pub(super) fn ring(self) -> &'static Ring {
        &RINGS[usize::from(self.open(Side::First) - 1)][usize::from(self.open(Side::Second) - 1)]
    }
}
