//! Putting the ranking of moves into words.

use super::ranking::Ranking;
use super::round::Successor;
use super::{REVIEW_TRIES, tries_to_solve};
use crate::engine::review::Appraisal;
use crate::engine::{Candidate, Coach, Engine, Limits, Loss, Severity, Shortlist, Value};
use crate::rules::pallankuli::{Hole, Position};
use crate::rules::{Outcome, Pallankuli, Rules, State};
use crate::text::{Message, msg};

/// The fewest seeds given away that make a mistake, and a blunder.
const MISTAKE: u8 = 3;
const BLUNDER: u8 = 7;

impl Coach for Pallankuli {
    fn reason(state: &State<Self>, ranked: &[Candidate<Hole>]) -> Message {
        let [best, others @ ..] = ranked else { return msg!("illegal-game-over") };
        let Some(greediest) = others.iter().rev().max_by_key(|other| seeds(other)) else {
            return msg!("reason-sow-only-move");
        };
        let mover = state.mover();
        let fewer = seeds(greediest).saturating_sub(seeds(best));
        if fewer > 0 {
            let other = greediest.mv.to_string();
            return match (standing(best), standing(greediest)) {
                (Standing::Won, Standing::Won) => {
                    msg!("reason-sow-fewer-but-sooner", seeds = fewer, other = other)
                }
                (Standing::Won, _) => {
                    msg!("reason-sow-fewer-but-wins", seeds = fewer, other = other)
                }
                (Standing::Open, _) => {
                    msg!("reason-sow-fewer-but-safe", seeds = fewer, other = other)
                }
                (Standing::Lost, _) => {
                    msg!("reason-sow-fewer-but-longer", seeds = fewer, other = other)
                }
            };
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
        let cost = seeds(best).saturating_sub(seeds(played));
        let by_seeds = match cost {
            0 => Severity::None,
            1..MISTAKE => Severity::Slip,
            MISTAKE..BLUNDER => Severity::Mistake,
            BLUNDER.. => Severity::Blunder,
        };
        let extra = seeds(played).saturating_sub(seeds(best));
        let (severity, text) = match (standing(best), standing(played)) {
            _ if best.mv == played.mv => (Severity::None, msg!("loss-sow-best")),
            (due, Standing::Lost) if due > Standing::Lost && extra > 0 => {
                (Severity::Blunder, msg!("loss-sow-greed-loses", seeds = extra))
            }
            (Standing::Won, Standing::Open) if extra > 0 => {
                (Severity::Blunder, msg!("loss-sow-greed-misses-win", seeds = extra))
            }
            (due, Standing::Lost) if due > Standing::Lost => {
                (Severity::Blunder, msg!("loss-sow-loses", seeds = cost))
            }
            (Standing::Won, Standing::Open) => {
                (Severity::Blunder, msg!("loss-sow-misses-win", seeds = cost))
            }
            (Standing::Won, _) if extra > 0 => {
                (Severity::None, msg!("loss-sow-wins-later", seeds = extra))
            }
            (Standing::Lost, _) if extra > 0 => {
                (Severity::None, msg!("loss-sow-loses-sooner", seeds = extra))
            }
            _ if cost == 0 => (Severity::None, msg!("loss-sow-equal")),
            _ if best.exact && played.exact => (by_seeds, msg!("loss-sow-seeds", seeds = cost)),
            _ => (by_seeds, msg!("loss-sow-seeds-estimate", seeds = cost)),
        };
        let text = text.with("played", played.mv.to_string()).with("best", best.mv.to_string());
        Loss { amount: u32::from(cost), severity, text }
    }

    fn shortlist(state: &State<Self>, limits: &Limits) -> Shortlist<Hole> {
        Shortlist { ranked: Self::analyze(state, limits), complete: true }
    }

    fn appraise(state: &State<Self>, played: Hole, limits: &Limits) -> Option<Appraisal<Self>> {
        let ranking = Ranking::new(state, tries_to_solve(state.game(), REVIEW_TRIES), limits);
        Appraisal::from_ranking(*state.position(), played, ranking.into_candidates())
    }

    /// Only an estimate can be wrong, and then the best reply, in the same round, knows better.
    fn reconcile(&self, earlier: &mut Appraisal<Self>, later: &mut Appraisal<Self>) {
        if earlier.played.exact || Self::round(&earlier.position) != Self::round(&later.position) {
            return;
        }
        let (mv, reply) = (earlier.played.mv, later.best());
        let moves_again = reply.mv.owner() == mv.owner();
        let share = if moves_again { seeds(reply) } else { self.total_seeds() - seeds(reply) };
        let line = [&[mv], reply.line.as_slice()].concat();
        earlier.played = Candidate { mv, value: Value::Seeds(share), line, ..*reply };
        let merit = |candidate| (standing(candidate), seeds(candidate));
        earlier.played_is_best =
            earlier.rival.as_ref().is_none_or(|rival| merit(&earlier.played) >= merit(rival));
    }

    fn lead(&self, candidate: &Candidate<Hole>) -> f32 {
        f32::from(seeds(candidate)) - f32::from(self.total_seeds() / 2)
    }
}

fn seeds(candidate: &Candidate<Hole>) -> u8 {
    match candidate.value {
        Value::Seeds(seeds) => seeds,
        Value::Score(_) | Value::WinIn(_) | Value::LossIn(_) => 0,
    }
}

/// How the whole game stands under best play, for the maker of a move. The worst is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Standing {
    Lost,
    Open,
    Won,
}

fn standing(candidate: &Candidate<Hole>) -> Standing {
    match candidate.forced {
        Some(Outcome::Win(winner)) if winner == candidate.mv.owner() => Standing::Won,
        Some(Outcome::Win(_)) => Standing::Lost,
        Some(Outcome::Draw) | None => Standing::Open,
    }
}
