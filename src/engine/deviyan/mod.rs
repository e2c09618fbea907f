//! The Deviyan Keliya engine. `docs/engine-deviyan.md` describes it and gives its results.

mod analysis;
mod appraisal;
mod candidate;
mod chains;
pub(crate) mod chance;
mod children;
mod coach;
mod decided;
pub(crate) mod den;
pub(crate) mod doors;
pub(crate) mod features;
mod hint;
pub(crate) mod judge;
mod loss;
mod meter;
pub(crate) mod network;
pub(crate) mod player;
pub(crate) mod proof;
mod root;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;
pub(crate) mod transpositions;
mod tutor;

use super::{Candidate, Coach, Engine, Level, Limits};
use crate::rules::State;
use crate::rules::deviyan::{Deviyan, Move};
use player::Player;

impl Engine for Deviyan {
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Move> {
        Player::at(level).choose(state, seed, limits).map(|(mv, _)| mv)
    }

    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Move>> {
        let mut all = Vec::new();
        let shortlist = Self::shortlist(state, limits);
        Self::for_each_candidate(state, &shortlist, |candidate| all.push(candidate.clone()));
        all
    }
}
