//! The mistakes that a review found in a game, as puzzles.

use std::cmp::Reverse;

use super::judge::pose;
use crate::coach::Coach;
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
    pub(crate) move_number: usize,
    pub(crate) record: AnyRecord,
}

impl Mistake {
    /// The worst that `side` made, in the order of the game.
    pub(crate) fn made_in<G: Coach>(game: &Record<G>, side: Side) -> Vec<Self> {
        let own = game.main_line().filter(|node| game.mover_into(*node) == Some(side));
        let judged = own.filter_map(|node| Some((node, game.verdict(node)?)));
        let mut faults: Vec<_> =
            judged.filter(|(_, verdict)| verdict.severity >= Severity::Mistake).collect();
        faults.sort_by_key(|(_, verdict)| Reverse((verdict.severity, verdict.loss)));
        let posed = faults.iter().filter_map(|(node, _)| Self::of_move(game, *node));
        let mut worst: Vec<_> = posed.take(MOST_OF_A_GAME).collect();
        worst.sort_by_key(|mistake| mistake.move_number);
        worst
    }

    fn of_move<G: Coach>(game: &Record<G>, node: NodeId) -> Option<Self> {
        let played = game.move_into(node)?;
        let verdict = game.verdict(node)?;
        let better = *verdict.better.first().filter(|better| **better != played)?;
        let mut puzzle = pose(game, game.parent(node)?)?;
        let start = puzzle.root();
        puzzle.play(better).ok()?;
        puzzle.go_to(start);
        let tried = puzzle.play(played).ok()?;
        puzzle.apply(Edit::Mark(tried, Some(Mark::Mistake))).ok()?;
        puzzle.set_verdicts([(tried, verdict.clone())]).ok()?;
        puzzle.go_to(start);

        let rules = puzzle.game().house_rules();
        let rules: String = rules.iter().map(|(key, value)| format!(" {key}={value}")).collect();
        let name = format!("{NAME_PREFIX}{}{rules}", puzzle.position(start));
        Some(Self { name, move_number: game.move_number(node), record: puzzle.into() })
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
