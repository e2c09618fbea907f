//! The one sowing routine. Play, animation and search all go through it. It is always inlined, so
//! that even a debug build drops the reports that a search ignores.

use std::hint::select_unpredictable;

use super::board::{Board, Ring};
use super::{Capture, CowGoesTo, Event, Halt, Hole, Pallankuli, Position};
use crate::rules::Side;

/// Without cows a relay can run for millions of lifts.
const MOST_LIFTS: u32 = 1000;

impl Pallankuli {
    /// Sows from `hole`, which must hold seeds, through every relay and the capture at the end.
    #[inline(always)]
    pub(crate) fn sow(
        &self,
        position: &mut Position,
        hole: Hole,
        observer: &mut impl FnMut(Event),
    ) {
        let (board, ring) = (position.board, position.layout.ring());
        let mut sowing =
            Sowing { game: self, sower: position.mover, ring, board, cows: Board::default() };
        let halt = sowing.relay(hole, observer);
        position.board = sowing.board;
        for owner in Side::BOTH {
            position.reserves[self.cow_taker(owner, position.mover)] +=
                sowing.cows.row_total(owner);
        }
        observer(Event::Halt(halt));
        if let Halt::EmptyHole { next } = halt {
            self.capture(position, ring, next, observer);
        }
    }

    #[inline(always)]
    fn cow_taker(&self, owner: Side, sower: Side) -> Side {
        if self.cow == CowGoesTo::Sower { sower } else { owner }
    }

    #[inline(always)]
    fn capture(
        &self,
        position: &mut Position,
        ring: &Ring,
        empty: Hole,
        observer: &mut impl FnMut(Event),
    ) {
        let mut take = |hole| {
            let (seeds, by) = (position.board.take(hole), position.mover);
            position.reserves[by] += seeds;
            if seeds > 0 {
                observer(Event::Capture { hole, seeds, by });
            }
        };
        match self.capture {
            Capture::Opposite => take(empty.opposite()),
            Capture::Beyond => take(ring.after(empty, 1)),
            Capture::Both => {
                take(ring.after(empty, 1));
                take(ring.after(empty, 1).opposite());
            }
        }
    }
}

/// A sowing under way.
struct Sowing<'a> {
    game: &'a Pallankuli,
    sower: Side,
    ring: &'a Ring,
    board: Board,
    /// The seeds that each hole has given up as cows.
    cows: Board,
}

impl Sowing<'_> {
    /// Lifts `hole`, and then each hole that the seeds lead to.
    #[inline(always)]
    fn relay(&mut self, mut hole: Hole, observer: &mut impl FnMut(Event)) -> Halt {
        // A lift that makes no cow can be undone in only one way, so an endless relay can only come
        // back to the first lift since the last cow. That one is all that needs
        // remembering.
        let mut since_cow = self.board.with_finger_on(hole);
        let mut hand = self.board.seeds(hole);
        for _ in 0..MOST_LIFTS {
            let cows = self.cows;
            self.board.take(hole);
            observer(Event::Lift { hole, seeds: hand });
            while hand >= self.ring.len {
                self.drop_seeds(hole, self.ring.len, observer);
                hand -= self.ring.len;
            }
            // Less than a lap cannot reach the next hole, so reading it need not wait for the
            // drops.
            let next = self.ring.after(hole, hand + 1);
            let waiting = self.board.seeds(next);
            self.drop_seeds(hole, hand, observer);
            (hole, hand) = (next, waiting);
            if hand == 0 {
                return Halt::EmptyHole { next };
            }
            let now = self.board.with_finger_on(hole);
            if now == since_cow {
                return Halt::EndlessRelay;
            }
            since_cow = select_unpredictable(self.cows == cows, since_cow, now);
        }
        Halt::TooManyLifts
    }

    /// Drops up to a lap of seeds into the holes after `from`, and takes the cows that they make.
    #[inline(always)]
    fn drop_seeds(&mut self, from: Hole, seeds: u8, observer: &mut impl FnMut(Event)) {
        self.board.add(self.ring.arc(from, seeds));
        let cows = if self.game.cow == CowGoesTo::Nobody {
            Board::default()
        } else {
            self.board.take_cows()
        };
        self.cows.add(cows);
        let mut dropped = 0;
        while dropped < seeds {
            dropped += 1;
            let hole = self.ring.after(from, dropped);
            observer(Event::Drop { hole });
            if cows.seeds(hole) > 0 {
                observer(Event::Cow { hole, to: self.game.cow_taker(hole.owner(), self.sower) });
            }
        }
    }
}
