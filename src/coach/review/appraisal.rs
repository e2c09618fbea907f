//! Judging a move that was played. A verdict depends on the move and its position alone, so it is
//! the same however the game went on.

use std::sync::{Mutex, PoisonError};
use std::thread::Builder;

use crate::coach::answer::{Answer, answer_with, glance};
use crate::coach::{Coach, Loss};
use crate::engine::{Candidate, EDITION, Effort, Limits};
use crate::record::{Advantage, Severity, Verdict};
use crate::rules::{Side, State};
use crate::text::msg;

/// Each thread has its own tables, so more would take too much memory.
const MOST_THREADS: usize = 4;
/// More of the engine's line than this is rarely worth reading.
const LONGEST_LINE: usize = 8;

/// A move that was played, beside the best one. A record keeps only its [`Verdict`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Appraisal<M> {
    pub(crate) mover: Side,
    pub(crate) played: Candidate<M>,
    pub(crate) best: Candidate<M>,
    pub(crate) loss: Loss,
    is_only_move: bool,
    pub(crate) effort: Effort,
}

impl<M: Copy + PartialEq + ToString> Appraisal<M> {
    /// `None` if the answer does not have the move, which is then one of countless chains.
    pub(super) fn by_answer<G: Coach<Move = M>>(
        state: &State<G>,
        mv: M,
        answer: &Answer<M>,
    ) -> Option<Self> {
        let (best, played) = (answer.best().clone(), answer.candidate(mv)?.clone());
        let loss = state.game().loss(state.position(), &best, &played);
        let (is_only_move, effort) = (answer.ranked.len() == 1, answer.effort);
        Some(Self { mover: state.mover(), played, best, loss, is_only_move, effort })
    }

    fn at_a_glance<G: Coach<Move = M>>(state: &State<G>, mv: M, limits: &Limits) -> Option<Self> {
        let glance = glance(state, mv, limits)?;
        let (best, played) = (glance.best().clone(), glance.played);
        let mut loss = state.game().loss(state.position(), &best, &played);
        let is_only_move = glance.rival.is_none();
        // A glance's favourite need not be the answer's, so it is not named.
        if loss.severity == Severity::None && !is_only_move && !played.is_proved() {
            loss.text = msg!("verdict-no-fault-found", played = mv.to_string());
        }
        Some(Self {
            mover: state.mover(),
            played,
            best,
            loss,
            is_only_move,
            effort: Effort::GLANCE,
        })
    }

    /// Whether no move was found to be better.
    pub(crate) fn is_best(&self) -> bool {
        (self.played.value, self.played.forced) == (self.best.value, self.best.forced)
    }

    /// Whether one calls the move sound and the other a mistake.
    fn contradicts(&self, other: &Self) -> bool {
        let (one, other) = (self.loss.severity, other.loss.severity);
        one.min(other) == Severity::None && one.max(other) >= Severity::Mistake
    }

    pub(crate) fn verdict<G: Coach<Move = M>>(&self, game: &G) -> Verdict<M> {
        let shown = if self.loss.severity > Severity::None { LONGEST_LINE } else { 0 };
        Verdict {
            severity: self.loss.severity,
            loss: self.loss.amount,
            forced: self.is_only_move,
            before: advantage(game, self.mover, &self.best),
            after: advantage(game, self.mover, &self.played),
            better: self.best.line.iter().copied().take(shown).collect(),
            reason: self.loss.text.clone(),
            edition: EDITION,
            effort: self.effort,
        }
    }
}

/// Who is ahead after a move of `mover`.
pub(crate) fn advantage<G: Coach>(
    game: &G,
    mover: Side,
    candidate: &Candidate<G::Move>,
) -> Advantage {
    let lead = game.lead(candidate) * if mover == Side::First { 1.0 } else { -1.0 };
    match candidate.value.chance() {
        _ if candidate.value.is_den() => Advantage::Den,
        Some(_) => Advantage::Chance((50.0 + lead).round() as u8),
        None => Advantage::Seeds(lead.round() as i16),
    }
}

/// The review's own appraisal, unless someone has asked for a longer think there. `None` if the
/// move is illegal, or `limits` cut in.
pub(crate) fn appraise<G: Coach>(
    state: &State<G>,
    mv: G::Move,
    limits: &Limits,
) -> Option<Appraisal<G::Move>> {
    let own = look_until_sure(state, mv, limits)?;
    let longer = G::memory().recall(state, Effort::LONG).filter(|it| it.effort > own.effort);
    Some(longer.and_then(|answer| Appraisal::by_answer(state, mv, &answer)).unwrap_or(own))
}

/// Glances at a move, looks harder if it is suspect, and harder again while the last two looks
/// disagree.
fn look_until_sure<G: Coach>(
    state: &State<G>,
    mv: G::Move,
    limits: &Limits,
) -> Option<Appraisal<G::Move>> {
    let mut latest = Appraisal::at_a_glance(state, mv, limits)?;
    if !state.game().is_suspect(&latest.best, &latest.played, &latest.loss) {
        return Some(latest);
    }
    while let Some(effort) = latest.effort.longer().filter(|effort| *effort <= G::REVIEW_EFFORT) {
        let answer = answer_with(state, effort, limits)?;
        let Some(deeper) = Appraisal::by_answer(state, mv, &answer) else { break };
        let is_proved = deeper.best.exact && deeper.played.exact;
        if is_proved || !deeper.contradicts(&latest) {
            return Some(deeper);
        }
        latest = deeper;
    }
    latest.loss.text = msg!("verdict-unsure", reason = latest.loss.text);
    Some(latest)
}

/// Appraises moves on several threads, and reports each with its tag as soon as it is done.
pub(super) fn appraise_all<G: Coach, Tag>(
    turns: impl Iterator<Item = (Tag, State<G>, G::Move)> + Send,
    limits: &Limits,
    report: impl Fn(Tag, Appraisal<G::Move>) + Sync,
) {
    let turns = Mutex::new(turns);
    let next_turn = || turns.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = || {
        while let Some((tag, state, mv)) = next_turn()
            && let Some(appraisal) = appraise(&state, mv, limits)
        {
            report(tag, appraisal);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..limits.threads().min(MOST_THREADS) {
            // A thread that the system will not start leaves its share to the others.
            Builder::new().spawn_scoped(scope, work).ok();
        }
        work();
    });
}

/// A move of a game, judged.
pub(crate) struct JudgedMove<G: Coach> {
    pub(crate) number: usize,
    pub(crate) before: State<G>,
    pub(crate) appraisal: Appraisal<G::Move>,
}

impl<G: Coach> JudgedMove<G> {
    /// Those of `moves`, played from `state`, that `sides` made: up to an illegal one, or until
    /// `limits` cut in.
    pub(crate) fn all(
        mut state: State<G>,
        moves: &[G::Move],
        sides: &[Side],
        limits: &Limits,
        after_each_move: impl Fn() + Sync,
    ) -> Vec<Self> {
        let turns = (1..).zip(moves).map_while(|(number, &mv)| {
            let before = state.clone();
            state.play(mv).ok().map(|()| ((number, before.clone()), before, mv))
        });
        let turns = turns.fuse().filter(|(_, before, _)| sides.contains(&before.mover()));
        let found = Mutex::new(Vec::new());
        appraise_all(turns, limits, |(number, before), appraisal| {
            let turn = Self { number, before, appraisal };
            found.lock().unwrap_or_else(PoisonError::into_inner).push(turn);
            after_each_move();
        });
        let mut found = found.into_inner().unwrap_or_else(PoisonError::into_inner);
        found.sort_by_key(|turn| turn.number);
        found
    }
}

/// The appraisals of `moves`, played from `state`.
#[cfg(any(test, feature = "lab"))]
pub(crate) fn appraise_line<G: Coach>(
    state: State<G>,
    moves: &[G::Move],
) -> Vec<Appraisal<G::Move>> {
    let turns = JudgedMove::all(state, moves, &Side::BOTH, &Limits::default(), || {});
    turns.into_iter().map(|turn| turn.appraisal).collect()
}
