//! Ending a game that is decided: the computer resigns, and a person is offered the choice.

use super::Table;
use super::state::Onward;
use crate::coach::decided::{self, Ground};
use crate::coach::{Coach, LookBack};
use crate::play::{Mode, Seat};
use crate::record::{Ending, NodeId};
use crate::rules::Side;

/// What is put to a person who has lost: resign, go back, or play on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) to: Side,
    pub(crate) ground: Ground,
    pub(crate) way_back: WayBack,
}

/// Whether there is a move to go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayBack {
    Seeking,
    /// The number of the last move that might have saved the game.
    ToMove(usize),
    /// No move ever had a good chance.
    Closed,
}

impl<G: Coach> Table<G> {
    /// The side that holds a den at `node`.
    pub(crate) fn den_holder(&self, node: NodeId) -> Option<Side> {
        self.record.game().den_holder(self.record.position(node))
    }

    /// The further moves for which the den must be held, if the computer will then resign.
    pub(crate) fn moves_to_hold(&self) -> Option<usize> {
        let holder = self.den_holder(self.cursor()).filter(|_| self.is_contested())?;
        let moves = decided::moves_to_hold(self.record.game(), self.positions(), self.seats());
        moves.filter(|_| !self.has_declined(!holder))
    }

    /// Why the side that has just resigned had lost, if that was beyond doubt.
    pub(crate) fn ground_for_resigning(&self) -> Option<Ground> {
        let resignation = Ending::Resigned(self.mover_at(self.cursor()));
        (self.record.ending(self.cursor()) == Some(resignation)).then(|| self.ground())?
    }

    /// The offer, unless it has been declined in this line or a hint is being asked instead.
    pub(crate) fn offer(&self) -> Option<Offer> {
        let to = self.person_who_has_lost()?;
        if self.has_declined(to) || self.here.hint.is_some() {
            return None;
        }
        let way_back = match &self.here.look_back {
            Some(LookBack { found: Some(chance), .. }) => {
                WayBack::ToMove(self.record.move_number(chance.node) + 1)
            }
            Some(look) if !look.is_running() => WayBack::Closed,
            _ => WayBack::Seeking,
        };
        Some(Offer { to, ground: self.ground()?, way_back })
    }

    pub(super) fn person_who_has_lost(&self) -> Option<Side> {
        let side = self.mover_at(self.cursor());
        let is_to_play = self.seats()[side] == Seat::Person && self.is_after_last_move();
        (is_to_play && self.has_lost()).then_some(side)
    }

    pub(super) fn computer_resigns(&self) -> bool {
        self.is_thinking() && !self.has_declined(self.mover_at(self.cursor())) && self.has_lost()
    }

    /// Whether the computer has just resigned to a person, who may rather finish the game.
    pub(crate) fn has_computer_resigned(&self) -> bool {
        let resignation = self.seats().duel().map(|(person, _)| Ending::Resigned(!person));
        let has_resigned =
            resignation.is_some() && self.record.ending(self.cursor()) == resignation;
        has_resigned && self.mode() == Mode::Play
    }

    /// Declines the offer, or the computer's resignation.
    pub(super) fn play_on(&mut self) {
        if self.has_computer_resigned() {
            self.go_before(self.cursor());
            self.here.onward = Onward::Live;
        }
        self.declined_at = Some(self.cursor());
    }

    pub(super) fn decline_offer(&mut self) {
        if self.offer().is_some() {
            self.declined_at = Some(self.cursor());
        }
    }

    /// Looks for the way back while the offer stands.
    pub(super) fn poll_look_back(&mut self) {
        if self.here.look_back.is_none() && self.offer().is_some() {
            self.here.look_back = Some(LookBack::start(&self.record, &self.waker));
        }
        self.here.look_back.iter_mut().for_each(LookBack::poll);
    }

    /// Goes to the last chance, with the better move as a hint.
    pub(super) fn go_back(&mut self) {
        if let Some(chance) = self.here.look_back.take().and_then(|look| look.found) {
            self.jump(chance.node);
            self.here.hint = Some(chance.into_hint());
        }
    }

    fn is_contested(&self) -> bool {
        self.mode() == Mode::Play && self.outcome().is_none() && !self.record.forbids_help()
    }

    /// Whether the side to move has. A round that can be finished at a press is left to that.
    fn has_lost(&self) -> bool {
        let is_ending = self.can_finish() || self.is_finishing();
        self.is_contested() && !is_ending && self.ground().is_some()
    }

    fn ground(&self) -> Option<Ground> {
        let find = || decided::ground(self.record.game(), &self.positions(), self.seats());
        *self.here.ground.get_or_init(find)
    }

    /// From the one shown back to the start. A resignation makes no position of its own.
    fn positions(&self) -> impl Iterator<Item = G::Position> + Clone {
        let nodes = self.line.nodes()[..=self.index()].iter().rev();
        let nodes = nodes.filter(|node| self.record.ending(**node).is_none());
        nodes.map(|node| *self.record.position(*node))
    }

    fn has_declined(&self, side: Side) -> bool {
        let so_far = &self.line.nodes()[..=self.index()];
        self.declined_at.is_some_and(|node| {
            self.record.contains(node)
                && so_far.get(self.record.depth(node)) == Some(&node)
                && self.mover_at(node) == side
        })
    }
}
