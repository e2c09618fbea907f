//! The verdicts that a record holds on one line, summed up.

use super::Direction;
use crate::engine::review::Summary;
use crate::engine::{Chance, Severity};
use crate::record::{Advantage, NodeId, Record};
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
    pub(super) fn of<G: Game>(record: &Record<G>, line: impl Iterator<Item = NodeId>) -> Self {
        let nodes: Vec<_> = line.filter(|node| record.move_into(*node).is_some()).collect();
        let verdict = |node: &NodeId| Some((record.mover_into(*node)?, record.judgement(*node)?));
        let (mut judged, mut mistakes) = (0, Vec::new());
        let mut summaries = BySide::<Summary>::default();
        for (mover, judgement) in nodes.iter().map_while(verdict) {
            summaries[mover].count(judgement.severity);
            mistakes.extend((judgement.severity >= Severity::Mistake).then_some(judged));
            judged += 1;
        }
        let accuracy =
            BySide::from_fn(|side| record.accuracy_over(nodes[..judged].iter().copied(), side));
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
    pub(super) fn has_faults(&self) -> bool {
        self.summaries.0.iter().any(|summary| summary.best_moves < summary.moves)
    }

    /// Indices into [`Review::judged`].
    pub(crate) fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The nearest mistake before or after the move with this number.
    pub(super) fn mistake_from(&self, number: usize, direction: Direction) -> Option<NodeId> {
        let place = match direction {
            Direction::Back => {
                self.mistakes.partition_point(|index| index + 1 < number).checked_sub(1)?
            }
            Direction::Forward => self.mistakes.partition_point(|index| *index < number),
        };
        self.mistakes.get(place).map(|index| self.nodes[*index])
    }
}

/// `None` unless the line is judged to its end, in chances, and one side then has next to none.
fn conclusion<G: Game>(record: &Record<G>, line: &[NodeId]) -> Option<Vec<Message>> {
    let verdicts = line.iter().filter_map(|&node| Some((node, record.judgement(node)?)));
    let last = record.judgement(*line.last()?)?;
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
