//! The one sowing routine. Play, animation and search all go through it.

use super::board::{Holes, Ring};
use super::{COW, Capture, CowGoesTo, Event, Halt, Hole, Pallankuli, Position};
use crate::rules::Side;

/// Without cows a relay can run for millions of lifts.
const MOST_LIFTS: u32 = 1000;

impl Pallankuli {
    /// Sows from `hole`, which must hold seeds, through every relay and the capture at the end.
    #[inline]
    pub(crate) fn sow(&self, position: &mut Position, mut hole: Hole, observer: &mut impl FnMut(Event)) {
        let ring = position.layout.ring();
        // A lift that makes no cow can be undone in only one way, so an endless relay can only come back
        // to the first lift since the last cow. That one is all that needs remembering.
        let mut since_cow = (position.board, hole);
        for _ in 0..MOST_LIFTS {
            let reserves = position.reserves;
            hole = self.sow_handful(position, ring, hole, observer);
            if position.board.seeds(hole) == 0 {
                observer(Event::Halt(Halt::EmptyHole { next: hole }));
                return self.capture(position, ring, hole, observer);
            }
            if position.reserves != reserves {
                since_cow = (position.board, hole);
            } else if since_cow == (position.board, hole) {
                return observer(Event::Halt(Halt::EndlessRelay));
            }
        }
        observer(Event::Halt(Halt::TooManyLifts));
    }

    /// Lifts `hole`, drops its seeds a lap at a time, and returns the hole after the last.
    #[inline]
    fn sow_handful(
        &self,
        position: &mut Position,
        ring: &Ring,
        hole: Hole,
        observer: &mut impl FnMut(Event),
    ) -> Hole {
        let mut hand = position.board.take(hole);
        observer(Event::Lift { hole, seeds: hand });
        loop {
            let seeds = hand.min(ring.len);
            position.board.drop_one_in_each(ring.arc(hole, ring.after(hole, seeds)));
            let cows = self.collect_cows(position);
            for step in 1..seeds + 1 {
                let hole = ring.after(hole, step);
                observer(Event::Drop { hole });
                if cows.is_some_and(|cows| cows.contains(hole)) {
                    observer(Event::Cow { hole, to: self.cow_taker(hole.owner(), position.mover) });
                }
            }
            hand -= seeds;
            if hand == 0 {
                return ring.after(hole, seeds + 1);
            }
        }
    }

    #[inline]
    fn collect_cows(&self, position: &mut Position) -> Option<Holes> {
        if self.cow == CowGoesTo::Nobody {
            return None;
        }
        let cows = position.board.take_cows();
        if cows.is_empty() {
            return None;
        }
        for owner in Side::BOTH {
            position.reserves[self.cow_taker(owner, position.mover)] += COW * cows.count_in(owner);
        }
        Some(cows)
    }

    #[inline]
    fn cow_taker(&self, owner: Side, sower: Side) -> Side {
        if self.cow == CowGoesTo::Sower { sower } else { owner }
    }

    #[inline]
    fn capture(&self, position: &mut Position, ring: &Ring, empty: Hole, observer: &mut impl FnMut(Event)) {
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
