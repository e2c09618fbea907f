//! The Pallankuli player. Level 6 solves the round; the others look ahead as people do.

mod amateur;
mod budget;
mod kasi;
mod lookahead;
mod memo;
mod prover;
mod ranking;
pub(crate) mod round;
pub(crate) mod solution;
mod solver;
mod stakes;
pub(crate) mod standing;
#[cfg(any(test, feature = "lab"))]
pub(crate) mod starts;
mod target;
#[cfg(test)]
pub(crate) mod tests;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Candidate, Engine, Level, Limits, Rivals, Shortlist, Valuer};
use crate::rules::pallankuli::Hole;
use crate::rules::{Pallankuli, Rules, State};
use amateur::Amateur;
use memo::BoardKey;
use ranking::Ranking;
use solution::Solution;
use standing::{others_reserve, seeds, standing};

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

impl Valuer for Pallankuli {
    fn shortlist(state: &State<Self>, limits: &Limits) -> Shortlist<Hole> {
        Shortlist { ranked: Self::analyze(state, limits), complete: true }
    }

    fn rivals(state: &State<Self>, played: Hole, limits: &Limits) -> Option<Rivals<Self>> {
        let ranking = Ranking::new(state, tries_to_solve(state.game(), REVIEW_TRIES), limits);
        Rivals::from_ranking(*state.position(), played, ranking.into_candidates())
    }

    /// Only an estimate can be wrong, and then the best reply, in the same round, knows better.
    fn reconcile(&self, earlier: &mut Rivals<Self>, later: &mut Rivals<Self>) {
        if earlier.played.exact || Self::round(&earlier.position) != Self::round(&later.position) {
            return;
        }
        let (mv, reply) = (earlier.played.mv, later.best());
        let (mut share, mut lead) = (seeds(reply), self.final_lead(reply));
        if reply.mv.owner() != mv.owner() {
            (share, lead) = (others_reserve(reply, lead), -lead);
        }
        let line = [&[mv], reply.line.as_slice()].concat();
        earlier.played = Candidate { mv, value: ranking::value(self, share, lead), line, ..*reply };
        let merit = |candidate| (standing(candidate), self.final_lead(candidate), seeds(candidate));
        earlier.played_is_best =
            earlier.rival.as_ref().is_none_or(|rival| merit(&earlier.played) >= merit(rival));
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
