//! Giving the moves of a record their verdicts.

use std::sync::mpsc;

use super::appraisal::{Appraisal, appraise_all};
use crate::coach::Coach;
use crate::coach::answer::Answer;
use crate::engine::{Effort, Limits};
use crate::job::{Ended, Job, Waker};
use crate::record::{EditError, NodeId, Record, Verdict};
use crate::text::{Explain, Message, msg};

/// A review of one line in the background. The verdicts go into the record as they come.
pub(crate) struct Reviewer<G: Coach> {
    /// The node after each move of the line, as it was when the review began.
    nodes: Vec<NodeId>,
    /// How many of them still await their verdicts.
    left: usize,
    job: Option<Job<(NodeId, Verdict<G::Move>)>>,
}

impl<G: Coach> Reviewer<G> {
    /// `None` if every move of the line has a verdict of this engine's.
    pub(crate) fn start(record: &Record<G>, line: &[NodeId], waker: &Waker) -> Option<Self> {
        let due = awaiting_verdicts(record, line.iter().copied());
        let (left, copy) = (due.len(), record.clone());
        if left == 0 {
            return None;
        }
        let job = Job::spawn(waker, move |worker| {
            judge(&copy, &due, &worker.limits(), |judged| _ = worker.report(judged));
        });
        let moves = line.iter().copied().filter(|node| record.move_into(*node).is_some());
        Some(Self { nodes: moves.collect(), left, job: Some(job) })
    }

    /// Stores the verdicts that have come.
    ///
    /// # Errors
    /// If the thread has ended before the last move, or the record is full. The work then stops.
    pub(crate) fn poll(&mut self, record: &mut Record<G>) -> Result<(), Message> {
        let mut verdicts = Vec::new();
        while let Some(report) = self.job.as_ref().and_then(Job::news) {
            match report {
                Ok(judged) => verdicts.push(judged),
                Err(Ended) => self.stop(),
            }
        }
        self.left -= verdicts.len();
        // Analysis may have given a move a deeper verdict meanwhile.
        verdicts.retain(|(node, new)| {
            let is_deeper = |old: &Verdict<_>| old.effort > new.effort && !old.is_outdated();
            record.contains(*node) && !record.verdict(*node).is_some_and(is_deeper)
        });
        if !verdicts.is_empty() {
            let stored = record.set_verdicts(verdicts);
            stored.inspect_err(|_| self.stop()).map_err(|error| error.explain())?;
        }
        if self.is_running() || self.left == 0 { Ok(()) } else { Err(msg!("analysis-failed")) }
    }

    pub(crate) fn stop(&mut self) {
        self.job = None;
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    pub(crate) fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// The moves judged, and the moves in all.
    pub(crate) fn progress(&self) -> (usize, usize) {
        (self.nodes.len() - self.left, self.nodes.len())
    }
}

/// Reviews the main line on this thread, as far as `limits` allow.
///
/// # Errors
/// As [`Record::set_verdicts`].
pub(crate) fn review_main_line<G: Coach>(
    record: &mut Record<G>,
    limits: &Limits,
) -> Result<(), EditError> {
    let (sender, verdicts) = mpsc::channel();
    let due = awaiting_verdicts(record, record.main_line());
    judge(record, &due, limits, |judged| _ = sender.send(judged));
    record.set_verdicts(verdicts.try_iter())
}

/// Lets the verdicts on the moves from `node` learn from a deeper answer there. A longer think is
/// always kept. The usual answer replaces only what it contradicts, so that merely stepping through
/// a game seldom changes it, and leaves an older engine's review whole.
pub(crate) fn revise<G: Coach>(record: &mut Record<G>, node: NodeId, answer: &Answer<G::Move>) {
    let state = record.state(node);
    let revised = |child| {
        let old = record.verdict(child).filter(|old| old.effort < answer.effort)?;
        let new = Appraisal::by_answer(&state, record.move_into(child)?, answer)?;
        let new = new.verdict(record.game());
        let differs = (new.severity, new.better.first()) != (old.severity, old.better.first());
        (answer.effort > Effort::USUAL || differs && !old.is_outdated()).then_some((child, new))
    };
    let verdicts: Vec<_> = record.children(node).filter_map(revised).collect();
    // A record that is full keeps the verdicts that it has.
    record.set_verdicts(verdicts).ok();
}

/// The moves of a line that have no verdict, or an older engine's.
fn awaiting_verdicts<G: Coach>(
    record: &Record<G>,
    line: impl Iterator<Item = NodeId>,
) -> Vec<NodeId> {
    let moves = line.filter(|node| record.move_into(*node).is_some());
    moves.filter(|node| record.verdict(*node).is_none_or(Verdict::is_outdated)).collect()
}

fn judge<G: Coach>(
    record: &Record<G>,
    nodes: &[NodeId],
    limits: &Limits,
    report: impl Fn((NodeId, Verdict<G::Move>)) + Sync,
) {
    let turn =
        |&node: &NodeId| Some((node, record.state(record.parent(node)?), record.move_into(node)?));
    appraise_all(nodes.iter().filter_map(turn), limits, |node, appraisal| {
        report((node, appraisal.verdict(record.game())));
    });
}
