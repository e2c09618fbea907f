//! Ranking the moves of a position, as level 6, hints and reviews all do.

use std::cmp::Reverse;

use super::goal::{Goal, Payoff};
use super::lookahead::Lookahead;
use super::round::{Step, share, signed};
use super::solver::Solver;
use super::stakes::Stakes;
use super::work::{Meter, Spent};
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
struct Entry {
    step: Step,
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

impl Entry {
    /// Moves of equal merit are equally good against best play.
    fn merit(&self) -> (i16, u8) {
        (self.prospect.unwrap_or(0), self.seeds)
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.merit(), !self.repeats, self.traps)
    }
}

pub(super) struct Study<'a> {
    state: &'a State<Pallankuli>,
    solver: Solver,
    seeds: Payoff,
    stakes: Stakes,
    /// The best first.
    entries: Vec<Entry>,
}

impl<'a> Study<'a> {
    /// Ranks the moves with at most `tries` tries at a proof.
    pub(super) fn new(state: &'a State<Pallankuli>, tries: u32, limits: &Limits) -> Self {
        let entry = |step: Step| {
            let repeats = step.next == *state.position() || state.earlier().contains(&step.next);
            Entry {
                step,
                prospect: None,
                seeds: 0,
                exact: false,
                repeats,
                traps: 0,
                line: vec![step.hole],
            }
        };
        let mut study = Self {
            state,
            solver: Solver::new(state, Meter::new(limits, 0)),
            seeds: Payoff::seeds(state.game().total_seeds()),
            stakes: Stakes::of(state.game(), state.position()),
            entries: Step::all_in(state).into_iter().map(entry).collect(),
        };
        study.estimate(Meter::new(limits, FIRST_ESTIMATE));
        for work in (0..tries).map(|tried| FIRST_PROOF << tried) {
            study.solver.meter = Meter::new(limits, work);
            if study.prove().is_ok() || limits.reached() {
                break;
            }
            study.estimate(Meter::new(limits, work / PROOF_TO_ESTIMATE));
        }
        study.apply_bounds();
        study.entries.sort_by_key(|entry| (Reverse(entry.rank()), entry.step.hole));
        study
    }

    /// The moves that share the first rank.
    pub(super) fn best_moves(&self) -> Vec<Hole> {
        let best = self.entries.iter().take_while(|entry| entry.rank() == self.entries[0].rank());
        best.map(|entry| entry.step.hole).collect()
    }

    /// Every move, best first, with as much of its line as can be found in what is left of the
    /// work.
    pub(super) fn into_candidates(mut self) -> Vec<Candidate<Hole>> {
        let mover = self.state.mover();
        let entries = std::mem::take(&mut self.entries);
        let candidate = |mut entry: Entry| {
            if entry.exact && entry.prospect.is_some() {
                let _ = self.extend_line(&mut entry.line);
            }
            let forced = entry.prospect.and_then(|worth| self.stakes.outcome(signed(worth, mover)));
            let Entry { step, seeds, exact, line, .. } = entry;
            Candidate { mv: step.hole, value: Value::Seeds(seeds), exact, forced, line }
        };
        entries.into_iter().map(candidate).collect()
    }

    /// Gives a value to each move that has no exact one.
    fn estimate(&mut self, meter: Meter) {
        let game = self.state.game();
        let unproved: Vec<_> = self.entries.iter_mut().filter(|entry| !entry.exact).collect();
        let steps: Vec<_> = unproved.iter().map(|entry| entry.step).collect();
        let leads = Lookahead { game, sight: None, meter }.leads(
            self.state.position(),
            &steps,
            LONGEST_LINE,
        );
        for (entry, lead) in unproved.into_iter().zip(leads) {
            entry.seeds = i16::from(game.total_seeds()).midpoint(lead) as u8;
        }
    }

    /// Brings the estimates within what unfinished proofs have shown.
    fn apply_bounds(&mut self) {
        let (mover, total) = (self.state.mover(), self.state.game().total_seeds());
        for entry in self.entries.iter_mut().filter(|entry| !entry.exact) {
            let (least, most) = self.solver.proved_range(&entry.step.next);
            entry.seeds = share(share(entry.seeds, mover, total).clamp(least, most), mover, total);
            entry.exact = least == most;
        }
    }

    fn prove(&mut self) -> Result<(), Spent> {
        let (mover, total) = (self.state.mover(), self.state.game().total_seeds());
        self.entries.sort_by_key(|entry| Reverse(entry.merit()));
        // What matters most comes first, in case the time runs out.
        for entry in &mut self.entries {
            entry.prospect =
                Some(signed(self.solver.value(&entry.step.next, &self.stakes.payoff)?, mover));
        }
        self.entries.sort_by_key(|entry| Reverse(entry.merit()));
        for entry in &mut self.entries {
            entry.seeds =
                share(self.solver.value(&entry.step.next, &self.seeds)? as u8, mover, total);
            entry.exact = true;
        }
        let best = self.entries.iter().map(Entry::merit).max();
        let mut rivals: Vec<_> =
            self.entries.iter_mut().filter(|entry| Some(entry.merit()) == best).collect();
        if rivals.len() > 1 {
            for entry in rivals.iter_mut().filter(|entry| entry.step.next.mover != mover) {
                entry.traps = count_traps(&mut self.solver, self.state, entry)?;
            }
        }
        Ok(())
    }

    /// Follows best play from the first move of `line`, to the end of the round or a repetition.
    fn extend_line(&mut self, line: &mut Vec<Hole>) -> Result<(), Spent> {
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
    fn best_reply(&mut self, state: &State<Pallankuli>) -> Result<Option<Hole>, Spent> {
        let position = state.position();
        let seeds = self.solver.aim(position, &self.seeds)?;
        let prospect = self.solver.aim(position, &self.stakes.payoff)?;
        let wanted = position.mover == SOUTH;
        let mut steps = Step::all_in(state);
        // The proof has usually been this way already.
        steps.sort_by_key(|step| self.solver.recall(&step.next, seeds) != Some(wanted));
        let mut fallback = None;
        for Step { hole, next } in steps {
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
fn count_traps(solver: &mut Solver, state: &State<Pallankuli>, entry: &Entry) -> Result<u8, Spent> {
    let (game, mover, next) = (state.game(), state.mover(), &entry.step.next);
    let south = share(entry.seeds, mover, game.total_seeds());
    let border = Goal::at_least(south + u8::from(mover == SOUTH));
    let mut traps = 0;
    for reply in next.moves() {
        let after = Step::new(game, next, reply, |_| {}).next;
        traps += u8::from(solver.forces(&after, border)? == (mover == SOUTH));
    }
    Ok(traps)
}
