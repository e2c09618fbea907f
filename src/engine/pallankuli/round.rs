//! A round as the searches see it: moves that stop at its end instead of dealing the next.

use super::work::{Meter, Spent};
use crate::rules::pallankuli::{Event, Hole, NORTH, Position, RoundEnd, SOUTH};
use crate::rules::{BySide, Pallankuli, Side, State};

/// What making a move and looking it up costs, beyond its lifts.
const WORK_OF_A_MOVE: u64 = 4;

/// A move and the position after it. Once the round is over the board is empty.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) hole: Hole,
    pub(super) next: Position,
}

impl Step {
    /// Plays `hole`, ignoring repetition.
    #[inline]
    pub(super) fn new(
        game: &Pallankuli,
        position: &Position,
        hole: Hole,
        mut observer: impl FnMut(Event),
    ) -> Self {
        let mut next = *position;
        game.sow(&mut next, hole, &mut observer);
        if let Some(why) = game.hand_over(&mut next, &mut observer) {
            next = ended(&next, why);
        }
        Self { hole, next }
    }

    /// Every move of a game in progress. One that brings a position up a third time ends the round.
    pub(super) fn all_in(state: &State<Pallankuli>) -> Vec<Self> {
        let spent = seen_twice(state);
        let step = |hole| match Self::new(state.game(), state.position(), hole, |_| {}) {
            Self { next, .. } if spent.contains(&next) => {
                Self { hole, next: ended(&next, RoundEnd::Repetition) }
            }
            step => step,
        };
        state.position().moves().map(step).collect()
    }
}

/// The moves of one position, on the stack.
pub(super) struct Steps {
    steps: [Step; Hole::ROW as usize],
    len: usize,
}

impl Steps {
    /// Makes every move and pays for the work.
    #[inline]
    pub(super) fn of(game: &Pallankuli, position: &Position, meter: &mut Meter) -> Result<Self, Spent> {
        let mut made = Self::none(position);
        let mut work = 0;
        for hole in position.moves() {
            work += WORK_OF_A_MOVE;
            made.push(Step::new(game, position, hole, |event| {
                work += u64::from(matches!(event, Event::Lift { .. }));
            }));
        }
        meter.spend(work).map(|()| made)
    }

    #[inline]
    fn none(filler: &Position) -> Self {
        let hole = Hole::row(SOUTH).next().expect("a row has holes");
        Self { steps: [Step { hole, next: *filler }; Hole::ROW as usize], len: 0 }
    }

    #[inline]
    fn push(&mut self, step: Step) {
        self.steps[self.len] = step;
        self.len += 1;
    }

    #[inline]
    pub(super) fn as_mut_slice(&mut self) -> &mut [Step] {
        &mut self.steps[..self.len]
    }
}

/// The position with the seeds on its board shared out, as when the round ends for that reason.
#[inline]
pub(super) fn ended(position: &Position, why: RoundEnd) -> Position {
    let shares = Pallankuli::shares(position, why);
    let reserves = BySide::from_fn(|side| position.reserves[side] + shares[side]);
    Position { board: Default::default(), reserves, ..*position }
}

#[inline]
pub(super) fn seeds_in_play(position: &Position) -> u8 {
    position.board.row_total(SOUTH) + position.board.row_total(NORTH)
}

/// How far `side`'s reserve is ahead of the other.
#[inline]
pub(super) fn lead(position: &Position, side: Side) -> i32 {
    i32::from(position.reserves[side]) - i32::from(position.reserves[!side])
}

/// The positions that end the round if they come up once more.
pub(super) fn seen_twice(state: &State<Pallankuli>) -> Vec<Position> {
    let mut seen = std::collections::HashSet::new();
    let line = state.earlier().iter().chain([state.position()]);
    line.filter(|position| !seen.insert(*position)).copied().collect()
}
