//! The verdicts that a record holds on one line, summed up.

mod appraisal;
mod notes;
mod summary;
#[cfg(test)]
mod tests;

pub(crate) use appraisal::{Appraisal, Appraisals, appraise_line, review, review_main_line};
pub(crate) use notes::write_review;
use summary::accuracy_over;
pub(crate) use summary::{Summary, accuracy};

use crate::engine::Chance;
use crate::record::{Advantage, NodeId, Record, Severity};
use crate::rules::{BySide, Game, Side};
use crate::text::{Message, msg};

pub(crate) struct Review {
    /// The node after each move of the line.
    nodes: Vec<NodeId>,
    /// How many of `nodes`, from the first, have been judged.
    judged: usize,
    /// Indices into `nodes`, in order.
    mistakes: Vec<usize>,
    pub(crate) summaries: BySide<Summary>,
    /// Over the moves that have been judged.
    pub(crate) accuracy: BySide<Option<u8>>,
    /// Sentences on where the game was lost. There may be none.
    pub(crate) conclusion: Vec<Message>,
}

impl Review {
    pub(crate) fn of<G: Game>(record: &Record<G>, line: impl Iterator<Item = NodeId>) -> Self {
        let nodes: Vec<_> = line.filter(|node| record.move_into(*node).is_some()).collect();
        let verdict = |node: &NodeId| Some((record.mover_into(*node)?, record.verdict(*node)?));
        let (mut judged, mut mistakes) = (0, Vec::new());
        let mut summaries = BySide::<Summary>::default();
        for (mover, verdict) in nodes.iter().map_while(verdict) {
            summaries[mover].count(verdict.severity);
            mistakes.extend((verdict.severity >= Severity::Mistake).then_some(judged));
            judged += 1;
        }
        let accuracy =
            BySide::from_fn(|side| accuracy_over(record, nodes[..judged].iter().copied(), side));
        let conclusion = conclusion(record, &nodes).unwrap_or_default();
        Self { nodes, judged, mistakes, summaries, accuracy, conclusion }
    }

    /// The node after each move.
    pub(crate) fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    /// Those of them that have their verdicts.
    pub(crate) fn judged(&self) -> &[NodeId] {
        &self.nodes[..self.judged]
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.judged == self.nodes.len()
    }

    /// Whether any move gave something away.
    pub(crate) fn has_faults(&self) -> bool {
        self.summaries.0.iter().any(|summary| summary.best_moves < summary.moves)
    }

    /// Indices into [`Review::judged`].
    pub(crate) fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The nearest mistake before the move with this number.
    pub(crate) fn mistake_before(&self, number: usize) -> Option<NodeId> {
        self.mistakes.iter().rfind(|index| **index + 1 < number).map(|index| self.nodes[*index])
    }

    /// The nearest mistake after it.
    pub(crate) fn mistake_after(&self, number: usize) -> Option<NodeId> {
        self.mistakes.iter().find(|index| **index >= number).map(|index| self.nodes[*index])
    }
}

/// `None` unless the line is judged to its end, in chances, and one side then has next to none.
fn conclusion<G: Game>(record: &Record<G>, line: &[NodeId]) -> Option<Vec<Message>> {
    let verdicts = line.iter().filter_map(|&node| Some((node, record.verdict(node)?)));
    let last = record.verdict(*line.last()?)?;
    let is_good = |percent| percent >= Chance::GOOD.percent();
    let has_lost = |side: &Side| last.after.chance_of(*side).is_some_and(|it| !is_good(it));
    let loser = Side::BOTH.into_iter().find(has_lost)?;
    let (node, fault) = verdicts.clone().rfind(|(node, verdict)| {
        record.mover_into(*node) == Some(loser)
            && verdict.severity > Severity::None
            && verdict.before.chance_of(loser).is_some_and(is_good)
    })?;
    let (side, number) = (G::KIND.who(loser), record.move_number(node));
    let turned = msg!("review-turned", side = side, number = number, reason = fault.reason());
    let in_den = verdicts.rev().take_while(|(_, verdict)| verdict.after == Advantage::Den);
    let den = in_den.last().map(|(node, _)| msg!("review-den", number = record.move_number(node)));
    Some([turned].into_iter().chain(den).collect())
}
