//! What a move is worth.

use std::fmt;

use crate::rules::Outcome;
use crate::text::Message;

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Pallankuli: the mover's reserve at the end of this round, under best play. With Kasis, best
    /// play seeks the greatest lead, and then the larger reserve.
    Seeds(u8),
    /// Deviyan Keliya: more is better, and 100 is about a cow.
    Score(i32),
    /// The mover wins with that many moves of its own, counting this one, or sooner. For leopards
    /// that hold a den, the number is the longest that the game can still last.
    WinIn(u16),
    /// The mover loses after that many moves of its own, counting this one, or sooner.
    LossIn(u16),
}

/// As `pasu-cli analyze` prints it: `45`, `-120`, `W5` or `L3`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Seeds(seeds) => seeds.to_string(),
            Self::Score(score) => score.to_string(),
            Self::WinIn(moves) => format!("W{moves}"),
            Self::LossIn(moves) => format!("L{moves}"),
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
    /// What to tell a person, where that is not `value`.
    pub(crate) outlook: Option<Outlook>,
}

/// How a move leaves its mover, where its value does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outlook {
    /// With Kasis, where one reserve does not give the other: how far ahead it ends the round.
    Lead(i16),
    /// Deviyan Keliya, when nothing is proved.
    Chance(Chance),
    /// The leopards have moved, and can make sure that they are never enclosed.
    HoldsDen,
    /// The cows have moved, and the leopards can make sure of that.
    FacesDen,
}

/// A chance of winning. It displays as `62%`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Chance(u8);

impl Chance {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const CERTAIN: Self = Self(100);
    /// With less, a longer search often proves the game lost.
    pub(crate) const GOOD: Self = Self(10);

    /// An estimate, which is never shown as a certainty.
    pub(crate) fn estimate(share: f32) -> Self {
        Self((100.0 * share).round().clamp(1.0, 99.0) as u8)
    }

    pub(crate) fn percent(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}%", self.0))
    }
}

impl<Move> Candidate<Move> {
    /// The mover's chance of winning, in a game that is not valued in seeds.
    pub(crate) fn chance(&self) -> Option<Chance> {
        match (self.outlook, self.value) {
            (Some(Outlook::Chance(chance)), _) => Some(chance),
            (Some(Outlook::HoldsDen), _) | (_, Value::WinIn(_)) => Some(Chance::CERTAIN),
            (Some(Outlook::FacesDen), _) | (_, Value::LossIn(_)) => Some(Chance::NONE),
            (None | Some(Outlook::Lead(_)), Value::Seeds(_) | Value::Score(_)) => None,
        }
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

/// What a move gives away against the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// In the units of [`Value`]: seeds, or points of score. With Kasis, seeds of the lead.
    pub(crate) amount: u32,
    pub(crate) severity: Severity,
    /// As a player would say it: "S3 cost 6 seeds; S5 was best".
    pub(crate) text: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Severity {
    /// As good as the best move.
    None,
    Slip,
    Mistake,
    Blunder,
}

impl Severity {
    /// Its name on the command line. A move that gives nothing away has none.
    pub(crate) fn name(self) -> Option<&'static str> {
        match self {
            Self::None => None,
            Self::Slip => Some("slip"),
            Self::Mistake => Some("mistake"),
            Self::Blunder => Some("blunder"),
        }
    }
}
