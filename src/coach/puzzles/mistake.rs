//! The mistakes that a review found in a game, as puzzles.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::judge::pose;
use crate::coach::Coach;
use crate::coach::review::losing_move;
use crate::record::{AnyRecord, Edit, Mark, NodeId, Record, Severity, Verdict};
use crate::rules::Side;

/// A game that went badly should not crowd the others out.
const MOST_OF_A_GAME: usize = 4;
const NAME_PREFIX: &str = "mistakes/";

/// The position before a mistake. The answer is the better move, and the move that was played is a
/// variation, with the review's verdict of it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mistake {
    /// Progress is stored under it. It is the same in any game that comes to that position.
    pub(crate) name: String,
    /// The same for a position and its mirror images.
    pub(crate) likeness: String,
    pub(crate) move_number: usize,
    pub(crate) record: AnyRecord,
}

impl Mistake {
    /// The move with which `side` lost the game, and its worst others, in the order of the game.
    pub(crate) fn made_in<G: Coach>(game: &Record<G>, side: Side) -> Vec<Self> {
        let line: Vec<_> =
            game.main_line().filter(|node| game.move_into(*node).is_some()).collect();
        let fatal = losing_move(game, &line);
        let own = line.iter().filter(|node| game.mover_into(**node) == Some(side));
        let mut faults: Vec<_> =
            own.filter_map(|&node| Some((node, game.verdict(node)?))).collect();
        faults.retain(|(node, verdict)| {
            verdict.severity >= Severity::Mistake || Some(*node) == fatal
        });
        faults.sort_by_key(|(node, verdict)| {
            Reverse((Some(*node) == fatal, verdict.severity, verdict.loss))
        });
        let mut seen = HashSet::new();
        let posed = faults.iter().filter_map(|(node, _)| Self::of_move(game, *node));
        let distinct = posed.filter(|mistake| seen.insert(mistake.likeness.clone()));
        let mut worst: Vec<_> = distinct.take(MOST_OF_A_GAME).collect();
        worst.sort_by_key(|mistake| mistake.move_number);
        worst
    }

    /// `None` at the usual start, where there is nothing to work out.
    fn of_move<G: Coach>(game: &Record<G>, node: NodeId) -> Option<Self> {
        let played = game.move_into(node)?;
        let verdict = game.verdict(node)?;
        let better = *verdict.better.first().filter(|better| **better != played)?;
        let mut puzzle = pose(game, game.parent(node)?)?;
        let start = puzzle.root();
        let position = *puzzle.position(start);
        if G::timeless(&position) == G::timeless(&puzzle.game().start()) {
            return None;
        }
        puzzle.play(better).ok()?;
        puzzle.go_to(start);
        let tried = puzzle.play(played).ok()?;
        puzzle.apply(Edit::Mark(tried, Some(Mark::Mistake))).ok()?;
        puzzle.set_verdicts([(tried, verdict.clone())]).ok()?;
        puzzle.go_to(start);

        let rules = puzzle.game().house_rules();
        let rules: String = rules.iter().map(|(key, value)| format!(" {key}={value}")).collect();
        let name = format!("{NAME_PREFIX}{position}{rules}");
        let images = G::images(&G::timeless(&position));
        let likeness = images.iter().map(|image| format!("{image}{rules}")).min()?;
        Some(Self { name, likeness, move_number: game.move_number(node), record: puzzle.into() })
    }

    /// Whether the puzzle of that name is one of these.
    pub(crate) fn is_named(name: &str) -> bool {
        name.starts_with(NAME_PREFIX)
    }

    /// The move that was played in the game that `puzzle` comes from, and what the review made of it.
    pub(crate) fn played<G: Coach>(puzzle: &Record<G>) -> Option<(G::Move, &Verdict<G::Move>)> {
        let node = puzzle.children(puzzle.root()).nth(1)?;
        puzzle.move_into(node).zip(puzzle.verdict(node))
    }
}
