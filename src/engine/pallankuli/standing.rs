//! Reading a move's value.

use crate::engine::{Candidate, Value};
use crate::rules::pallankuli::Hole;
use crate::rules::{Outcome, Pallankuli};

impl Pallankuli {
    /// How far ahead the maker of a move ends the round.
    pub(crate) fn final_lead(&self, candidate: &Candidate<Hole>) -> i16 {
        match candidate.value {
            Value::Lead { lead, .. } => lead,
            _ => 2 * i16::from(seeds(candidate)) - i16::from(self.total_seeds()),
        }
    }
}

/// What the other player ends the round with, when the maker of a move has that `lead`.
pub(crate) fn others_reserve(candidate: &Candidate<Hole>, lead: i16) -> u8 {
    (i16::from(seeds(candidate)) - lead).max(0) as u8
}

pub(crate) fn seeds(candidate: &Candidate<Hole>) -> u8 {
    match candidate.value {
        Value::Seeds(seeds) | Value::Lead { seeds, .. } => seeds,
        _ => 0,
    }
}

/// How the whole game stands under best play, for the maker of a move. The worst is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Standing {
    Lost,
    Open,
    Won,
}

pub(crate) fn standing(candidate: &Candidate<Hole>) -> Standing {
    match candidate.forced {
        Some(Outcome::Win(winner)) if winner == candidate.mv.owner() => Standing::Won,
        Some(Outcome::Win(_)) => Standing::Lost,
        Some(Outcome::Draw) | None => Standing::Open,
    }
}
