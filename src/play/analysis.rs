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

pub(crate) struct Analysis<G: Engine> {
    job: Job<(Vec<Candidate<G::Move>>, Message)>,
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
        Self { job, ranked: Vec::new(), reason: None }
    }

    pub(super) fn poll(&mut self) {
        while let Some((ranked, reason)) = self.job.poll() {
            (self.ranked, self.reason) = (ranked, Some(reason));
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        !self.job.is_finished()
    }
}
