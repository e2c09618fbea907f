//! Computing the solution's tables, one start of a round at a time.

use super::budget::Budget;
use super::solution::Prospects;
use super::solver::Solver;
use super::stakes::{Stakes, WIN};
use crate::engine::Limits;
use crate::rules::pallankuli::SOUTH;
use crate::rules::{Pallankuli, State};

/// One entry of a [`Prospects`], found by search from the prospects of the round after.
pub(crate) fn solve_start(game: &Pallankuli, reserve: u8, next: Option<&Prospects>) -> Option<i16> {
    let start = game.round_start(reserve, SOUTH, 1);
    let budget = Budget::new(&Limits::default(), u64::MAX);
    let mut solver = Solver::new(&State::from_position(*game, start), budget);
    let worth = solver.value(&start, &Stakes::given(game, &start, next).payoff).ok()?;
    Some(worth.signum() * (WIN + 1 - worth.abs()))
}
