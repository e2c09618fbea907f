//! The line of play that the history shows.

use crate::record::{NodeId, Record};
use crate::rules::Game;

/// A path from the start, through the cursor, to an end of the tree. It stays put while the cursor
/// moves along it, so Redo returns the way that Undo came.
#[derive(Clone, Debug, Default)]
pub(crate) struct CurrentLine {
    nodes: Vec<NodeId>,
    /// For each round, the index of the node that it starts from. Empty in a game without rounds.
    round_starts: Vec<usize>,
    /// The index of the first node that is not on the main line.
    departure: Option<usize>,
}

impl CurrentLine {
    pub(super) fn through<G: Game>(record: &Record<G>, node: NodeId) -> Self {
        let mut line = Self::default();
        line.visit(record, node);
        line
    }

    /// The start first.
    pub(crate) fn nodes(&self) -> &[NodeId] {
        &self.nodes
    }

    pub(crate) fn end(&self) -> NodeId {
        self.nodes[self.nodes.len() - 1]
    }

    pub(crate) fn round_starts(&self) -> &[usize] {
        &self.round_starts
    }

    pub(crate) fn holds<G: Game>(&self, record: &Record<G>, node: NodeId) -> bool {
        self.nodes.get(record.depth(node)) == Some(&node)
    }

    pub(super) fn departure(&self) -> Option<usize> {
        self.departure
    }

    pub(super) fn follows_main_to(&self, index: usize) -> bool {
        self.departure.is_none_or(|departure| index < departure)
    }

    /// Leaves out what follows the node at `index`.
    pub(super) fn end_at(&mut self, index: usize) {
        self.truncate(index + 1);
    }

    fn truncate(&mut self, len: usize) {
        self.nodes.truncate(len);
        self.departure.take_if(|departure| *departure >= len);
        self.round_starts.truncate(self.round_starts.partition_point(|start| *start < len));
    }

    /// Makes the line pass through `node`. It costs only as much as the line changes.
    pub(super) fn visit<G: Game>(&mut self, record: &Record<G>, node: NodeId) {
        let is_new = |node: &NodeId| !self.holds(record, *node);
        let branch: Vec<_> = record.ancestry(node).take_while(is_new).collect();
        let Some(fork) = branch.last().map(|first| record.depth(*first)) else { return };
        self.truncate(fork);

        for node in branch.into_iter().rev().chain(record.line_from(node).skip(1)) {
            if self.nodes.last().is_some_and(|parent| record.children(*parent).next() != Some(node))
            {
                self.departure.get_or_insert(self.nodes.len());
            }
            let round = |node: &NodeId| G::round(record.position(*node));
            if round(&node) != self.nodes.last().and_then(round) {
                self.round_starts.push(self.nodes.len());
            }
            self.nodes.push(node);
        }
    }
}
