//! A position and its notation.

use std::cmp::Ordering;
use std::fmt;

use super::board::{Board, Layout};
use super::{Hole, NORTH, SOUTH, Setup};
use crate::rules::{BySide, Side};

/// The holes, the reserves and whose move it is. The mover always has a seed to lift, unless the
/// board is empty: then the game is over.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) layout: Layout,
    pub(crate) reserves: BySide<u8>,
    pub(crate) mover: Side,
    pub(crate) opener: Side,
    pub(crate) round: u32,
}

impl Position {
    /// The seeds in a hole, or `None` if it is blind.
    pub fn seeds(&self, hole: Hole) -> Option<u8> {
        (!self.layout.is_blind(hole)).then(|| self.board.seeds(hole))
    }

    /// The seeds in a player's reserve.
    pub fn reserve(&self, side: Side) -> u8 {
        self.reserves[side]
    }

    /// Who opened this round.
    pub fn opener(&self) -> Side {
        self.opener
    }

    /// The round being played, from 1.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The holes that the mover may lift.
    #[inline]
    pub(crate) fn moves(&self) -> impl Iterator<Item = Hole> + use<> {
        self.board.filled(self.mover)
    }
}

impl BySide<u8> {
    /// The side with more, if they differ.
    pub(crate) fn leader(self) -> Option<Side> {
        match self[SOUTH].cmp(&self[NORTH]) {
            Ordering::Greater => Some(SOUTH),
            Ordering::Less => Some(NORTH),
            Ordering::Equal => None,
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(self).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self} (round {})", self.round)
    }
}
