//! A round as the searches see it: moves that stop at its end instead of dealing the next.

use super::budget::{Budget, OutOfWork};
use crate::rules::pallankuli::{CowGoesTo, Event, Hole, Kasi, NORTH, Position, RoundEnd, SOUTH};
use crate::rules::{Pallankuli, Side, State};

/// What making a move and looking it up costs, beyond its lifts.
const WORK_OF_A_MOVE: u64 = 4;

/// A move and the position after it. Once the round is over the board is empty.
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    pub(super) hole: Hole,
    pub(crate) next: Position,
}

impl Successor {
    /// Plays `hole`, ignoring repetition.
    #[inline(always)]
    pub(crate) fn new(
        game: &Pallankuli,
        position: &Position,
        hole: Hole,
        mut observer: impl FnMut(Event),
    ) -> Self {
        let mut next = *position;
        game.sow(&mut next, hole, &mut observer);
        if let Some(why) = game.hand_over(&mut next, &mut observer) {
            next = Pallankuli::settled(&next, why);
        }
        Self { hole, next }
    }

    /// Plays `hole` and pays for the work.
    #[inline(always)]
    pub(super) fn charged(
        game: &Pallankuli,
        position: &Position,
        hole: Hole,
        budget: &mut Budget,
    ) -> Result<Self, OutOfWork> {
        let mut work = WORK_OF_A_MOVE;
        let successor = Self::new(game, position, hole, |event| {
            work += u64::from(matches!(event, Event::Lift { .. }))
        });
        budget.spend(work).map(|()| successor)
    }

    /// Every move of a game in progress. One that brings a position up a third time ends the round.
    pub(super) fn all_in(state: &State<Pallankuli>) -> Vec<Self> {
        let last_chances = seen_twice(state);
        let successor = |hole| match Self::new(state.game(), state.position(), hole, |_| {}) {
            Self { next, .. } if last_chances.contains(&next) => {
                Self { hole, next: Pallankuli::settled(&next, RoundEnd::Repetition) }
            }
            successor => successor,
        };
        state.position().moves().map(successor).collect()
    }
}

/// The moves of one position in order of promise, on the stack.
pub(super) struct Successors {
    successors: [Successor; Hole::ROW as usize],
    /// Each one's promise and place in `successors`, the most promising first.
    order: [(i16, u8); Hole::ROW as usize],
    len: usize,
}

impl Successors {
    #[inline]
    pub(super) fn new(position: &Position) -> Self {
        let filler =
            Successor { hole: Hole::row(SOUTH).next().expect("a row has holes"), next: *position };
        Self { successors: [filler; _], order: [(0, 0); _], len: 0 }
    }

    #[inline]
    pub(super) fn insert(&mut self, successor: Successor, promise: i16) {
        let mut place = self.len;
        while place > 0 && self.order[place - 1].0 < promise {
            self.order[place] = self.order[place - 1];
            place -= 1;
        }
        self.order[place] = (promise, self.len as u8);
        self.successors[self.len] = successor;
        self.len += 1;
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline]
    pub(super) fn best_first(&self) -> impl Iterator<Item = &Successor> {
        self.order[..self.len].iter().map(|(_, place)| &self.successors[usize::from(*place)])
    }
}

#[inline]
pub(super) fn seeds_in_play(position: &Position) -> u8 {
    position.board.row_total(SOUTH) + position.board.row_total(NORTH)
}

/// How far `side`'s reserve is ahead of the other.
#[inline]
pub(crate) fn lead(position: &Position, side: Side) -> i16 {
    i16::from(position.reserves[side]) - i16::from(position.reserves[!side])
}

/// The same, counting what the Kasis would pay if the round ended now.
#[inline]
pub(crate) fn lead_with_claims(position: &Position, side: Side) -> i16 {
    let edge = |kasi: &Kasi| i16::from(kasi.payout()[side]) - i16::from(kasi.payout()[!side]);
    lead(position, side) + position.kasis.0.iter().map(edge).sum::<i16>()
}

/// How soon to try a move. Proofs are shortest after those that gain, clear the board and leave few
/// replies. The weights are those with which sample positions took least work.
#[inline(always)]
pub(super) fn promise(game: &Pallankuli, Successor { hole, next }: &Successor, mover: Side) -> i16 {
    let moves_of = |side| i16::from(next.board.count_filled(side));
    let replies = if next.mover == mover { 0 } else { moves_of(!mover) };
    let (lead, in_play) = (lead(next, mover), i16::from(seeds_in_play(next)));
    let number = i16::from(hole.number());
    if game.kasi {
        let claimed = lead_with_claims(next, mover) - lead;
        let kept = 2 * i16::from(next.board.row_total(mover)) - in_play;
        10 * lead + 3 * claimed + 8 * kept - 6 * in_play - 30 * replies + 4 * number
    } else if game.cow == CowGoesTo::Nobody {
        10 * lead - 15 * in_play + 10 * (moves_of(mover) - replies) + 2 * number
    } else {
        5 * lead - 3 * in_play - 15 * replies + number
    }
}

/// The positions that end the round if they come up once more.
pub(crate) fn seen_twice(state: &State<Pallankuli>) -> Vec<Position> {
    let mut seen = std::collections::HashSet::new();
    let line = state.earlier().iter().chain([state.position()]);
    line.filter(|position| !seen.insert(*position)).copied().collect()
}

/// Turns a worth to South into one to `side`, and back.
pub(crate) fn signed(worth: i16, side: Side) -> i16 {
    if side == SOUTH { worth } else { -worth }
}
