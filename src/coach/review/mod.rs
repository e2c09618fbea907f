//! The review of a game: a verdict on each move, and what they add up to.

mod appraisal;
mod notes;
mod reasons;
mod reviewer;
mod summary;
#[cfg(test)]
pub(super) mod tests;

#[cfg(any(test, feature = "lab"))]
pub(crate) use appraisal::appraise_line;
pub(crate) use appraisal::{Appraisal, JudgedMove, advantage, appraise};
pub(crate) use notes::write_review;
pub(crate) use reasons::reasons;
pub(super) use reviewer::revise;
pub(crate) use reviewer::{Reviewer, review_main_line};
use summary::accuracy_over;
pub(crate) use summary::{Summary, accuracy};

use crate::engine::Chance;
use crate::record::{Advantage, NodeId, Record, Severity, Verdict};
use crate::rules::{BySide, Game, Side};
use crate::text::{Message, msg};

/// The verdicts that a record holds on one line, summed up.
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
    /// Whether an older engine gave any of the verdicts.
    pub(crate) is_outdated: bool,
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
        let is_outdated =
            nodes.iter().filter_map(verdict).any(|(_, verdict)| verdict.is_outdated());
        let conclusion = conclusion(record, &nodes).unwrap_or_default();
        Self { nodes, judged, mistakes, summaries, accuracy, is_outdated, conclusion }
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
        self.summaries.0.iter().any(|summary| summary.good_moves < summary.moves)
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

/// The fault by which a line was lost, if it is judged to its end and one side has lost there.
pub(super) fn losing_move<G: Game>(record: &Record<G>, line: &[NodeId]) -> Option<NodeId> {
    let judged = |node: &NodeId| Some((record.mover_into(*node)?, record.verdict(*node)?.clone()));
    let verdicts: Option<Vec<_>> = line.iter().map(judged).collect();
    Some(line[fatal_move(&verdicts?)?])
}

/// The same, as an index into the movers and verdicts of a line, or of one side's part of it.
pub(super) fn fatal_move<M>(verdicts: &[(Side, Verdict<M>)]) -> Option<usize> {
    let has_lost = |side, advantage: Advantage| match advantage.chance_of(side) {
        Some(percent) => percent < Chance::GOOD.percent(),
        None if side == Side::First => advantage.lead() < 0.0,
        None => advantage.lead() > 0.0,
    };
    let end = verdicts.last()?.1.after;
    let loser = Side::BOTH.into_iter().find(|side| has_lost(*side, end))?;
    verdicts.iter().rposition(|(mover, verdict)| {
        *mover == loser && verdict.severity > Severity::None && !has_lost(loser, verdict.before)
    })
}

/// Where a game that is valued in chances was lost.
fn conclusion<G: Game>(record: &Record<G>, line: &[NodeId]) -> Option<Vec<Message>> {
    let node = losing_move(record, line)?;
    let (loser, fault) = (record.mover_into(node)?, record.verdict(node)?);
    fault.before.chance_of(loser)?;
    let (side, number) = (G::KIND.who(loser), record.move_number(node));
    let turned = msg!("review-turned", side = side, number = number, reason = fault.reason());
    let is_den =
        |node: &&NodeId| record.verdict(**node).is_some_and(|it| it.after == Advantage::Den);
    let den = line.iter().rev().take_while(is_den).last();
    let den = den.map(|node| msg!("review-den", number = record.move_number(*node)));
    Some([turned].into_iter().chain(den).collect())
}
