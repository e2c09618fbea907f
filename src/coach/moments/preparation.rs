//! Judging a person's moves while the game goes on, so that its moments are ready when it ends.

use std::sync::mpsc::{self, Sender};

use super::{Oversight, weight};
use crate::coach::Coach;
use crate::coach::review::appraise;
use crate::job::{Job, Waker};
use crate::rules::State;

/// A thread that works through moves. What it finds stays in the coach's memory.
pub(crate) struct Preparation<G: Coach> {
    moves: Sender<(State<G>, G::Move)>,
    _job: Job<()>,
}

impl<G: Coach> Preparation<G> {
    pub(crate) fn start() -> Self {
        let (moves, queue) = mpsc::channel();
        let job = Job::spawn(&Waker::new(|| {}), move |worker| {
            // The other cores are the computer's, to think with.
            let limits = worker.limits().on_threads(std::num::NonZeroUsize::MIN);
            for (before, mv) in queue {
                let Some(appraisal) = appraise(&before, mv, &limits) else { return };
                if weight(&before, &appraisal).is_some() {
                    Oversight::seen(&before, mv, &limits);
                }
            }
        });
        Self { moves, _job: job }
    }

    pub(crate) fn add(&self, before: State<G>, mv: G::Move) {
        // If the thread has died, the work is only left until it is asked for.
        self.moves.send((before, mv)).ok();
    }
}
