//! A game against someone far away, which `docs/far-away.md` describes.
//!
//! Each player has a record of their own. A [`Letter`] says all that one of them knows, so letters
//! may be lost, doubled or crossed: once each has the other's latest, the two records agree.

mod act;
mod bits;
mod code;
mod fork;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod fuzz;
mod id;
mod letter;
mod line;
mod post;
mod receive;
mod reply;
mod report;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod wording;

use std::fmt::Display;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use fork::{Fork, ForkCause};
pub(crate) use id::FarId;
pub(crate) use letter::Letter;
pub(crate) use post::{Delivery, Post};
pub(crate) use receive::{News, Receipt};
pub(crate) use reply::Reply;
pub(crate) use report::Reported;
pub(crate) use state::{FarState, Proposal};

use self::id::Tag;
use self::state::{Consent, Era, Serial, Stance};
use crate::record::{Record, Seat, Seats};
use crate::rules::{Game, Side};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FarStatus {
    /// For the player here to choose between two lines.
    Forked,
    ToAnswer(Proposal),
    ToMove,
    ToSend,
    /// For the other player.
    Waiting,
    Over,
}

impl<G: Game> Record<G> {
    pub(crate) fn far(&self) -> Option<&FarState<G::Move>> {
        self.far.as_deref()
    }

    /// The side of the player who is far away.
    pub(crate) fn far_side(&self) -> Option<Side> {
        self.info.seats.far_side()
    }

    /// The game's state, and the side that is played here.
    fn far_and_here(&self) -> Option<(&FarState<G::Move>, Side)> {
        self.far().zip(self.far_side().map(|side| !side))
    }

    pub(crate) fn far_status(&self) -> Option<FarStatus> {
        let (far, here) = self.far_and_here()?;
        let tip = self.far_tip();
        let is_over = self.outcome(tip).is_some();
        Some(match self.their_offer() {
            _ if far.fork.is_some() => FarStatus::Forked,
            Some(proposal) => FarStatus::ToAnswer(proposal),
            None if far.told < far.mine.serial && self.my_offer().is_some() => FarStatus::ToSend,
            None if !is_over && self.game.mover(self.position(tip)) == here => FarStatus::ToMove,
            None if far.has_news() => FarStatus::ToSend,
            None if is_over => FarStatus::Over,
            None => FarStatus::Waiting,
        })
    }

    /// Whether the game against someone far away has ended, past undoing.
    pub(crate) fn is_far_game_over(&self) -> bool {
        self.far().is_some_and(|far| {
            !far.has_unsent_moves() && far.fork.is_none() && self.outcome(self.far_tip()).is_some()
        })
    }

    /// Whether hints, analysis and review must wait for the end of the game.
    pub(crate) fn forbids_help(&self) -> bool {
        self.far().is_some_and(|far| !(far.mine.hints && far.theirs.hints))
            && !self.is_far_game_over()
    }

    /// The offer that the player here has made, and has had no answer to.
    pub(crate) fn my_offer(&self) -> Option<Proposal> {
        self.far()
            .and_then(|far| far.mine.offer_to(far.theirs))
            .filter(|_| !self.is_far_game_over())
    }

    /// The offer that the player here has to answer.
    pub(crate) fn their_offer(&self) -> Option<Proposal> {
        self.far()
            .and_then(|far| far.theirs.offer_to(far.mine))
            .filter(|_| !self.is_far_game_over())
    }

    /// Seats the players of a game that is taken up with that knowledge.
    pub(crate) fn seat_far(&mut self, far: FarState<G::Move>, here: Side) {
        let seat = |side| if side == here { Seat::Person } else { Seat::Far };
        Arc::make_mut(&mut self.info).seats = Seats::from_fn(seat);
        self.far = Some(Arc::new(far));
    }
}

/// A game's `far` key.
#[derive(Serialize, Deserialize)]
#[serde(bound = "M: Display + FromStr")]
pub(crate) struct WrittenFar<M> {
    /// The side of the player whose file it is.
    side: String,
    #[serde(flatten)]
    far: FarState<M>,
}

impl<G: Game> Record<G> {
    pub(crate) fn written_far(&self) -> Option<WrittenFar<G::Move>> {
        let (far, here) = self.far_and_here()?;
        Some(WrittenFar { side: G::KIND.side_name(here).to_owned(), far: far.clone() })
    }

    /// `None` if it is not of this game, as after the rules are edited by hand.
    pub(crate) fn read_far(
        &self,
        WrittenFar { side, far }: WrittenFar<G::Move>,
    ) -> Option<(FarState<G::Move>, Side)> {
        let here = Side::BOTH.into_iter().find(|here| G::KIND.side_name(*here) == side)?;
        self.movers(&far.all_moves())?;
        Some((far, here))
    }
}
