//! Adding moves and endings to a record.

use std::collections::HashMap;

use super::file::plain_sign;
use super::limits::Size;
use super::{EditError, Ending, Mark, NodeId, Record, Step};
use crate::rules::{Game, IllegalMove, Tally};
use crate::text::{Explain, Message, excerpt, msg};

impl<G: Game> Record<G> {
    /// Plays a move at the cursor, and moves the cursor on. A move that was played here before is
    /// followed; a new one becomes the last variation.
    ///
    /// # Errors
    /// If the move is not legal, or no file could hold the game with it. Nothing changes then.
    pub fn play(&mut self, mv: G::Move) -> Result<NodeId, EditError> {
        let next = self.after_move(self.cursor, mv, |next| self.occurrences(self.cursor, next))?;
        self.advance_within_limits(Step::Move(mv), next)
    }

    /// Ends the game at the cursor, just as [`Record::play`] plays a move there.
    ///
    /// # Errors
    /// If the game is already over there, or has no such ending.
    pub fn end(&mut self, ending: Ending) -> Result<NodeId, EditError> {
        self.check_ending(ending)?;
        self.advance_within_limits(Step::End(ending), *self.position(self.cursor))
    }

    /// What the move into a node reported. The root and an ending have nothing to report.
    pub(crate) fn events(&self, node: NodeId) -> Vec<G::Event> {
        let mut events = Vec::new();
        if let (Some(parent), Some(mv)) = (self.parent(node), self.move_into(node)) {
            let tally = |next: &G::Position| self.occurrences(parent, next);
            let replayed = self
                .game
                .play_observed(self.position(parent), mv, tally, |event| events.push(event));
            debug_assert_eq!(replayed.as_ref(), Ok(self.position(node)));
        }
        events
    }

    /// How often a position has come up in the line that ends at `node`.
    fn occurrences(&self, node: NodeId, position: &G::Position) -> usize {
        let past = self.ancestry(node).map(|node| self.position(node));
        past.take_while(|earlier| G::can_recur(earlier, position))
            .filter(|earlier| *earlier == position)
            .count()
    }

    fn after_move(
        &self,
        node: NodeId,
        mv: G::Move,
        tally: impl Tally<G::Position>,
    ) -> Result<G::Position, IllegalMove> {
        if self.ending(node).is_some() {
            return Err(IllegalMove::game_over());
        }
        self.game.play_observed(self.position(node), mv, tally, |_| {})
    }

    fn check_ending(&self, ending: Ending) -> Result<(), EditError> {
        if self.outcome(self.cursor).is_some() {
            Err(IllegalMove::game_over().into())
        } else if Ending::all(G::KIND).all(|known| known != ending) {
            Err(EditError(msg!("edit-no-draw", game = G::KIND.title())))
        } else {
            Ok(())
        }
    }

    fn advance_within_limits(
        &mut self,
        step: Step<G::Move>,
        next: G::Position,
    ) -> Result<NodeId, EditError> {
        if self.tree.child_by(self.cursor, Some(step)).is_none() {
            let before = self.size();
            let mut after = before;
            after += Size::of_step(step);
            if self.children(self.cursor).next().is_some() {
                after += Size::VARIATION;
            }
            after.check_growth(before).map_err(EditError)?;
        }
        Ok(self.advance(step, next))
    }

    fn advance(&mut self, step: Step<G::Move>, next: G::Position) -> NodeId {
        self.cursor = self.tree.child_by(self.cursor, Some(step)).unwrap_or_else(|| {
            self.touch();
            self.tree.add(self.cursor, step, next)
        });
        self.cursor
    }
}

/// Plays many written moves into a record, leaving the limits to its caller.
///
/// [`Record::play`] looks back along the line for repetitions, which over a long stretch without a
/// capture would take quadratic time. This keeps count as it goes.
pub(crate) struct Replay<G: Game> {
    pub(super) record: Record<G>,
    /// From the root to the latest move: the node after each number of moves.
    line: Vec<NodeId>,
    occurrences: HashMap<G::Position, usize>,
}

impl<G: Game> Replay<G> {
    /// Goes on from a record's cursor.
    pub(crate) fn new(record: Record<G>) -> Self {
        let played = record.ancestry(record.cursor).filter(|node| record.ending(*node).is_none());
        let line: Vec<_> = played.collect();
        let mut replay = Self { record, line: Vec::new(), occurrences: HashMap::new() };
        line.into_iter().rev().for_each(|node| replay.push(node));
        replay
    }

    /// Plays a move as someone wrote it, perhaps with a mark. The error names the move and its
    /// number.
    pub(crate) fn play(&mut self, text: &str) -> Result<NodeId, Message> {
        let number = self.line.len();
        let refuse = |cause| msg!("at-move", number = number, text = excerpt(text), cause = cause);
        let plain: String = text.chars().map(plain_sign).collect();
        let (mv, mark) = Mark::split_off(&plain);
        let mv = mv.parse::<G::Move>().map_err(|error| refuse(error.explain()))?;
        let tally = |next: &G::Position| self.occurrences.get(next).copied().unwrap_or(0);
        let next = self.record.after_move(self.record.cursor, mv, tally);
        let node =
            self.record.advance(Step::Move(mv), next.map_err(|error| refuse(error.explain()))?);
        if mark.is_some() {
            self.record.tree.set_mark(node, mark);
            self.record.touch();
        }
        self.push(node);
        Ok(node)
    }

    pub(super) fn end(&mut self, ending: Ending) -> Result<NodeId, Message> {
        let record = &mut self.record;
        let refuse =
            |error: EditError| msg!("at-ending", text = ending.name(G::KIND), cause = error.0);
        record.check_ending(ending).map_err(refuse)?;
        Ok(record.advance(Step::End(ending), *record.position(record.cursor)))
    }

    /// The node of the current line after that many moves.
    pub(super) fn node_after(&self, moves: usize) -> Option<NodeId> {
        self.line.get(moves).copied()
    }

    /// Goes back along the current line until only `moves` of it are left.
    pub(super) fn rewind(&mut self, moves: usize) {
        for node in self.line.drain(moves + 1..) {
            self.occurrences.entry(*self.record.position(node)).and_modify(|count| *count -= 1);
        }
        self.record.cursor = self.line[moves];
    }

    pub(crate) fn finish(self) -> Record<G> {
        self.record
    }

    fn push(&mut self, node: NodeId) {
        self.line.push(node);
        *self.occurrences.entry(*self.record.position(node)).or_default() += 1;
    }
}
