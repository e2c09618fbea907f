//! What one player knows of a game by message.

use std::cmp::Reverse;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{FarId, Fork, line};
use crate::record::Ending;
use crate::rules::Side;
use crate::text::Language;

/// The record's tree shows this game, but notes, variations and edits there do not change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "M: Display + FromStr")]
pub(crate) struct FarState<M> {
    pub(crate) id: FarId,
    /// The language that the other player reads, if one has been chosen.
    pub(crate) language: Option<Language>,
    /// The moves that have been sent or received, which only a take-back undoes.
    #[serde(with = "line::spaced")]
    pub(super) moves: Vec<M>,
    #[serde(with = "line::spaced")]
    pub(super) unsent: Vec<M>,
    /// The moves that the last take-back removed, if it was granted here.
    #[serde(with = "line::spaced", default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub(super) taken_back: Vec<M>,
    /// How many of the moves the other player's Pasu is known to have.
    pub(super) arrived: usize,
    pub(super) era: Era,
    pub(super) mine: Stance,
    /// As it was in the latest letter to arrive.
    pub(super) theirs: Stance,
    /// The serial of `mine` when it was last sent.
    pub(super) told: Serial,
    pub(super) consent: Consent,
    pub(super) fork: Option<Fork>,
    /// The other player's serial when a fork was last settled. Their letters up to that one may hold
    /// the line that was dropped, and must not fork the game again.
    pub(super) settled: Serial,
}

/// Counts what one player has had to say: each turn, offer, answer or resignation adds one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Serial(pub(super) u32);

impl Serial {
    pub(super) const NONE: Self = Self(0);
    pub(super) const FIRST: Self = Self(1);

    pub(super) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// The stretch of a game since its last take-back. A later era beats a longer line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Era {
    /// How many take-backs there have been.
    pub(super) number: u32,
    /// How many moves the last of them left.
    pub(super) kept: usize,
}

impl Era {
    /// Of two take-backs that were granted at once, the one that goes further back stands.
    pub(super) fn rank(self) -> impl Ord {
        (self.number, Reverse(self.kept))
    }
}

/// What one player says for themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Stance {
    pub(super) serial: Serial,
    /// They would allow hints and analysis.
    pub(super) hints: bool,
    /// With the serial at which it was made.
    pub(super) offer: Option<(Serial, Proposal)>,
    /// The serial of the other player's latest offer to be turned down.
    pub(super) declined: Serial,
    pub(super) resigned: bool,
    /// They have taken up an offer of a draw.
    pub(super) drawn: bool,
}

/// What one player can offer the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Proposal {
    Draw,
    /// To the position after this many moves.
    TakeBack(usize),
}

/// What the other player may do without making a fork. It outlasts the offer that gave it, which they
/// may take up before they hear that it has lapsed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Consent {
    /// They may call the game a draw.
    pub(super) draw: bool,
    /// They may take moves back, if they leave at least this many.
    pub(super) back_to: Option<usize>,
}

impl<M: Copy> FarState<M> {
    pub(super) fn new(id: FarId, hints: bool) -> Self {
        Self {
            id,
            language: None,
            moves: Vec::new(),
            unsent: Vec::new(),
            taken_back: Vec::new(),
            arrived: 0,
            era: Era::default(),
            mine: Stance { serial: Serial::FIRST, hints, ..Stance::default() },
            theirs: Stance::default(),
            told: Serial::NONE,
            consent: Consent::default(),
            fork: None,
            settled: Serial::NONE,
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

    pub(crate) fn has_unsent_offer(&self) -> bool {
        self.mine.offer.is_some_and(|(serial, _)| self.told < serial)
    }

    /// Whether the player here has said no to the other's latest offer.
    pub(crate) fn has_declined(&self) -> bool {
        self.theirs.offer.is_some() && self.theirs.offer_to(self.mine).is_none()
    }

    /// Whether the other player has ever written from a Pasu of their own.
    pub(super) fn has_heard_from_pasu(&self) -> bool {
        self.theirs.serial > Serial::NONE
    }

    /// The moves that stand, and then the unsent ones.
    pub(super) fn all_moves(&self) -> Vec<M> {
        [self.moves.as_slice(), &self.unsent].concat()
    }

    /// If both players resigned at once, the first side's resignation is the one that counts.
    pub(super) fn ending(&self, here: Side) -> Option<Ending> {
        let has_resigned =
            |side: &Side| if *side == here { self.mine } else { self.theirs }.resigned;
        let draw = (self.mine.drawn || self.theirs.drawn).then_some(Ending::DrawAgreed);
        draw.or_else(|| Side::BOTH.into_iter().find(has_resigned).map(Ending::Resigned))
    }
}

impl Stance {
    /// This player's offer, unless the other has turned it down.
    pub(super) fn offer_to(self, other: Self) -> Option<Proposal> {
        self.offer.filter(|(serial, _)| *serial > other.declined).map(|(_, proposal)| proposal)
    }

    pub(super) fn advance(&mut self) {
        self.serial = self.serial.next();
    }
}
