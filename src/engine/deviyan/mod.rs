//! The Deviyan Keliya engine. `docs/engine-deviyan.md` describes it and gives its results.

mod analysis;
mod chains;
mod children;
mod coach;
pub(crate) mod features;
pub(crate) mod judge;
mod meter;
pub(crate) mod network;
pub(crate) mod player;
pub(crate) mod proof;
mod root;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod table;
pub(crate) mod terrain;
#[cfg(test)]
mod tests;

use super::{Candidate, Engine, Level, Limits};
use crate::rules::State;
use crate::rules::deviyan::{Deviyan, Move};
use player::Player;

impl Engine for Deviyan {
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Move> {
        Player::at(level).choose(state, seed, limits).map(|(mv, _)| mv)
    }

    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Move>> {
        let nodes = if limits.has_deadline() { u64::MAX } else { analysis::NODES };
        analysis::analyze(*state.game(), state.position(), nodes, limits)
    }
}
