//! Quiescence: playing out the exchanges at the end of a line.

use super::{ScoreWindow, Search};
use crate::engine::deviyan::children;
use crate::engine::deviyan::score::{BEST_GUESS, Score};
use crate::rules::deviyan::{COWS, LEOPARDS, Position};

/// Of many chains, only this many of the longest are followed beyond the horizon.
const CHAINS_FOLLOWED: usize = 6;

impl Search<'_> {
    /// Beyond the horizon only jumps and the answers to them are played.
    pub(super) fn quiesce(&mut self, position: &Position, mut window: ScoreWindow) -> Score {
        let threats = self.threats(position);
        if !threats.any() || (position.mover == LEOPARDS && position.must_place()) {
            return self.opinion(position);
        }
        let start = self.stack.len();
        let mut best = -BEST_GUESS;
        if position.mover == COWS {
            children::push_rescues(position, threats, &mut self.stack);
        } else {
            children::push_jumps(&self.game, position, &mut self.stack);
            self.sift(position, start);
            self.stack.truncate(start + CHAINS_FOLLOWED);
            if !self.game.must_capture {
                best = self.opinion(position);
            }
        }
        for index in start..self.stack.len() {
            if best >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best);
            let child = self.stack[index].position;
            best = best.max(self.after(position, &child, 0, window));
        }
        self.stack.truncate(start);
        if position.mover == COWS && best == -BEST_GUESS {
            // No rescue helps, so the cow is given up.
            let passed = Position { mover: LEOPARDS, ..*position };
            best = self.after(position, &passed, 0, window).clamp(-BEST_GUESS, BEST_GUESS);
        }
        best
    }
}
