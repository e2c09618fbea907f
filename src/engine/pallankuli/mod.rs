//! The Pallankuli player. Level 6 solves the round; the others look ahead as people do.

mod amateur;
mod coach;
mod goal;
mod lookahead;
mod memo;
mod round;
mod solver;
mod stakes;
mod study;
#[cfg(test)]
mod tests;
mod work;

use std::hash::{Hash, Hasher};

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Candidate, Engine, Level, Limits};
use crate::rules::pallankuli::Hole;
use crate::rules::{Pallankuli, State};
use amateur::Amateur;
use memo::{Key, WordHasher};
use study::Study;

impl Engine for Pallankuli {
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Hole> {
        if let moves @ ([] | [_]) = state.moves().as_slice() {
            return moves.first().copied();
        }
        // With the position mixed in, one seed for a whole game does not repeat the same errors.
        let mut mixer = WordHasher::default();
        (seed, Key::of(state.position())).hash(&mut mixer);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(mixer.finish());
        match Amateur::at(level) {
            Some(amateur) => amateur.choose(state, &mut rng, limits),
            None => Study::new(state, tries(state.game(), Effort::Move), limits)
                .best_moves()
                .choose(&mut rng)
                .copied(),
        }
    }

    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Hole>> {
        Study::new(state, tries(state.game(), Effort::Analysis), limits).into_candidates()
    }
}

#[derive(Clone, Copy)]
enum Effort {
    Review,
    Move,
    Analysis,
}

/// How many tries at a proof to make, each twice the work of the last.
fn tries(game: &Pallankuli, effort: Effort) -> u32 {
    let usual =
        Pallankuli { rounds: game.rounds, anticlockwise: game.anticlockwise, ..Pallankuli::default() };
    match effort {
        Effort::Review if *game != usual => 1,
        Effort::Analysis if *game == usual => 12,
        _ => 4,
    }
}
