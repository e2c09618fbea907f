//! Putting the ranking of moves into words.

mod story;
#[cfg(test)]
mod tests;
pub(crate) mod tutor;

use crate::coach::puzzles::events;
use crate::coach::{Coach, Loss, Memory};
use crate::engine::pallankuli::round::Successor;
use crate::engine::{Candidate, Effort, Value};
use crate::record::Severity;
use crate::rules::pallankuli::{Event, Hole, Position};
use crate::rules::{Outcome, Pallankuli, State};
use crate::text::{Message, msg};

/// The fewest seeds given away that make a mistake, and a blunder.
const MISTAKE: u16 = 3;
const BLUNDER: u16 = 7;

impl Coach for Pallankuli {
    /// Two estimates often disagree, and their words say that they are estimates.
    const REVIEW_EFFORT: Effort = Effort::USUAL;

    fn memory() -> &'static Memory<Self> {
        static MEMORY: Memory<Pallankuli> = Memory::new();
        &MEMORY
    }

    /// One claim moves a whole heap, so with Kasis a quick estimate is often far out.
    fn is_suspect(&self, best: &Candidate<Hole>, played: &Candidate<Hole>, loss: &Loss) -> bool {
        let is_grave = loss.severity >= Severity::Mistake || best.forced != played.forced;
        (is_grave || self.kasi) && !(best.exact && played.exact)
    }

    fn reason(state: &State<Self>, ranked: &[Candidate<Hole>]) -> Message {
        let [best, others @ ..] = ranked else { return msg!("illegal-game-over") };
        let Some(greediest) = others.iter().rev().max_by_key(|other| seeds(other)) else {
            return msg!("reason-sow-only-move");
        };
        let mover = state.mover();
        let fewer = seeds(greediest).saturating_sub(seeds(best));
        let is_for_the_game = !state.game().kasi || outlook(best) != outlook(greediest);
        if fewer > 0 && is_for_the_game {
            let other = greediest.mv;
            return match (outlook(best), outlook(greediest)) {
                (Outlook::Won, Outlook::Won) => {
                    msg!("reason-sow-fewer-but-sooner", seeds = fewer, other = other)
                }
                (Outlook::Won, _) => {
                    msg!("reason-sow-fewer-but-wins", seeds = fewer, other = other)
                }
                (Outlook::Open, _) => {
                    msg!("reason-sow-fewer-but-safe", seeds = fewer, other = other)
                }
                (Outlook::Lost, _) => {
                    msg!("reason-sow-fewer-but-longer", seeds = fewer, other = other)
                }
            };
        }
        if let Value::Lead { lead, .. } = best.value {
            return reason_with_kasis(state, best, lead);
        }
        let haul = |hole| {
            let next = Successor::new(state.game(), state.position(), hole, |_| {}).next;
            next.reserve(mover) - state.position().reserve(mover)
        };
        let (now, total) = (haul(best.mv), seeds(best));
        let tempted = others.iter().any(|other| haul(other.mv) > now && seeds(other) < total);
        match best.exact {
            false => msg!("reason-sow-estimate", seeds = now, total = total),
            true if tempted => msg!("reason-sow-patient", seeds = now, total = total),
            true => msg!("reason-sow-captures", seeds = now, total = total),
        }
    }

    fn loss(&self, _: &Position, best: &Candidate<Hole>, played: &Candidate<Hole>) -> Loss {
        // With Kasis a move costs a part of the lead, so no sentence gives its cost in seeds.
        let cost = if self.kasi { 0 } else { seeds(best).saturating_sub(seeds(played)) };
        let lead_lost = (self.final_lead(best) - self.final_lead(played)).max(0).unsigned_abs();
        // A seed that changes sides is two of the lead.
        let by_seeds = match lead_lost.div_ceil(2) {
            0 => Severity::None,
            1..MISTAKE => Severity::Slip,
            MISTAKE..BLUNDER => Severity::Mistake,
            BLUNDER.. => Severity::Blunder,
        };
        let is_exact = best.exact && played.exact;
        let extra = seeds(played).saturating_sub(seeds(best));
        // A result that is not proved may be any result, so only the seeds can be compared then.
        let is_known = |candidate: &Candidate<Hole>| candidate.exact || candidate.forced.is_some();
        let standings = if is_known(best) && is_known(played) {
            (outlook(best), outlook(played))
        } else {
            (Outlook::Open, Outlook::Open)
        };
        let (severity, text) = match standings {
            _ if best.mv == played.mv => (Severity::None, msg!("loss-sow-best")),
            (due, Outlook::Lost) if due > Outlook::Lost && extra > 0 => {
                (Severity::Blunder, msg!("loss-sow-greed-loses", seeds = extra))
            }
            (Outlook::Won, Outlook::Open) if extra > 0 => {
                (Severity::Blunder, msg!("loss-sow-greed-misses-win", seeds = extra))
            }
            (due, Outlook::Lost) if due > Outlook::Lost => {
                (Severity::Blunder, msg!("loss-sow-loses", seeds = cost))
            }
            (Outlook::Won, Outlook::Open) => {
                (Severity::Blunder, msg!("loss-sow-misses-win", seeds = cost))
            }
            _ if lead_lost == 0 && !is_exact => (Severity::None, msg!("verdict-no-fault-found")),
            _ if self.kasi => match lead_lost {
                0 => (by_seeds, msg!("loss-sow-same-lead")),
                _ if is_exact => (by_seeds, msg!("loss-sow-lead", seeds = lead_lost)),
                _ => (by_seeds, msg!("loss-sow-lead-estimate", seeds = lead_lost)),
            },
            (Outlook::Won, _) if extra > 0 => {
                (Severity::None, msg!("loss-sow-wins-later", seeds = extra))
            }
            (Outlook::Lost, _) if extra > 0 => {
                (Severity::None, msg!("loss-sow-loses-sooner", seeds = extra))
            }
            _ if cost == 0 => (Severity::None, msg!("loss-sow-equal")),
            _ if is_exact => (by_seeds, msg!("loss-sow-seeds", seeds = cost)),
            _ => (by_seeds, msg!("loss-sow-seeds-estimate", seeds = cost)),
        };
        let text = text.with("played", played.mv).with("best", best.mv);
        Loss { amount: if self.kasi { lead_lost.into() } else { cost.into() }, severity, text }
    }

    fn lead(&self, candidate: &Candidate<Hole>) -> f32 {
        f32::from(self.final_lead(candidate)) / 2.0
    }
}

/// Gives both reserves, as one does not tell the other, and any claim that the move makes.
fn reason_with_kasis(state: &State<Pallankuli>, best: &Candidate<Hole>, lead: i16) -> Message {
    let score =
        if best.exact { msg!("reason-sow-score") } else { msg!("reason-sow-score-estimate") };
    let score = score.with("total", seeds(best)).with("other", others_reserve(best, lead));
    let claim = events(state, best.mv).into_iter().find_map(|event| match event {
        Event::Claim { hole, is_new: true, .. } => Some(hole),
        _ => None,
    });
    match claim {
        Some(hole) => msg!("reason-sow-claims", hole = hole, score = score),
        None => score,
    }
}

impl Pallankuli {
    /// How far ahead the maker of a move ends the round.
    fn final_lead(&self, candidate: &Candidate<Hole>) -> i16 {
        match candidate.value {
            Value::Lead { lead, .. } => lead,
            _ => 2 * i16::from(seeds(candidate)) - i16::from(self.total_seeds()),
        }
    }
}

/// What the other player ends the round with, when the maker of a move has that `lead`.
fn others_reserve(candidate: &Candidate<Hole>, lead: i16) -> u8 {
    (i16::from(seeds(candidate)) - lead).max(0) as u8
}

fn seeds(candidate: &Candidate<Hole>) -> u8 {
    match candidate.value {
        Value::Seeds(seeds) | Value::Lead { seeds, .. } => seeds,
        _ => 0,
    }
}

/// How the whole game stands under best play, for the maker of a move. The worst is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Outlook {
    Lost,
    Open,
    Won,
}

fn outlook(candidate: &Candidate<Hole>) -> Outlook {
    match candidate.forced {
        Some(Outcome::Win(winner)) if winner == candidate.mv.owner() => Outlook::Won,
        Some(Outcome::Win(_)) => Outlook::Lost,
        Some(Outcome::Draw) | None => Outlook::Open,
    }
}
