//! Wins, draws and losses.

use std::iter::Sum;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

use crate::rules::{Outcome, Side};

/// How a game came out for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum PlayerResult {
    Won,
    Drawn,
    Lost,
}

impl PlayerResult {
    pub(crate) fn of(side: Side, outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == side => Self::Won,
            Outcome::Win(_) => Self::Lost,
            Outcome::Draw => Self::Drawn,
        }
    }

    /// Of the points that were to be had.
    pub(crate) fn percent(self) -> u8 {
        match self {
            Self::Won => 100,
            Self::Drawn => 50,
            Self::Lost => 0,
        }
    }

    /// The outcome in which `side` has this score.
    pub(super) fn outcome(self, side: Side) -> Outcome {
        match self {
            Self::Won => Outcome::Win(side),
            Self::Drawn => Outcome::Draw,
            Self::Lost => Outcome::Win(!side),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Tally {
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
}

impl Tally {
    pub(crate) fn games(self) -> u32 {
        self.won.saturating_add(self.drawn).saturating_add(self.lost)
    }
}

impl From<PlayerResult> for Tally {
    fn from(score: PlayerResult) -> Self {
        let one_if = |wanted| u32::from(score == wanted);
        Self {
            won: one_if(PlayerResult::Won),
            drawn: one_if(PlayerResult::Drawn),
            lost: one_if(PlayerResult::Lost),
        }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.won = self.won.saturating_add(other.won);
        self.drawn = self.drawn.saturating_add(other.drawn);
        self.lost = self.lost.saturating_add(other.lost);
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}
