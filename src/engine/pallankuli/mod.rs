//! The Pallankuli player. Level 6 solves the round; the others look ahead as people do.

mod amateur;
mod budget;
mod coach;
mod goal;
mod kasi;
mod lookahead;
mod memo;
mod prover;
mod ranking;
pub(crate) mod round;
pub(crate) mod solution;
mod solver;
mod stakes;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod starts;
#[cfg(test)]
mod tests;
pub(crate) mod tutor;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Candidate, Engine, Level, Limits};
use crate::rules::pallankuli::Hole;
use crate::rules::{Pallankuli, State};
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
        let tries = if limits.has_deadline() {
            ENDLESS_TRIES
        } else {
            tries_to_solve(state.game(), MOVE_TRIES)
        };
        Ranking::new(state, tries, limits).into_candidates()
    }
}

/// Tries at a proof, each with twice the work of the last, when reviewing and when playing.
const REVIEW_TRIES: u32 = 1;
const MOVE_TRIES: u32 = 3;
/// Some tens of seconds, which only a board that was set up to be hard would need.
const PATIENT_TRIES: u32 = 8;
/// More work than anyone will wait for.
const ENDLESS_TRIES: u32 = 30;

/// `usual` tries, unless every start of a round has been solved under these rules: then a proof is
/// worth waiting for.
fn tries_to_solve(game: &Pallankuli, usual: u32) -> u32 {
    if Solution::of(game).is_some() { PATIENT_TRIES } else { usual }
}
