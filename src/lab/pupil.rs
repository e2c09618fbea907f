//! Simple players who follow the course's rules of thumb and nothing else, to measure what each
//! rule is worth. See `docs/reference/course.md`.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::rules::{Game, State};

/// The rules' weights were chosen on games from seed 1, so the figures come from another.
pub(super) const SEED: u64 = 1_000_000;

/// The move with the most merit. The seed settles ties.
pub(super) fn choose<G: Game>(
    state: &State<G>,
    seed: u64,
    merit: impl FnMut(&G::Move) -> i32,
) -> Option<G::Move> {
    let mut moves = state.moves();
    moves.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
    moves.into_iter().max_by_key(merit)
}
