//! Exhaustive proofs: whether a move wins or loses within so many plies, whatever is played.

use super::judge::Judge;
use super::meter::Meter;
use super::score::{DEN, Score, WIN, is_den, plies};
use super::search::{Breadth, Dens, ScoreWindow, Search};
use super::transpositions::Transpositions;
use crate::engine::Limits;
use crate::rules::Side;
use crate::rules::deviyan::{Deviyan, Move, Position};

/// Where a den decides the game, an end within this many plies is still worth looking for.
const PLIES_BEFORE_A_DEN: i32 = 6;

/// A search that has no opinions and skips nothing. What it has proved it keeps for the next
/// question.
pub(crate) struct Prover<'a>(Search<'a>);

impl<'a> Prover<'a> {
    pub(crate) fn new(game: Deviyan, table: &'a Transpositions, limits: &Limits) -> Self {
        Self(Search::new(game, Judge::Blind, Breadth::Full, table, Meter::new(0, limits)))
    }

    /// A prover for which leopards that can never be enclosed have won.
    pub(crate) fn with_dens(game: Deviyan, table: &'a Transpositions, limits: &Limits) -> Self {
        let mut prover = Self::new(game, table, limits);
        prover.0.dens = Dens::Known;
        prover
    }

    /// Lets the questions that follow take that many nodes between them.
    pub(crate) fn allow(&mut self, nodes: u64) {
        self.0.meter.renew(nodes);
    }

    pub(super) fn nodes(&self) -> u64 {
        self.0.meter.nodes()
    }

    /// The score of the move from `parent` to `child`, if `winner` is proved to win within that many
    /// plies, the move included.
    pub(super) fn win_within(
        &mut self,
        winner: Side,
        parent: &Position,
        child: &Position,
        plies: i32,
    ) -> Option<Score> {
        let (least, is_mover) = (self.least_win(plies), winner == parent.mover);
        let alpha = if is_mover { least - 1 } else { -least };
        let score = self.0.after(parent, child, plies - 1, ScoreWindow::above(alpha));
        let for_winner = if is_mover { score } else { -score };
        (!self.0.meter.is_spent() && for_winner >= least).then_some(score)
    }

    /// The score of a move that is proved to win or lose within that many plies.
    pub(super) fn end_within(
        &mut self,
        parent: &Position,
        child: &Position,
        plies: i32,
    ) -> Option<Score> {
        let score = self.0.after(parent, child, plies - 1, ScoreWindow::OPEN);
        (!self.0.meter.is_spent() && score.abs() >= WIN - plies).then_some(score)
    }

    /// The score of a decided move under the quickest play. `None` if the work ran out.
    pub(super) fn quickest(
        &mut self,
        parent: &Position,
        child: &Position,
        known: Score,
    ) -> Option<Score> {
        // The winner always makes the last move, so wins take an odd number of plies and losses an
        // even one.
        let latest = if is_den(known) { PLIES_BEFORE_A_DEN } else { plies(known) - 1 };
        let (winner, soonest) = if known > 0 { (parent.mover, 1) } else { (!parent.mover, 2) };
        for sooner in (soonest..=latest).step_by(2) {
            if self.win_within(winner, parent, child, sooner).is_some() {
                return Some(known.signum() * (WIN - sooner));
            } else if self.0.meter.is_spent() {
                return None;
            }
        }
        Some(known)
    }

    /// The play that the last proofs found from `position`.
    pub(super) fn line(&self, position: Position, length: usize) -> Vec<Move> {
        self.0.line(position, length)
    }
}

/// The questions that puzzles are set and checked by. Each answer is `None` if the work ran out.
impl Prover<'_> {
    /// How far ahead the wrong answers to a puzzle about dens or defence are refuted.
    pub(crate) const PUZZLE_PLIES: i32 = 6;

    /// The moves that win within that many plies.
    pub(crate) fn moves_that_win(&mut self, position: &Position, plies: i32) -> Option<Vec<Move>> {
        self.moves_above(position, plies, self.least_win(plies) - 1)
    }

    /// The moves that do not lose within that many plies.
    pub(crate) fn moves_that_survive(
        &mut self,
        position: &Position,
        plies: i32,
    ) -> Option<Vec<Move>> {
        self.moves_above(position, plies, -self.least_win(plies))
    }

    fn least_win(&self, plies: i32) -> Score {
        (if self.0.dens == Dens::Known { DEN } else { WIN }) - plies
    }

    fn moves_above(&mut self, position: &Position, plies: i32, alpha: Score) -> Option<Vec<Move>> {
        let mut choices = super::root::choices(&self.0.game, position);
        choices.retain(|choice| {
            self.0.after(position, &choice.next, plies - 1, ScoreWindow::above(alpha)) > alpha
        });
        (!self.0.meter.is_spent()).then(|| choices.iter().map(|choice| choice.mv).collect())
    }
}
