//! A position and its notation.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::board::Board;
use super::open_holes::OpenHoles;
use super::{Hole, Kasi, NORTH, SOUTH, Setup};
use crate::rules::{BySide, Side};

/// The holes, the reserves and whose move it is. The mover always has a seed to lift, unless the
/// board is empty but for any Kasis: then the game is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The seeds that can be sown, so not those in a Kasi.
    pub(crate) board: Board,
    /// By the row that each is in.
    pub(crate) kasis: BySide<Kasi>,
    pub(crate) open_holes: OpenHoles,
    pub(crate) reserves: BySide<u8>,
    pub(crate) mover: Side,
    pub(crate) opener: Side,
    pub(crate) round: u32,
}

impl Position {
    /// The seeds in a hole, or `None` if it is blind.
    pub fn seeds(&self, hole: Hole) -> Option<u8> {
        (!self.open_holes.is_blind(hole)).then(|| self.board.seeds(hole) + self.kasi(hole).seeds)
    }

    /// Who has claimed a hole. Only a Kasi can be claimed.
    pub(crate) fn claims(&self, hole: Hole) -> BySide<bool> {
        self.kasi(hole).claims
    }

    fn kasi(&self, hole: Hole) -> Kasi {
        if hole.is_middle() { self.kasis[hole.owner()] } else { Kasi::default() }
    }

    /// The seeds in a player's reserve.
    pub fn reserve(&self, side: Side) -> u8 {
        self.reserves[side]
    }

    /// The least that a player will hold when the round ends. No seed leaves a reserve or a Kasi
    /// until then, but the other player may yet share a claim.
    pub(crate) fn assured(&self, side: Side) -> u8 {
        let claimed = self.kasis.0.into_iter().filter(|kasi| kasi.claims[side]);
        let shares = claimed.map(|kasi| Kasi { claims: BySide([true; 2]), ..kasi }.payout()[side]);
        self.reserves[side] + shares.sum::<u8>()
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

/// Positions that are written alike hash alike, whether or not their middle holes are Kasis: a
/// search for a position does not know its rules.
impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Self { mut board, kasis, open_holes, reserves, mover, opener, round } = *self;
        for owner in Side::BOTH {
            board.put(Hole::middle(owner), kasis[owner].seeds);
        }
        (board, kasis.0.map(|kasi| kasi.claims), open_holes, reserves, mover, opener, round)
            .hash(state);
    }
}

impl<T: Ord> BySide<T> {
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
