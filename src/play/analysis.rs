//! The engine's view of one position, for live analysis and hints.

use std::time::Duration;

use crate::coach::Coach;
use crate::engine::{Candidate, Shortlist};
use crate::job::{Ended, Job, Waker};
use crate::rules::State;
use crate::text::Message;

/// Live analysis answers at once, looks again for longer, and then rests.
pub(super) const DEEPENING: &[Duration] =
    &[Duration::from_millis(120), Duration::from_millis(800), Duration::from_secs(4)];
/// A hint must not change its mind.
pub(super) const ONE_LOOK: &[Duration] = &[Duration::from_millis(800)];

/// The moves, and why the first is best.
pub(super) type Report<Move> = (Shortlist<Move>, Message);

pub(crate) struct Analysis<G: Coach> {
    /// `None` once there is no more to come.
    job: Option<Job<Report<G::Move>>>,
    /// Best first. Empty until the first answer.
    pub(crate) ranked: Vec<Candidate<G::Move>>,
    /// Whether those are all the legal moves. Chains can be too many to list.
    pub(crate) complete: bool,
    /// Why the first is best.
    pub(crate) reason: Option<Message>,
}

impl<G: Coach> Analysis<G> {
    pub(super) fn start(state: State<G>, looks: &'static [Duration], waker: &Waker) -> Self {
        let job = Job::spawn(waker, move |worker| {
            for time in looks {
                let shortlist = G::shortlist(&state, &worker.limits().within(*time));
                let ranked = &shortlist.ranked;
                if ranked.is_empty() {
                    return;
                }
                let settled = ranked.iter().all(|candidate| candidate.exact);
                let reason = G::reason(&state, ranked);
                if !worker.report((shortlist, reason)) || settled {
                    return;
                }
            }
        });
        Self::from(job)
    }

    pub(super) fn known((Shortlist { ranked, complete }, reason): Report<G::Move>) -> Self {
        Self { job: None, ranked, complete, reason: Some(reason) }
    }

    pub(super) fn poll(&mut self) {
        while let Some(report) = self.job.as_ref().and_then(|job| job.poll().transpose()) {
            match report {
                Ok(report) => *self = Self { job: self.job.take(), ..Self::known(report) },
                Err(Ended) => self.job = None,
            }
        }
    }

    /// Whether the thread ended without an answer.
    pub(crate) fn has_failed(&self) -> bool {
        self.job.is_none() && self.reason.is_none()
    }
}

impl<G: Coach> From<Job<Report<G::Move>>> for Analysis<G> {
    fn from(job: Job<Report<G::Move>>) -> Self {
        Self { job: Some(job), ranked: Vec::new(), complete: true, reason: None }
    }
}
