//! Deviyan Keliya's values, judged and put into words.

mod fault;
mod hint;
mod loss;
mod story;
#[cfg(test)]
mod tests;
mod tutor;

use super::{Coach, Loss, Memory};
use crate::engine::deviyan::doors;
use crate::engine::{Candidate, Effort};
use crate::record::Severity;
use crate::rules::State;
use crate::rules::deviyan::{Deviyan, HERD, Move, Point, Position};
use crate::text::{Message, msg};

/// A glance that finds this many points of chance lost is not trusted to call the move sound.
const SUSPECT_LOSS: u32 = 6;

impl Coach for Deviyan {
    const REVIEW_EFFORT: Effort = Effort::LONG;

    fn memory() -> &'static Memory<Self> {
        static MEMORY: Memory<Deviyan> = Memory::new();
        &MEMORY
    }

    fn is_suspect(&self, best: &Candidate<Move>, played: &Candidate<Move>, loss: &Loss) -> bool {
        // The verdict on a proved move names the best one, and only the usual answer may do that.
        let names_another = played.is_proved() && best.mv != played.mv && !best.value.is_den();
        loss.severity > Severity::None || loss.amount >= SUSPECT_LOSS || names_another
    }

    fn reason(state: &State<Self>, ranked: &[Candidate<Move>]) -> Message {
        hint::reason(state.game(), state.position(), ranked)
    }

    fn loss(&self, position: &Position, best: &Candidate<Move>, played: &Candidate<Move>) -> Loss {
        loss::loss(self, position, best, played)
    }

    fn place_to_watch(&self, position: &Position) -> Option<(Message, Point)> {
        let open = doors::at_stake(self, position).filter(|_| position.in_hand <= HERD / 2)?;
        let door = open.door();
        Some((msg!("coach-open", triangle = open.name(), door = door), door))
    }

    fn lead(&self, candidate: &Candidate<Move>) -> f32 {
        candidate.value.chance().map_or(0.0, |chance| f32::from(chance.percent()) - 50.0)
    }
}
