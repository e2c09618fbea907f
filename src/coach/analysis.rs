//! Finding the answer for the position shown, in the background: live analysis and hints.

use std::sync::Arc;

use super::answer::{Answer, answer};
use super::{Coach, review};
use crate::engine::{Effort, Limits};
use crate::job::{Ended, Job, Waker};
use crate::record::{NodeId, Record};
use crate::rules::State;

pub(crate) struct Analysis<G: Coach> {
    /// `None` once there is no more to come.
    job: Option<Job<Arc<Answer<G::Move>>>>,
    answer: Option<Arc<Answer<G::Move>>>,
}

impl<G: Coach> Analysis<G> {
    /// Shows a glance at once, and then the answer that stands.
    pub(crate) fn live(record: &Record<G>, waker: &Waker) -> Self {
        let efforts = vec![Effort::GLANCE, Effort::USUAL, effort_due(record, record.cursor())];
        Self::start(record.state(record.cursor()), efforts, waker)
    }

    /// A hint must not change its mind, so it waits for the answer that stands.
    pub(crate) fn hint(record: &Record<G>, waker: &Waker) -> Self {
        let efforts = vec![effort_due(record, record.cursor())];
        Self::start(record.state(record.cursor()), efforts, waker)
    }

    pub(super) fn known(answer: Answer<G::Move>) -> Self {
        Self { job: None, answer: Some(Arc::new(answer)) }
    }

    fn start(state: State<G>, efforts: Vec<Effort>, waker: &Waker) -> Self {
        Self::from(Job::spawn(waker, move |worker| {
            for found in efforts.into_iter().map_while(|it| answer(&state, it, &worker.limits())) {
                worker.report(found);
            }
        }))
    }

    pub(crate) fn answer(&self) -> Option<&Answer<G::Move>> {
        self.answer.as_deref()
    }

    pub(crate) fn is_thinking(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the thread ended without an answer.
    pub(crate) fn has_failed(&self) -> bool {
        self.job.is_none() && self.answer.is_none()
    }

    pub(crate) fn can_think_longer(&self) -> bool {
        !self.is_thinking() && self.answer().and_then(Answer::longer_effort).is_some()
    }

    /// Keeps the answer on show until there is a deeper one.
    pub(crate) fn think_longer(&mut self, record: &Record<G>, waker: &Waker) {
        let efforts = Vec::from_iter(self.answer().and_then(Answer::longer_effort));
        self.job = Self::start(record.state(record.cursor()), efforts, waker).job;
    }

    pub(crate) fn stop(&mut self) {
        self.job = None;
    }

    /// Collects the answer, and tells the review of the moves from the cursor what it has learnt.
    pub(crate) fn poll(&mut self, record: &mut Record<G>) {
        while let Some(report) = self.job.as_ref().and_then(Job::news) {
            match report {
                Ok(answer) => {
                    review::revise(record, record.cursor(), &answer);
                    self.answer = Some(answer);
                }
                Err(Ended) => self.job = None,
            }
        }
    }
}

impl<G: Coach> From<Job<Arc<Answer<G::Move>>>> for Analysis<G> {
    fn from(job: Job<Arc<Answer<G::Move>>>) -> Self {
        Self { job: Some(job), answer: None }
    }
}

/// The effort that gives the answer on which the verdicts on the moves from `node` rest.
pub(super) fn effort_due<G: Coach>(record: &Record<G>, node: NodeId) -> Effort {
    let verdicts = record.children(node).filter_map(|child| record.verdict(child));
    verdicts.map(|verdict| verdict.effort).fold(Effort::USUAL, Effort::max)
}

/// Repeats each longer think that the verdicts on the main line rest on, so that an appraisal made
/// now agrees with them.
pub(crate) fn repeat_longer_thinks<G: Coach>(record: &Record<G>, limits: &Limits) {
    for node in record.main_line() {
        let effort = effort_due(record, node);
        if effort > Effort::USUAL {
            answer(&record.state(node), effort, limits);
        }
    }
}
