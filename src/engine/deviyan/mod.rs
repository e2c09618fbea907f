//! The Deviyan Keliya engine. `docs/engine-deviyan.md` describes it and gives its results.

mod analysis;
mod children;
mod coach;
mod judge;
mod meter;
mod player;
mod proof;
mod root;
mod score;
mod search;
mod table;
mod terrain;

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
