//! Ending a game that a den has decided: the computer resigns, and a person is offered the choice.

use super::Table;
use crate::coach::{Coach, LookBack};
use crate::play::{Mode, Seat};
use crate::record::NodeId;
use crate::rules::Side;

/// The moves for which a den must be held before the computer resigns to it.
const MOVES_TO_HOLD: usize = 3;

/// What is put to a person who faces a den: resign, go back, or play on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) to: Side,
    /// Whether the holder is a level that does not know dens, and may walk out of this one.
    pub(crate) may_wander: bool,
    pub(crate) way_back: WayBack,
}

/// Whether there is a move to go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WayBack {
    Seeking,
    /// The number of the last move that might have stopped the den.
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
        let holder = self.contested_den()?;
        if self.seats()[!holder].level().is_none() || self.may_wander(holder) {
            return None;
        }
        let held = self.record.ancestry(self.cursor());
        let held = held.take_while(|node| self.den_holder(*node).is_some()).skip(1);
        let made = held.filter(|node| self.mover_at(*node) == holder).take(MOVES_TO_HOLD).count();
        Some(MOVES_TO_HOLD - made)
    }

    /// The offer, unless it has been declined in this line or a hint is being asked instead.
    pub(crate) fn offer(&self) -> Option<Offer> {
        let to = self.person_facing_den()?;
        if self.has_declined() || self.here.hint.is_some() {
            return None;
        }
        let way_back = match &self.here.look_back {
            Some(LookBack { found: Some(chance), .. }) => {
                WayBack::ToMove(self.record.move_number(chance.node) + 1)
            }
            Some(look) if !look.is_running() => WayBack::Closed,
            _ => WayBack::Seeking,
        };
        Some(Offer { to, may_wander: self.may_wander(!to), way_back })
    }

    /// The person who is to make the game's next move, against a den.
    pub(super) fn person_facing_den(&self) -> Option<Side> {
        let side = !self.contested_den()?;
        let decides = self.mover_at(self.cursor()) == side && self.seats()[side] == Seat::Person;
        (decides && self.is_after_last_move()).then_some(side)
    }

    pub(super) fn computer_resigns(&self) -> bool {
        self.is_thinking()
            && self.moves_to_hold() == Some(0)
            && self.den_holder(self.cursor()) != Some(self.mover_at(self.cursor()))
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

    /// The holder of a den in a game that is being played.
    fn contested_den(&self) -> Option<Side> {
        let is_live = self.mode() == Mode::Play && self.outcome().is_none();
        self.den_holder(self.cursor()).filter(|_| is_live && !self.record.forbids_help())
    }

    fn may_wander(&self, holder: Side) -> bool {
        self.seats()[holder].level().is_some_and(|level| !level.knows_dens())
    }

    fn has_declined(&self) -> bool {
        let so_far = &self.line.nodes()[..=self.index()];
        self.declined_at.is_some_and(|node| {
            self.record.contains(node) && so_far.get(self.record.depth(node)) == Some(&node)
        })
    }
}
