//! Ranking the moves of a position, as level 6, hints and reviews all do.

use std::cmp::Reverse;

use super::book;
use super::budget::{Budget, OutOfWork};
use super::kasi::KasiSolver;
use super::lookahead::Lookahead;
use super::prover::{Prover, SeedProver};
use super::round::{Successor, seeds_in_play, signed};
use crate::engine::book::BookMove;
use crate::engine::{Candidate, Limits, Value};
use crate::rules::pallankuli::{CowGoesTo, Hole, SOUTH};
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
    /// What can be forced of the whole game, once proved.
    prospect: Option<i16>,
    /// The lead at the end of the round.
    lead: i16,
    lead_is_proved: bool,
    /// The reserve at the end of the round, once proved.
    seeds: Option<u8>,
    /// Whether it leads to a position that the game has had.
    repeats: bool,
    /// The replies to it that give seeds away.
    traps: u8,
    line: Vec<Hole>,
}

impl RankedMove {
    /// Moves of equal merit are equally good against best play.
    fn merit(&self) -> (i16, i16, Option<u8>) {
        (self.prospect.unwrap_or(0), self.lead, self.seeds)
    }

    fn is_exact(&self) -> bool {
        self.seeds.is_some() && self.prospect.is_some()
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.merit(), !self.repeats, self.traps)
    }
}

pub(super) struct Ranking<'a> {
    state: &'a State<Pallankuli>,
    prover: Box<dyn Prover>,
    /// The best first.
    entries: Vec<RankedMove>,
}

impl<'a> Ranking<'a> {
    /// Ranks the moves by the book, or else with at most `tries` tries at a proof.
    pub(super) fn new(state: &'a State<Pallankuli>, tries: u32, limits: &Limits) -> Self {
        let mut ranking = Self::blank(state, prover_for(state, Budget::new(limits, 0)));
        match book::entries(state) {
            Some(entries) => ranking.copy(entries),
            None => ranking.search(tries, limits),
        }
        ranking.sort();
        ranking
    }

    fn blank(state: &'a State<Pallankuli>, prover: Box<dyn Prover>) -> Self {
        let entry = |successor: Successor| {
            let repeats =
                successor.next == *state.position() || state.earlier().contains(&successor.next);
            RankedMove {
                successor,
                prospect: None,
                lead: 0,
                lead_is_proved: false,
                seeds: None,
                repeats,
                traps: 0,
                line: vec![successor.hole],
            }
        };
        Self { state, prover, entries: Successor::all_in(state).into_iter().map(entry).collect() }
    }

    fn copy(&mut self, book: Vec<BookMove<Hole>>) {
        let is_last = self.state.game().is_last_round(self.state.position().round);
        for BookMove { line, figures: [lead, seeds, traps, knockout] } in book {
            if let Some(entry) = self.entries.iter_mut().find(|it| it.successor.hole == line[0]) {
                *entry = RankedMove {
                    prospect: Some(if is_last { lead.signum() } else { knockout }),
                    lead,
                    lead_is_proved: true,
                    seeds: Some(seeds as u8),
                    traps: traps as u8,
                    line,
                    ..*entry
                };
            }
        }
    }

    fn search(&mut self, tries: u32, limits: &Limits) {
        self.estimate(Budget::new(limits, FIRST_ESTIMATE));
        let is_hopeless =
            !limits.has_deadline() && is_out_of_reach(self.state, FIRST_PROOF << tries);
        let first_try = if is_hopeless { tries - 1 } else { 0 };
        for work in (first_try..tries).map(|tried| FIRST_PROOF << tried) {
            self.prover.allow(Budget::new(limits, work));
            let is_proved =
                self.prove_prospects().is_ok() && !is_hopeless && self.prove_seeds().is_ok();
            if is_proved || limits.reached() {
                break;
            }
            self.estimate(Budget::new(limits, work / PROOF_TO_ESTIMATE));
        }
        self.apply_bounds();
    }

    fn sort(&mut self) {
        self.entries.sort_by_key(|entry| (Reverse(entry.rank()), entry.successor.hole));
    }

    /// The moves that share the first rank.
    pub(super) fn best_moves(&self) -> Vec<Hole> {
        let best = self.entries.iter().take_while(|entry| entry.rank() == self.entries[0].rank());
        best.map(|entry| entry.successor.hole).collect()
    }

    /// Every move, best first, with as much of its line as can be found in what is left of the
    /// work.
    pub(super) fn into_candidates(mut self) -> Vec<Candidate<Hole>> {
        let (game, mover) = (self.state.game(), self.state.mover());
        let entries = std::mem::take(&mut self.entries);
        let candidate = |mut entry: RankedMove| {
            if entry.is_exact() && entry.line.len() == 1 {
                let _ = self.extend_line(&mut entry.line, LONGEST_LINE.into());
            }
            let is_exact = entry.is_exact();
            let RankedMove { successor, prospect, lead, seeds, line, .. } = entry;
            // An estimate takes it that every Kasi will be claimed.
            let estimate =
                reserve(2 * game.seeds_in_a_row(), lead).max(successor.next.reserve(mover));
            let seeds = seeds.unwrap_or(estimate);
            Candidate {
                mv: successor.hole,
                value: if game.kasi { Value::Lead { lead, seeds } } else { Value::Seeds(seeds) },
                exact: is_exact,
                forced: prospect.and_then(|worth| self.prover.outcome(signed(worth, mover))),
                line,
            }
        };
        entries.into_iter().map(candidate).collect()
    }

    /// Gives a lead to each move that has no proved one.
    fn estimate(&mut self, budget: Budget) {
        let unproved: Vec<_> =
            self.entries.iter_mut().filter(|entry| !entry.lead_is_proved).collect();
        let successors: Vec<_> = unproved.iter().map(|entry| entry.successor).collect();
        let mut lookahead = Lookahead { game: self.state.game(), sight: None, budget };
        let leads = lookahead.leads(self.state.position(), &successors, LONGEST_LINE);
        for (entry, lead) in unproved.into_iter().zip(leads) {
            entry.lead = lead;
        }
    }

    /// Brings the estimates within what unfinished proofs have shown.
    fn apply_bounds(&mut self) {
        let mover = self.state.mover();
        for entry in self.entries.iter_mut().filter(|entry| entry.seeds.is_none()) {
            let next = &entry.successor.next;
            let (least, most) = self.prover.proved_leads(next);
            entry.lead = signed(signed(entry.lead, mover).clamp(least, most), mover);
            if entry.lead_is_proved || least == most {
                let won = self.prover.won_in_all(next, signed(entry.lead, mover));
                entry.seeds = won.ok().map(|won| reserve(won, entry.lead));
            }
        }
    }

    /// What matters most comes first, in case the time runs out.
    fn prove_prospects(&mut self) -> Result<(), OutOfWork> {
        let mover = self.state.mover();
        self.entries.sort_by_key(|entry| Reverse(entry.merit()));
        for entry in &mut self.entries {
            entry.prospect = Some(signed(self.prover.prospect(&entry.successor.next)?, mover));
        }
        Ok(())
    }

    fn prove_seeds(&mut self) -> Result<(), OutOfWork> {
        let mover = self.state.mover();
        self.entries.sort_by_key(|entry| Reverse(entry.merit()));
        for entry in self.entries.iter_mut().filter(|entry| !entry.lead_is_proved) {
            let lead = self.prover.lead(&entry.successor.next, signed(entry.lead, mover))?;
            (entry.lead, entry.lead_is_proved) = (signed(lead, mover), true);
        }
        for entry in &mut self.entries {
            let won = self.prover.won_in_all(&entry.successor.next, signed(entry.lead, mover))?;
            entry.seeds = Some(reserve(won, entry.lead));
        }
        let best = self.entries.iter().map(RankedMove::merit).max();
        let mut rivals: Vec<_> =
            self.entries.iter_mut().filter(|entry| Some(entry.merit()) == best).collect();
        if rivals.len() > 1 {
            for entry in rivals.iter_mut().filter(|entry| entry.successor.next.mover != mover) {
                entry.traps = count_traps(self.prover.as_mut(), self.state, entry)?;
            }
        }
        Ok(())
    }

    /// Follows best play from the first move of `line`, to the end of the round or a repetition.
    fn extend_line(&mut self, line: &mut Vec<Hole>, longest: usize) -> Result<(), OutOfWork> {
        let mut state = self.state.clone();
        while let Some(last) = line.last()
            && state.play(*last).is_ok()
            && state.position().round == self.state.position().round
            && !state.earlier().contains(state.position())
            && line.len() < longest
            && let Some(hole) = self.prover.best_reply(&state)?
        {
            line.push(hole);
        }
        Ok(())
    }
}

/// Solves the positions of a first round for a book. Each proof helps the next.
#[cfg(feature = "lab")]
pub(crate) struct OpeningSolver(Option<Box<dyn Prover>>);

#[cfg(feature = "lab")]
impl OpeningSolver {
    /// It remembers that many bytes.
    pub(crate) fn new(game: Pallankuli, memory: usize) -> Self {
        let mut budget = Budget::new(&Limits::default(), 0);
        budget.memory = memory;
        Self(Some(prover_for(&State::new(game), budget)))
    }

    /// `None` if the position needs no book, as a glance solves it, or cannot be solved.
    pub(crate) fn solve(&mut self, state: &State<Pallankuli>) -> Option<Vec<BookMove<Hole>>> {
        let limits = Limits::default();
        let mut ranking = Ranking::blank(state, prover_for(state, Budget::new(&limits, 0)));
        ranking.search(1, &limits);
        if ranking.entries.iter().all(RankedMove::is_exact) {
            return None;
        }
        ranking.prover = self.0.take()?;
        ranking.prover.allow(Budget::new(&limits, u64::MAX));
        let proved = ranking.prove_prospects().and_then(|()| ranking.prove_seeds());
        ranking.sort();
        let entries = std::mem::take(&mut ranking.entries);
        let entry = |RankedMove { prospect, lead, seeds, traps, mut line, .. }| {
            proved
                .and_then(|()| ranking.extend_line(&mut line, crate::engine::book::LONGEST_LINE))
                .ok()?;
            Some(BookMove {
                line,
                figures: [lead, seeds?.into(), traps.into(), prospect?.signum()],
            })
        };
        let entries = entries.into_iter().map(entry).collect();
        self.0 = Some(ranking.prover);
        entries
    }
}

/// Whether that much work is sure not to prove the seeds. Where no cow, Kasi or empty row cuts a
/// round short, the work goes with the number of ways in which the seeds can lie.
fn is_out_of_reach(state: &State<Pallankuli>, work: u64) -> bool {
    const MOST_WAYS_PER_WORK: u64 = 500;
    let (game, position) = (state.game(), state.position());
    let holes = Hole::all().filter(|hole| position.seeds(*hole).is_some()).count() as u64;
    let seeds = u64::from(seeds_in_play(position));
    let ways =
        (1..=holes).try_fold(1_u64, |ways, hole| Some(ways.checked_mul(seeds + hole)? / hole));
    let goes_on = game.cow == CowGoesTo::Nobody && !game.kasi && !game.empty_row_ends_round;
    goes_on && ways.is_none_or(|ways| ways / MOST_WAYS_PER_WORK > work)
}

pub(super) fn prover_for(state: &State<Pallankuli>, budget: Budget) -> Box<dyn Prover> {
    if state.game().kasi {
        Box::new(KasiSolver::new(state.game(), state.position().round, budget))
    } else {
        Box::new(SeedProver::new(state, budget))
    }
}

/// The reserve of a player who has that `lead`, when both together have `won`.
fn reserve(won: u8, lead: i16) -> u8 {
    i16::from(won).midpoint(lead) as u8
}

/// The replies to a move after which its maker gets more than best play would allow.
fn count_traps(
    prover: &mut dyn Prover,
    state: &State<Pallankuli>,
    entry: &RankedMove,
) -> Result<u8, OutOfWork> {
    let (game, mover, next) = (state.game(), state.mover(), &entry.successor.next);
    let border = signed(entry.lead, mover) + i16::from(mover == SOUTH);
    let mut traps = 0;
    for reply in next.moves() {
        let after = Successor::new(game, next, reply, |_| {}).next;
        traps += u8::from(prover.leads_by(&after, border)? == (mover == SOUTH));
    }
    Ok(traps)
}
