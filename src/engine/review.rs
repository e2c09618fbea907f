//! Judging the moves of a game that has been played.
//!
//! Each position is first appraised alone. What is learnt further on is then carried back, so that
//! no verdict contradicts a later one.

use std::thread::Builder;

use super::{Candidate, Engine, Limits, Loss, Severity};
use crate::rules::{Game, Side, State};

/// Each thread has its own tables, so more would take too much memory.
const MOST_THREADS: usize = 4;

/// A move that was played, beside the best that was not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Appraisal<G: Game> {
    /// Where the move was played.
    pub(crate) position: G::Position,
    pub(crate) played: Candidate<G::Move>,
    /// `None` if the move was forced.
    pub(crate) rival: Option<Candidate<G::Move>>,
    pub(crate) played_is_best: bool,
}

impl<G: Game> Appraisal<G> {
    /// Picks the two moves out of `ranked`, which is best first. `None` if it lacks `played`.
    pub(crate) fn from_ranking(
        position: G::Position,
        played: G::Move,
        mut ranked: Vec<Candidate<G::Move>>,
    ) -> Option<Self> {
        let rank = ranked.iter().position(|candidate| candidate.mv == played)?;
        let played = ranked.remove(rank);
        Some(Self { position, played, rival: ranked.into_iter().next(), played_is_best: rank == 0 })
    }

    pub(crate) fn best(&self) -> &Candidate<G::Move> {
        self.rival.as_ref().filter(|_| !self.played_is_best).unwrap_or(&self.played)
    }
}

/// Appraises `moves`, played from `state`, several at a time, and gives them to `report` in order.
/// It stops at an illegal move, when `limits` cut in, and when `report` returns false.
pub(crate) fn appraise_line<G: Engine>(
    mut state: State<G>,
    moves: &[G::Move],
    limits: &Limits,
    mut report: impl FnMut(Appraisal<G>) -> bool,
) {
    for batch in moves.chunks(limits.threads().min(MOST_THREADS)) {
        let advance = |&mv| {
            let before = state.clone();
            state.play(mv).ok().map(|()| (before, mv))
        };
        let turns: Vec<_> = batch.iter().map_while(advance).collect();
        let appraisals = side_by_side(&turns, |(state, mv)| G::appraise(state, *mv, limits));
        let mut reported = |appraisal: Option<_>| appraisal.is_some_and(&mut report);
        if limits.reached()
            || !appraisals.into_iter().all(&mut reported)
            || turns.len() < batch.len()
        {
            return;
        }
    }
}

/// The verdicts on `moves`, played from `state`, as far as [`appraise_line`] gets.
pub(crate) fn review<G: Engine>(
    state: State<G>,
    moves: &[G::Move],
    limits: &Limits,
    mut after_each_move: impl FnMut(),
) -> Vec<Verdict<G::Move>> {
    let mut verdicts = Verdicts::new(*state.game());
    appraise_line(state, moves, limits, |appraisal| {
        verdicts.push(appraisal);
        after_each_move();
        true
    });
    verdicts.verdicts
}

/// Maps `items` with a thread for each, or on this one where the system gives no more.
fn side_by_side<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let work = &work;
    std::thread::scope(|scope| {
        let spawn = |item| (item, Builder::new().spawn_scoped(scope, move || work(item)));
        let threads: Vec<_> = items.iter().map(spawn).collect();
        let results = threads.into_iter().map(|(item, thread)| match thread {
            Ok(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            Err(_) => work(item),
        });
        results.collect()
    })
}

/// What the engine makes of one move that was played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict<M> {
    pub(crate) mover: Side,
    pub(crate) played: Candidate<M>,
    pub(crate) best: Candidate<M>,
    pub(crate) loss: Loss,
    /// Whether it was the only legal move.
    pub(crate) forced: bool,
    /// The [`Coach::lead`](super::Coach::lead) of [`Side::First`] after the move.
    pub(crate) advantage: f32,
    /// The same before the move, which is what the best move would have kept.
    pub(crate) advantage_before: f32,
}

/// The verdicts on the moves of a line so far.
pub(crate) struct Verdicts<G: Engine> {
    game: G,
    appraisals: Vec<Appraisal<G>>,
    verdicts: Vec<Verdict<G::Move>>,
}

impl<G: Engine> Verdicts<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, appraisals: Vec::new(), verdicts: Vec::new() }
    }

    /// Adds the next move, and returns the index of the first verdict that is new or revised.
    pub(crate) fn push(&mut self, appraisal: Appraisal<G>) -> usize {
        self.appraisals.push(appraisal);
        let mut first = self.appraisals.len() - 1;
        while let [.., earlier, later] = &mut self.appraisals[..=first] {
            let before = earlier.clone();
            self.game.reconcile(earlier, later);
            if *earlier == before {
                break;
            }
            first -= 1;
        }
        self.verdicts.truncate(first);
        let revised = self.appraisals[first..].iter();
        self.verdicts.extend(revised.map(|appraisal| verdict(&self.game, appraisal)));
        first
    }

    pub(crate) fn as_slice(&self) -> &[Verdict<G::Move>] {
        &self.verdicts
    }
}

fn verdict<G: Engine>(game: &G, appraisal: &Appraisal<G>) -> Verdict<G::Move> {
    let (played, best) = (&appraisal.played, appraisal.best());
    let mover = game.mover(&appraisal.position);
    let for_first = |lead: f32| if mover == Side::First { lead } else { 0.0 - lead };
    Verdict {
        mover,
        loss: game.loss(&appraisal.position, best, played),
        forced: appraisal.rival.is_none(),
        advantage: for_first(game.lead(played)),
        advantage_before: for_first(game.lead(best)),
        played: played.clone(),
        best: best.clone(),
    }
}

/// How one player did over a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) moves: usize,
    pub(crate) best_moves: usize,
    pub(crate) slips: usize,
    pub(crate) mistakes: usize,
    pub(crate) blunders: usize,
}

impl Summary {
    /// Sums up those of `verdicts` that are on `side`'s moves.
    pub(crate) fn of<'a, M: 'a>(
        side: Side,
        verdicts: impl Iterator<Item = &'a Verdict<M>>,
    ) -> Self {
        let mut summary = Self::default();
        for verdict in verdicts.filter(|verdict| verdict.mover == side) {
            summary.count(verdict.loss.severity);
        }
        summary
    }

    /// Adds one move.
    pub(crate) fn count(&mut self, severity: Severity) {
        self.moves += 1;
        *match severity {
            Severity::None => &mut self.best_moves,
            Severity::Slip => &mut self.slips,
            Severity::Mistake => &mut self.mistakes,
            Severity::Blunder => &mut self.blunders,
        } += 1;
    }
}
