//! The moves at the root, searched deeper and deeper.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::chains;
use super::network::ONE;
use super::score::{INFINITE, LONGEST, Score, is_decided, plies, shifted};
use super::search::{Breadth, ScoreWindow, Search, slight};
use crate::engine::{Limits, Stop};
use crate::rules::deviyan::{Deviyan, Move, Position};

/// No search goes deeper than this, which leaves room for the exchanges beyond its horizon.
pub(super) const DEEPEST: i32 = LONGEST - 30;

/// What a lure of [`ONE`] counts for in the first order of the moves.
const LURE_WORTH: Score = 10;

/// A legal move and what is known of it so far.
#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub(super) mv: Move,
    pub(super) next: Position,
    pub(super) score: Score,
    /// What the player likes about it apart from its merit.
    pub(super) bias: Score,
}

impl Choice {
    fn appeal(&self) -> Score {
        shifted(self.score, self.bias)
    }
}

/// The moves worth searching. Of chains that lead to the same position, only the first.
pub(super) fn choices(game: &Deviyan, position: &Position) -> Vec<Choice> {
    let (mut choices, mut seen) = (Vec::new(), HashSet::new());
    chains::for_each_move(game, position, |mv, next| {
        if !mv.is_jump() || !game.chains || seen.insert(next) {
            choices.push(Choice { mv, next, score: 0, bias: 0 });
        }
    });
    choices
}

impl Search<'_> {
    /// What the move to `next` is worth, without looking further.
    fn at_a_glance(&mut self, next: &Position) -> Score {
        -self.known(next, 1).unwrap_or_else(|| self.opinion(next))
    }

    /// Scores every choice at a glance and sorts them, so that there is an answer however soon it
    /// is wanted.
    pub(super) fn glance(&mut self, choices: &mut [Choice]) {
        for choice in choices.iter_mut() {
            choice.score = self.at_a_glance(&choice.next);
        }
        choices.sort_by_key(|choice| Reverse(choice.appeal()));
    }

    /// Brings the most appealing choice to the front, looking up to `deepest` plies ahead.
    /// Returns the last depth that it finished.
    pub(super) fn find_best(
        &mut self,
        position: &Position,
        choices: &mut [Choice],
        deepest: i32,
    ) -> i32 {
        self.glance(choices);
        let lures = self.judge.lures(position);
        let lure = |choice: &Choice| lures.of_move(choice.mv);
        let best_lure = choices.iter().map(lure).max().unwrap_or(0);
        choices.sort_by_key(|choice| Reverse(choice.appeal() + LURE_WORTH * lure(choice) / ONE));
        for depth in 1..=deepest {
            let mut best = -INFINITE;
            for index in 0..choices.len() {
                let choice = choices[index];
                let doubt = best_lure - lure(&choice);
                let Some(score) = self.challenge(position, &choice, index, doubt, depth, best)
                else {
                    return depth - 1;
                };
                if shifted(score, choice.bias) > best {
                    choices[index].score = score;
                    best = choices[index].appeal();
                    choices[..=index].rotate_right(1);
                }
            }
            // A late move is searched less deeply, so a quicker end can show a few plies after a
            // slower one.
            if is_decided(best) && depth >= 2 * plies(best) - 1 {
                return depth;
            }
        }
        deepest
    }

    /// The score of a choice if its appeal is above `best`, and otherwise a bound that shows it is
    /// not.
    fn challenge(
        &mut self,
        position: &Position,
        choice: &Choice,
        place: usize,
        doubt: i32,
        depth: i32,
        best: Score,
    ) -> Option<Score> {
        let alpha = shifted(best, -choice.bias);
        if place == 0 {
            return self.measure(position, choice, depth);
        }
        let may_slight =
            self.breadth == Breadth::Selective && !is_decided(best) && !choice.mv.is_jump();
        let slight = if may_slight { slight(position, depth, place as i32, doubt) } else { 0 };
        // A move that is wrongly passed over here is lost for good, so it is slighted less.
        let reduction = ((slight - 1) * 3 / 4).min(depth - 2).max(0);
        let mut score =
            self.after(position, &choice.next, depth - 1 - reduction, ScoreWindow::above(alpha));
        if score > alpha {
            score = self.after(
                position,
                &choice.next,
                depth - 1,
                ScoreWindow { alpha, beta: INFINITE },
            );
        }
        (!self.meter.is_spent()).then_some(score)
    }

    /// The score of a choice at that depth, unless the work runs out. It looks near the last score
    /// first.
    pub(super) fn measure(
        &mut self,
        position: &Position,
        choice: &Choice,
        depth: i32,
    ) -> Option<Score> {
        const NEAR: Score = 15;
        let mut window = ScoreWindow::OPEN;
        if depth >= 4 && !is_decided(choice.score) {
            window = ScoreWindow { alpha: choice.score - NEAR, beta: choice.score + NEAR };
        }
        loop {
            match self.after(position, &choice.next, depth - 1, window) {
                _ if self.meter.is_spent() => return None,
                score if score <= window.alpha => window.alpha = -INFINITE,
                score if score >= window.beta => window.beta = INFINITE,
                score => return Some(score),
            }
        }
    }
}

/// Runs `lead` while the other cores run `help`, which fills the table that they share.
///
/// What the helpers find depends on timing, so they run only against a deadline, where the answer
/// does too.
pub(super) fn with_helpers<T>(
    limits: &Limits,
    help: impl Fn(usize, &Limits) + Sync,
    lead: impl FnOnce() -> T,
) -> T {
    const MOST_THREADS: usize = 16;
    if !limits.has_deadline() {
        return lead();
    }
    let done = Stop::default();
    let (help, helper_limits) = (&help, &limits.clone().until(done.clone()));
    std::thread::scope(|scope| {
        for helper in 1..limits.threads().min(MOST_THREADS) {
            // A helper that the system will not start is only a little strength lost.
            std::thread::Builder::new()
                .spawn_scoped(scope, move || help(helper, helper_limits))
                .ok();
        }
        let answer = lead();
        done.raise();
        answer
    })
}
