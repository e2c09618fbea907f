//! The computer as a player.

use crate::engine::{Engine, Level};
use crate::job::{Ended, Job, Waker};
use crate::rules::State;

#[derive(Clone, Copy)]
pub(super) enum Choice<Move> {
    Move(Move),
    /// The thread ended without a move.
    Failed,
}

/// The computer's work on one position.
pub(super) struct Thought<G: Engine> {
    job: Job<G::Move>,
}

impl<G: Engine> Thought<G> {
    pub(super) fn start(state: State<G>, level: Level, waker: &Waker) -> Self {
        Self::from(Job::spawn(waker, move |worker| {
            if let Some(mv) = G::choose(&state, level, rand::random(), &worker.limits()) {
                worker.report(mv);
            }
        }))
    }

    pub(super) fn hurry(&self) {
        self.job.hurry();
    }

    /// `None` while it thinks.
    pub(super) fn choice(&mut self) -> Option<Choice<G::Move>> {
        match self.job.poll() {
            Ok(mv) => mv.map(Choice::Move),
            Err(Ended) => Some(Choice::Failed),
        }
    }
}

impl<G: Engine> From<Job<G::Move>> for Thought<G> {
    fn from(job: Job<G::Move>) -> Self {
        Self { job }
    }
}
