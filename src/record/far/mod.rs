//! A game against someone far away, which `docs/far-away.md` describes.
//!
//! Each player has a record of their own. A [`Letter`] says all that one of them knows, so letters
//! may be lost, doubled or crossed: once each has the other's latest, the two records agree.

mod act;
mod bits;
mod code;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod fuzz;
mod id;
mod letter;
mod line;
mod receive;
mod reply;
#[cfg(test)]
pub(crate) mod tests;
mod wording;

use std::cmp::Reverse;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub(crate) use id::FarId;
pub(crate) use letter::Letter;
pub(crate) use receive::{Fork, ForkCause, News, Receipt};
pub(crate) use reply::{Hearsay, Reply};

use self::id::Tag;
use super::{Ending, Record, Seat, Seats};
use crate::rules::{Game, Side};
use crate::text::Language;

/// One player's knowledge of the game. The record's tree shows it, but notes, variations and edits
/// there do not change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Far {
    pub(crate) id: FarId,
    /// The language that the other player reads, if one has been chosen.
    pub(crate) language: Option<Language>,
    /// The moves that have been sent or received, which only a take-back undoes.
    #[serde(with = "line::spaced")]
    moves: Vec<String>,
    #[serde(with = "line::spaced")]
    unsent: Vec<String>,
    /// How many of the moves the other player's Pasu is known to have.
    arrived: usize,
    era: Era,
    mine: Stance,
    /// As it was in the latest letter to arrive.
    theirs: Stance,
    /// The serial of `mine` when it was last sent.
    told: u32,
    consent: Consent,
    fork: Option<Fork>,
    /// Letters up to this serial date from before a fork was settled.
    settled: u32,
}

/// The stretch of a game since its last take-back. A later era beats a longer line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Era {
    number: u32,
    /// The moves that the take-back left.
    kept: usize,
}

impl Era {
    /// Of two take-backs that were granted at once, the one that goes further back stands.
    fn rank(self) -> impl Ord {
        (self.number, Reverse(self.kept))
    }
}

/// What one player says for themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Stance {
    /// Goes up with everything new that the player has to say.
    serial: u32,
    hints: bool,
    /// With the serial at which it was made.
    offer: Option<(u32, Proposal)>,
    /// The serial of the other player's latest offer to be turned down.
    declined: u32,
    resigned: bool,
    drawn: bool,
}

/// What one player can offer the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proposal {
    Draw,
    /// To the position after this many moves.
    TakeBack(usize),
}

/// What the other player may do without making a fork, as an offer of it may be on its way to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Consent {
    draw: bool,
    /// The fewest moves that a take-back may leave.
    back_to: Option<usize>,
}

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

impl Far {
    fn new(id: FarId, hints: bool) -> Self {
        Self {
            id,
            language: None,
            moves: Vec::new(),
            unsent: Vec::new(),
            arrived: 0,
            era: Era::default(),
            mine: Stance { serial: 1, hints, ..Stance::default() },
            theirs: Stance::default(),
            told: 0,
            consent: Consent::default(),
            fork: None,
            settled: 0,
        }
    }

    pub(crate) fn fork(&self) -> Option<&Fork> {
        self.fork.as_ref()
    }

    /// Whether there is something that the other player has not been sent.
    pub(crate) fn has_news(&self) -> bool {
        self.told < self.mine.serial || self.has_unsent_moves()
    }

    pub(crate) fn has_unsent_moves(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Whether the other player has ever written from a Pasu of their own.
    pub(crate) fn has_heard_from_pasu(&self) -> bool {
        self.theirs.serial > 0
    }

    /// If both players resigned at once, the first side's resignation is the one that counts.
    fn ending(&self, here: Side) -> Option<Ending> {
        let has_resigned =
            |side: &Side| if *side == here { self.mine } else { self.theirs }.resigned;
        let draw = (self.mine.drawn || self.theirs.drawn).then_some(Ending::DrawAgreed);
        draw.or_else(|| Side::BOTH.into_iter().find(has_resigned).map(Ending::Resigned))
    }
}

impl Stance {
    /// This player's offer, unless the other has turned it down.
    fn offer_to(self, other: Self) -> Option<Proposal> {
        self.offer.filter(|(serial, _)| *serial > other.declined).map(|(_, proposal)| proposal)
    }

    fn advance(&mut self) {
        self.serial = self.serial.saturating_add(1);
    }
}

impl<G: Game> Record<G> {
    pub(crate) fn far(&self) -> Option<&Far> {
        self.far.as_deref()
    }

    /// The side of the player who is far away.
    pub(crate) fn far_side(&self) -> Option<Side> {
        self.info.seats.far_side()
    }

    /// The game's state, and the side that is played here.
    fn far_and_here(&self) -> Option<(&Far, Side)> {
        self.far().zip(self.far_side().map(|side| !side))
    }

    pub(crate) fn far_status(&self) -> Option<FarStatus> {
        let (far, here) = self.far_and_here()?;
        let tip = self.far_tip();
        let is_over = self.outcome(tip).is_some();
        Some(match self.their_offer() {
            _ if far.fork.is_some() => FarStatus::Forked,
            Some(proposal) => FarStatus::ToAnswer(proposal),
            None if far.told < far.mine.serial && far.mine.serial > 1 => FarStatus::ToSend,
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
    pub(super) fn seat_far(&mut self, far: Far, here: Side) {
        let seat = |side| if side == here { Seat::Person } else { Seat::Far };
        Arc::make_mut(&mut self.info).seats = Seats::from_fn(seat);
        self.far = Some(Arc::new(far));
    }
}

/// A game's `far` key.
#[derive(Serialize, Deserialize)]
pub(super) struct WrittenFar {
    /// The side of the player whose file it is.
    side: String,
    #[serde(flatten)]
    far: Far,
}

impl<G: Game> Record<G> {
    pub(super) fn written_far(&self) -> Option<WrittenFar> {
        let (far, here) = self.far_and_here()?;
        Some(WrittenFar { side: G::KIND.side_name(here).to_owned(), far: far.clone() })
    }

    /// `None` if it is not of this game, as after the rules are edited by hand.
    pub(super) fn read_far(&self, WrittenFar { side, far }: WrittenFar) -> Option<(Far, Side)> {
        let here = Side::BOTH.into_iter().find(|here| G::KIND.side_name(*here) == side)?;
        self.movers(&[far.moves.as_slice(), &far.unsent].concat())?;
        Some((far, here))
    }
}
