//! Matches between two computer players.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::stats::Score;
use super::{Engine, Level, Limits};
use crate::rules::{BySide, Game, Side, State};

/// Picks a move, given the game and a seed. `None` abandons the game.
pub(crate) trait Contestant<G: Game>: FnMut(&State<G>, u64) -> Option<G::Move> {}
impl<G: Game, F: FnMut(&State<G>, u64) -> Option<G::Move>> Contestant<G> for F {}

/// The computer at one level, with no limit but its own budget.
pub(crate) fn at_level<G: Engine>(level: Level) -> impl Contestant<G> {
    move |state: &State<G>, seed| G::choose(state, level, seed, &Limits::default())
}

/// The seeds for the computer's moves in one game.
pub(crate) struct MoveSeeds(Xoshiro256PlusPlus);

impl MoveSeeds {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn draw<G: Engine>(&mut self) -> u64 {
        if G::KEEPS_ITS_SEED { self.0.clone().random() } else { self.0.random() }
    }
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
pub(crate) struct MatchScore {
    pub(crate) overall: Score,
    /// By the side that player had.
    pub(crate) by_side: BySide<Score>,
}

/// One game of a match.
pub(crate) struct Played<G: Game> {
    /// The side of the player who was named first.
    pub(crate) side: Side,
    /// From the match's start, the opening included.
    pub(crate) moves: Vec<G::Move>,
}

impl<G: Engine> Match<G> {
    /// Plays the match, and shows `observer` each game and the standing after it. An error of the
    /// observer's ends the match.
    pub(crate) fn play<E>(
        &self,
        mut player: impl Contestant<G>,
        mut rival: impl Contestant<G>,
        mut observer: impl FnMut(&Played<G>, &MatchScore) -> Result<(), E>,
    ) -> Result<MatchScore, E> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut standing = MatchScore::default();
        let mut opening = (self.start.clone(), Vec::new());
        for (_, side) in (0..self.games).zip(Side::BOTH.into_iter().cycle()) {
            if side == Side::First {
                opening = random_opening(&self.start, self.opening_moves, &mut rng);
            }
            let (mut state, mut moves) = opening.clone();
            let mut seeds = MoveSeeds::new(rng.random());
            for _ in 0..self.move_cap {
                let mv = match state.outcome() {
                    Some(_) => None,
                    None if state.mover() == side => player(&state, seeds.draw::<G>()),
                    None => rival(&state, seeds.draw::<G>()),
                };
                let Some(mv) = mv.filter(|&mv| state.play(mv).is_ok()) else { break };
                moves.push(mv);
            }
            standing.overall.add(side, state.outcome());
            standing.by_side[side].add(side, state.outcome());
            observer(&Played { side, moves }, &standing)?;
        }
        Ok(standing)
    }
}

/// The game after that many random moves, and the moves. It stops short of one that would end the
/// game.
pub(crate) fn random_opening<G: Game>(
    start: &State<G>,
    length: u32,
    rng: &mut Xoshiro256PlusPlus,
) -> (State<G>, Vec<G::Move>) {
    let (mut state, mut moves) = (start.clone(), Vec::new());
    for _ in 0..length {
        let Some(&mv) = state.moves().choose(rng) else { break };
        let mut next = state.clone();
        if next.play(mv).is_err() || next.outcome().is_some() {
            break;
        }
        state = next;
        moves.push(mv);
    }
    (state, moves)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::convert::Infallible;

    use super::*;
    use crate::rules::{Deviyan, Pallankuli};

    /// How many different seeds one player is given for four moves in each of two games.
    fn seeds_given<G: Engine>(game: G) -> usize {
        let mut given = HashSet::new();
        let player = |state: &State<G>, seed| {
            given.insert(seed);
            G::any_move(state)
        };
        let series =
            Match { start: State::new(game), games: 2, seed: 1, opening_moves: 0, move_cap: 8 };
        let Ok(_) = series.play(player, at_level(Level::WEAKEST), |_, _| Ok::<_, Infallible>(()));
        given.len()
    }

    #[test]
    fn a_hunt_is_played_with_one_seed_and_each_sowing_with_its_own() {
        assert_eq!(seeds_given(Deviyan::default()), 2);
        assert_eq!(seeds_given(Pallankuli::default()), 8);
    }
}
