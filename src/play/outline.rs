//! A game with all its variations, in the order and the paragraphs in which it is read.

use std::collections::HashSet;
use std::ops::Range;

use super::CurrentLine;
use crate::record::{NodeId, Record};
use crate::rules::Game;

/// A paragraph is laid out whole, so neither its moves nor its comments may run on for ever.
const MOST_MOVES: usize = 60;
const MOST_COMMENT_BYTES: usize = 200;

/// The variations that, in Study, show only their first move, by that move.
#[derive(Default)]
pub(super) struct Folds {
    folded: HashSet<NodeId>,
    revision: u64,
}

impl Folds {
    /// Changes whenever a variation is folded or unfolded.
    pub(super) fn revision(&self) -> u64 {
        self.revision
    }

    pub(super) fn contains(&self, first: NodeId) -> bool {
        self.folded.contains(&first)
    }

    pub(super) fn toggle(&mut self, first: NodeId) {
        if !self.folded.remove(&first) {
            self.folded.insert(first);
        }
        self.revision += 1;
    }

    /// Unfolds every variation if any is folded, and otherwise folds them all.
    pub(super) fn toggle_all<G: Game>(&mut self, record: &Record<G>) {
        let any_folded = self.folded.drain().any(|node| record.starts_variation(node));
        if !any_folded {
            self.folded.extend(record.nodes().flat_map(|node| record.children(node).skip(1)));
        }
        self.revision += 1;
    }

    /// Unfolds whatever hides the cursor, which is on `line`.
    pub(super) fn reveal_cursor<G: Game>(&mut self, record: &Record<G>, line: &CurrentLine) {
        let (count, cursor) = (self.folded.len(), record.depth(record.cursor()));
        self.folded.retain(|first| record.depth(*first) >= cursor || !line.holds(record, *first));
        self.revision += u64::from(self.folded.len() < count);
    }
}

/// What decides which variations are unfolded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfolding {
    ByHand { revision: u64 },
    AlongLine { end: NodeId },
}

/// Moves that follow one another in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Paragraph {
    /// Into the outline's nodes.
    span: Range<usize>,
    /// 0 on the main line, 1 in a variation of it, and so on.
    pub(crate) nesting: usize,
    pub(crate) opening: Opening,
    /// Of all its comments that are shown.
    pub(crate) comment_bytes: usize,
}

/// How a paragraph stands to those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Opening {
    /// It goes on with a line that has begun.
    Continuation,
    Variation,
    /// It is the first move of a variation whose comments and other moves are hidden.
    FoldedVariation,
}

/// As in a book, a move is followed by the variations that replace it, and then by its own line.
pub(crate) struct Outline {
    nodes: Vec<NodeId>,
    paragraphs: Vec<Paragraph>,
}

impl Outline {
    /// Leaves out what follows `end`, and all but the first move of a variation that `is_folded`.
    pub(super) fn of<G: Game>(
        record: &Record<G>,
        is_folded: impl Fn(NodeId) -> bool,
        end: Option<NodeId>,
    ) -> Self {
        let mut outline = Self { nodes: Vec::new(), paragraphs: Vec::new() };
        let mut pending = vec![(record.root(), 0, Opening::Continuation)];
        while let Some((first, nesting, opening)) = pending.pop() {
            let last = outline.add_paragraph(record, first, nesting, opening, end);
            if opening == Opening::FoldedVariation {
                continue;
            }
            let next = record.children(last).next().filter(|_| Some(last) != end);
            pending.extend(next.map(|next| (next, nesting, Opening::Continuation)));
            if last != first || opening == Opening::Continuation {
                let waiting = pending.len();
                pending.extend(record.later_siblings(last).map(|other| {
                    let opening = if is_folded(other) {
                        Opening::FoldedVariation
                    } else {
                        Opening::Variation
                    };
                    (other, nesting + 1, opening)
                }));
                pending[waiting..].reverse();
            }
        }
        outline
    }

    /// Adds the paragraph that begins with `first`, and returns its last node.
    fn add_paragraph<G: Game>(
        &mut self,
        record: &Record<G>,
        first: NodeId,
        nesting: usize,
        opening: Opening,
        end: Option<NodeId>,
    ) -> NodeId {
        let round = |node| G::round(record.position(node));
        let first_round = round(record.parent(first).unwrap_or(first));
        // On the main line, every comment ends a paragraph.
        let most_bytes = if nesting == 0 { 0 } else { MOST_COMMENT_BYTES };
        let (start, mut comment_bytes, mut last) = (self.nodes.len(), 0, first);
        for node in record.line_from(first).take(MOST_MOVES) {
            self.nodes.push(node);
            last = node;
            if opening == Opening::FoldedVariation {
                break;
            }
            comment_bytes += record.comment(node).len();
            let is_main_move = node != first || opening == Opening::Continuation;
            let has_variations = is_main_move && record.later_siblings(node).next().is_some();
            if has_variations
                || comment_bytes > most_bytes
                || node == record.root()
                || Some(node) == end
                || round(node) != first_round
            {
                break;
            }
        }
        let span = start..self.nodes.len();
        self.paragraphs.push(Paragraph { span, nesting, opening, comment_bytes });
        last
    }

    /// Never empty: the first holds the start of the game alone.
    pub(crate) fn paragraphs(&self) -> &[Paragraph] {
        &self.paragraphs
    }

    /// Never empty.
    pub(crate) fn nodes(&self, paragraph: &Paragraph) -> &[NodeId] {
        &self.nodes[paragraph.span.clone()]
    }

    /// The index of the paragraph that holds a node, unless the node is folded away or deleted.
    pub(crate) fn find(&self, node: NodeId) -> Option<usize> {
        let place = self.nodes.iter().position(|other| *other == node)?;
        Some(self.paragraphs.partition_point(|paragraph| paragraph.span.end <= place))
    }
}
