//! The fourteen holes.

use std::fmt;
use std::str::FromStr;

use super::{NORTH, SOUTH};
use crate::rules::{ParseMoveError, Side};
use crate::text::{Arg, excerpt, msg};

/// A hole, `S1` to `N7`. A move is the hole that the player lifts.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole(u8);

impl Hole {
    /// Holes in a row.
    pub(crate) const ROW: u8 = 7;
    pub(crate) const COUNT: usize = 2 * Self::ROW as usize;

    /// Hole `number` (1 to 7, in sowing order) of `owner`'s row.
    pub fn new(owner: Side, number: u8) -> Option<Self> {
        (1..=Self::ROW).contains(&number).then(|| Self(owner as u8 * Self::ROW + number - 1))
    }

    /// Every hole, in sowing order from `S1`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..2 * Self::ROW).map(Self)
    }

    /// A side's holes, in sowing order.
    pub(crate) fn row(owner: Side) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::ROW).map(move |offset| Self(owner as u8 * Self::ROW + offset))
    }

    /// S4 or N4, which the house rule `kasi` makes a Kasi.
    #[inline(always)]
    pub(crate) const fn middle(owner: Side) -> Self {
        Self(owner as u8 * Self::ROW + Self::ROW / 2)
    }

    #[inline(always)]
    pub(crate) fn is_middle(self) -> bool {
        self == Self::middle(SOUTH) || self == Self::middle(NORTH)
    }

    /// Whose row it is in.
    #[inline(always)]
    pub fn owner(self) -> Side {
        if self.0 < Self::ROW { SOUTH } else { NORTH }
    }

    /// Its place in that row, 1 to 7.
    pub fn number(self) -> u8 {
        self.0 % Self::ROW + 1
    }

    /// The hole across the board.
    #[inline(always)]
    pub(crate) fn opposite(self) -> Self {
        Self(2 * Self::ROW - 1 - self.0)
    }

    /// Its place in [`Hole::all`].
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(super) const fn from_index(index: u8) -> Self {
        debug_assert!(index < 2 * Self::ROW);
        Self(index)
    }
}

/// `S` or `N`.
pub(crate) fn letter(side: Side) -> char {
    if side == SOUTH { 'S' } else { 'N' }
}

pub(super) fn side_of_letter(text: &str) -> Option<Side> {
    Side::BOTH
        .into_iter()
        .find(|side| text.chars().map(|c| c.to_ascii_uppercase()).eq([letter(*side)]))
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}{}", letter(self.owner()), self.number()))
    }
}

impl fmt::Debug for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Hole> for Arg {
    fn from(hole: Hole) -> Self {
        hole.to_string().into()
    }
}

impl FromStr for Hole {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let read = || {
            let (side, number) = text.trim().split_at_checked(1)?;
            let [digit] = number.trim_start().as_bytes() else { return None };
            Self::new(side_of_letter(side)?, digit.wrapping_sub(b'0'))
        };
        read().ok_or_else(|| ParseMoveError::new(msg!("not-a-hole", text = excerpt(text))))
    }
}
