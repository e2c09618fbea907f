//! The one sowing routine. Play, animation and search all go through it. It is always inlined, so
//! that even a debug build drops the reports that a search ignores.

use std::hint::select_unpredictable;

use super::board::{Board, CowTest};
use super::open_holes::Circuit;
use super::{Capture, CowGoesTo, Event, Halt, Hole, Pallankuli, Position};
use crate::rules::Side;

/// Without cows a relay can run for millions of lifts.
const MOST_LIFTS: u32 = 1000;

impl Pallankuli {
    /// Sows from `hole`, which must hold seeds, through every relay and capture.
    #[inline(always)]
    pub(crate) fn sow(
        &self,
        position: &mut Position,
        hole: Hole,
        observer: &mut impl FnMut(Event),
    ) {
        // These have no say in a sowing.
        let Self { rounds, keeps_leftover, empty_row_ends_round, anticlockwise, .. } =
            Self::CLASSIC;
        let sowing_rules =
            Self { rounds, keeps_leftover, empty_row_ends_round, anticlockwise, ..*self };
        if sowing_rules == Self::CLASSIC {
            // The same routine, compiled with the rules as constants: most games are played so.
            Self::CLASSIC.sow_through(position, hole, observer);
        } else if self.cow == CowGoesTo::Nobody && !self.kasi {
            // And with no test for cows, whose absence makes the longest searches.
            Self { cow: CowGoesTo::Nobody, kasi: false, ..*self }
                .sow_through(position, hole, observer);
        } else {
            self.sow_through(position, hole, observer);
        }
    }

    #[inline(always)]
    fn sow_through(
        &self,
        position: &mut Position,
        mut hole: Hole,
        observer: &mut impl FnMut(Event),
    ) {
        let mut sowing = Sowing {
            game: self,
            circuit: position.open_holes.circuit(),
            sower: position.mover,
            board: position.board,
            cow_test: CowTest::of(self),
            cows: Board::EMPTY,
            lifts_left: MOST_LIFTS,
        };
        loop {
            let halt = sowing.relay(hole, observer);
            observer(Event::Halt(halt));
            let Halt::EmptyHole { next } = halt else { break };
            let Some(onward) = sowing.capture(position, next, observer) else { break };
            hole = onward;
        }
        for owner in Side::BOTH {
            position.reserves[sowing.cow_taker(owner)] +=
                sowing.cows.row_total(owner) * self.cow_size;
            if self.kasi {
                position.kasis[owner].seeds += sowing.board.take(Hole::middle(owner));
            }
        }
        position.board = sowing.board;
    }
}

/// A sowing under way.
struct Sowing<'a> {
    game: &'a Pallankuli,
    circuit: &'a Circuit,
    sower: Side,
    /// In a Kasi it has only what this sowing has dropped there.
    board: Board,
    cow_test: CowTest,
    /// How many cows each hole has given up.
    cows: Board,
    lifts_left: u32,
}

impl Sowing<'_> {
    /// Lifts `hole`, and then each hole that the seeds lead to.
    #[inline(always)]
    fn relay(&mut self, mut hole: Hole, observer: &mut impl FnMut(Event)) -> Halt {
        // A lift that makes no cow can be undone in only one way, and seeds that have left the
        // board stay off it. So an endless relay can only come back to the first lift since the
        // last cow or capture, and that one is all that needs remembering.
        let mut since_cow = self.board.with_finger_on(hole);
        let mut hand = self.board.seeds(hole);
        while self.lifts_left > 0 {
            self.lifts_left -= 1;
            let cows = self.cows;
            self.board.take(hole);
            observer(Event::Lift { hole, seeds: hand });
            while hand >= self.circuit.len {
                self.drop_seeds(hole, self.circuit.len, observer);
                hand -= self.circuit.len;
            }
            // Less than a lap cannot reach the next hole, so reading it need not wait for the
            // drops.
            let next = self.circuit.after(hole, hand + 1);
            let waiting = self.board.seeds(next);
            self.drop_seeds(hole, hand, observer);
            (hole, hand) = (next, waiting);
            if self.game.is_kasi(next) {
                return Halt::Kasi { next };
            } else if hand == 0 {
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
        let cows = self.board.sow(self.circuit.arc(from, seeds), self.cow_test);
        self.cows.add(cows);
        let mut dropped = 0;
        while dropped < seeds {
            dropped += 1;
            let hole = self.circuit.after(from, dropped);
            observer(Event::Drop { hole });
            if cows.seeds(hole) > 0 {
                let to = self.cow_taker(hole.owner());
                observer(Event::Cow { hole, to, seeds: self.game.cow_size });
            }
        }
    }

    #[inline(always)]
    fn cow_taker(&self, owner: Side) -> Side {
        if self.game.cow == CowGoesTo::Sower { self.sower } else { owner }
    }

    /// Captures or claims what the hole `empty` gives. Returns the hole to sow on from, if any.
    #[inline(always)]
    fn capture(
        &mut self,
        position: &mut Position,
        mut empty: Hole,
        observer: &mut impl FnMut(Event),
    ) -> Option<Hole> {
        let (game, by) = (self.game, self.sower);
        loop {
            let beyond = self.circuit.after(empty, 1);
            if game.is_kasi(beyond) {
                let had = std::mem::replace(&mut position.kasis[beyond.owner()].claims[by], true);
                observer(Event::Claim { hole: beyond, by, is_new: !had });
                return None;
            }
            // A Kasi faces the other Kasi, so none of these holes is one.
            let mut take = |hole| {
                let seeds = self.board.take(hole);
                position.reserves[by] += seeds;
                if seeds > 0 {
                    observer(Event::Capture { hole, seeds, by });
                }
                seeds > 0
            };
            let took =
                take(if game.capture == Capture::Opposite { empty.opposite() } else { beyond });
            match game.capture {
                Capture::Onward | Capture::Run if took => {}
                Capture::Both => {
                    take(beyond.opposite());
                    return None;
                }
                _ => return None,
            }
            let next = self.circuit.after(beyond, 1);
            match (game.capture, self.board.seeds(next)) {
                _ if game.is_kasi(next) => observer(Event::Halt(Halt::Kasi { next })),
                (Capture::Onward, 1..) => return Some(next),
                (Capture::Run, 0) => {
                    observer(Event::Halt(Halt::EmptyHole { next }));
                    empty = next;
                    continue;
                }
                _ => {}
            }
            return None;
        }
    }
}
