//! How well a player did over a game.

use crate::engine::Chance;
use crate::record::{NodeId, Record, Severity, Verdict};
use crate::rules::{Game, Side};

/// How one player did over a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    pub(crate) moves: usize,
    /// Those that were no fault.
    pub(crate) good_moves: usize,
    pub(crate) slips: usize,
    pub(crate) mistakes: usize,
    pub(crate) blunders: usize,
}

impl Summary {
    /// Adds one move.
    pub(crate) fn count(&mut self, severity: Severity) {
        self.moves += 1;
        *match severity {
            Severity::None => &mut self.good_moves,
            Severity::Slip => &mut self.slips,
            Severity::Mistake => &mut self.mistakes,
            Severity::Blunder => &mut self.blunders,
        } += 1;
    }
}

/// How well a side played the main line, out of 100. `None` unless each move has been judged,
/// and the side had a choice.
pub(crate) fn accuracy<G: Game>(record: &Record<G>, side: Side) -> Option<u8> {
    accuracy_over(record, record.main_line(), side)
}

/// The same for any line: the mean of the marks for the moves that put anything at stake.
pub(super) fn accuracy_over<G: Game>(
    record: &Record<G>,
    line: impl IntoIterator<Item = NodeId>,
    side: Side,
) -> Option<u8> {
    let (mut points, mut choices) = (0, 0);
    for node in line {
        let Some(mover) = record.mover_into(node) else { continue };
        if let Some(mark) = mark(record.verdict(node)?, mover).filter(|_| mover == side) {
            points += mark;
            choices += 1;
        }
    }
    u8::try_from((points + choices / 2).checked_div(choices)?).ok()
}

/// Out of 100, and no more than the share of its chance that the move kept. A forced move has no
/// mark, nor has a harmless one in a game that is lost already.
fn mark<M>(verdict: &Verdict<M>, mover: Side) -> Option<u32> {
    let chances = verdict.before.chance_of(mover).zip(verdict.after.chance_of(mover));
    let is_lost = chances.is_some_and(|(before, _)| before < Chance::GOOD.percent());
    let mark = match verdict.severity {
        Severity::None if verdict.forced || is_lost => return None,
        Severity::None => 100,
        Severity::Slip => 70,
        Severity::Mistake => 30,
        Severity::Blunder => 0,
    };
    let kept =
        chances.and_then(|(before, after)| (100 * u32::from(after)).checked_div(before.into()));
    Some(kept.map_or(mark, |kept| kept.min(mark)))
}
