//! Which games go into the player's results: one from the usual start, once, and only against the
//! level that made the computer's moves.

use super::state::Eligibility;
use super::{Happening, Table};
use crate::coach::Coach;
use crate::play::{GameResult, Mode, Seat};
use crate::rules::Outcome;

impl<G: Coach> Table<G> {
    /// Whether the game would count if the line shown were played to its end.
    pub(crate) fn counts(&self) -> bool {
        let Eligibility::Open { moved_by_hand } = &self.eligibility else { return false };
        !moved_by_hand.iter().any(|node| self.line.holds(&self.record, *node))
    }

    /// Keeps the game out of the results for good.
    pub(crate) fn stop_counting(&mut self) {
        self.eligibility = Eligibility::Closed;
    }

    /// Plays a move that no engine chose.
    pub(super) fn play_by_hand(&mut self, mv: G::Move) {
        let is_computers = self.seats()[self.mover_at(self.cursor())] != Seat::Person;
        let (from, revision) = (self.cursor(), self.record.revision());
        let played = self.record.play(mv);
        let is_new = self.record.revision() != revision;
        if is_computers && is_new {
            self.eligibility.exclude([self.cursor()]);
        }
        if let (Mode::Study, Ok(node)) = (self.mode(), &played) {
            self.changes.moved(from, *node, is_new);
        }
        self.advance(played);
    }

    pub(super) fn count(&mut self, outcome: Outcome) {
        if let Some((person, level)) = self.seats().duel()
            && self.counts()
            && self.record.start().is_none()
        {
            self.stop_counting();
            let result = GameResult { kind: G::KIND, level, person, outcome };
            self.happenings.push(Happening::Counted(result));
        }
    }
}
