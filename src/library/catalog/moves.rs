//! The moves that were played from a position, and how they scored.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Catalog;
use super::position::PositionImages;
use super::summary::ChangedRules;
use crate::library::tally::{PlayerResult, Tally};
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

/// Looks at the main lines of games under like rules, each where it first reached the position or a
/// mirror image of it. Moves that are mirror images of each other count as one. The move played
/// most often comes first.
pub(crate) fn moves_from<G: Game>(
    catalog: &Catalog,
    game: &G,
    position: &G::Position,
) -> Vec<MoveTally> {
    let (images, rules) = (PositionImages::of::<G>(position), ChangedRules::of(game));
    let mut played = BTreeMap::<_, (u32, Tally)>::new();
    for summary in catalog.games().map(|entry| &entry.summary) {
        if summary.kind == G::KIND
            && !summary.is_puzzle
            && summary.rules.play_like::<G>(&rules)
            && let Some(place) = images.place_in(summary.main_positions())
            && let Some(mv) = summary.moves.split_ascii_whitespace().nth(place)
        {
            let result = summary.outcome().map(|it| PlayerResult::of(game.mover(position), it));
            let (games, tally) = played.entry((mv, summary.positions[place].0)).or_default();
            *games += 1;
            *tally += result.map(Tally::from).unwrap_or_default();
        }
    }

    let mut rows = Vec::<MoveTally>::new();
    for ((mv, reached), (games, tally)) in played {
        let Ok(mv) = mv.parse::<G::Move>() else { continue };
        let turns = images.0.iter().enumerate().filter(|(_, image)| image.0 == reached);
        let alike: Vec<_> =
            turns.map(|(turn, _)| G::move_from_image(mv, turn).to_string()).collect();
        match rows.iter_mut().find(|row| alike.contains(&row.mv)) {
            Some(row) => {
                row.games += games;
                row.tally += tally;
            }
            None => rows.extend(alike.into_iter().next().map(|mv| MoveTally { mv, games, tally })),
        }
    }
    rows.sort_by_key(|row| Reverse(row.games));
    rows
}
