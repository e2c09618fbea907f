//! The Pallankuli player. Level 6 solves the round; the others look ahead as people do.

mod amateur;
pub(crate) mod book;
mod budget;
mod kasi;
mod lookahead;
mod memo;
mod prover;
pub(crate) mod ranking;
pub(crate) mod round;
pub(crate) mod solution;
mod solver;
mod stakes;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod starts;
mod target;
#[cfg(test)]
pub(crate) mod tests;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Candidate, Effort, Engine, Glance, Level, Limits, Shortlist, Valuer};
use crate::rules::pallankuli::{Hole, Position};
use crate::rules::{Pallankuli, Side, State};
use amateur::Amateur;
use memo::BoardKey;
use ranking::Ranking;
use solution::Solution;

impl Engine for Pallankuli {
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Hole> {
        if let moves @ ([] | [_]) = state.moves().as_slice() {
            return moves.first().copied();
        }
        // With the position mixed in, one seed for a whole game does not repeat the same errors.
        let seed = BoardKey::of(state.position()).mixed_with(seed);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        match Amateur::at(level) {
            Some(amateur) => amateur.choose(state, &mut rng, limits),
            None => Ranking::new(state, MOVE_TRIES, limits).best_moves().choose(&mut rng).copied(),
        }
    }

    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Hole>> {
        Self::shortlist(state, Effort::USUAL, limits).ranked
    }
}

impl Valuer for Pallankuli {
    fn shortlist(state: &State<Self>, effort: Effort, limits: &Limits) -> Shortlist<Hole> {
        let tries = if limits.has_deadline() { ENDLESS_TRIES } else { tries(state.game(), effort) };
        Shortlist { ranked: Ranking::new(state, tries, limits).into_candidates(), complete: true }
    }

    fn glance(state: &State<Self>, played: Hole, limits: &Limits) -> Option<Glance<Hole>> {
        Glance::among(Self::shortlist(state, Effort::GLANCE, limits).ranked, played)
    }

    fn sure_winner(&self, position: &Position, lead: i16) -> Option<Side> {
        stakes::sure_winner(self, position, lead)
    }
}

/// Tries at a proof, each with twice the work of the last, for a move and for the usual effort.
const MOVE_TRIES: u32 = 3;
/// Some tens of seconds, which only a board that was set up to be hard would need.
const PATIENT_TRIES: u32 = 8;
/// More work than anyone will wait for.
const ENDLESS_TRIES: u32 = 30;

/// Where every start of a round has been solved, a proof is always worth waiting for.
fn tries(game: &Pallankuli, effort: Effort) -> u32 {
    let tries = effort.doublings().map_or(1, |doublings| MOVE_TRIES + doublings);
    if Solution::of(game).is_some() { tries.max(PATIENT_TRIES) } else { tries }
}
