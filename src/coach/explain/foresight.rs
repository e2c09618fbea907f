//! What a person can see: every way that the next few moves can go, judged only by what they take.

use std::cmp::Reverse;

use super::Narrator;
use crate::rules::Side;

/// Only a board that was set up to have countless chains needs more.
const MOST_POSITIONS: usize = 400_000;

/// A move, and the strongest play that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Foreseen<M> {
    pub(crate) line: Vec<M>,
    /// At its end, for the player who begins it.
    pub(crate) count: i16,
}

/// The line of `length` moves that starts with `mv`. It is shorter if the round or the game ends.
/// `None` if the move is illegal, or there is too much to look at.
pub(crate) fn foresee<G: Narrator>(
    game: &G,
    position: &G::Position,
    mv: G::Move,
    length: usize,
) -> Option<Foreseen<G::Move>> {
    let (_, next) = game.successors(position).into_iter().find(|(one, _)| *one == mv)?;
    let mut search = Foresight { game, side: game.mover(position), left: MOST_POSITIONS };
    let mut found = search.best(&next, length - 1, i16::MIN, i16::MAX)?;
    found.line.insert(0, mv);
    Some(found)
}

/// The highest count that the mover can make sure of in `length` moves.
pub(super) fn best_count<G: Narrator>(
    game: &G,
    position: &G::Position,
    length: usize,
) -> Option<i16> {
    let mut search = Foresight { game, side: game.mover(position), left: MOST_POSITIONS };
    Some(search.best(position, length, i16::MIN, i16::MAX)?.count)
}

struct Foresight<'a, G> {
    game: &'a G,
    /// Whose count is sought.
    side: Side,
    /// The positions that may still be looked at.
    left: usize,
}

impl<G: Narrator> Foresight<'_, G> {
    /// Exact for a count between `floor` and `ceiling`. Of equal moves it takes the most promising,
    /// so that a line looks like a person's play.
    fn best(
        &mut self,
        position: &G::Position,
        length: usize,
        mut floor: i16,
        mut ceiling: i16,
    ) -> Option<Foreseen<G::Move>> {
        let mut successors = if length == 0 { Vec::new() } else { self.game.successors(position) };
        self.left = self.left.checked_sub(successors.len())?;
        let mover = self.game.mover(position);
        successors.sort_by_cached_key(|(_, next)| Reverse(self.game.promise(next, mover)));
        let wants_more = mover == self.side;
        let mut best: Option<Foreseen<G::Move>> = None;
        for (mv, next) in successors {
            let mut found = self.best(&next, length - 1, floor, ceiling)?;
            let is_better = |than: &Foreseen<_>| {
                if wants_more { found.count > than.count } else { found.count < than.count }
            };
            if !best.as_ref().is_none_or(is_better) {
                continue;
            }
            if wants_more {
                floor = floor.max(found.count);
            } else {
                ceiling = ceiling.min(found.count);
            }
            found.line.insert(0, mv);
            best = Some(found);
            if floor >= ceiling {
                break;
            }
        }
        let standing =
            || Foreseen { line: Vec::new(), count: self.game.count(position, self.side) };
        Some(best.unwrap_or_else(standing))
    }
}
