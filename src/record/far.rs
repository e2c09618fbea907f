//! What one player knows of a game by message.

use std::cmp::Reverse;
use std::fmt::Display;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Ending, FarId};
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
    #[serde(with = "spaced")]
    pub(crate) moves: Vec<M>,
    #[serde(with = "spaced")]
    pub(crate) unsent: Vec<M>,
    /// The moves that the last take-back removed, if it was granted here.
    #[serde(with = "spaced", default = "Vec::new", skip_serializing_if = "Vec::is_empty")]
    pub(crate) taken_back: Vec<M>,
    /// How many of the moves the other player's Pasu is known to have.
    pub(crate) arrived: usize,
    pub(crate) era: Era,
    pub(crate) mine: Stance,
    /// As it was in the latest letter to arrive.
    pub(crate) theirs: Stance,
    /// The serial of `mine` when it was last sent.
    pub(crate) told: Serial,
    pub(crate) consent: Consent,
    pub(crate) fork: Option<Fork>,
    /// The other player's serial when a fork was last settled. Their letters up to that one may hold
    /// the line that was dropped, and must not fork the game again.
    pub(crate) settled: Serial,
}

/// Counts what one player has had to say: each turn, offer, answer or resignation adds one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Serial(pub(crate) u32);

impl Serial {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const FIRST: Self = Self(1);

    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }
}

/// The stretch of a game since its last take-back. A later era beats a longer line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Era {
    /// How many take-backs there have been.
    pub(crate) number: u32,
    /// How many moves the last of them left.
    pub(crate) kept: usize,
}

impl Era {
    /// Of two take-backs that were granted at once, the one that goes further back stands.
    pub(crate) fn rank(self) -> impl Ord {
        (self.number, Reverse(self.kept))
    }
}

/// What one player says for themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stance {
    pub(crate) serial: Serial,
    /// They would allow hints and analysis.
    pub(crate) hints: bool,
    /// With the serial at which it was made.
    pub(crate) offer: Option<(Serial, Proposal)>,
    /// The serial of the other player's latest offer to be turned down.
    pub(crate) declined: Serial,
    pub(crate) resigned: bool,
    /// They have taken up an offer of a draw.
    pub(crate) drawn: bool,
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
pub(crate) struct Consent {
    /// They may call the game a draw.
    pub(crate) draw: bool,
    /// They may take moves back, if they leave at least this many.
    pub(crate) back_to: Option<usize>,
}

/// A letter that cannot be of the same game as the record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fork {
    pub(crate) cause: ForkCause,
    /// The code of the letter.
    pub(crate) letter: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ForkCause {
    /// The game, its house rules or its start.
    Rules,
    /// The move with this number is another.
    Move(usize),
    /// One of the moves that the letter leaves out is another.
    EarlierMoves,
    /// The move with this number was not the sender's to make.
    WrongSide(usize),
    /// It takes up an offer that was not made.
    Unagreed(Proposal),
}

impl<M: Copy> FarState<M> {
    pub(crate) fn new(id: FarId, hints: bool) -> Self {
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
    pub(crate) fn has_heard_from_pasu(&self) -> bool {
        self.theirs.serial > Serial::NONE
    }

    /// The moves that stand, and then the unsent ones.
    pub(crate) fn all_moves(&self) -> Vec<M> {
        [self.moves.as_slice(), &self.unsent].concat()
    }

    /// If both players resigned at once, the first side's resignation is the one that counts.
    pub(crate) fn ending(&self, here: Side) -> Option<Ending> {
        let has_resigned =
            |side: &Side| if *side == here { self.mine } else { self.theirs }.resigned;
        let draw = (self.mine.drawn || self.theirs.drawn).then_some(Ending::DrawAgreed);
        draw.or_else(|| Side::BOTH.into_iter().find(has_resigned).map(Ending::Resigned))
    }
}

impl Stance {
    /// This player's offer, unless the other has turned it down.
    pub(crate) fn offer_to(self, other: Self) -> Option<Proposal> {
        self.offer.filter(|(serial, _)| *serial > other.declined).map(|(_, proposal)| proposal)
    }

    pub(crate) fn advance(&mut self) {
        self.serial = self.serial.next();
    }
}

/// A list of moves as one string, which takes one row of a file.
pub(crate) mod spaced {
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn text(moves: &[impl ToString]) -> String {
        moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn serialize<S: Serializer>(
        moves: &[impl ToString],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_str(&text(moves))
    }

    pub(crate) fn deserialize<'a, M: FromStr, D: Deserializer<'a>>(
        from: D,
    ) -> Result<Vec<M>, D::Error> {
        let parse = |mv: &str| mv.parse().map_err(|_| D::Error::custom("not a move"));
        String::deserialize(from)?.split_whitespace().map(parse).collect()
    }
}
