//! Reviewing a whole line in the background. The verdicts go into the record as they come.

use super::CurrentLine;
use crate::coach::Coach;
use crate::coach::review::{Appraisals, appraise_line};
use crate::engine::Rivals;
use crate::job::{Ended, Job, Waker};
use crate::record::{NodeId, Record, Verdict};
use crate::text::{Explain, Message, msg};

pub(super) struct Reviewer<G: Coach> {
    /// The node after each move of the line, as it was when the review began.
    nodes: Vec<NodeId>,
    /// For the first so many of `nodes`.
    verdicts: Appraisals<G>,
    job: Option<Job<Rivals<G>>>,
}

impl<G: Coach> Reviewer<G> {
    pub(super) fn start(record: &Record<G>, line: &CurrentLine, waker: &Waker) -> Self {
        let played = |node: &NodeId| Some((*node, record.move_into(*node)?));
        let (nodes, moves): (Vec<_>, Vec<_>) = line.nodes().iter().filter_map(played).unzip();
        let state = record.state(record.root());
        let job = Job::spawn(waker, move |worker| {
            appraise_line(state, &moves, &worker.limits(), |appraisal| worker.report(appraisal));
        });
        Self { nodes, verdicts: Appraisals::new(*record.game()), job: Some(job) }
    }

    /// Stores the verdicts that are new or revised.
    ///
    /// # Errors
    /// If the thread has ended before the last move, or the record is full. The work then stops.
    pub(super) fn poll(&mut self, record: &mut Record<G>) -> Result<(), Message> {
        let Some(job) = &mut self.job else { return Ok(()) };
        let mut revisions = Vec::new();
        loop {
            match job.poll() {
                Ok(Some(appraisal)) => revisions.push(self.verdicts.push(appraisal)),
                Ok(None) => break,
                Err(Ended) => break self.stop(),
            }
        }
        let first_revised = revisions.into_iter().min();
        if let Some(first) = first_revised {
            let verdicts = self.verdicts.as_slice()[first..].iter().map(Verdict::from);
            let stored = record.set_verdicts(self.nodes[first..].iter().copied().zip(verdicts));
            stored.inspect_err(|_| self.stop()).map_err(|error| error.explain())?;
        }
        let (done, total) = self.progress();
        if self.is_running() || done == total { Ok(()) } else { Err(msg!("analysis-failed")) }
    }

    pub(super) fn stop(&mut self) {
        self.job = None;
    }

    pub(super) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(super) fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// The moves judged, and the moves in all.
    pub(super) fn progress(&self) -> (usize, usize) {
        (self.verdicts.as_slice().len(), self.nodes.len())
    }
}
