//! What the player here can do in a game by message.

use super::{Era, FarId, FarState, Proposal};
use crate::error::{ErrorKind, Fault};
use crate::record::{Ending, NodeId, Record};
use crate::rules::{Game, Side};
use crate::text::{Language, Message, msg};

impl<M: Copy> FarState<M> {
    /// A move turns down the offer that it was made in the face of, and ends a wish to take back.
    pub(super) fn commit_moves(&mut self) {
        if self.has_unsent_moves() {
            self.moves.append(&mut self.unsent);
            self.decline();
            self.mine.offer.take_if(|(_, proposal)| *proposal != Proposal::Draw);
        }
    }

    fn decline(&mut self) {
        self.mine.declined = self.theirs.offer.map_or(self.mine.declined, |(serial, _)| serial);
        self.mine.advance();
    }

    pub(super) fn grant(&mut self, proposal: Proposal) {
        self.unsent.clear();
        (self.mine.offer, self.theirs.offer) = (None, None);
        self.mine.advance();
        match proposal {
            Proposal::Draw => self.mine.drawn = true,
            Proposal::TakeBack(kept) => {
                self.taken_back = self.moves.split_off(kept.min(self.moves.len()));
                self.arrived = self.arrived.min(kept);
                self.era =
                    Era { number: self.era.number.saturating_add(1), kept: self.moves.len() };
            }
        }
    }
}

impl<G: Game> Record<G> {
    /// Makes this a game against someone far away, from its start. `hints` is the wish of the player
    /// here.
    pub(crate) fn begin_far(&mut self, here: Side, hints: bool) {
        self.seat_far(FarState::new(FarId::random(), hints), here);
        self.touch();
    }

    pub(crate) fn set_far_language(&mut self, language: Language) {
        self.change_far(|far| far.language = Some(language));
    }

    /// Why the player here cannot move, if they cannot.
    pub(crate) fn far_obstacle(&self) -> Option<Message> {
        let (far, here) = self.far_and_here()?;
        let tip = self.far_tip();
        if far.fork.is_some() {
            Some(msg!("far-refused-fork"))
        } else if self.outcome(tip).is_some() {
            Some(msg!("far-refused-over"))
        } else if self.game.mover(self.position(tip)) != here {
            Some(msg!("far-refused-turn", name = self.far_name(!here)))
        } else {
            None
        }
    }

    /// Plays a move of the player here, which can be undone until it is sent.
    pub(crate) fn play_far(&mut self, mv: G::Move) -> Result<NodeId, Fault> {
        if let Some(obstacle) = self.far_obstacle() {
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

    pub(crate) fn can_resign_far(&self) -> bool {
        self.far().is_some_and(|far| far.fork.is_none()) && self.outcome(self.far_tip()).is_none()
    }

    pub(crate) fn resign_far(&mut self) {
        if self.can_resign_far() {
            self.change_far(|far| {
                far.commit_moves();
                far.mine.resigned = true;
                far.mine.advance();
            });
        }
    }

    /// The offers that the player here can make now.
    pub(crate) fn proposals(&self) -> Vec<Proposal> {
        let Some((far, here)) = self.far_and_here() else { return Vec::new() };
        if !self.can_resign_far() || self.my_offer().or(self.their_offer()).is_some() {
            return Vec::new();
        }
        let has_draws = Ending::all(G::KIND).any(|ending| ending == Ending::DrawAgreed);
        let take_back =
            self.before_last_turn(here, self.far_tip()).filter(|_| !far.has_unsent_moves());
        let take_back = take_back.map(|node| Proposal::TakeBack(self.move_number(node)));
        take_back.into_iter().chain(has_draws.then_some(Proposal::Draw)).collect()
    }

    pub(crate) fn propose(&mut self, proposal: Proposal) {
        let Some(there) = self.far_side().filter(|_| self.proposals().contains(&proposal)) else {
            return;
        };
        // If this crosses with a request of theirs, their turn before mine is taken back as well.
        let my_turn = self.before_last_turn(!there, self.far_tip()).unwrap_or(self.root());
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
        if self.my_offer().is_some() {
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
        if let Some(proposal) = self.their_offer() {
            self.change_far(|far| if agrees { far.grant(proposal) } else { far.decline() });
        }
    }

    /// The node from which `side` began their last turn on the way to `node`.
    pub(super) fn before_last_turn(&self, side: Side, node: NodeId) -> Option<NodeId> {
        let last = self.ancestry(node).find(|node| self.mover_into(*node) == Some(side))?;
        Some(self.turn_start(last))
    }
}
