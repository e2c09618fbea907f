//! The Deviyan Keliya engine. `docs/engine-deviyan.md` describes it and gives its results.

pub(crate) mod analysis;
pub(crate) mod candidate;
pub(crate) mod chains;
pub(crate) mod chance;
mod children;
pub(crate) mod den;
pub(crate) mod doors;
pub(crate) mod features;
pub(crate) mod glance;
pub(crate) mod judge;
mod manners;
mod meter;
pub(crate) mod network;
mod pens;
pub(crate) mod player;
pub(crate) mod proof;
mod root;
pub(crate) mod rows;
pub(crate) mod score;
pub(crate) mod search;
pub(crate) mod terrain;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod transpositions;

use super::{Candidate, Effort, Engine, Glance, Level, Limits, Shortlist, Valuer};
use crate::rules::deviyan::{Deviyan, LEOPARDS, Move, Position};
use crate::rules::{Game, Side, State};
use den::Den;
use player::Player;

impl Engine for Deviyan {
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Move> {
        Player::at(level, state.mover()).choose(state, seed, limits).map(|(mv, _)| mv)
    }

    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Move>> {
        let mut all = Vec::new();
        let shortlist = Self::shortlist(state, Effort::USUAL, limits);
        Self::for_each_candidate(state, &shortlist, |candidate| all.push(candidate.clone()));
        all
    }
}

impl Valuer for Deviyan {
    fn shortlist(state: &State<Self>, effort: Effort, limits: &Limits) -> Shortlist<Move> {
        let nodes = match effort.doublings() {
            _ if limits.has_deadline() => u64::MAX,
            Some(doublings) => analysis::NODES << doublings,
            None => analysis::NODES / 16,
        };
        analysis::shortlist(*state.game(), state.position(), nodes, limits)
    }

    fn for_each_candidate(
        state: &State<Self>,
        shortlist: &Shortlist<Move>,
        visit: impl FnMut(&Candidate<Move>),
    ) {
        analysis::for_each_candidate(state.game(), state.position(), shortlist, visit);
    }

    fn glance(state: &State<Self>, played: Move, limits: &Limits) -> Option<Glance<Move>> {
        glance::glance(*state.game(), state.position(), played, limits)
    }

    fn den_holder(&self, position: &Position) -> Option<Side> {
        Den::held(self, position).map(|_| LEOPARDS)
    }

    fn any_move(state: &State<Self>) -> Option<Move> {
        Self { chains: false, ..*state.game() }.moves(state.position()).first().copied()
    }
}
