//! Going over the mistakes that a review has found.

use super::Table;
use crate::engine::review::Verdict;
use crate::engine::{Engine, Severity};
use crate::play::{Direction, Mode};
use crate::record::NodeId;

impl<G: Engine> Table<G> {
    /// The verdict to be read now: on the mistake being examined, or else on the move shown.
    pub(crate) fn verdict(&self) -> Option<&Verdict<G::Move>> {
        self.review.as_ref()?.verdict(&self.record, self.judged_move())
    }

    /// The verdict on a mistake, while the position before it is shown.
    pub(crate) fn examined_mistake(&self) -> Option<&Verdict<G::Move>> {
        self.examined.and(self.verdict()).filter(|verdict| verdict.loss.severity > Severity::None)
    }

    /// The node after the move that [`Table::verdict`] is about.
    pub(crate) fn judged_move(&self) -> NodeId {
        self.examined.unwrap_or(self.cursor())
    }

    pub(super) fn mistake(&self, direction: Direction) -> Option<NodeId> {
        self.review.as_ref()?.mistake_from(&self.record, self.judged_move(), direction)
    }

    /// Shows the position before the move into `node`, where a better one can be drawn if the
    /// review knows of one.
    pub(super) fn go_before(&mut self, node: NodeId) {
        let Some(before) = self.record.parent(node) else { return };
        self.line.visit(&self.record, node);
        self.jump(before);
        let verdict = self.review.as_ref().and_then(|review| review.verdict(&self.record, node));
        let is_mistake = verdict.is_some_and(|verdict| verdict.loss.severity > Severity::None);
        self.examined = (is_mistake && self.mode == Mode::Study).then_some(node);
    }

    pub(super) fn try_again(&mut self) {
        let Some(before) = self.record.parent(self.judged_move()) else { return };
        if self.seats().duel().is_some_and(|(person, _)| person == self.mover_at(before)) {
            (self.mode, self.retrying) = (Mode::Play, true);
        } else {
            self.analysing = false;
        }
        self.jump(before);
    }
}
