//! Finding one's way among the variations, and adding to them.

use super::Table;
use crate::coach::Coach;
use crate::play::command::Notation;
use crate::play::{CurrentLine, Direction, Mode, Outline, Seat, Unfolding};
use crate::record::NodeId;
use crate::text::Message;

impl<G: Coach> Table<G> {
    /// The moves as they are listed. In Play every variation is folded, but for the one being followed.
    pub(crate) fn outline(&self) -> Outline {
        let record = &self.record;
        if self.mode() == Mode::Study {
            return Outline::of(record, |first| self.folds.contains(first), None);
        }
        // Moves that were tried in Study would pass for the far game's own.
        let end = self.is_far().then(|| record.far_tip());
        Outline::of(record, |first| !self.line.holds(record, first), end)
    }

    /// With the record's shape, all that [`Table::outline`] depends on.
    pub(crate) fn unfolding(&self) -> Unfolding {
        match self.mode() {
            Mode::Study => Unfolding::ByHand { revision: self.folds.revision() },
            Mode::Play | Mode::Puzzle => Unfolding::AlongLine { end: self.line.end() },
        }
    }

    /// The first move of the variation that the cursor is in.
    pub(super) fn variation_start(&self) -> Option<NodeId> {
        if self.is_on_main_line() {
            return None;
        }
        self.record.ancestry(self.cursor()).find(|node| self.record.starts_variation(*node))
    }

    pub(super) fn sibling(&self, direction: Direction) -> Option<NodeId> {
        let cursor = self.cursor();
        match direction {
            Direction::Back => {
                let siblings = self.record.children(self.record.parent(cursor)?);
                siblings.take_while(|node| *node != cursor).last()
            }
            Direction::Forward => self.record.later_siblings(cursor).next(),
        }
    }

    /// Goes to a node, and forgets any variation that was taken after it.
    pub(super) fn follow(&mut self, node: NodeId) {
        if self.line.departure().is_some() {
            self.line = CurrentLine::through(&self.record, node);
        }
        self.jump(node);
    }

    pub(super) fn return_to_main_line(&mut self) {
        if let Some(departure) = self.line.departure() {
            self.follow(self.line.nodes()[self.index().min(departure - 1)]);
        }
    }

    /// A cursor in the variation goes to its first move, which stays in view.
    pub(super) fn toggle_fold(&mut self, first: NodeId) {
        if self.line.holds(&self.record, first) && self.record.depth(first) < self.index() {
            self.jump(first);
        }
        self.folds.toggle(first);
    }

    /// Plays moves from the cursor and goes to the last, as one change.
    pub(super) fn play_line(&mut self, line: &[Notation]) -> Result<(), Message> {
        let moves: Vec<_> = line.iter().map(Notation::parse::<G>).collect::<Result<_, _>>()?;
        let before = self.record.clone();
        self.reshape(|changes, record| {
            changes.make(record, |record| {
                let (end, undo) = record.add_line(record.cursor(), &moves)?;
                record.go_to(end);
                Ok(undo)
            })
        });
        let (record, seats) = (&self.record, self.seats());
        let new = record.ancestry(record.cursor()).take_while(|node| !before.contains(*node));
        let is_computers = |node: &NodeId| {
            record.mover_into(*node).is_some_and(|side| seats[side] != Seat::Person)
        };
        self.eligibility.exclude(new.filter(is_computers));
        Ok(())
    }
}
