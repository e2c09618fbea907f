//! A position, and how a placement or a step changes it.

use std::fmt;

use super::{HERD, Jump, LEOPARDS, PAIR, Point, Points, Setup};
use crate::rules::Side;

/// The pieces, the cows in hand and whose move it is.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) leopards: Points,
    pub(crate) cows: Points,
    /// Cow steps since the count last started.
    pub(crate) steps: u32,
    pub(crate) in_hand: u8,
    /// Always the herd less the cows in hand and on the board. Kept because search asks at every
    /// node.
    pub(crate) taken: u8,
    pub(crate) mover: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    PlacingLeopards,
    PlacingCows,
    Moving,
}

impl Position {
    pub(super) const START: Self = Self {
        leopards: Points::NONE,
        cows: Points::NONE,
        steps: 0,
        in_hand: HERD,
        taken: 0,
        mover: LEOPARDS,
    };

    /// Whose piece stands on a point.
    pub fn piece_at(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.pieces(*side).contains(point))
    }

    /// The cows not yet placed.
    pub fn cows_in_hand(&self) -> u8 {
        self.in_hand
    }

    /// The cows that the leopards have taken.
    #[inline]
    pub fn cows_taken(&self) -> u8 {
        self.taken
    }

    pub(crate) fn phase(&self) -> Phase {
        match (self.leopards.len() < PAIR, self.in_hand > 0) {
            (true, _) => Phase::PlacingLeopards,
            (false, true) => Phase::PlacingCows,
            (false, false) => Phase::Moving,
        }
    }

    #[inline]
    pub(crate) fn pieces(&self, side: Side) -> Points {
        if side == LEOPARDS { self.leopards } else { self.cows }
    }

    #[inline]
    pub(crate) fn free(&self) -> Points {
        !(self.leopards | self.cows)
    }

    /// Whether the mover still has a piece to place.
    #[inline]
    pub(crate) fn must_place(&self) -> bool {
        if self.mover == LEOPARDS {
            self.leopards.into_iter().nth(1).is_none()
        } else {
            self.in_hand > 0
        }
    }

    /// The jumps open to a leopard on `from`.
    #[inline]
    pub(crate) fn jumps_from(&self, from: Point) -> impl Iterator<Item = Jump> + use<> {
        let (cows, free) = (self.cows, self.free());
        from.jumps()
            .iter()
            .copied()
            .filter(move |jump| cows.contains(jump.over) & free.contains(jump.to))
    }

    #[inline]
    pub(crate) fn can_jump(&self) -> bool {
        self.leopards.into_iter().any(|from| self.jumps_from(from).next().is_some())
    }

    #[inline]
    pub(super) fn can_step(&self, side: Side) -> bool {
        self.pieces(side).into_iter().any(|from| !(from.neighbours() & self.free()).is_empty())
    }

    #[inline]
    pub(crate) fn after_placement(mut self, at: Point) -> Self {
        if self.mover == LEOPARDS {
            self.leopards = self.leopards.with(at);
        } else {
            self.cows = self.cows.with(at);
            self.in_hand -= 1;
        }
        Self { mover: !self.mover, ..self }
    }

    #[inline]
    pub(crate) fn after_step(mut self, from: Point, to: Point) -> Self {
        if self.mover == LEOPARDS {
            self.leopards = self.leopards.without(from).with(to);
        } else {
            self.cows = self.cows.without(from).with(to);
            self.steps = self.steps.saturating_add(1);
        }
        Self { mover: !self.mover, ..self }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Setup::from(self).fmt(f)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
