//! How a person is getting on with a puzzle.

use crate::coach::Coach;
use crate::coach::puzzles::{self, ExplainedMove, Ruling, Task};
use crate::job::Job;
use crate::record::{NodeId, Record};
use crate::text::Message;

pub(crate) struct Attempt<G: Coach> {
    /// The puzzle as its author left it. Moves are tried on a copy.
    pub(super) original: Record<G>,
    pub(crate) task: Task<G>,
    /// From the start to the end of the solution, which changes if the solver finds another.
    pub(super) line: Vec<NodeId>,
    pub(super) phase: AttemptPhase<G>,
    /// On the last move tried.
    pub(crate) feedback: Option<Feedback>,
    /// Those given for the move that is to be found.
    pub(crate) hints: Vec<PuzzleHint<G>>,
    pub(crate) wrong_tries: usize,
    pub(crate) hints_taken: usize,
}

pub(super) enum AttemptPhase<G: Coach> {
    /// The solver is to move, or the reply is to come.
    Solving,
    /// A move that is not in the solution is on the board.
    Judging {
        before: Record<G>,
        job: Job<Ruling<G::Move>>,
    },
    /// It was wrong. The moves that show why, the next one last, are played. Then the record is put
    /// back as it was `before`, or they would pass for the author's.
    Refuting {
        before: Record<G>,
        to_play: Vec<G::Move>,
    },
    Over(ExplainedSolution<G::Move>),
}

pub(crate) struct ExplainedSolution<M> {
    /// False if the person gave up.
    pub(crate) found: bool,
    /// Each with the node after it.
    pub(crate) moves: Vec<(NodeId, ExplainedMove<M>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Feedback {
    Right,
    /// Not the author's move, but as good.
    AlsoRight,
    /// `comments` are the author's, on the move and on its refutation.
    Wrong {
        why: Message,
        comments: Vec<String>,
    },
}

/// Each says more than the one before.
pub(crate) enum PuzzleHint<G: Coach> {
    Idea(Message),
    Pointer(Message, Vec<G::Place>),
    Move(G::Move),
}

impl<G: Coach> Attempt<G> {
    pub(super) fn new(record: &Record<G>) -> Self {
        Self {
            original: record.clone(),
            task: puzzles::task(record),
            // A resignation or an agreed draw is nothing to find.
            line: record.main_line().filter(|node| record.ending(*node).is_none()).collect(),
            phase: AttemptPhase::Solving,
            feedback: None,
            hints: Vec::new(),
            wrong_tries: 0,
            hints_taken: 0,
        }
    }

    /// There once the puzzle is solved or given up.
    pub(crate) fn solution(&self) -> Option<&ExplainedSolution<G::Move>> {
        if let AttemptPhase::Over(solution) = &self.phase { Some(solution) } else { None }
    }

    pub(crate) fn is_judging(&self) -> bool {
        matches!(self.phase, AttemptPhase::Judging { .. })
    }

    /// The record as it was before a move that is on the board only to be judged or refuted.
    pub(super) fn before_try(&self) -> Option<&Record<G>> {
        match &self.phase {
            AttemptPhase::Judging { before, .. } | AttemptPhase::Refuting { before, .. } => {
                Some(before)
            }
            AttemptPhase::Solving | AttemptPhase::Over(_) => None,
        }
    }

    /// The move, once the hints have come to that, while the position that it is for is shown.
    pub(super) fn hinted_move(&self) -> Option<G::Move> {
        match self.hints.last()? {
            PuzzleHint::Move(mv) if self.before_try().is_none() => Some(*mv),
            _ => None,
        }
    }

    /// Where the last hint points, while the position that it is for is shown.
    pub(crate) fn hinted_places(&self) -> &[G::Place] {
        match self.hints.last() {
            Some(PuzzleHint::Pointer(_, places)) if self.before_try().is_none() => places,
            _ => &[],
        }
    }
}
