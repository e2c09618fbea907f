//! Judging the moves of a game that has been played.

use super::{Candidate, Engine, Limits, Loss, Severity, Value};
use crate::rules::{Side, State};

/// The advantage, in cows, that stands for a proved win. No estimate is shown as more.
const DECISIVE: f32 = 8.0;

/// What the engine makes of one move that was played.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Verdict<M> {
    pub(crate) mover: Side,
    pub(crate) played: Candidate<M>,
    pub(crate) best: Candidate<M>,
    pub(crate) loss: Loss,
    /// After the move, for [`Side::First`]: the seeds over half that it ends the round with, or
    /// cows.
    pub(crate) advantage: f32,
    /// The same before the move, which is what the best move would have kept.
    pub(crate) advantage_before: f32,
}

/// Judges `played` in `state`, with a modest effort. `None` if it is illegal or `limits` cut in.
pub(crate) fn judge<G: Engine>(
    state: &State<G>,
    played: G::Move,
    limits: &Limits,
) -> Option<Verdict<G::Move>> {
    let ranked = G::appraise(state, limits);
    if limits.reached() {
        return None;
    }
    let played = ranked.iter().find(|candidate| candidate.mv == played)?.clone();
    let best = ranked.into_iter().next()?;
    let for_mover = |value| match value {
        Value::Seeds(seeds) => f32::from(seeds) - f32::from(state.game().even_share()),
        Value::Score(score) => Value::in_cows(score).clamp(-DECISIVE, DECISIVE),
        Value::WinIn(_) => DECISIVE,
        Value::LossIn(_) => -DECISIVE,
    };
    let mover = state.mover();
    let [advantage, advantage_before] = [played.value, best.value]
        .map(for_mover)
        .map(|lead| if mover == Side::First { lead } else { 0.0 - lead });
    Some(Verdict {
        mover,
        loss: G::loss(&best, &played),
        played,
        best,
        advantage,
        advantage_before,
    })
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
            summary.moves += 1;
            *match verdict.loss.severity {
                Severity::None => &mut summary.best_moves,
                Severity::Slip => &mut summary.slips,
                Severity::Mistake => &mut summary.mistakes,
                Severity::Blunder => &mut summary.blunders,
            } += 1;
        }
        summary
    }
}
