//! Judging the moves of a game that has been played.
//!
//! Each position is first appraised alone. What is learnt further on is then carried back, so that
//! no verdict contradicts a later one.

use std::thread::Builder;

use crate::coach::{Coach, Loss};
use crate::engine::{Candidate, Limits, Rivals};
use crate::record::{Advantage, EditError, Record, Severity, Verdict};
use crate::rules::{Side, State};

/// Each thread has its own tables, so more would take too much memory.
const MOST_THREADS: usize = 4;

/// Appraises `moves`, played from `state`, several at a time, and gives them to `report` in order.
/// It stops at an illegal move, when `limits` cut in, and when `report` returns false.
pub(crate) fn appraise_line<G: Coach>(
    mut state: State<G>,
    moves: &[G::Move],
    limits: &Limits,
    mut report: impl FnMut(Rivals<G>) -> bool,
) {
    for batch in moves.chunks(limits.threads().min(MOST_THREADS)) {
        let advance = |&mv| {
            let before = state.clone();
            state.play(mv).ok().map(|()| (before, mv))
        };
        let turns: Vec<_> = batch.iter().map_while(advance).collect();
        let appraisals = side_by_side(&turns, |(state, mv)| G::rivals(state, *mv, limits));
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
pub(crate) fn review<G: Coach>(
    state: State<G>,
    moves: &[G::Move],
    limits: &Limits,
    mut after_each_move: impl FnMut(),
) -> Vec<Appraisal<G::Move>> {
    let mut verdicts = Appraisals::new(*state.game());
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
pub(crate) struct Appraisal<M> {
    pub(crate) mover: Side,
    pub(crate) played: Candidate<M>,
    pub(crate) best: Candidate<M>,
    pub(crate) loss: Loss,
    /// Whether it was the only legal move.
    pub(crate) forced: bool,
    /// The [`Coach::lead`](Coach::lead) of [`Side::First`] after the move.
    pub(crate) advantage: f32,
    /// The same before the move, which is what the best move would have kept.
    pub(crate) advantage_before: f32,
}

/// The verdicts on the moves of a line so far.
pub(crate) struct Appraisals<G: Coach> {
    game: G,
    appraisals: Vec<Rivals<G>>,
    verdicts: Vec<Appraisal<G::Move>>,
}

impl<G: Coach> Appraisals<G> {
    pub(crate) fn new(game: G) -> Self {
        Self { game, appraisals: Vec::new(), verdicts: Vec::new() }
    }

    /// Adds the next move, and returns the index of the first verdict that is new or revised.
    pub(crate) fn push(&mut self, appraisal: Rivals<G>) -> usize {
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
        self.verdicts.extend(revised.map(|appraisal| appraise(&self.game, appraisal)));
        first
    }

    pub(crate) fn as_slice(&self) -> &[Appraisal<G::Move>] {
        &self.verdicts
    }
}

fn appraise<G: Coach>(game: &G, appraisal: &Rivals<G>) -> Appraisal<G::Move> {
    let (played, best) = (&appraisal.played, appraisal.best());
    let mover = game.mover(&appraisal.position);
    let for_first = |lead: f32| if mover == Side::First { lead } else { 0.0 - lead };
    Appraisal {
        mover,
        loss: game.loss(&appraisal.position, best, played),
        forced: appraisal.rival.is_none(),
        advantage: for_first(game.lead(played)),
        advantage_before: for_first(game.lead(best)),
        played: played.clone(),
        best: best.clone(),
    }
}

/// More of the engine's line than this is rarely worth reading.
const LONGEST_LINE: usize = 8;

impl<M: Copy> From<&Appraisal<M>> for Verdict<M> {
    fn from(appraisal: &Appraisal<M>) -> Self {
        let Appraisal { best, played, loss, .. } = appraisal;
        let is_fault = loss.severity > Severity::None;
        let better = [best.mv].into_iter().chain(best.line.iter().copied().skip(1));
        Self {
            severity: loss.severity,
            loss: loss.amount,
            forced: appraisal.forced,
            before: advantage(best, appraisal.advantage_before),
            after: advantage(played, appraisal.advantage),
            better: better.take(if is_fault { LONGEST_LINE } else { 0 }).collect(),
            reason: loss.text.clone(),
        }
    }
}

fn advantage<M>(candidate: &Candidate<M>, lead: f32) -> Advantage {
    match candidate.value.chance() {
        _ if candidate.value.is_den() => Advantage::Den,
        Some(_) => Advantage::Chance((50.0 + lead).round() as u8),
        None => Advantage::Seeds(lead.round() as i16),
    }
}

/// Reviews the main line, as far as `limits` allow, and keeps what is found.
///
/// # Errors
/// As [`Record::set_verdicts`].
pub(crate) fn review_main_line<G: Coach>(
    record: &mut Record<G>,
    limits: &Limits,
) -> Result<(), EditError> {
    let played = |node| Some((node, record.move_into(node)?));
    let (nodes, moves): (Vec<_>, Vec<_>) = record.main_line().filter_map(played).unzip();
    let appraisals = review(record.state(record.root()), &moves, limits, || {});
    record.set_verdicts(nodes.into_iter().zip(appraisals.iter().map(Verdict::from)))
}
