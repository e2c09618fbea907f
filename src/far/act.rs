//! What the player here can do in a game by message.

use std::collections::HashSet;

use super::{FarGame, Letter};
use crate::error::{ErrorKind, Fault};
use crate::record::far::{FarState, Proposal, Serial};
use crate::record::{Edit, FarId, NodeId, Record};
use crate::rules::{Game, Side};
use crate::text::Language;

impl<G: Game> Record<G> {
    /// Makes this a game against someone far away, from its start. `hints` is the wish of the player
    /// here.
    pub(crate) fn begin_far(&mut self, here: Side, hints: bool) {
        self.set_far(FarState::new(FarId::random(), hints), here);
    }

    pub(crate) fn set_far_language(&mut self, language: Language) {
        self.change_far(|far| far.language = Some(language));
    }

    /// Plays a move of the player here, which can be undone until it is sent.
    pub(crate) fn play_far(&mut self, mv: G::Move) -> Result<NodeId, Fault> {
        if let Some(obstacle) = self.far_game().and_then(FarGame::obstacle) {
            return Err(Fault::new(ErrorKind::IllegalMove, obstacle));
        }
        self.go_to(self.far_tip());
        let node = self.play(mv)?;
        self.change_far(|far| far.unsent.push(mv));
        Ok(node)
    }

    pub(crate) fn undo_unsent(&mut self) {
        self.change_far(|far| _ = far.unsent.pop());
    }

    /// Notes that the other player is being told everything, so that the moves made now stand.
    pub(crate) fn send(&mut self) {
        self.change_far(|far| {
            far.commit_moves();
            far.told = far.mine.serial;
        });
    }

    pub(crate) fn resign_far(&mut self) {
        if self.far_game().is_some_and(FarGame::is_in_play) {
            self.change_far(|far| {
                far.commit_moves();
                far.mine.resigned = true;
                far.mine.advance();
            });
        }
    }

    pub(crate) fn propose(&mut self, proposal: Proposal) {
        let Some(far) = self.far_game().filter(|far| far.proposals().contains(&proposal)) else {
            return;
        };
        // If this crosses with a request of theirs, their turn before mine is taken back as well.
        let my_turn = far.before_last_turn(far.here).unwrap_or(self.root());
        let floor = self.move_number(self.turn_start(my_turn));
        self.change_far(|far| {
            far.commit_moves();
            far.mine.advance();
            far.mine.offer = Some((far.mine.serial, proposal));
            match proposal {
                Proposal::Draw => far.consent.draw = true,
                Proposal::TakeBack(_) => {
                    far.consent.back_to =
                        Some(far.consent.back_to.map_or(floor, |old| old.min(floor)));
                }
            }
        });
    }

    /// Ends the offer of the player here. The other may still take it up before they hear of that.
    pub(crate) fn withdraw(&mut self) {
        if self.far_game().and_then(FarGame::my_offer).is_some() {
            self.change_far(|far| {
                let is_all_the_news = far.has_unsent_offer() && far.told.next() == far.mine.serial;
                far.mine.offer = None;
                far.mine.advance();
                if is_all_the_news {
                    far.told = far.mine.serial;
                }
            });
        }
    }

    /// Says yes or no to the other player's offer.
    pub(crate) fn answer(&mut self, agrees: bool) {
        if let Some(proposal) = self.far_game().and_then(FarGame::their_offer) {
            self.change_far(|far| if agrees { far.grant(proposal) } else { far.decline() });
        }
    }

    /// Ends a fork by playing on in the line of `side`. The other stays as a variation.
    pub(crate) fn settle_fork(&mut self, side: Side) {
        let Some(far) = self.far_game().filter(|far| far.state.fork.is_some()) else { return };
        let (mine, letter) = (far.state.moves.clone(), far.forking_letter());
        let theirs = match far.their_line() {
            _ if side == far.here => None,
            None => return,
            line => line,
        };
        self.change_far(|far| {
            far.settled =
                far.theirs.serial.max(letter.as_ref().map_or(Serial::NONE, Letter::serial));
            far.fork = None;
            far.mine.advance();
            match letter.zip(theirs) {
                Some((letter, moves)) => far.adopt(&letter, moves),
                None => far.arrived = 0,
            }
            far.theirs.serial = far.settled;
        });
        self.lay_out(&mine);
        self.return_to_far_game();
    }

    /// Adds a line to the tree as far as it can be played, and leaves the cursor at its end.
    pub(super) fn lay_out(&mut self, moves: &[G::Move]) {
        self.go_to(self.root());
        moves.iter().try_for_each(|mv| self.play(*mv).map(drop)).ok();
    }

    /// Makes the game by message the main line, with the cursor where it stands.
    pub(crate) fn return_to_far_game(&mut self) {
        let Some(FarGame { state, here, .. }) = self.far_game() else { return };
        let (moves, ending) = (state.all_moves(), state.ending(here));
        self.lay_out(&moves);
        if let Some(ending) = ending {
            // A move that crossed with it may have ended the game on the board.
            self.end(ending).ok();
        }
        self.apply(Edit::MakeMainLine(self.cursor())).ok();
    }

    /// The one place where the state changes. Moves that are no longer in the game leave the tree.
    pub(super) fn change_far(&mut self, change: impl FnOnce(&mut FarState<G::Move>)) {
        let Some(FarGame { state, here, tip: old_tip, .. }) = self.far_game() else { return };
        let mut changed = state.clone();
        change(&mut changed);
        if changed == *state {
            return;
        }
        self.set_far(changed, here);
        self.return_to_far_game();
        let line: HashSet<_> = self.ancestry(self.cursor()).collect();
        if let Some(dropped) = self.ancestry(old_tip).take_while(|node| !line.contains(node)).last()
        {
            self.apply(Edit::Delete(dropped)).ok();
        }
    }
}
