//! Finding one's way round the tree, and reading the game off it.

use std::collections::VecDeque;
use std::iter::successors;

use super::{Ending, NodeId, Record, Step};
use crate::rules::{Game, Outcome, Side, State};
use crate::text::Message;

/// A line of play and the number that a file gives it, which is 0 for the main line.
pub(crate) struct NumberedLine {
    pub(crate) id: usize,
    /// The number of the line that it branches from.
    pub(crate) from: usize,
    pub(crate) first: NodeId,
}

impl<G: Game> Record<G> {
    /// The node before this one. The root has none.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.tree[node].parent
    }

    /// The nodes that follow this one, the main one first.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.children(node)
    }

    /// The node that a step leads to, if it has been played there.
    pub(crate) fn child_by(&self, node: NodeId, step: Step<G::Move>) -> Option<NodeId> {
        self.tree.child_by(node, Some(step))
    }

    /// The alternatives to a node that come after it.
    pub(crate) fn later_siblings(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        self.tree.later_siblings(node)
    }

    /// Whether a node is part of the game, and an alternative to its parent's main move.
    pub(crate) fn starts_variation(&self, node: NodeId) -> bool {
        let is_not_main = |parent| self.children(parent).next() != Some(node);
        self.contains(node) && self.parent(node).is_some_and(is_not_main)
    }

    /// The root, its main child, that node's main child, and so on.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        self.line_from(self.root())
    }

    /// A node and the main moves after it.
    pub(crate) fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |node| self.children(*node).next())
    }

    /// The main line and then each variation, as a file lists them.
    pub(crate) fn numbered_lines(&self) -> impl Iterator<Item = NumberedLine> {
        let mut pending = VecDeque::from([(0, self.root())]);
        (0..).map_while(move |id| {
            let (from, first) = pending.pop_front()?;
            let branches = self.line_from(first).flat_map(|node| self.children(node).skip(1));
            pending.extend(branches.map(|branch| (id, branch)));
            Some(NumberedLine { id, from, first })
        })
    }

    /// A node, its parent, and so on back to the root.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |node| self.parent(*node))
    }

    /// The moves from the start to a node.
    pub(crate) fn moves_to(&self, node: NodeId) -> Vec<G::Move> {
        let mut moves: Vec<_> =
            self.ancestry(node).filter_map(|node| self.move_into(node)).collect();
        moves.reverse();
        moves
    }

    /// Every node. Each comes before its children, and a main child before the variations beside
    /// it.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.tree.subtree(self.root())
    }

    /// The last node of the main line.
    pub(crate) fn last(&self) -> NodeId {
        self.main_line().last().unwrap_or(NodeId::ROOT)
    }

    /// What led to a node. The root has nothing.
    pub fn step(&self, node: NodeId) -> Option<Step<G::Move>> {
        self.tree[node].step
    }

    /// The move that led to a node, if it was a move.
    pub(crate) fn move_into(&self, node: NodeId) -> Option<G::Move> {
        match self.step(node)? {
            Step::Move(mv) => Some(mv),
            Step::End(_) => None,
        }
    }

    /// Who made the move into a node, if it was a move.
    pub(crate) fn mover_into(&self, node: NodeId) -> Option<Side> {
        self.move_into(node)?;
        Some(self.game.mover(self.position(self.parent(node)?)))
    }

    /// The node from which the moves into `node` were all one side's.
    pub(crate) fn turn_start(&self, node: NodeId) -> NodeId {
        let mut moves = self.ancestry(node).filter(|node| self.ending(*node).is_none()).peekable();
        let mover = moves.peek().and_then(|last| self.mover_into(*last));
        moves.find(|node| self.mover_into(*node) != mover).unwrap_or(self.root())
    }

    /// The resignation or agreed draw that a node stands for, if it does.
    pub(crate) fn ending(&self, node: NodeId) -> Option<Ending> {
        match self.step(node)? {
            Step::Move(_) => None,
            Step::End(ending) => Some(ending),
        }
    }

    /// The position at a node.
    pub fn position(&self, node: NodeId) -> &G::Position {
        &self.tree[node].position
    }

    /// The moves from the start to a node. A resignation or an agreed draw does not count as one.
    pub fn move_number(&self, node: NodeId) -> usize {
        self.tree[node].move_number as usize
    }

    /// The steps from the start to a node, which is its place in any line through it.
    pub(crate) fn depth(&self, node: NodeId) -> usize {
        self.move_number(node) + usize::from(self.ending(node).is_some())
    }

    /// The game as it stands on the board at a node, with the past that repetition depends on.
    pub fn state(&self, node: NodeId) -> State<G> {
        let played = self.ancestry(node).filter(|node| self.ending(*node).is_none());
        let past = played.skip(1).map(|node| *self.position(node));
        State::with_past(self.game, *self.position(node), past)
    }

    /// How the game came out, if it is over at this node, on the board or by the players' choice.
    pub fn outcome(&self, node: NodeId) -> Option<Outcome> {
        self.ending(node).map(Ending::outcome).or_else(|| self.game.outcome(self.position(node)))
    }

    /// Why the game is over at this node, if it is.
    pub(crate) fn ending_reason(&self, node: NodeId) -> Option<Message> {
        let chosen = self.ending(node).map(|ending| ending.reason(G::KIND));
        chosen.or_else(|| self.game.ending(self.position(node)))
    }
}
