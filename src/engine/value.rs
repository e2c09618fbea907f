//! What a move is worth.

use std::fmt;

use crate::rules::Outcome;

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Pallankuli: the mover's reserve at the end of this round, under best play.
    Seeds(u8),
    /// Pallankuli with Kasis, where seeds can stay behind. Best play seeks the greatest lead, and
    /// then the larger reserve.
    Lead {
        /// How far ahead the mover ends this round.
        lead: i16,
        /// The mover's reserve then.
        seeds: u8,
    },
    /// Deviyan Keliya, when nothing is proved.
    Score {
        /// More is better, and 100 is about a cow.
        score: i32,
        /// The mover's chance of winning.
        chance: Chance,
    },
    /// The mover wins with that many moves of its own, counting this one, or sooner.
    WinIn(u16),
    /// The mover loses after that many moves of its own, counting this one, or sooner.
    LossIn(u16),
    /// The leopards have moved, and can make sure that they are never enclosed. They win within
    /// that many moves of their own. With no limit on the cows' steps they only cannot lose.
    HoldsDen(Option<u16>),
    /// The cows have moved, and the leopards can make sure of that.
    FacesDen(Option<u16>),
}

impl Value {
    /// The score of a den that wins nothing. It is above every forecast.
    pub(crate) const ENDLESS_DEN: i32 = 1201;

    /// The mover's chance of winning, in a game that is not valued in seeds.
    pub(crate) fn chance(self) -> Option<Chance> {
        match self {
            Self::Seeds(_) | Self::Lead { .. } => None,
            Self::Score { chance, .. } => Some(chance),
            Self::WinIn(_) | Self::HoldsDen(_) => Some(Chance::CERTAIN),
            Self::LossIn(_) | Self::FacesDen(_) => Some(Chance::NONE),
        }
    }

    pub(crate) fn is_den(self) -> bool {
        matches!(self, Self::HoldsDen(_) | Self::FacesDen(_))
    }
}

/// As `pasu-cli analyze` prints it: `45`, `-120`, `W5` or `L3`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Seeds(seeds) | Self::Lead { seeds, .. } => seeds.to_string(),
            Self::Score { score, .. } => score.to_string(),
            Self::WinIn(moves) | Self::HoldsDen(Some(moves)) => format!("W{moves}"),
            Self::LossIn(moves) | Self::FacesDen(Some(moves)) => format!("L{moves}"),
            Self::HoldsDen(None) => Self::ENDLESS_DEN.to_string(),
            Self::FacesDen(None) => (-Self::ENDLESS_DEN).to_string(),
        })
    }
}

/// A legal move and what the engine thinks of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidate<Move> {
    /// The move.
    pub mv: Move,
    /// What it is worth to the mover.
    pub value: Value,
    /// Whether `value` is proved, and not an estimate.
    pub exact: bool,
    /// How the whole game ends after it under best play, where that is proved.
    pub forced: Option<Outcome>,
    /// The best play that the engine expects, starting with this move.
    pub line: Vec<Move>,
}

impl<Move> Candidate<Move> {
    /// Whether `value` is no estimate. A den is proved even where it wins nothing.
    pub(crate) fn is_proved(&self) -> bool {
        self.exact || self.value.is_den()
    }
}

/// A chance of winning. It displays as `62%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chance(u8);

impl Chance {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const CERTAIN: Self = Self(100);
    /// With less, a longer search often proves the game lost.
    pub(crate) const GOOD: Self = Self(10);

    /// An estimate, which is never shown as a certainty.
    pub(crate) fn estimate(share: f32) -> Self {
        Self((100.0 * share).round().clamp(1.0, 99.0) as u8)
    }

    /// From 0 to 100.
    pub fn percent(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.0))
    }
}

/// The moves that an analysis has searched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shortlist<Move> {
    /// Best first.
    pub(crate) ranked: Vec<Candidate<Move>>,
    /// Whether they are all the legal moves.
    pub(crate) complete: bool,
}

/// A quick look at a move that was played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Glance<Move> {
    pub(crate) played: Candidate<Move>,
    /// The best of the other moves, if there are any.
    pub(crate) rival: Option<Candidate<Move>>,
    pub(crate) played_is_best: bool,
}

impl<Move> Glance<Move> {
    /// `played` among all the moves, which are `ranked` best first. `None` if it is not one.
    pub(super) fn among(mut ranked: Vec<Candidate<Move>>, played: Move) -> Option<Self>
    where
        Move: PartialEq,
    {
        let rank = ranked.iter().position(|candidate| candidate.mv == played)?;
        let played = ranked.remove(rank);
        Some(Self { played, rival: ranked.into_iter().next(), played_is_best: rank == 0 })
    }

    pub(crate) fn best(&self) -> &Candidate<Move> {
        self.rival.as_ref().filter(|_| !self.played_is_best).unwrap_or(&self.played)
    }
}
