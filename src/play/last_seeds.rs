//! Whether a round still holds a choice for a person.
//!
//! It asks the rules and never the engine, so the answer is exact and tells nobody which move is
//! better: a choice matters if any way of playing on, by either side, ends the round differently.

use std::collections::HashSet;

use crate::rules::{BySide, Game, State};

/// A round that takes more moves than this to look through counts as open.
const MOST_MOVES: u32 = 3000;

/// Whether the round can be played out with no choice that matters for a side that `is_person`.
/// The computer's choices may still matter, since it makes them itself.
pub(super) fn has_no_choice_left<G: Game>(state: &State<G>, is_person: BySide<bool>) -> bool {
    Survey { state, moves_left: MOST_MOVES }.has_no_choice(is_person).is_some()
}

/// Each of its methods gives `None` for "no", or once it has run out of moves.
struct Survey<'a, G: Game> {
    state: &'a State<G>,
    moves_left: u32,
}

impl<G: Game> Survey<'_, G> {
    fn has_no_choice(&mut self, is_person: BySide<bool>) -> Option<()> {
        let (game, start) = (self.state.game(), *self.state.position());
        let (mut seen, mut waiting) = (HashSet::from([start]), vec![start]);
        while let Some(position) = waiting.pop() {
            let moves = game.moves(&position);
            if moves.len() > 1 && is_person[game.mover(&position)] {
                self.has_one_end(position)?;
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

    /// Goes depth first, which finds two different ends soonest and meets every loop.
    fn has_one_end(&mut self, start: G::Position) -> Option<()> {
        let game = self.state.game();
        let (mut seen, mut path) = (HashSet::from([start]), vec![(start, game.moves(&start))]);
        let mut first_end = None;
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
                G::ends_alike(first_end.get_or_insert(next), &next).then_some(())?;
            } else if seen.insert(next) {
                path.push((next, game.moves(&next)));
            }
        }
        Some(())
    }

    /// The position after `mv`, as if that had come up `times` before.
    fn play(&mut self, from: &G::Position, mv: G::Move, times: usize) -> Option<G::Position> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        self.state.game().play_observed(from, mv, |_: &G::Position| times, |_| {}).ok()
    }

    fn is_end(&self, position: &G::Position) -> bool {
        G::round(position) != G::round(self.state.position())
            || self.state.game().outcome(position).is_some()
    }
}
