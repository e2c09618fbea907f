//! Deviyan Keliya's values, judged and put into words.

mod hint;
mod loss;
#[cfg(test)]
mod tests;
mod tutor;

use super::{Coach, Loss};
use crate::engine::Candidate;
use crate::rules::State;
use crate::rules::deviyan::{Deviyan, Move, Position};
use crate::text::Message;

impl Coach for Deviyan {
    fn reason(state: &State<Self>, ranked: &[Candidate<Move>]) -> Message {
        hint::reason(state.game(), state.position(), ranked)
    }

    fn loss(&self, position: &Position, best: &Candidate<Move>, played: &Candidate<Move>) -> Loss {
        loss::loss(self, position, best, played)
    }

    fn lead(&self, candidate: &Candidate<Move>) -> f32 {
        candidate.value.chance().map_or(0.0, |chance| f32::from(chance.percent()) - 50.0)
    }
}
