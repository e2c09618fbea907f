//! The Deviyan Keliya engine. `docs/engine-deviyan.md` describes it and gives its results.

pub(crate) mod analysis;
mod book;
pub(crate) mod candidate;
pub(crate) mod chains;
pub(crate) mod chance;
mod children;
pub(crate) mod den;
pub(crate) mod doors;
pub(crate) mod features;
pub(crate) mod glance;
pub(crate) mod judge;
mod levels;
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
use levels::Alertness;
use player::Player;

impl Engine for Deviyan {
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Move> {
        let from_book = (level == Level::STRONGEST).then(|| book::choose(state, seed)).flatten();
        from_book.or_else(|| {
            let alertness = Alertness::of_mover(state.position(), seed);
            Some(Player::at(level, state.mover(), alertness).choose(state, seed, limits)?.0)
        })
    }

    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Move>> {
        let mut all = Vec::new();
        let shortlist = Self::shortlist(state, Effort::USUAL, limits);
        Self::for_each_candidate(state, &shortlist, |candidate| all.push(candidate.clone()));
        all
    }
}

impl Valuer for Deviyan {
    const KEEPS_ITS_SEED: bool = true;

    fn shortlist(state: &State<Self>, effort: Effort, limits: &Limits) -> Shortlist<Move> {
        if effort <= Effort::USUAL
            && !limits.has_deadline()
            && let Some(ranked) = book::ranked(state)
        {
            return Shortlist { ranked, complete: true };
        }
        let nodes = match effort.doublings() {
            _ if limits.has_deadline() => u64::MAX,
            Some(doublings) => analysis::NODES << doublings,
            None => analysis::NODES / 6,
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
        match book::ranked(state) {
            Some(ranked) => Glance::among(ranked, played),
            None => glance::glance(*state.game(), state.position(), played, limits),
        }
    }

    fn book_moves(state: &State<Self>) -> Vec<Move> {
        book::sound_moves(state)
    }

    fn den_holder(&self, position: &Position) -> Option<Side> {
        Den::held(self, position).map(|_| LEOPARDS)
    }

    fn any_move(state: &State<Self>) -> Option<Move> {
        Self { chains: false, ..*state.game() }.moves(state.position()).first().copied()
    }
}
