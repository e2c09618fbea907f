//! The review of a whole line, made in the background.

use super::{CurrentLine, Direction, Job, Waker};
use crate::engine::review::{Appraisal, Summary, Verdict, Verdicts, appraise_line};
use crate::engine::{Engine, Severity};
use crate::record::{NodeId, Record};
use crate::rules::BySide;

pub(crate) struct Review<G: Engine> {
    /// The node after each move of the line, as it was when the review began.
    nodes: Vec<NodeId>,
    /// For the first so many of `nodes`.
    verdicts: Verdicts<G>,
    /// Indices into both, in order.
    mistakes: Vec<usize>,
    job: Option<Job<Appraisal<G>>>,
    summaries: Option<BySide<Summary>>,
    /// The thread ended before the last move, and nobody has been told.
    failed: bool,
}

impl<G: Engine> Review<G> {
    pub(super) fn start(record: &Record<G>, line: &CurrentLine, waker: &Waker) -> Self {
        let played = |node: &NodeId| Some((*node, record.move_into(*node)?));
        let (nodes, moves): (Vec<_>, Vec<_>) = line.nodes().iter().filter_map(played).unzip();
        let state = record.state(record.root());
        let job = Job::spawn(waker, move |worker| {
            appraise_line(state, &moves, &worker.limits(), |appraisal| worker.report(appraisal));
        });
        Self {
            nodes,
            verdicts: Verdicts::new(*record.game()),
            mistakes: Vec::new(),
            job: Some(job),
            summaries: None,
            failed: false,
        }
    }

    pub(super) fn poll(&mut self) {
        let Some(job) = &mut self.job else { return };
        while let Some(appraisal) = job.poll() {
            let revised = self.verdicts.push(appraisal);
            let verdicts = self.verdicts.as_slice();
            let is_mistake = |index: &usize| verdicts[*index].loss.severity >= Severity::Mistake;
            self.mistakes.truncate(self.mistakes.partition_point(|index| *index < revised));
            self.mistakes.extend((revised..verdicts.len()).filter(is_mistake));
        }
        if job.is_finished() {
            self.failed = !self.is_complete();
            self.stop();
        }
    }

    pub(super) fn take_failure(&mut self) -> bool {
        std::mem::take(&mut self.failed)
    }

    /// Ends the work, and keeps the verdicts so far.
    pub(super) fn stop(&mut self) {
        self.job = None;
        self.summaries = Some(BySide::from_fn(|side| Summary::of(side, self.verdicts().iter())));
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether every move has its verdict.
    pub(crate) fn is_complete(&self) -> bool {
        self.verdicts().len() == self.nodes.len()
    }

    /// The node after each move.
    pub(crate) fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    pub(crate) fn verdicts(&self) -> &[Verdict<G::Move>] {
        self.verdicts.as_slice()
    }

    /// Indices into [`Review::verdicts`].
    pub(crate) fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// There once the work has ended.
    pub(crate) fn summaries(&self) -> Option<&BySide<Summary>> {
        self.summaries.as_ref()
    }

    /// The verdict on the move into `node`.
    pub(crate) fn verdict(&self, record: &Record<G>, node: NodeId) -> Option<&Verdict<G::Move>> {
        let index = record.depth(node).checked_sub(1)?;
        self.verdicts().get(index).filter(|_| self.nodes[index] == node)
    }

    /// The nearest mistake before or after `node`.
    pub(super) fn mistake_from(
        &self,
        record: &Record<G>,
        node: NodeId,
        direction: Direction,
    ) -> Option<NodeId> {
        let number = record.depth(node);
        let place = match direction {
            Direction::Back => {
                self.mistakes.partition_point(|index| index + 1 < number).checked_sub(1)?
            }
            Direction::Forward => self.mistakes.partition_point(|index| *index < number),
        };
        self.mistakes.get(place).map(|index| self.nodes[*index])
    }
}
