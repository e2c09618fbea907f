//! Matches between two computer players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::stats::Score;
use super::{Engine, Level, Limits};
use crate::rules::{BySide, Game, Side, State};

/// Picks a move, given the game and a seed. `None` abandons the game.
pub(crate) trait Player<G: Game>: FnMut(&State<G>, u64) -> Option<G::Move> {}
impl<G: Game, F: FnMut(&State<G>, u64) -> Option<G::Move>> Player<G> for F {}

/// The computer at one level, with no limit but its own budget.
pub(crate) fn at_level<G: Engine>(level: Level) -> impl Player<G> {
    move |state: &State<G>, seed| G::choose(state, level, seed, &Limits::default())
}

/// A series of games. The players change sides after each, and play both sides of every opening.
pub(crate) struct Match<G: Game> {
    pub(crate) start: State<G>,
    pub(crate) games: u32,
    pub(crate) seed: u64,
    /// Random moves that open each pair of games.
    pub(crate) opening_moves: u32,
    /// A game that has not ended after this many moves is unfinished.
    pub(crate) move_cap: u32,
}

/// How a match stands, for the player who was named first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) overall: Score,
    /// By the side that player had.
    pub(crate) by_side: BySide<Score>,
}

impl<G: Game> Match<G> {
    /// Plays the match, and shows `progress` the standing after each game.
    pub(crate) fn play(
        &self,
        mut player: impl Player<G>,
        mut rival: impl Player<G>,
        mut progress: impl FnMut(&Standing),
    ) -> Standing {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut standing = Standing::default();
        let mut opening = self.start.clone();
        for (_, side) in (0..self.games).zip(Side::BOTH.into_iter().cycle()) {
            if side == Side::First {
                opening = random_opening(&self.start, self.opening_moves, &mut rng);
            }
            let mut state = opening.clone();
            let mut seeds = Xoshiro256PlusPlus::seed_from_u64(rng.random());
            for _ in 0..self.move_cap {
                let mv = match state.outcome() {
                    Some(_) => None,
                    None if state.mover() == side => player(&state, seeds.random()),
                    None => rival(&state, seeds.random()),
                };
                if mv.is_none_or(|mv| state.play(mv).is_err()) {
                    break;
                }
            }
            standing.overall.add(side, state.outcome());
            standing.by_side[side].add(side, state.outcome());
            progress(&standing);
        }
        standing
    }
}

/// The game after that many random moves. It stops short of a move that would end the game.
pub(crate) fn random_opening<G: Game>(
    start: &State<G>,
    moves: u32,
    rng: &mut Xoshiro256PlusPlus,
) -> State<G> {
    let mut state = start.clone();
    for _ in 0..moves {
        let mut next = state.clone();
        match state.moves().choose(rng).map(|mv| next.play(*mv)) {
            Some(Ok(())) if next.outcome().is_none() => state = next,
            _ => break,
        }
    }
    state
}
