//! The computer as a player.

use super::{Job, Waker};
use crate::engine::{Engine, Level};
use crate::rules::State;

/// The computer's work on one position.
pub(super) struct Thought<G: Engine> {
    job: Job<G::Move>,
    reply: Option<G::Move>,
}

impl<G: Engine> Thought<G> {
    pub(super) fn start(state: State<G>, level: Level, waker: &Waker) -> Self {
        let job = Job::spawn(waker, move |worker| {
            if let Some(mv) = G::choose(&state, level, rand::random(), &worker.limits()) {
                worker.report(mv);
            }
        });
        Self { job, reply: None }
    }

    pub(super) fn hurry(&self) {
        self.job.hurry();
    }

    pub(super) fn reply(&mut self) -> Option<G::Move> {
        self.reply = self.reply.or_else(|| self.job.poll());
        self.reply
    }
}
