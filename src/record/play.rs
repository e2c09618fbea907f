//! Adding moves and endings to a record.

use super::size::Size;
use super::{EditError, Ending, NodeId, Record, Step};
use crate::error::{ErrorKind, Fault};
use crate::rules::{Game, IllegalMove, Repeats};
use crate::text::msg;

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
        self.check_ending(ending).map_err(EditError)?;
        self.advance_within_limits(Step::End(ending), *self.position(self.cursor))
    }

    /// What the move into a node reported. The root and an ending have nothing to report.
    pub(crate) fn events(&self, node: NodeId) -> Vec<G::Event> {
        let mut events = Vec::new();
        if let (Some(parent), Some(mv)) = (self.parent(node), self.move_into(node)) {
            let repeats = |next: &G::Position| self.occurrences(parent, next);
            let replayed = self
                .game
                .play_observed(self.position(parent), mv, repeats, |event| events.push(event));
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

    pub(super) fn after_move(
        &self,
        node: NodeId,
        mv: G::Move,
        repeats: impl Repeats<G::Position>,
    ) -> Result<G::Position, IllegalMove> {
        if self.ending(node).is_some() {
            return Err(IllegalMove::game_over());
        }
        self.game.play_observed(self.position(node), mv, repeats, |_| {})
    }

    pub(super) fn check_ending(&self, ending: Ending) -> Result<(), Fault> {
        if self.outcome(self.cursor).is_some() {
            Err(IllegalMove::game_over().into())
        } else if Ending::all(G::KIND).all(|known| known != ending) {
            Err(Fault::new(ErrorKind::InvalidEdit, msg!("edit-no-draw", game = G::KIND.title())))
        } else {
            Ok(())
        }
    }

    fn advance_within_limits(
        &mut self,
        step: Step<G::Move>,
        next: G::Position,
    ) -> Result<NodeId, EditError> {
        if let Some(played) = self.tree.child_by(self.cursor, Some(step)) {
            self.cursor = played;
            return Ok(played);
        }
        let before = self.size();
        let mut after = before;
        after += Size::of_step(step);
        if self.children(self.cursor).next().is_some() {
            after += Size::VARIATION;
        }
        after.check_growth(before).map_err(EditError)?;
        Ok(self.advance_to_new(step, next))
    }

    /// Adds a step that has not been played at the cursor before.
    pub(super) fn advance_to_new(&mut self, step: Step<G::Move>, next: G::Position) -> NodeId {
        self.touch();
        self.cursor = self.tree.add(self.cursor, step, next);
        self.cursor
    }
}
