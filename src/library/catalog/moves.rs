//! The moves that were played from a position, and how they scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Catalog;
use super::position::PositionKey;
use super::summary::ChangedRules;
use super::tally::{PlayerResult, Tally};
use crate::rules::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MoveTally {
    /// In the notation.
    pub(crate) mv: String,
    /// Unfinished ones included.
    pub(crate) games: u32,
    /// For the side that made the move.
    pub(crate) tally: Tally,
}

/// Looks at the main lines of games under like rules, each where it first reached the position. The
/// move played most often comes first.
pub(crate) fn moves_from<G: Game>(
    catalog: &Catalog,
    game: &G,
    position: &G::Position,
) -> Vec<MoveTally> {
    let (key, rules, mover) =
        (PositionKey::of::<G>(position), ChangedRules::of(game), game.mover(position));
    let mut moves = BTreeMap::<&str, (u32, Tally)>::new();
    for summary in catalog.games().filter(|entry| !entry.is_draft()).map(|entry| &entry.summary) {
        if summary.kind == G::KIND
            && !summary.is_puzzle
            && summary.rules.play_like(&rules)
            && let Some(index) = summary.main_positions().iter().position(|other| *other == key)
            && let Some(mv) = summary.moves.split_ascii_whitespace().nth(index)
        {
            let (games, tally) = moves.entry(mv).or_default();
            *games += 1;
            if let Some(outcome) = summary.outcome() {
                *tally += PlayerResult::of(mover, outcome).into();
            }
        }
    }
    let row = |(mv, (games, tally)): (&str, _)| MoveTally { mv: mv.to_owned(), games, tally };
    let mut moves: Vec<_> = moves.into_iter().map(row).collect();
    moves.sort_by_key(|row| Reverse(row.games));
    moves
}
