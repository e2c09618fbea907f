//! Ranking the moves of a position, as level 6, hints and reviews all do.

use std::cmp::Reverse;

use super::budget::{Budget, OutOfWork};
use super::goal::{Goal, Payoff};
use super::lookahead::Lookahead;
use super::round::{Successor, share, signed};
use super::solver::Solver;
use super::stakes::Stakes;
use crate::engine::{Candidate, Limits, Value};
use crate::rules::pallankuli::{Hole, SOUTH};
use crate::rules::{Pallankuli, State};

/// The work of a first estimate, which stands in for whatever is not proved in time.
const FIRST_ESTIMATE: u64 = 10_000;
/// The work of the first try at a proof. Each later try has twice that of the one before.
const FIRST_PROOF: u64 = 3_000_000;
/// A proof that fails gets this many times the work of the estimate that follows it.
const PROOF_TO_ESTIMATE: u64 = 4;
/// The most moves in a line of best play, or in an estimate.
const LONGEST_LINE: u8 = 60;

/// What is known about one move, for the player who makes it.
struct RankedMove {
    successor: Successor,
    /// The worth on the [`Stakes`], once proved.
    prospect: Option<i16>,
    /// The reserve at the end of the round.
    seeds: u8,
    exact: bool,
    /// Whether it leads to a position that the game has had.
    repeats: bool,
    /// The replies to it that give seeds away.
    traps: u8,
    line: Vec<Hole>,
}

impl RankedMove {
    /// Moves of equal merit are equally good against best play.
    fn merit(&self) -> (i16, u8) {
        (self.prospect.unwrap_or(0), self.seeds)
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.merit(), !self.repeats, self.traps)
    }
}

pub(super) struct Ranking<'a> {
    state: &'a State<Pallankuli>,
    solver: Solver,
    seeds: Payoff,
    stakes: Stakes,
    /// The best first.
    entries: Vec<RankedMove>,
}

impl<'a> Ranking<'a> {
    /// Ranks the moves with at most `tries` tries at a proof.
    pub(super) fn new(state: &'a State<Pallankuli>, tries: u32, limits: &Limits) -> Self {
        let entry = |successor: Successor| {
            let repeats =
                successor.next == *state.position() || state.earlier().contains(&successor.next);
            RankedMove {
                successor,
                prospect: None,
                seeds: 0,
                exact: false,
                repeats,
                traps: 0,
                line: vec![successor.hole],
            }
        };
        let mut ranking = Self {
            state,
            solver: Solver::new(state, Budget::new(limits, 0)),
            seeds: Payoff::seeds(state.game().total_seeds()),
            stakes: Stakes::of(state.game(), state.position()),
            entries: Successor::all_in(state).into_iter().map(entry).collect(),
        };
        ranking.estimate(Budget::new(limits, FIRST_ESTIMATE));
        for work in (0..tries).map(|tried| FIRST_PROOF << tried) {
            ranking.solver.budget = Budget::new(limits, work);
            if ranking.prove().is_ok() || limits.reached() {
                break;
            }
            ranking.estimate(Budget::new(limits, work / PROOF_TO_ESTIMATE));
        }
        ranking.apply_bounds();
        ranking.entries.sort_by_key(|entry| (Reverse(entry.rank()), entry.successor.hole));
        ranking
    }

    /// The moves that share the first rank.
    pub(super) fn best_moves(&self) -> Vec<Hole> {
        let best = self.entries.iter().take_while(|entry| entry.rank() == self.entries[0].rank());
        best.map(|entry| entry.successor.hole).collect()
    }

    /// Every move, best first, with as much of its line as can be found in what is left of the
    /// work.
    pub(super) fn into_candidates(mut self) -> Vec<Candidate<Hole>> {
        let mover = self.state.mover();
        let entries = std::mem::take(&mut self.entries);
        let candidate = |mut entry: RankedMove| {
            if entry.exact && entry.prospect.is_some() {
                let _ = self.extend_line(&mut entry.line);
            }
            let forced = entry.prospect.and_then(|worth| self.stakes.outcome(signed(worth, mover)));
            let RankedMove { successor, seeds, exact, line, .. } = entry;
            Candidate {
                mv: successor.hole,
                value: Value::Seeds(seeds),
                exact,
                forced,
                line,
                outlook: None,
            }
        };
        entries.into_iter().map(candidate).collect()
    }

    /// Gives a value to each move that has no exact one.
    fn estimate(&mut self, budget: Budget) {
        let game = self.state.game();
        let unproved: Vec<_> = self.entries.iter_mut().filter(|entry| !entry.exact).collect();
        let successors: Vec<_> = unproved.iter().map(|entry| entry.successor).collect();
        let mut lookahead = Lookahead { game, sight: None, budget };
        let leads = lookahead.leads(self.state.position(), &successors, LONGEST_LINE);
        for (entry, lead) in unproved.into_iter().zip(leads) {
            entry.seeds = i16::from(game.total_seeds()).midpoint(lead) as u8;
        }
    }

    /// Brings the estimates within what unfinished proofs have shown.
    fn apply_bounds(&mut self) {
        let (mover, total) = (self.state.mover(), self.state.game().total_seeds());
        for entry in self.entries.iter_mut().filter(|entry| !entry.exact) {
            let (least, most) = self.solver.proved_range(&entry.successor.next);
            let south = share(entry.seeds, mover, total).clamp(least, most);
            entry.seeds = share(south, mover, total);
            entry.exact = least == most;
        }
    }

    fn prove(&mut self) -> Result<(), OutOfWork> {
        let (mover, total) = (self.state.mover(), self.state.game().total_seeds());
        self.entries.sort_by_key(|entry| Reverse(entry.merit()));
        // What matters most comes first, in case the time runs out.
        for entry in &mut self.entries {
            let worth = self.solver.value(&entry.successor.next, &self.stakes.payoff)?;
            entry.prospect = Some(signed(worth, mover));
        }
        self.entries.sort_by_key(|entry| Reverse(entry.merit()));
        for entry in &mut self.entries {
            let south = self.solver.value(&entry.successor.next, &self.seeds)?;
            entry.seeds = share(south as u8, mover, total);
            entry.exact = true;
        }
        let best = self.entries.iter().map(RankedMove::merit).max();
        let mut rivals: Vec<_> =
            self.entries.iter_mut().filter(|entry| Some(entry.merit()) == best).collect();
        if rivals.len() > 1 {
            for entry in rivals.iter_mut().filter(|entry| entry.successor.next.mover != mover) {
                entry.traps = count_traps(&mut self.solver, self.state, entry)?;
            }
        }
        Ok(())
    }

    /// Follows best play from the first move of `line`, to the end of the round or a repetition.
    fn extend_line(&mut self, line: &mut Vec<Hole>) -> Result<(), OutOfWork> {
        let mut state = self.state.clone();
        while let Some(last) = line.last()
            && state.play(*last).is_ok()
            && state.position().round == self.state.position().round
            && !state.earlier().contains(state.position())
            && line.len() < usize::from(LONGEST_LINE)
            && let Some(hole) = self.best_reply(&state)?
        {
            line.push(hole);
        }
        Ok(())
    }

    /// A move that keeps the mover's prospect, and the most seeds too if one does both.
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

/// The replies to a move after which its maker gets more than best play would allow.
fn count_traps(
    solver: &mut Solver,
    state: &State<Pallankuli>,
    entry: &RankedMove,
) -> Result<u8, OutOfWork> {
    let (game, mover, next) = (state.game(), state.mover(), &entry.successor.next);
    let south = share(entry.seeds, mover, game.total_seeds());
    let border = Goal::at_least(south + u8::from(mover == SOUTH));
    let mut traps = 0;
    for reply in next.moves() {
        let after = Successor::new(game, next, reply, |_| {}).next;
        traps += u8::from(solver.forces(&after, border)? == (mover == SOUTH));
    }
    Ok(traps)
}
