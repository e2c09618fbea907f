//! How well a player did over a game.

use crate::record::{NodeId, Record, Severity};
use crate::rules::{Game, Side};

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

/// How well a side played the main line, out of 100. `None` unless each move has been judged,
/// and the side had a choice.
pub(crate) fn accuracy<G: Game>(record: &Record<G>, side: Side) -> Option<u8> {
    accuracy_over(record, record.main_line(), side)
}

/// The same for any line: the mean of 100 for a move that gave nothing away, 70 for a slip, 30
/// for a mistake and 0 for a blunder. A forced move earns nothing, nor does one in a lost game.
pub(super) fn accuracy_over<G: Game>(
    record: &Record<G>,
    line: impl IntoIterator<Item = NodeId>,
    side: Side,
) -> Option<u8> {
    let (mut points, mut choices) = (0_u32, 0);
    for node in line {
        let Some(mover) = record.mover_into(node) else { continue };
        let verdict = record.verdict(node)?;
        let had_nothing_to_lose = verdict.severity == Severity::None
            && verdict.before.chance_of(side).is_some_and(|percent| percent <= 1);
        if mover == side && !verdict.forced && !had_nothing_to_lose {
            choices += 1;
            points += match verdict.severity {
                Severity::None => 100,
                Severity::Slip => 70,
                Severity::Mistake => 30,
                Severity::Blunder => 0,
            };
        }
    }
    u8::try_from((points + choices / 2).checked_div(choices)?).ok()
}
