//! Putting the engine's findings into words.

use super::analysis::analyze;
use super::score::{COW, Score};
use super::terrain::{Threats, exposed, flood, room, spread};
use crate::engine::{Candidate, Coach, Limits, Loss, Severity, Value};
use crate::rules::deviyan::{COWS, Deviyan, Ending, LEOPARDS, Move, Points, Position};
use crate::rules::{Outcome, State};
use crate::text::{Message, msg};

/// For each move of a review: under a tenth of a second.
const REVIEW_NODES: u64 = 150_000;
/// What a decided game counts as beside a score.
const DECIDED: Score = 10 * COW;
/// A loss is put down to the cows taken in this many plies of a line.
const SOON: usize = 4;

impl Coach for Deviyan {
    fn reason(state: &State<Self>, ranked: &[Candidate<Move>]) -> Message {
        let (game, before) = (state.game(), state.position());
        let Some((best, Ok(after))) =
            ranked.first().map(|best| (best, game.try_play(before, best.mv)))
        else {
            return msg!("deviyan-hint-best");
        };
        let loses = |candidate: &Candidate<Move>| matches!(candidate.value, Value::LossIn(_));
        match best.value {
            Value::WinIn(moves) if before.mover == COWS => {
                msg!("deviyan-hint-encloses", moves = moves)
            }
            Value::WinIn(1) if game.judge(&after) == Some(Ending::CowsTaken) => {
                msg!("deviyan-hint-last-cow")
            }
            Value::WinIn(moves) => msg!("deviyan-hint-wins", moves = moves),
            _ if ranked.len() == 1 => msg!("deviyan-hint-only-move"),
            Value::LossIn(_) => msg!("deviyan-hint-holds-out"),
            _ if before.mover == COWS => cows_reason(before, &after, best.mv),
            _ if !best.mv.is_jump() && ranked[1..].iter().all(loses) => {
                msg!("deviyan-hint-only-escape")
            }
            _ => leopards_reason(before, &after),
        }
    }

    fn loss(best: &Candidate<Move>, played: &Candidate<Move>) -> Loss {
        let amount = (points(best.value) - points(played.value)).max(0);
        let (mv, better) = (played.mv.to_string(), best.mv.to_string());
        let verdict = |key: &str| Message::new(key).with("played", &mv).with("best", &better);
        let by_amount = match amount {
            ..30 => Severity::None,
            30..70 => Severity::Slip,
            70..200 => Severity::Mistake,
            _ => Severity::Blunder,
        };
        let extra_cows = |first: &Candidate<Move>, second: &Candidate<Move>, start: usize| {
            cows_taken(first, start).saturating_sub(cows_taken(second, start))
        };
        let (severity, text) = match (best.value, played.value) {
            _ if best.mv == played.mv => (Severity::None, msg!("deviyan-loss-best", played = &mv)),
            (Value::WinIn(quick), Value::WinIn(slow)) if slow > quick => {
                (Severity::None, verdict("deviyan-loss-slower").with("moves", slow - quick))
            }
            (Value::LossIn(slow), Value::LossIn(quick)) if slow > quick => {
                (Severity::None, verdict("deviyan-loss-sooner").with("moves", slow - quick))
            }
            _ if best.forced == played.forced && by_amount == Severity::None => {
                (Severity::None, verdict("deviyan-loss-none"))
            }
            (_, Value::LossIn(_)) => (by_amount, verdict(losing_key(played))),
            (Value::WinIn(moves), _) => (
                by_amount.max(Severity::Slip),
                verdict("deviyan-loss-missed-win").with("moves", moves),
            ),
            _ => match (extra_cows(played, best, 1), extra_cows(best, played, 0)) {
                (cows @ 1.., _) => (by_amount, verdict("deviyan-loss-cows").with("cows", cows)),
                (_, cows @ 1..) => {
                    (by_amount, verdict("deviyan-loss-missed-cows").with("cows", cows))
                }
                _ => (by_amount, verdict("deviyan-loss-points").with("points", amount)),
            },
        };
        Loss { amount: amount.unsigned_abs(), severity, text }
    }

    /// A budget of work and not a time, so that a game gets the same review on every machine.
    fn appraise(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Move>> {
        analyze(*state.game(), state.position(), REVIEW_NODES, limits)
    }
}

fn cows_reason(before: &Position, after: &Position, mv: Move) -> Message {
    let (threatened, still) = (Threats::in_position(before).cows, Threats::in_position(after).cows);
    let at_risk =
        |position: &Position| exposed(flood(position.leopards, position.cows), position.cows);
    let covered = at_risk(before) & !at_risk(after) & after.cows;
    let (room_before, room_after) = (room(before).len(), room(after).len());
    if let Some(point) = first(still & !threatened) {
        msg!("deviyan-hint-offers", point = point)
    } else if let Some(point) = first(threatened & !still) {
        msg!("deviyan-hint-saves", point = point)
    } else if room_after + u8::from(mv.from().is_none()) < room_before {
        msg!("deviyan-hint-narrows", points = room_after)
    } else if let Some(point) = first(covered) {
        msg!("deviyan-hint-covers", point = point)
    } else if spread(after.leopards).contains(mv.to()) {
        msg!("deviyan-hint-blocks", point = mv.to().to_string())
    } else if mv.from().is_none() {
        msg!("deviyan-hint-builds")
    } else {
        msg!("deviyan-hint-regroups")
    }
}

fn leopards_reason(before: &Position, after: &Position) -> Message {
    let taken = before.cows & !after.cows;
    let threatened = Threats::in_position(after).cows;
    let fresh = threatened & !Threats::in_position(before).cows;
    if taken.len() > 1 {
        msg!("deviyan-hint-takes-many", cows = taken.len())
    } else if let Some(point) = first(taken) {
        msg!("deviyan-hint-takes", point = point)
    } else if threatened.len() > 1 && !fresh.is_empty() {
        msg!("deviyan-hint-forks", cows = threatened.len())
    } else if let Some(point) = first(fresh) {
        msg!("deviyan-hint-threatens", point = point)
    } else if before.must_place() {
        msg!("deviyan-hint-lair")
    } else {
        msg!("deviyan-hint-keeps-room", points = room(after).len())
    }
}

fn first(points: Points) -> Option<String> {
    points.into_iter().next().map(|point| point.to_string())
}

fn losing_key(played: &Candidate<Move>) -> &'static str {
    if played.forced == Some(Outcome::Win(LEOPARDS)) {
        "deviyan-loss-game"
    } else {
        "deviyan-loss-enclosed"
    }
}

/// The cows soon taken in a line by the side that makes the move at `start`.
fn cows_taken(candidate: &Candidate<Move>, start: usize) -> usize {
    let moves = candidate.line.iter().take(SOON).skip(start).step_by(2);
    moves.filter(|mv| mv.is_jump()).map(|mv| mv.legs().count()).sum()
}

fn points(value: Value) -> Score {
    match value {
        Value::WinIn(_) => DECIDED,
        Value::LossIn(_) => -DECIDED,
        Value::Score(score) => score.clamp(-DECIDED, DECIDED),
        Value::Seeds(_) => 0,
    }
}
