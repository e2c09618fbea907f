//! Sparing people the clicks that decide nothing: forced moves, and the last seeds of a round.

use super::Table;
use super::state::{AutoMoves, Onward};
use crate::coach::Coach;
use crate::coach::decided::has_no_choice_left;
use crate::job::{Ended, Job};
use crate::play::{Mode, Seat};
use crate::record::NodeId;
use crate::rules::BySide;

impl<G: Coach> Table<G> {
    pub(crate) fn set_plays_forced_moves(&mut self, plays: bool) {
        self.assistance.plays_forced_moves = plays;
    }

    /// Whether a person is to move, and has just one move.
    pub(crate) fn is_forced(&self) -> bool {
        self.here.auto_moves.is_some_and(|auto| auto.is_forced)
    }

    /// Whether the round is being played out at speed.
    pub(crate) fn is_finishing(&self) -> bool {
        matches!(self.here.onward, Onward::Finishing { .. })
    }

    /// Whether the table is about to move for a person.
    pub(crate) fn moves_for_person(&self) -> bool {
        let is_wanted =
            self.is_finishing() || (self.assistance.plays_forced_moves && self.is_forced());
        is_wanted && self.here.onward.is_live() && !self.is_computers_turn()
    }

    pub(super) fn can_finish(&self) -> bool {
        let is_as_good_as_over = |auto: AutoMoves| auto.has_no_choice || auto.is_petering_out;
        !self.is_finishing() && self.here.auto_moves.is_some_and(is_as_good_as_over)
    }

    /// Whether the move to be made for a person can still win or lose a seed, and so needs thought.
    pub(super) fn chooses_for_person(&self) -> bool {
        let matters = |auto: AutoMoves| !auto.is_forced && !auto.has_no_choice;
        self.moves_for_person() && self.here.auto_moves.is_some_and(matters)
    }

    pub(super) fn look_for_auto_moves(&mut self) {
        if self.here.auto_moves.is_none() {
            self.here.auto_moves = Some(self.find_auto_moves().unwrap_or_default());
        }
    }

    fn find_auto_moves(&self) -> Option<AutoMoves> {
        G::round(self.record.position(self.cursor()))?;
        let seats = self.seats();
        // In a game by message every move is its player's own act, and may answer an offer.
        let is_here = seats.has_person() && !self.is_far();
        let is_live = self.here.onward.is_live() || self.next().is_none();
        let may_go_on =
            self.outcome().is_none() && (is_live || self.here.onward == Onward::TakenBack);
        (self.mode() == Mode::Play && is_here && may_go_on).then(|| {
            let state = self.record.state(self.cursor());
            let is_person = BySide::from_fn(|side| seats[side] == Seat::Person);
            AutoMoves {
                is_forced: is_live && is_person[state.mover()] && state.moves().len() == 1,
                has_no_choice: has_no_choice_left(&state, is_person),
                is_petering_out: state.game().is_petering_out(state.position()),
            }
        })
    }

    pub(super) fn move_for_person(&mut self) {
        let from = self.cursor();
        let chosen = match self.here.thought.as_ref().map(Job::poll) {
            Some(Ok(None)) => return,
            Some(Ok(Some(mv))) => Some(mv),
            Some(Err(Ended)) | None => G::any_move(&self.record.state(from)),
        };
        let Some(mv) = chosen else { return self.rest() };
        // To finish the round was the person's decision, so Undo comes back to where they made it.
        if self.here.onward == (Onward::Finishing { has_moved_for_person: false }) {
            self.played_for_person.remove(&from);
        } else {
            self.played_for_person.insert(from);
        }
        self.play_by_hand(mv);
    }

    /// Whether the latest move from `node` was made for its player. Undo passes over it.
    pub(super) fn was_played_for_person(&self, node: NodeId) -> bool {
        self.played_for_person.contains(&node)
    }
}
