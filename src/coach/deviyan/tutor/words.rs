//! Goals, hints and explanations, from what a move changes on the board.

use crate::coach::deviyan::fault::victims;
use crate::coach::deviyan::hint::{end_of_line, purpose};
use crate::coach::deviyan::loss::percent;
use crate::coach::puzzles::Task;
use crate::engine::deviyan::doors;
use crate::engine::deviyan::terrain::{Threats, room};
use crate::engine::{Candidate, Chance, Value};
use crate::record::Goal;
use crate::rules::deviyan::{COWS, Deviyan, HuntEnd, LEOPARDS, Move};
use crate::rules::{Game, Rules, State};
use crate::text::{Message, msg};

pub(super) fn brief(task: &Task<Deviyan>) -> Message {
    let (game, moves) = (task.start.game(), task.moves);
    let side = Deviyan::KIND.side_title(task.solver());
    match task.goal {
        Goal::Win => match game.judge(task.after(&task.answer).position()) {
            Some(HuntEnd::Enclosed) => msg!("goal-enclose", moves = moves),
            Some(HuntEnd::CowsTaken) => {
                let cows = game.kills.saturating_sub(task.start.position().taken);
                msg!("goal-last-cows", cows = cows, moves = moves)
            }
            _ => msg!("goal-win", side = side, moves = moves),
        },
        Goal::Defend => msg!("goal-defend"),
        Goal::ReachDen => msg!("goal-reach-den"),
        Goal::DenyDen => msg!("goal-deny-den"),
        Goal::Best | Goal::Take | Goal::Cow | Goal::Starve => msg!("goal-best-chance", side = side),
    }
}

/// What the cows lose to the leopards' `attack` from `state`.
pub(super) fn damage(goal: Goal, state: &State<Deviyan>, attack: &[Move]) -> Message {
    let end = end_of_line(state.game(), state.position(), attack);
    match victims(attack).next() {
        Some(point) if goal == Goal::Defend => msg!("wrong-cow-lost", point = point),
        _ if state.game().judge(&end).is_some() || goal == Goal::Defend => msg!("wrong-loses"),
        _ => msg!("wrong-den-allowed", triangle = doors::nearest(&end).name()),
    }
}

pub(super) fn shortfall(
    state: &State<Deviyan>,
    answer: &Candidate<Move>,
    tried: &Candidate<Move>,
) -> Message {
    /// A cow that is taken later than this is not plainly the move's fault.
    const SOON: usize = 4;
    let cow_taken = |line: &[Move]| victims(&line[..line.len().min(SOON)]).next();
    match (state.mover(), cow_taken(&answer.line), cow_taken(&tried.line)) {
        _ if matches!(tried.value, Value::FacesDen(_)) => {
            let end = end_of_line(state.game(), state.position(), &tried.line);
            msg!("wrong-den-allowed", triangle = doors::nearest(&end).name())
        }
        _ if matches!(tried.value, Value::LossIn(_)) => msg!("wrong-loses"),
        _ if answer.value.chance() == Some(Chance::CERTAIN) => msg!("wrong-win-slips"),
        (COWS, None, Some(point)) => msg!("wrong-cow-lost", point = point),
        (LEOPARDS, Some(_), None) => msg!("wrong-cow-missed"),
        _ => msg!("wrong-chance", chance = percent(tried), due = percent(answer)),
    }
}

pub(super) fn idea(goal: Goal, state: &State<Deviyan>, mv: Move) -> Message {
    let (game, before) = (state.game(), state.position());
    let after = end_of_line(game, before, &[mv]);
    let (threatened, still) =
        (Threats::in_position(before).cows, Threats::in_position(&after).cows);
    let den = doors::at_stake(game, before).unwrap_or_else(|| doors::nearest(before));
    match (goal, before.mover) {
        (Goal::DenyDen, _) => msg!("idea-deny-den", triangle = den.name()),
        (Goal::ReachDen, _) => msg!("idea-reach-den", triangle = den.name()),
        (_, LEOPARDS) if mv.is_jump() => msg!("idea-jump"),
        (_, LEOPARDS) if still.len() > 1 => msg!("idea-fork"),
        (_, LEOPARDS) if !still.is_empty() => msg!("idea-threaten"),
        (_, LEOPARDS) => msg!("idea-prowl"),
        (_, COWS) if !(still & !threatened).is_empty() => msg!("idea-bait"),
        (_, COWS) if !(threatened & !still).is_empty() => msg!("idea-save"),
        (Goal::Win, COWS) if room(&after).len() < room(before).len() => msg!("idea-narrow"),
        (Goal::Win, COWS) => msg!("idea-close-in"),
        (_, COWS) => msg!("idea-foresee"),
    }
}

pub(super) fn explain(task: &Task<Deviyan>, state: &State<Deviyan>, line: &[Move]) -> Vec<Message> {
    let Some((&mv, sequel)) = line.split_first() else { return Vec::new() };
    let (game, before) = (state.game(), state.position());
    let after = end_of_line(game, before, &[mv]);
    let by_solver = before.mover == task.solver();
    let den = doors::nearest(&end_of_line(game, before, line));
    let nears_den = doors::steps_into(&after, den) < doors::steps_into(before, den);
    let deed = match task.goal {
        Goal::Win if by_solver && game.judge(&after) == Some(HuntEnd::Enclosed) => {
            msg!("deviyan-hint-encloses", moves = 1)
        }
        Goal::ReachDen if by_solver && sequel.is_empty() => {
            msg!("deviyan-hint-reaches-den", triangle = den.name())
        }
        Goal::ReachDen if by_solver && nears_den && !mv.is_jump() => {
            msg!("explain-nears-den", triangle = den.name())
        }
        Goal::Win | Goal::ReachDen if !by_solver && !mv.is_jump() => {
            let only = game.moves(before).len() == 1;
            if only { msg!("deviyan-hint-only-move") } else { msg!("explain-tries") }
        }
        _ => purpose(game, before, &after, mv),
    };
    let upshot = match (task.goal, sequel) {
        (Goal::Defend, []) => Some(msg!("explain-herd-safe")),
        (Goal::DenyDen, []) => Some(msg!("explain-den-denied")),
        (Goal::Win, [_, next, ..]) if by_solver => {
            Some(msg!("explain-prepares", step = next.to_string()))
        }
        _ => game.ending(&after),
    };
    [msg!("explain-move", reason = deed)].into_iter().chain(upshot).collect()
}
