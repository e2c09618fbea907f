//! Pallankuli's puzzles.

pub(crate) mod count;
mod words;

use self::count::GoalCount;
use crate::coach::puzzles::{Ruling, Task, Tutor, best_reply, events};
use crate::engine::{Candidate, Limits, Value, Valuer};
use crate::record::Goal;
use crate::rules::pallankuli::Hole;
use crate::rules::{Game, Outcome, Pallankuli, Side, State};
use crate::text::{Message, msg};

impl Tutor for Pallankuli {
    fn reaches_goal(task: &Task<Self>) -> bool {
        match (task.goal, count(task, &task.answer)) {
            (Goal::Win, _) => has_won(&task.after(&task.answer), task.solver()),
            (Goal::Defend, Some(end)) => end.count == 0,
            (_, Some(end)) => end.count > 0,
            (_, None) => false,
        }
    }

    fn brief(task: &Task<Self>) -> Message {
        let brief = match task.goal {
            Goal::Take => msg!("goal-take", seeds = quota(task).unsigned_abs()),
            Goal::Cow => msg!("goal-cow"),
            Goal::Starve => msg!("goal-starve"),
            Goal::Defend => msg!("goal-give-nothing"),
            Goal::Win => msg!("goal-majority"),
            Goal::Best | Goal::ReachDen | Goal::DenyDen => msg!("goal-most-seeds"),
        };
        with_sides(brief, task.solver()).with("moves", task.moves)
    }

    fn headway(task: &Task<Self>, played: &[Hole]) -> Option<Message> {
        let taken = count(task, played).filter(|_| task.goal == Goal::Take)?.count.unsigned_abs();
        Some(msg!("puzzle-taken", taken = taken, seeds = quota(task).unsigned_abs()))
    }

    fn prove(
        task: &Task<Self>,
        played: &[Hole],
        mv: Hole,
        limits: &Limits,
    ) -> Option<Ruling<Hole>> {
        if task.goal == Goal::Win {
            return prove_win(task, played, mv, limits);
        }
        let (next, quota) = (count(task, played)?.after(mv), quota(task));
        Some(if next.prospect() >= quota {
            let done = |so_far: &GoalCount| task.goal != Goal::Defend && so_far.count >= quota;
            let mut sequel: Vec<_> = next.best_play(done).iter().map(|(hole, _)| *hole).collect();
            if task.goal == Goal::Defend {
                // The last reply has nothing to show.
                sequel.pop_if(|hole| hole.owner() != task.solver());
            }
            Ruling::Right { sequel }
        } else {
            let (refutation, why) = refute(task, next, quota);
            let why = with_sides(why, task.solver()).with("step", mv);
            Ruling::Wrong { refutation, why }
        })
    }

    fn shortfall(
        state: &State<Self>,
        answer: &Candidate<Hole>,
        tried: &Candidate<Hole>,
    ) -> Message {
        let why = match (answer.value, tried.value) {
            _ if tried.forced == Some(Outcome::Win(!state.mover()))
                && answer.forced != tried.forced =>
            {
                msg!("wrong-loses")
            }
            (Value::Seeds(due), Value::Seeds(seeds))
            | (Value::Lead { seeds: due, .. }, Value::Lead { seeds, .. })
                if seeds < due =>
            {
                msg!("wrong-fewer-seeds", seeds = seeds, due = due)
            }
            _ if state.game().kasi && answer.forced == tried.forced => msg!("wrong-less-lead"),
            _ => msg!("wrong-win-slips"),
        };
        with_sides(why, state.mover()).with("step", tried.mv)
    }

    fn idea(goal: Goal, state: &State<Self>, mv: Hole) -> Message {
        words::idea(goal, state.mover(), &events(state, mv))
    }

    fn pointer(state: &State<Self>, mv: Hole) -> (Message, Vec<Hole>) {
        words::pointer(state.mover(), &events(state, mv))
    }

    fn explain(task: &Task<Self>, state: &State<Self>, line: &[Hole]) -> Vec<Message> {
        let Some((&mv, sequel)) = line.split_first() else { return Vec::new() };
        let (solver, mut next) = (task.solver(), state.clone());
        next.play(mv).ok();
        let mut sentences = words::sowing(&events(state, mv));
        let took = next.position().reserve(solver) > state.position().reserve(solver);
        let follow_up = sequel.iter().find(|hole| hole.owner() == solver);
        let purpose = match (task.goal, follow_up) {
            (Goal::Win, _) if sequel.is_empty() => {
                Some(msg!("explain-majority", seeds = next.position().reserve(solver)))
            }
            _ if mv.owner() != solver => None,
            (Goal::Defend, _) => Some(msg!("explain-nothing-to-take")),
            (Goal::Take, Some(_)) if took => None,
            (_, Some(hole)) => Some(msg!("explain-prepares", step = *hole)),
            (_, None) => None,
        };
        sentences.extend(purpose.map(|purpose| with_sides(purpose, solver)));
        sentences
    }
}

/// Names the solver as `$side` and the other player as `$other`.
fn with_sides(message: Message, solver: Side) -> Message {
    let title = |side| Pallankuli::KIND.side_title(side);
    message.with("side", title(solver)).with("other", title(!solver))
}

fn count(task: &Task<Pallankuli>, played: &[Hole]) -> Option<GoalCount> {
    let start = GoalCount::new(*task.start.game(), *task.start.position(), task.goal, task.moves)?;
    Some(played.iter().copied().fold(start, GoalCount::after))
}

/// The count that meets the goal.
fn quota(task: &Task<Pallankuli>) -> i16 {
    match task.goal {
        Goal::Take => count(task, &task.answer).map_or(0, |end| end.count),
        Goal::Defend => 0,
        _ => 1,
    }
}

/// The play that shows why the move to `next` misses the quota, and the same in words.
fn refute(task: &Task<Pallankuli>, next: GoalCount, quota: i16) -> (Vec<Hole>, Message) {
    if task.goal == Goal::Defend {
        let line = next.best_play(|so_far| so_far.count < 0);
        let why = match line.last() {
            Some((_, end)) => {
                let moves: Vec<_> = line.iter().map(|(hole, _)| hole.to_string()).collect();
                msg!("wrong-exposes", reply = moves.join(" "), seeds = end.count.unsigned_abs())
            }
            None => msg!("wrong-gift", seeds = next.count.unsigned_abs()),
        };
        return (line.iter().map(|(hole, _)| *hole).collect(), why);
    }
    let (seeds, due) = (next.prospect().unsigned_abs(), quota.unsigned_abs());
    let why = match (task.goal, next.moves().next()) {
        (Goal::Cow, None) => msg!("wrong-no-cow"),
        (Goal::Cow, Some(_)) => msg!("wrong-no-cow-in-time"),
        (Goal::Starve, None) => msg!("wrong-not-starved"),
        (Goal::Starve, Some(_)) => msg!("wrong-not-starved-in-time"),
        (_, None) => msg!("wrong-too-few", seeds = seeds, due = due),
        (_, Some(_)) => msg!("wrong-too-few-in-time", seeds = seeds, due = due),
    };
    (next.best_move().filter(|_| !next.is_solvers_turn()).into_iter().collect(), why)
}

/// Any proved win is as good as the answer, and goes on until the seeds are in the reserve.
fn prove_win(
    task: &Task<Pallankuli>,
    played: &[Hole],
    mv: Hole,
    limits: &Limits,
) -> Option<Ruling<Hole>> {
    let (mut state, solver) = (task.after(played), task.solver());
    let tried = Pallankuli::glance(&state, mv, limits)?.played;
    state.play(mv).ok()?;
    let outcome = tried.forced?;
    if outcome != Outcome::Win(solver) {
        let why =
            if outcome == Outcome::Draw { msg!("wrong-win-slips") } else { msg!("wrong-loses") };
        let refutation = best_reply(&state, solver, limits).into_iter().collect();
        return Some(Ruling::Wrong { refutation, why: why.with("step", mv) });
    }
    let is_needed = |hole: &Hole| !has_won(&state, solver) && state.play(*hole).is_ok();
    Some(Ruling::Right { sequel: tried.line.into_iter().skip(1).take_while(is_needed).collect() })
}

/// Whether the game is won, or must be, with more than half of the seeds taken in its last round.
fn has_won(state: &State<Pallankuli>, side: Side) -> bool {
    let (game, position) = (state.game(), state.position());
    state.outcome() == Some(Outcome::Win(side))
        || (game.is_last_round(position.round()) && position.reserve(side) > game.total_seeds() / 2)
}
