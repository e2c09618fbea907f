//! Looking a few moves ahead and counting seeds: how the lower levels play, and how a round that is
//! too big to solve is estimated.

use super::budget::{Budget, OutOfWork};
use super::round::{Successor, Successors, lead, lead_with_claims};
use crate::rules::pallankuli::{Event, Hole, Position};
use crate::rules::{Pallankuli, Side};

/// More than any lead.
const UNREACHABLE: i16 = 1000;

pub(super) struct Lookahead<'a> {
    pub(super) game: &'a Pallankuli,
    /// The lifts of a sowing that the player can follow by eye, if there is a limit.
    pub(super) sight: Option<u8>,
    pub(super) budget: Budget,
}

impl Lookahead<'_> {
    /// The lead that the mover expects after each of `successors`, looking at most `moves` ahead in
    /// all: as many as the budget allows, and at least one.
    pub(super) fn leads(
        &mut self,
        position: &Position,
        successors: &[Successor],
        moves: u8,
    ) -> Vec<i16> {
        let glance = |successor: &Successor| {
            self.judge(
                &self.glimpse(position, successor.hole).unwrap_or(successor.next),
                position.mover,
            )
        };
        let mut leads = successors.iter().map(glance).collect();
        for further in 1..moves {
            let look =
                |successor| self.after(position, successor, further, -UNREACHABLE, UNREACHABLE);
            match successors.iter().map(look).collect() {
                Ok(deeper) => leads = deeper,
                Err(OutOfWork) => break,
            }
        }
        leads
    }

    /// The mover's lead after `successor` and `moves` more, exact between `floor` and `ceiling`.
    fn after(
        &mut self,
        position: &Position,
        successor: &Successor,
        moves: u8,
        floor: i16,
        ceiling: i16,
    ) -> Result<i16, OutOfWork> {
        let (mover, next) = (position.mover, &successor.next);
        Ok(if let Some(seen) = self.glimpse(position, successor.hole) {
            self.judge(&seen, mover)
        } else if moves == 0 || next.board.is_empty() {
            self.judge(next, mover)
        } else if next.mover == mover {
            self.best(next, moves, floor, ceiling)?
        } else {
            -self.best(next, moves, -ceiling, -floor)?
        })
    }

    fn best(
        &mut self,
        position: &Position,
        moves: u8,
        floor: i16,
        ceiling: i16,
    ) -> Result<i16, OutOfWork> {
        let mut successors = Successors::new(position);
        for hole in position.moves() {
            let successor = Successor::charged(self.game, position, hole, &mut self.budget)?;
            successors.insert(successor, self.judge(&successor.next, position.mover));
        }
        let mut best = -UNREACHABLE;
        for successor in successors.best_first() {
            best =
                best.max(self.after(position, successor, moves - 1, floor.max(best), ceiling)?);
            if best >= ceiling {
                break;
            }
        }
        Ok(best)
    }

    /// The lead that `side` can expect from `position`, at a glance.
    #[inline]
    fn judge(&self, position: &Position, side: Side) -> i16 {
        if self.game.kasi { lead_with_claims(position, side) } else { lead(position, side) }
    }

    /// For a relay too long to follow: the position with only the cows that were seen coming.
    fn glimpse(&self, position: &Position, hole: Hole) -> Option<Position> {
        let sight = u32::from(self.sight?);
        let (mut lifts, mut seen) = (0, *position);
        Successor::new(self.game, position, hole, |event| match event {
            Event::Lift { .. } => lifts += 1,
            Event::Cow { to, seeds, .. } if lifts <= sight => seen.reserves[to] += seeds,
            _ => {}
        });
        (lifts > sight).then_some(seen)
    }
}
