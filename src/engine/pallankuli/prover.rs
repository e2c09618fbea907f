//! What a ranking asks of an exact search, and the answers where every seed ends in a reserve.

use super::budget::{Budget, OutOfWork};
use super::round::Successor;
use super::solver::Solver;
use super::stakes::Stakes;
use super::target::{Payoff, Target};
use crate::rules::pallankuli::{Hole, Position, SOUTH};
use crate::rules::{Outcome, Pallankuli, State};

/// Proves things about positions that can follow one game in progress, within its round. Worths and
/// leads are South's.
pub(super) trait Prover {
    /// Replaces the budget. What has been proved is kept.
    fn allow(&mut self, budget: Budget);

    /// What can be forced of the whole game: above zero a win, and below zero a loss.
    fn prospect(&mut self, position: &Position) -> Result<i16, OutOfWork>;

    /// How the game ends under best play, given its prospect.
    fn outcome(&self, prospect: i16) -> Option<Outcome>;

    /// The lead at the end of the round under best play. A good `guess` may save work.
    fn lead(&mut self, position: &Position, guess: i16) -> Result<i16, OutOfWork>;

    /// Whether that lead is at least `lead`.
    fn leads_by(&mut self, position: &Position, lead: i16) -> Result<bool, OutOfWork>;

    /// The least and the most that it can be, as far as is proved.
    fn proved_leads(&self, position: &Position) -> (i16, i16);

    /// Both reserves together at the end of the round under best play, whose lead is `lead`.
    fn won_in_all(&mut self, position: &Position, lead: i16) -> Result<u8, OutOfWork>;

    /// A move that keeps the mover's prospect, and is best for the round too if one does both.
    fn best_reply(&mut self, state: &State<Pallankuli>) -> Result<Option<Hole>, OutOfWork>;
}

/// Without Kasis, South's reserve tells all about the end of a round.
pub(super) struct SeedProver {
    solver: Solver,
    total: u8,
    seeds: Payoff,
    stakes: Stakes,
}

impl SeedProver {
    pub(super) fn new(state: &State<Pallankuli>, budget: Budget) -> Self {
        let total = state.game().total_seeds();
        let stakes = Stakes::of(state.game(), state.position());
        Self { solver: Solver::new(state, budget), total, seeds: Payoff::seeds(total), stakes }
    }

    fn lead_with(&self, reserve: i16) -> i16 {
        2 * reserve - i16::from(self.total)
    }
}

impl Prover for SeedProver {
    fn allow(&mut self, budget: Budget) {
        self.solver.budget = budget;
    }

    fn prospect(&mut self, position: &Position) -> Result<i16, OutOfWork> {
        self.solver.value(position, &self.stakes.payoff)
    }

    fn outcome(&self, prospect: i16) -> Option<Outcome> {
        self.stakes.outcome(prospect)
    }

    fn lead(&mut self, position: &Position, guess: i16) -> Result<i16, OutOfWork> {
        let guess = i16::from(self.total).midpoint(guess) as u8;
        self.solver.value_near(position, &self.seeds, guess).map(|reserve| self.lead_with(reserve))
    }

    fn leads_by(&mut self, position: &Position, lead: i16) -> Result<bool, OutOfWork> {
        let reserve = (i16::from(self.total) + lead + 1) / 2;
        self.solver.forces(position, Target::at_least(reserve as u8))
    }

    fn proved_leads(&self, position: &Position) -> (i16, i16) {
        let (least, most) = self.solver.proved_range(position);
        (self.lead_with(least.into()), self.lead_with(most.into()))
    }

    fn won_in_all(&mut self, _: &Position, _: i16) -> Result<u8, OutOfWork> {
        Ok(self.total)
    }

    fn best_reply(&mut self, state: &State<Pallankuli>) -> Result<Option<Hole>, OutOfWork> {
        let position = state.position();
        let seeds = self.solver.aim(position, &self.seeds)?;
        let prospect = self.solver.aim(position, &self.stakes.payoff)?;
        let wanted = position.mover == SOUTH;
        let mut successors = Successor::all_in(state);
        // The proof has usually been this way already.
        successors
            .sort_by_key(|successor| self.solver.recall(&successor.next, seeds) != Some(wanted));
        let mut fallback = None;
        for Successor { hole, next } in successors {
            if self.solver.forces(&next, prospect)? == wanted {
                if self.solver.forces(&next, seeds)? == wanted {
                    return Ok(Some(hole));
                }
                fallback = fallback.or(Some(hole));
            }
        }
        Ok(fallback)
    }
}
