//! The goals that are counted over a few turns, and the search that settles them.

use crate::engine::pallankuli::round::Successor;
use crate::record::Goal;
use crate::rules::pallankuli::{Event, Hole, Position};
use crate::rules::{Pallankuli, Side};

/// A way of counting towards a goal. The solver wants the count high, and the other side low.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GoalCount {
    game: Pallankuli,
    goal: Goal,
    solver: Side,
    /// Where the count stands.
    pub(crate) position: Position,
    pub(crate) count: i16,
    /// Those of both sides that are left. A pass uses one up.
    turns: usize,
}

impl GoalCount {
    /// The most moves of the solver's that are searched in a moment.
    const MOST_MOVES: usize = 5;

    /// The count at the start, if the goal is one that is counted and `moves` are few enough.
    pub(crate) fn new(game: Pallankuli, start: Position, goal: Goal, moves: usize) -> Option<Self> {
        let turns = match goal {
            _ if !(1..=Self::MOST_MOVES).contains(&moves) => return None,
            Goal::Take | Goal::Cow | Goal::Starve => 2 * moves - 1,
            // A defence must outlast the reply to it.
            Goal::Defend => 2 * moves,
            Goal::Win | Goal::ReachDen | Goal::DenyDen | Goal::Best => return None,
        };
        Some(Self { game, goal, solver: start.mover, position: start, count: 0, turns })
    }

    /// The moves that still count.
    pub(crate) fn moves(&self) -> impl Iterator<Item = Hole> + use<> {
        self.position.moves().take(if self.turns == 0 { 0 } else { Hole::COUNT })
    }

    pub(crate) fn is_solvers_turn(&self) -> bool {
        self.position.mover == self.solver
    }

    pub(crate) fn after(self, hole: Hole) -> Self {
        if self.turns == 0 {
            return self;
        }
        let (before, solver) = (&self.position, self.solver);
        let (mut cows, mut starved) = (0, false);
        let Successor { next, .. } = Successor::new(&self.game, before, hole, |event| {
            cows += i16::from(matches!(event, Event::Cow { to, .. } if to == solver));
            starved |= event == Event::Pass { side: !solver };
        });
        let taken = |side| i16::from(next.reserve(side) - before.reserve(side));
        let gain = match self.goal {
            Goal::Cow if self.is_solvers_turn() => cows,
            Goal::Starve => i16::from(starved),
            Goal::Take => taken(solver),
            Goal::Defend => -taken(!solver),
            _ => 0,
        };
        let turns = self.turns.saturating_sub(1 + usize::from(next.mover == before.mover));
        Self { position: next, count: self.count + gain, turns, ..self }
    }

    /// The count when the turns have run out, if both sides play their best.
    pub(crate) fn prospect(self) -> i16 {
        self.search(i16::MIN, i16::MAX)
    }

    fn search(self, mut alpha: i16, mut beta: i16) -> i16 {
        let mut best = None;
        for hole in self.moves() {
            let count = self.after(hole).search(alpha, beta);
            if self.is_solvers_turn() {
                alpha = alpha.max(count);
                best = Some(alpha);
            } else {
                beta = beta.min(count);
                best = Some(beta);
            }
            if alpha >= beta {
                break;
            }
        }
        best.unwrap_or(self.count)
    }

    /// The mover's best move: of those with the same prospect, the one that gains soonest, and then
    /// the one that takes most.
    pub(crate) fn best_move(self) -> Option<Hole> {
        let sign = if self.is_solvers_turn() { 1 } else { -1 };
        self.moves().max_by_key(|hole| {
            let next = self.after(*hole);
            (sign * next.prospect(), sign * next.count, next.position.reserve(hole.owner()))
        })
    }

    /// Best play, each move with the count after it, until `done` or the end of the turns.
    pub(super) fn best_play(mut self, done: impl Fn(&Self) -> bool) -> Vec<(Hole, Self)> {
        let mut line = Vec::new();
        while !done(&self)
            && let Some(hole) = self.best_move()
        {
            self = self.after(hole);
            line.push((hole, self));
        }
        line
    }
}
