//! The seeds in the holes, packed so that a whole handful is dropped with one addition.

use super::{COW, Hole};
use crate::rules::{BySide, Side};

/// A set of holes: the lowest bit of each hole's byte, in [`Board`]'s layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Holes(u128);

/// The seeds in each hole, a byte to a hole with `S1` lowest. No hole can hold 128 seeds, so the top
/// bit of each byte is free to catch carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Board(u128);

/// Which holes are in play. Blind holes are the last of their row, so a count for each side says it all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout(pub(super) BySide<u8>);

const ROW: usize = Hole::ROW as usize;
const EVERY_HOLE: u128 = first_holes(Hole::COUNT);

const fn first_holes(count: usize) -> u128 {
    (u128::MAX / 0xFF) & ((1 << (8 * count)) - 1)
}

impl Holes {
    #[inline]
    fn row(side: Side) -> Self {
        Self(if side == Side::First { first_holes(ROW) } else { first_holes(ROW) << (8 * ROW) })
    }

    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(super) fn contains(self, hole: Hole) -> bool {
        (self.0 >> (8 * hole.index())) & 1 != 0
    }

    /// How many of them are in `side`'s row.
    #[inline]
    pub(super) fn count_in(self, side: Side) -> u8 {
        Board(self.0).row_total(side)
    }
}

impl Board {
    #[inline]
    pub(crate) fn seeds(self, hole: Hole) -> u8 {
        (self.0 >> (8 * hole.index())) as u8
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// A row's seven bytes.
    #[inline]
    pub(crate) fn row(self, side: Side) -> u64 {
        let bytes = if side == Side::First { self.0 } else { self.0 >> (8 * ROW) };
        bytes as u64 & (Holes::row(Side::First).0 as u64 * 0xFF)
    }

    #[inline]
    pub(crate) fn row_total(self, side: Side) -> u8 {
        // The multiplication adds all the bytes into the top one.
        (self.row(side).wrapping_mul(u64::MAX / 0xFF) >> 56) as u8
    }

    /// The holes of `side`'s row that hold seeds.
    #[inline]
    pub(super) fn filled(self, side: Side) -> impl Iterator<Item = Hole> + use<> {
        let ones = first_holes(ROW) as u64;
        let mut filled = (self.row(side) + ones * 0x7F) & (ones * 0x80);
        std::iter::from_fn(move || {
            let offset = (filled != 0).then(|| filled.trailing_zeros() as u8 / 8)?;
            filled &= filled - 1;
            Some(Hole::from_index(side as u8 * Hole::ROW + offset))
        })
    }

    #[inline]
    pub(super) fn put(&mut self, hole: Hole, seeds: u8) {
        self.0 += u128::from(seeds) << (8 * hole.index());
    }

    /// Empties a hole and returns what it held.
    #[inline]
    pub(super) fn take(&mut self, hole: Hole) -> u8 {
        let seeds = self.seeds(hole);
        self.0 &= !(0xFF << (8 * hole.index()));
        seeds
    }

    #[inline]
    pub(super) fn drop_one_in_each(&mut self, holes: Holes) {
        self.0 += holes.0;
    }

    /// Empties the holes that hold exactly four, and returns them.
    #[inline]
    pub(super) fn take_cows(&mut self) -> Holes {
        let difference = self.0 ^ (EVERY_HOLE * u128::from(COW));
        let cows = (!(difference + EVERY_HOLE * 0x7F) >> 7) & EVERY_HOLE;
        self.0 -= cows * u128::from(COW);
        Holes(cows)
    }
}

/// The open holes of one [`Layout`], as the circle that seeds travel round.
pub(super) struct Ring {
    pub(super) len: u8,
    open: u128,
    /// `after[hole][n]` is the open hole `n` steps on.
    after: [[u8; 16]; 16],
}

/// `ARCS[from][to]` is the holes after `from` up to and including `to`: all of them if the two are equal.
static ARCS: [[u128; 16]; 16] = {
    let mut arcs = [[0; 16]; 16];
    let mut pair = 0;
    while pair < Hole::COUNT * Hole::COUNT {
        let (from, to) = (pair / Hole::COUNT, pair % Hole::COUNT);
        let between = first_holes(from + 1) ^ first_holes(to + 1);
        arcs[from][to] = if from < to { between } else { EVERY_HOLE ^ between };
        pair += 1;
    }
    arcs
};

static RINGS: [Ring; 64] = {
    let mut rings = [const { Ring::new(1, 1) }; 64];
    let mut layout = 0;
    while layout < ROW * ROW {
        let (south, north) = (layout / ROW + 1, layout % ROW + 1);
        rings[south * 8 + north] = Ring::new(south, north);
        layout += 1;
    }
    rings
};

impl Ring {
    const fn new(south: usize, north: usize) -> Self {
        let open = first_holes(south) | first_holes(north) << (8 * ROW);
        let mut after = [[0; 16]; 16];
        let mut from = 0;
        while from < Hole::COUNT {
            let (mut at, mut steps) = (from, 0);
            while steps < 16 {
                after[from][steps] = at as u8;
                at = (at + 1) % Hole::COUNT;
                while (open >> (8 * at)) & 1 == 0 {
                    at = (at + 1) % Hole::COUNT;
                }
                steps += 1;
            }
            from += 1;
        }
        Self { len: (south + north) as u8, open, after }
    }

    /// The open hole `steps` after `hole`, for up to a lap and one step more.
    #[inline]
    pub(super) fn after(&self, hole: Hole, steps: u8) -> Hole {
        Hole::from_index(self.after[hole.index() % 16][usize::from(steps) % 16])
    }

    /// The open holes after `from`, up to and including `to`.
    #[inline]
    pub(super) fn arc(&self, from: Hole, to: Hole) -> Holes {
        Holes(ARCS[from.index() % 16][to.index() % 16] & self.open)
    }
}

impl Layout {
    /// The number of open holes in `side`'s row.
    #[inline]
    pub(crate) fn open(self, side: Side) -> u8 {
        self.0[side]
    }

    pub(crate) fn is_blind(self, hole: Hole) -> bool {
        hole.number() > self.open(hole.owner())
    }

    #[inline]
    pub(super) fn ring(self) -> &'static Ring {
        &RINGS[usize::from(self.open(Side::First) * 8 + self.open(Side::Second)) % RINGS.len()]
    }
}
