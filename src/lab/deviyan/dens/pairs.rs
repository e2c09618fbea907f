//! Sets of the pairs of places on which the two leopards can stand.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr};

/// The most places that a region can have.
pub(super) const MOST_PLACES: usize = 16;

/// A set of places, a bit to each. A point's *place* is its number among those of its region.
pub(super) type Places = u16;

/// A symmetric bit matrix: row `a` holds the partners of a leopard on `a`. One operation on it
/// treats every pair at once.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Pairs([Places; MOST_PLACES]);

impl Pairs {
    pub(super) const NONE: Self = Self([0; MOST_PLACES]);

    /// Every pair of two different `places`.
    pub(super) fn among(places: Places) -> Self {
        Self(from_fn(|row| if places >> row & 1 == 1 { places & !(1 << row) } else { 0 }))
    }

    pub(super) fn contains(&self, one: usize, other: usize) -> bool {
        self.0[one] >> other & 1 == 1
    }

    /// The pairs that become one of these when their leopard on `from` goes to `to`.
    #[inline]
    pub(super) fn before_move(&self, from: usize, to: usize) -> Self {
        let mut rows = self.0.map(|row| (row >> to & 1) << from);
        rows[from] = self.0[to] & !(1 << from);
        Self(rows)
    }

    /// The pairs that have a leopard on `place`.
    #[inline]
    pub(super) fn on(place: usize) -> Self {
        let mut rows = [1 << place; MOST_PLACES];
        rows[place] = !(1 << place);
        Self(rows)
    }

    #[inline]
    pub(super) fn without(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & !other.0[row]))
    }
}

impl BitAnd for Pairs {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for Pairs {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|row| self.0[row] | other.0[row]))
    }
}
