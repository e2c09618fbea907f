//! Reading a record as a puzzle, where its author has a say as well as the engine.

use super::task::{Ruling, Task, best_move};
use crate::coach::Coach;
use crate::engine::Limits;
use crate::record::{Edit, Goal, Info, Mark, NodeId, Puzzle, Record};
use crate::text::msg;

/// As much of an author's variation as is played out against a wrong move.
const LONGEST_REFUTATION: usize = 12;

/// The puzzle whose answer is the record's main line.
pub(crate) fn task<G: Coach>(record: &Record<G>) -> Task<G> {
    task_along(record, record.last(), record.info().puzzle.and_then(|puzzle| puzzle.goal))
}

/// The puzzle whose answer is the line that ends at `end`.
pub(crate) fn task_along<G: Coach>(record: &Record<G>, end: NodeId, goal: Option<Goal>) -> Task<G> {
    Task::new(record.state(record.root()), goal, record.moves_to(end))
}

/// The position at `node` as a puzzle of its own, whose answer is yet to be played. `None` if the
/// game is over there.
pub(crate) fn pose<G: Coach>(record: &Record<G>, node: NodeId) -> Option<Record<G>> {
    let position = record.outcome(node).is_none().then(|| record.position(node))?;
    let game = record.game().rules_from(position);
    let mut puzzle = Record::from_start(game, &position.to_string()).ok()?;
    let info =
        Info { puzzle: Some(Puzzle { grade: 0, goal: Some(Goal::Best) }), ..Info::default() };
    puzzle.apply(Edit::Info(info)).ok()?;
    Some(puzzle)
}

/// Rules on the move into `tried`, made where the solution has `answer`. A move that the author has
/// marked as good or bad is taken to be so, and the author's variation is what follows it.
pub(crate) fn judge<G: Coach>(
    task: &Task<G>,
    record: &Record<G>,
    tried: NodeId,
    answer: G::Move,
    limits: &Limits,
) -> Option<Ruling<G::Move>> {
    let mut played = record.moves_to(tried);
    let mv = played.pop()?;
    let variation = record.line_from(tried).skip(1).filter_map(|node| record.move_into(node));
    if matches!(record.mark(tried), Some(Mark::Good | Mark::Brilliant)) {
        return Some(Ruling::Right { sequel: variation.collect() });
    }
    let is_condemned = matches!(record.mark(tried), Some(Mark::Mistake | Mark::Blunder));
    let (engines, why) = match task.judge(&played, mv, answer, limits)? {
        Ruling::Wrong { refutation, why } => (refutation, why),
        Ruling::Right { .. } if is_condemned => {
            let reply = best_move(&record.state(tried), limits);
            (Vec::from_iter(reply), msg!("wrong-marked", step = mv.to_string()))
        }
        right @ Ruling::Right { .. } => return Some(right),
    };
    let authors: Vec<_> = variation.take(LONGEST_REFUTATION).collect();
    Some(if authors.is_empty() {
        Ruling::Wrong { refutation: engines, why }
    } else if engines.first().is_none_or(|reply| *reply == authors[0]) {
        Ruling::Wrong { refutation: authors, why }
    } else {
        // The engine's sentence is about another reply.
        let why = msg!("wrong-refuted", step = mv.to_string(), reply = authors[0].to_string());
        Ruling::Wrong { refutation: authors, why }
    })
}
