//! Trying every way of playing out a round, by either side.
//!
//! It asks the rules and never the engine, so an answer is exact and tells nobody which move is
//! better.

use std::collections::HashSet;

use crate::rules::{BySide, Game, Outcome, State};

/// A round that takes more moves than this to look through counts as open.
const MOST_MOVES: u32 = 3000;

/// Whether the round can be played out with no choice that matters for a side that `is_person`.
/// The computer's choices may still matter, since it makes them itself.
pub(crate) fn has_no_choice_left<G: Game>(state: &State<G>, is_person: BySide<bool>) -> bool {
    Survey::new(state.game(), *state.position()).has_no_choice(is_person).is_some()
}

/// Whether every way of playing out the round loses the game for the side to move.
pub(super) fn is_sure_to_lose<G: Game>(game: &G, position: G::Position) -> bool {
    let loss = Some(Outcome::Win(!game.mover(&position)));
    Survey::new(game, position).every_end(position, |end| game.outcome(end) == loss).is_some()
}

/// Each of its methods gives `None` for "no", or once it has run out of moves.
struct Survey<'a, G: Game> {
    game: &'a G,
    start: G::Position,
    moves_left: u32,
}

impl<'a, G: Game> Survey<'a, G> {
    fn new(game: &'a G, start: G::Position) -> Self {
        Self { game, start, moves_left: MOST_MOVES }
    }

    fn has_no_choice(&mut self, is_person: BySide<bool>) -> Option<()> {
        let (game, start) = (self.game, self.start);
        let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
        while let Some(position) = waiting.pop() {
            let moves = game.moves(&position);
            if moves.len() > 1 && is_person[game.mover(&position)] {
                let mut first = None;
                self.every_end(position, |end| G::ends_alike(first.get_or_insert(*end), end))?;
                continue;
            }
            for mv in moves {
                let next = self.play(&position, mv, 0)?;
                if !self.is_end(&next) && seen.insert(next) {
                    waiting.push(next);
                }
            }
        }
        Some(())
    }

    /// Goes depth first, which finds an end that fails `test` soonest, and meets every loop.
    fn every_end(
        &mut self,
        start: G::Position,
        mut test: impl FnMut(&G::Position) -> bool,
    ) -> Option<()> {
        let game = self.game;
        let (mut seen, mut path) = (HashSet::from([start]), vec![(start, game.moves(&start))]);
        while let Some((position, untried)) = path.last_mut() {
            let (position, Some(mv)) = (*position, untried.pop()) else {
                path.pop();
                continue;
            };
            let mut next = self.play(&position, mv, 0)?;
            if path.iter().any(|(earlier, _)| *earlier == next) {
                // A loop can be gone round until repetition ends the round, which it does alike
                // anywhere on the loop. One through an earlier position is among these.
                next = self.play(&position, mv, 2)?;
            }
            if self.is_end(&next) {
                test(&next).then_some(())?;
            } else if seen.insert(next) {
                path.push((next, game.moves(&next)));
            }
        }
        Some(())
    }

    /// The position after `mv`, as if that had come up `times` before.
    fn play(&mut self, from: &G::Position, mv: G::Move, times: usize) -> Option<G::Position> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        self.game.play_observed(from, mv, |_: &G::Position| times, |_| {}).ok()
    }

    fn is_end(&self, position: &G::Position) -> bool {
        G::round(position) != G::round(&self.start) || self.game.outcome(position).is_some()
    }
}
