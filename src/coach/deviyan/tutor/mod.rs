//! Deviyan Keliya's puzzles.

mod forcing;
mod words;

use self::forcing::Forcing;
use crate::coach::puzzles::{Ruling, Task, Tutor, best_reply};
use crate::engine::deviyan::den::leopards_hold;
use crate::engine::deviyan::proof::Prover;
use crate::engine::deviyan::transpositions::Transpositions;
use crate::engine::{Candidate, Limits, Valuer};
use crate::record::Goal;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Point};
use crate::rules::{Outcome, State};
use crate::text::{Message, msg};

/// The leopards' moves within which a cow or a den is looked for.
const HORIZON: usize = Prover::PUZZLE_PLIES as usize / 2;
/// A win that takes more moves than this is past proving while a person waits.
const LONGEST_PROOF: usize = 5;

impl Tutor for Deviyan {
    fn reaches_goal(task: &Task<Self>) -> bool {
        let (end, solver) = (task.after(&task.answer), task.solver());
        let has_den = || leopards_hold(end.game(), end.position());
        // A defence is one move: what follows it is no longer forced.
        let is_defence = solver == COWS && task.moves == 1;
        match task.goal {
            Goal::Win => end.outcome() == Some(Outcome::Win(solver)),
            Goal::ReachDen => solver == LEOPARDS && has_den(),
            Goal::Defend => is_defence && end.position().taken == task.start.position().taken,
            Goal::DenyDen => is_defence && !has_den(),
            Goal::Take | Goal::Cow | Goal::Starve | Goal::Best => false,
        }
    }

    fn brief(task: &Task<Self>) -> Message {
        words::brief(task)
    }

    fn prove(
        task: &Task<Self>,
        played: &[Move],
        mv: Move,
        limits: &Limits,
    ) -> Option<Ruling<Move>> {
        let before = task.after(played);
        let mut next = before.clone();
        next.play(mv).ok()?;
        let wrong = |refutation, why: Message| {
            Some(Ruling::Wrong { refutation, why: why.with("step", mv.to_string()) })
        };
        match next.outcome() {
            Some(Outcome::Win(side)) if side == task.solver() => {
                return Some(Ruling::Right { sequel: Vec::new() });
            }
            Some(_) => return wrong(Vec::new(), msg!("wrong-loses")),
            None => {}
        }
        let moves = match task.goal {
            Goal::Defend | Goal::DenyDen => HORIZON,
            Goal::ReachDen => task.moves_to_follow(played).max(HORIZON - 1),
            Goal::Win => task.moves_to_follow(played),
            Goal::Take | Goal::Cow | Goal::Starve | Goal::Best => return None,
        };
        if moves >= LONGEST_PROOF {
            return None;
        }
        let (game, position) = (*next.game(), next.position());
        let table = Transpositions::for_nodes(forcing::NODES / 8);
        let mut forcing = Forcing::new(game, task.goal, position, &table, limits);
        if matches!(task.goal, Goal::Defend | Goal::DenyDen) {
            let attack = forcing.attack(position, moves)?;
            if attack.is_empty() {
                return Some(Ruling::Right { sequel: Vec::new() });
            }
            let why = words::damage(task.goal, &next, &attack);
            return wrong(attack, why);
        }
        let escapes = if moves == 0 { next.moves() } else { forcing.escapes(position, moves)? };
        let Some(&escape) = escapes.first() else {
            return Some(Ruling::Right { sequel: forcing.defence(position, moves)? });
        };
        let reply = best_reply(&next, task.solver(), limits).filter(|best| escapes.contains(best));
        let reply = reply.unwrap_or(escape);
        let tried = Self::glance(&before, mv, limits)?.played;
        let why = match (task.goal, task.solver()) {
            (Goal::ReachDen, _) => msg!("wrong-den-denied"),
            _ if tried.forced == Some(Outcome::Win(task.solver())) => msg!("wrong-slower"),
            (_, COWS) => msg!("wrong-not-enclosed"),
            (_, LEOPARDS) => msg!("wrong-herd-holds"),
        };
        wrong(vec![reply], why.with("reply", reply.to_string()))
    }

    fn shortfall(
        state: &State<Self>,
        answer: &Candidate<Move>,
        tried: &Candidate<Move>,
    ) -> Message {
        words::shortfall(state, answer, tried).with("step", tried.mv.to_string())
    }

    fn idea(goal: Goal, state: &State<Self>, mv: Move) -> Message {
        words::idea(goal, state, mv)
    }

    fn pointer(state: &State<Self>, mv: Move) -> (Message, Vec<Point>) {
        match mv.from() {
            Some(from) => (msg!("pointer-piece", point = from), vec![from]),
            None => {
                let row = mv.to().row();
                let free = state.position().free().into_iter().filter(|point| point.row() == row);
                (msg!("pointer-row", row = row + 1), free.collect())
            }
        }
    }

    fn explain(task: &Task<Self>, state: &State<Self>, line: &[Move]) -> Vec<Message> {
        words::explain(task, state, line)
    }
}
