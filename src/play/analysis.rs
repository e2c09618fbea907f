//! The engine's view of one position, for live analysis and hints.

use std::time::Duration;

use super::{Job, Waker};
use crate::engine::{Candidate, Engine};
use crate::rules::State;
use crate::text::Message;

/// Live analysis answers at once, looks again for longer, and then rests.
pub(super) const DEEPENING: &[Duration] =
    &[Duration::from_millis(120), Duration::from_millis(800), Duration::from_secs(4)];
/// A hint must not change its mind.
pub(super) const ONE_LOOK: &[Duration] = &[Duration::from_millis(800)];

/// The moves, best first, and why the first is best.
type Report<Move> = (Vec<Candidate<Move>>, Message);

pub(crate) struct Analysis<G: Engine> {
    job: Job<Report<G::Move>>,
    /// Best first. Empty until the first answer.
    pub(crate) ranked: Vec<Candidate<G::Move>>,
    /// Why the first is best.
    pub(crate) reason: Option<Message>,
}

impl<G: Engine> Analysis<G> {
    pub(super) fn start(state: State<G>, looks: &'static [Duration], waker: &Waker) -> Self {
        let job = Job::spawn(waker, move |worker| {
            for time in looks {
                let ranked = G::analyze(&state, &worker.limits().within(*time));
                if ranked.is_empty() {
                    return;
                }
                let settled = ranked.iter().all(|candidate| candidate.exact);
                let reason = G::reason(&state, &ranked);
                if !worker.report((ranked, reason)) || settled {
                    return;
                }
            }
        });
        Self::from(job)
    }

    pub(super) fn poll(&mut self) {
        while let Some((ranked, reason)) = self.job.poll() {
            (self.ranked, self.reason) = (ranked, Some(reason));
        }
    }

    /// Whether the thread ended without an answer.
    pub(crate) fn has_failed(&self) -> bool {
        self.job.is_finished() && self.reason.is_none()
    }
}

impl<G: Engine> From<Job<Report<G::Move>>> for Analysis<G> {
    fn from(job: Job<Report<G::Move>>) -> Self {
        Self { job, ranked: Vec::new(), reason: None }
    }
}
