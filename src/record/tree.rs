//! The arena that holds a record's nodes. Nothing here recurses, as a game can be a million moves
//! deep.

use std::iter::successors;
use std::ops::Index;
use std::sync::Arc;

use super::size::Size;
use super::{Drawing, Mark, Placement, Step, Verdict, next_revision};
use crate::rules::Game;

/// A position in a [`Record`](super::Record). It names the same one after any edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(u32);

impl NodeId {
    pub(super) const ROOT: Self = Self(0);

    /// Its chunk, and its place in that chunk.
    fn address(self) -> (usize, usize) {
        (self.0 as usize / CHUNK, self.0 as usize % CHUNK)
    }
}

#[derive(Clone)]
pub(super) struct Node<G: Game> {
    pub(super) step: Option<Step<G::Move>>,
    pub(super) position: G::Position,
    pub(super) move_number: u32,
    pub(super) comment: Option<Arc<str>>,
    pub(super) placement: Placement,
    pub(super) mark: Option<Mark>,
    pub(super) drawings: Option<Arc<[Drawing]>>,
    pub(super) verdict: Option<Arc<Verdict<G::Move>>>,
    /// A deleted node remembers its parent, so that it can be put back.
    pub(super) parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// False in a deleted line.
    attached: bool,
}

impl<G: Game> Node<G> {
    fn size_of_notes(&self) -> Size {
        let mut size = Size::of_notes(self.comment.as_deref(), self.mark);
        size += Size::of_placement(self.placement);
        size += self.drawings.as_deref().map(Size::of_drawings).unwrap_or_default();
        size += self.verdict.as_deref().map(Size::of_verdict).unwrap_or_default();
        size
    }
}

/// Nodes to a chunk. A change to a shared tree copies only the chunks that it touches.
const CHUNK: usize = 256;

#[derive(Clone)]
pub(super) struct Tree<G: Game> {
    chunks: Vec<Arc<Vec<Node<G>>>>,
    /// The nodes ever made, deleted ones included.
    made: u32,
    /// What the attached nodes take up in a file.
    size: Size,
    /// Changes with the nodes, their order, and which of them have comments.
    pub(super) shape_revision: u64,
}

impl<G: Game> Tree<G> {
    pub(super) fn new(start: G::Position) -> Self {
        let mut tree = Self {
            chunks: Vec::new(),
            made: 0,
            size: Size::default(),
            shape_revision: next_revision(),
        };
        tree.make(None, start, 0);
        tree
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn has_made(&self, node: NodeId) -> bool {
        node.0 < self.made
    }

    pub(super) fn contains(&self, node: NodeId) -> bool {
        self.has_made(node) && self[node].attached
    }

    pub(super) fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[node].first_child, |child| self[*child].next_sibling)
    }

    pub(super) fn later_siblings(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self[node].next_sibling, |sibling| self[*sibling].next_sibling)
    }

    pub(super) fn child_by(&self, node: NodeId, step: Option<Step<G::Move>>) -> Option<NodeId> {
        self.children(node).find(|child| self[*child].step == step)
    }

    /// `top` and all below it, depth first.
    pub(super) fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |node| {
            self[*node].first_child.or_else(|| {
                let upwards = successors(Some(*node), |node| self[*node].parent);
                upwards.take_while(|node| *node != top).find_map(|node| self[node].next_sibling)
            })
        })
    }

    /// Adds a last child.
    pub(super) fn add(
        &mut self,
        parent: NodeId,
        step: Step<G::Move>,
        position: G::Position,
    ) -> NodeId {
        let move_number = self[parent].move_number + u32::from(matches!(step, Step::Move(_)));
        let node = self.make(Some(step), position, move_number);
        self.link_after(node, parent, self[parent].last_child);
        self.size += Size::of_step(step);
        node
    }

    pub(super) fn set_comment(&mut self, node: NodeId, comment: &str) {
        if self[node].comment.is_none() != comment.is_empty() {
            self.shape_revision = next_revision();
        }
        self.annotate(node, |node| node.comment = (!comment.is_empty()).then(|| comment.into()));
    }

    pub(super) fn set_placement(&mut self, node: NodeId, placement: Placement) {
        self.annotate(node, |node| node.placement = placement);
    }

    pub(super) fn set_mark(&mut self, node: NodeId, mark: Option<Mark>) {
        self.annotate(node, |node| node.mark = mark);
    }

    /// Of several drawings in one place, the last is kept.
    pub(super) fn set_drawings(&mut self, node: NodeId, drawings: &[Drawing]) {
        let mut kept = Vec::<Drawing>::new();
        for drawing in drawings {
            kept.retain(|earlier| !drawing.covers(*earlier));
            kept.push(*drawing);
        }
        self.annotate(node, |node| node.drawings = (!kept.is_empty()).then(|| kept.into()));
    }

    pub(super) fn set_verdict(&mut self, node: NodeId, verdict: Arc<Verdict<G::Move>>) {
        self.annotate(node, |node| node.verdict = Some(verdict));
    }

    /// Takes a node and all below it out of the tree, and returns its place among its siblings.
    pub(super) fn detach(&mut self, node: NodeId) -> usize {
        let size = self.set_attached(node, false);
        self.size -= size;
        self.unlink(node)
    }

    /// Puts a deleted node and all below it under `parent`, which must have its old parent's
    /// position.
    pub(super) fn attach(&mut self, node: NodeId, parent: NodeId, place: usize) {
        self.unlink(node);
        self.link(node, parent, place);
        let size = self.set_attached(node, true);
        self.size += size;
    }

    /// Moves a node to `place` among its siblings, and returns the place that it had.
    pub(super) fn reorder(&mut self, node: NodeId, place: usize) -> usize {
        let before = self.unlink(node);
        if let Some(parent) = self[node].parent {
            self.link(node, parent, place);
        }
        before
    }

    fn make(
        &mut self,
        step: Option<Step<G::Move>>,
        position: G::Position,
        move_number: u32,
    ) -> NodeId {
        let id = NodeId(self.made);
        let (chunk, _) = id.address();
        self.chunks.resize_with(chunk + 1, || Arc::new(Vec::with_capacity(CHUNK)));
        Arc::make_mut(&mut self.chunks[chunk]).push(Node {
            step,
            position,
            move_number,
            comment: None,
            placement: Placement::default(),
            mark: None,
            drawings: None,
            verdict: None,
            parent: None,
            first_child: None,
            last_child: None,
            next_sibling: None,
            attached: true,
        });
        self.made += 1;
        id
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node<G> {
        let (chunk, place) = node.address();
        &mut Arc::make_mut(&mut self.chunks[chunk])[place]
    }

    fn annotate(&mut self, node: NodeId, change: impl FnOnce(&mut Node<G>)) {
        self.size -= self[node].size_of_notes();
        change(self.node_mut(node));
        self.size += self[node].size_of_notes();
    }

    /// Returns the size of the subtree.
    fn set_attached(&mut self, top: NodeId, attached: bool) -> Size {
        let mut size = Size::default();
        for node in self.subtree(top).collect::<Vec<_>>() {
            self.node_mut(node).attached = attached;
            size += self[node].step.map(Size::of_step).unwrap_or_default();
            size += self[node].size_of_notes();
            if node != top && self[node].next_sibling.is_some() {
                size += Size::VARIATION;
            }
        }
        size
    }

    /// The pointer that follows `elder` among `parent`'s children, or that starts them.
    fn pointer_after(&mut self, parent: NodeId, elder: Option<NodeId>) -> &mut Option<NodeId> {
        match elder {
            Some(elder) => &mut self.node_mut(elder).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn link(&mut self, node: NodeId, parent: NodeId, place: usize) {
        self.link_after(node, parent, self.children(parent).take(place).last());
    }

    fn link_after(&mut self, node: NodeId, parent: NodeId, elder: Option<NodeId>) {
        self.shape_revision = next_revision();
        if self[parent].first_child.is_some() {
            self.size += Size::VARIATION;
        }
        let younger = self.pointer_after(parent, elder).replace(node);
        if younger.is_none() {
            self.node_mut(parent).last_child = Some(node);
        }
        let node = self.node_mut(node);
        (node.parent, node.next_sibling) = (Some(parent), younger);
    }

    /// Returns the place that the node had among its parent's children, if it was one of them.
    fn unlink(&mut self, node: NodeId) -> usize {
        self.shape_revision = next_revision();
        let Some(parent) = self[node].parent else { return 0 };
        let Some(place) = self.children(parent).position(|child| child == node) else { return 0 };
        let elder = self.children(parent).take(place).last();
        let younger = self.node_mut(node).next_sibling.take();
        *self.pointer_after(parent, elder) = younger;
        if younger.is_none() {
            self.node_mut(parent).last_child = elder;
        }
        if self[parent].attached && self[parent].first_child.is_some() {
            self.size -= Size::VARIATION;
        }
        place
    }
}

impl<G: Game> Index<NodeId> for Tree<G> {
    type Output = Node<G>;

    fn index(&self, node: NodeId) -> &Node<G> {
        let (chunk, place) = node.address();
        &self.chunks[chunk][place]
    }
}
