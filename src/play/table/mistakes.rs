//! The review of a game, and going over the mistakes that it has found.

use super::state::Purpose;
use super::{Happening, Table};
use crate::coach::review::{Review, Reviewer, advantage, reasons, write_review};
use crate::coach::{Analysis, Coach};
use crate::play::{Direction, Mode};
use crate::record::{Advantage, NodeId, Severity, Verdict};
use crate::text::{Language, Message};

impl<G: Coach> Table<G> {
    /// Of the line being reviewed, or the variation shown if that has been, or else the main line.
    pub(crate) fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// While a review is running: the moves judged, and the moves in all.
    pub(crate) fn review_progress(&self) -> Option<(usize, usize)> {
        self.running_reviewer().map(Reviewer::progress)
    }

    /// The verdict to be read now: on the mistake being examined, or else on the move shown.
    pub(crate) fn verdict(&self) -> Option<&Verdict<G::Move>> {
        self.record.verdict(self.judged_move())
    }

    /// Who is ahead in the position shown. A chance is the one that Best moves shows, if it does.
    pub(crate) fn advantage(&self) -> Option<Advantage> {
        let best = self.analysis().and_then(Analysis::answer).map(|answer| answer.best());
        let analysed = best.filter(|best| best.value.chance().is_some());
        let reviewed = match self.examined_mistake() {
            Some((_, verdict)) => Some(verdict.before),
            None => self.verdict().map(|verdict| verdict.after),
        };
        let mover = self.mover_at(self.cursor());
        analysed.map(|best| advantage(self.record.game(), mover, best)).or(reviewed)
    }

    /// [`Table::verdict`] in words.
    pub(crate) fn reasons(&self) -> Vec<Message> {
        reasons(&self.record, self.judged_move())
    }

    /// A mistake and the verdict on it, while the position before it is shown.
    pub(crate) fn examined_mistake(&self) -> Option<(G::Move, &Verdict<G::Move>)> {
        let verdict = self.verdict().filter(|verdict| verdict.severity > Severity::None);
        self.record.move_into(self.here.examined?).zip(verdict)
    }

    /// The node after the move that [`Table::verdict`] is about.
    pub(crate) fn judged_move(&self) -> NodeId {
        self.here.examined.unwrap_or(self.cursor())
    }

    pub(super) fn mistake(&self, direction: Direction) -> Option<NodeId> {
        let review = self.review.as_ref()?;
        // In a variation, the search starts from where that left the line that was reviewed.
        let node = self.judged_move();
        let line = &self.line.nodes()[1..=self.record.depth(node)];
        let mut indices = (0..line.len()).rev();
        let shared = indices.find(|index| review.nodes().get(*index) == Some(&line[*index]));
        let shared = shared.map_or(0, |index| index + 1);
        let number = shared + usize::from(shared < line.len());
        match direction {
            Direction::Back => review.mistake_before(number),
            Direction::Forward => review.mistake_after(number),
        }
    }

    pub(super) fn start_review(&mut self) {
        self.reviewer = Reviewer::start(&self.record, self.line.nodes(), &self.waker);
        self.reviewed_at = None;
    }

    pub(super) fn cancel_review(&mut self) {
        self.reviewer.iter_mut().for_each(Reviewer::stop);
        self.reviewed_at = None;
    }

    pub(super) fn poll_reviewer(&mut self) {
        // What was stored in a puzzle's copy of the record would be lost with it.
        if self.attempt().is_some() {
            return;
        }
        if let Some(reviewer) = self.reviewer.as_mut().filter(|reviewer| reviewer.is_running()) {
            self.happenings.extend(reviewer.poll(&mut self.record).err().map(Happening::Refused));
            self.reviewed_at.take_if(|_| !reviewer.is_running());
        }
        self.sum_up_review();
    }

    fn running_reviewer(&self) -> Option<&Reviewer<G>> {
        self.reviewer.as_ref().filter(|reviewer| reviewer.is_running())
    }

    /// Brings `review` up to date with the record and the line.
    pub(super) fn sum_up_review(&mut self) {
        let (record, line) = (&self.record, self.line.nodes());
        let now = line.last().map(|end| (record.revision(), *end));
        if std::mem::replace(&mut self.reviewed_at, now) == now {
            return;
        }
        let is_deleted = |end: &NodeId| !record.contains(*end);
        self.reviewer.take_if(|reviewer| reviewer.nodes().last().is_none_or(is_deleted));
        let is_judged = |node: NodeId| record.verdict(node).is_some();
        self.review = if let Some(reviewer) = self.running_reviewer() {
            Some(Review::of(record, reviewer.nodes().iter().copied()))
        } else if self.line.departure().is_some_and(|departure| is_judged(line[departure])) {
            Some(Review::of(record, line.iter().copied()))
        } else if self.reviewer.is_some() || record.main_line().nth(1).is_some_and(is_judged) {
            Some(Review::of(record, record.main_line()))
        } else {
            None
        };
    }

    pub(super) fn write_review(&mut self, language: Language) {
        let Some(nodes) = self.review.as_ref().map(|review| review.judged().to_vec()) else {
            return;
        };
        self.reshape(|changes, record| {
            changes.make(record, |record| write_review(record, &nodes, language))
        });
    }

    /// Shows the position before the move into `node`, where a better one can be drawn if the
    /// review knows of one.
    pub(super) fn go_before(&mut self, node: NodeId) {
        let Some(before) = self.record.parent(node) else { return };
        self.line.visit(&self.record, node);
        self.jump(before);
        let verdict = self.record.verdict(node);
        let is_mistake = verdict.is_some_and(|verdict| verdict.severity > Severity::None);
        self.here.examined = (is_mistake && self.mode() == Mode::Study).then_some(node);
    }

    pub(super) fn try_again(&mut self) {
        let Some(before) = self.record.parent(self.judged_move()) else { return };
        if self.seats().duel().is_some_and(|(person, _)| person == self.mover_at(before)) {
            self.purpose = Purpose::Retrying;
        } else {
            self.assistance.analyses = false;
        }
        self.jump(before);
    }
}
