//! What a move is worth.

use std::fmt;

use crate::rules::Outcome;
use crate::text::Message;

/// What a move is worth to the player who makes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Pallankuli: the mover's reserve at the end of this round, under best play.
    Seeds(u8),
    /// Deviyan Keliya: more is better, and 100 is about a cow.
    Score(i32),
    /// The mover wins with that many moves of its own, counting this one.
    WinIn(u16),
    /// The mover loses after that many moves of its own, counting this one.
    LossIn(u16),
}

impl Value {
    /// A [`Value::Score`] as a number of cows.
    pub(crate) fn in_cows(score: i32) -> f32 {
        score as f32 / 100.0
    }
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
}

/// What a move gives away against the best one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Loss {
    /// In the units of [`Value`]: seeds, or points of score.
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
