//! Solving a puzzle: the main line is the answer, and the side that starts is the solver.

use super::{Happening, Table};
use crate::engine::Engine;
use crate::play::Mode;
use crate::rules::Side;
use crate::text::{Explain, msg};

/// How the solver is getting on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Fresh,
    /// The last try was not the answer.
    Wrong,
    /// Right so far.
    Right,
    Solved,
}

impl<G: Engine> Table<G> {
    pub(crate) fn attempt(&self) -> Option<Attempt> {
        (self.mode == Mode::Puzzle).then_some(self.attempt)
    }

    pub(crate) fn is_showing_try(&self) -> bool {
        self.showing_try
    }

    pub(crate) fn solver(&self) -> Side {
        self.mover_at(self.record.root())
    }

    /// A puzzle with no move left to find counts as solved.
    pub(super) fn begin_attempt(&mut self) {
        let solved = self.mode == Mode::Puzzle && self.next_answer().is_none();
        self.attempt = if solved { Attempt::Solved } else { Attempt::Fresh };
    }

    pub(super) fn is_puzzles_turn(&self) -> bool {
        self.mode == Mode::Puzzle
            && self.mover_at(self.cursor()) != self.solver()
            && self.next_answer().is_some()
    }

    /// The next move of the solution. A resignation or an agreed draw is nothing to find.
    pub(super) fn next_answer(&self) -> Option<G::Move> {
        self.record.move_into(self.next()?)
    }

    pub(super) fn answer(&mut self, mv: G::Move) {
        if self.attempt == Attempt::Solved {
            self.happenings.push(Happening::Refused(msg!("puzzle-solved")));
        } else if self.is_puzzles_turn() {
            self.happenings.push(Happening::Refused(msg!("refused-computers-turn")));
        } else if self.next_answer() == Some(mv) {
            self.attempt = Attempt::Right;
            self.follow_solution();
        } else if let Err(error) = self.record.state(self.cursor()).play(mv) {
            self.happenings.push(Happening::Refused(error.explain()));
        } else {
            self.attempt = Attempt::Wrong;
            self.showing_try = true;
            self.pause.reset();
            self.happenings.push(Happening::Tried(mv));
        }
    }

    pub(super) fn follow_solution(&mut self) {
        self.step_forward();
        if self.next_answer().is_none() {
            self.attempt = Attempt::Solved;
            self.happenings.push(Happening::Solved);
        }
    }
}
