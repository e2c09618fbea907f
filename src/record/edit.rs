//! Changes to a record other than playing on. Each one yields the edit that undoes it.

use std::sync::Arc;

use super::limits::check_comment;
use super::{Drawing, EditError, Info, Mark, NodeId, Record};
use crate::error::{ErrorKind, Fault};
use crate::rules::Game;
use crate::text::{Message, msg};

/// A change for [`Record::apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Replaces the comment on a node. An empty one removes it.
    Comment(NodeId, String),
    /// Sets or clears the mark on the move into a node.
    Mark(NodeId, Option<Mark>),
    /// Makes the line through a node the main line, all the way from the start.
    MakeMainLine(NodeId),
    /// Deletes a node and all that follows it. A cursor in there goes to the node's parent.
    Delete(NodeId),
    /// Replaces the players, the date and the title.
    Info(Info),
    /// Undoes a change to the shape of the tree.
    Reverse(Reversal),
}

/// What it takes to undo a change to the shape of the tree. It stays good when more moves are
/// played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reversal(Vec<TreeChange>);

#[derive(Clone, Debug, PartialEq, Eq)]
enum TreeChange {
    Edit(Edit),
    Draw(NodeId, Vec<Drawing>),
    /// Moves a node to that place among its siblings.
    Reorder(NodeId, usize),
    /// Brings a deleted node back to that place.
    Restore(NodeId, usize),
}

impl Edit {
    /// Replaces the arrows and circles on a node.
    pub(crate) fn draw(node: NodeId, drawings: Vec<Drawing>) -> Self {
        Self::Reverse(Reversal(vec![TreeChange::Draw(node, drawings)]))
    }

    /// Makes a node the main move among its alternatives.
    pub(crate) fn promote(node: NodeId) -> Self {
        Self::Reverse(Reversal(vec![TreeChange::Reorder(node, 0)]))
    }

    /// Makes these edits in order, or none of them.
    pub(crate) fn all(edits: impl IntoIterator<Item = Self>) -> Self {
        Self::Reverse(Reversal(edits.into_iter().map(TreeChange::Edit).collect()))
    }

    /// The edit that makes these changes, the last one first.
    fn reversing(mut changes: Vec<TreeChange>) -> Self {
        changes.reverse();
        Self::Reverse(Reversal(changes))
    }
}

impl<G: Game> Record<G> {
    /// Makes an edit and returns the one that undoes it, so undo and redo are two stacks of edits.
    ///
    /// # Errors
    /// If the node has been deleted or cannot be edited so, or no file could hold the result.
    /// Nothing changes then.
    pub fn apply(&mut self, edit: Edit) -> Result<Edit, EditError> {
        let mut edited = self.clone();
        let inverse = edited.edit(edit).map_err(EditError)?;
        edited.size().check_growth(self.size()).map_err(EditError)?;
        *self = edited;
        Ok(inverse)
    }

    /// Plays moves from a node, leaving the cursor where it is. Returns the node after the last, and
    /// the edit that takes out whichever of them were new.
    ///
    /// # Errors
    /// If the node has been deleted, or [`Record::play`] refuses a move. Nothing changes then.
    pub(crate) fn add_line(
        &mut self,
        from: NodeId,
        moves: &[G::Move],
    ) -> Result<(NodeId, Edit), EditError> {
        self.check_present(from).map_err(EditError)?;
        let mut grown = Self { cursor: from, ..self.clone() };
        let mut first_new = None;
        for mv in moves {
            let node = grown.play(*mv)?;
            first_new = first_new.or((!self.contains(node)).then_some(node));
        }
        let end = std::mem::replace(&mut grown.cursor, self.cursor);
        *self = grown;
        Ok((end, Edit::all(first_new.map(Edit::Delete))))
    }

    fn edit(&mut self, edit: Edit) -> Result<Edit, Fault> {
        Ok(match edit {
            Edit::Comment(node, comment) => {
                self.check_present(node)?;
                check_comment(&comment)?;
                let before = self.comment(node).to_owned();
                if before != comment {
                    self.tree.set_comment(node, &comment);
                    self.touch();
                }
                Edit::Comment(node, before)
            }
            Edit::Mark(node, mark) => {
                self.check_present(node)?;
                let before = self.mark(node);
                if before != mark {
                    self.move_into(node).ok_or_else(|| invalid(msg!("edit-not-a-move")))?;
                    self.tree.set_mark(node, mark);
                    self.touch();
                }
                Edit::Mark(node, before)
            }
            Edit::Info(mut info) => {
                // Both players have the sides of a game by message, so one cannot change them.
                if self.far.is_some() || info.seats.far_side().is_some() {
                    info.seats = self.info.seats;
                }
                if *self.info != info {
                    self.touch();
                }
                let before = std::mem::replace(&mut self.info, Arc::new(info));
                Edit::Info(Arc::unwrap_or_clone(before))
            }
            Edit::MakeMainLine(node) => self.make_main_line(node)?,
            Edit::Delete(node) => self.delete(node)?,
            Edit::Reverse(Reversal(changes)) => {
                let mut inverse = Vec::new();
                for change in changes {
                    self.change(change, &mut inverse)?;
                }
                Edit::reversing(inverse)
            }
        })
    }

    fn change(&mut self, change: TreeChange, inverse: &mut Vec<TreeChange>) -> Result<(), Fault> {
        match change {
            // Flattened, or each undo and redo would nest the edit one level deeper.
            TreeChange::Edit(edit) => match self.edit(edit)? {
                Edit::Reverse(Reversal(changes)) => inverse.extend(changes.into_iter().rev()),
                edit => inverse.push(TreeChange::Edit(edit)),
            },
            TreeChange::Draw(node, drawings) => {
                self.check_present(node)?;
                inverse.push(TreeChange::Draw(node, self.drawings(node).to_vec()));
                if self.drawings(node) != drawings {
                    self.tree.set_drawings(node, &drawings);
                    self.touch();
                }
            }
            TreeChange::Reorder(node, place) => {
                self.check_present(node)?;
                inverse.push(TreeChange::Reorder(node, self.tree.reorder(node, place)));
                self.touch();
            }
            TreeChange::Restore(node, place) => self.restore(node, place, inverse)?,
        }
        Ok(())
    }

    fn make_main_line(&mut self, node: NodeId) -> Result<Edit, Fault> {
        self.check_present(node)?;
        let is_variation = |node: &NodeId| self.starts_variation(*node);
        let mut inverse = Vec::new();
        for branch in self.ancestry(node).filter(is_variation).collect::<Vec<_>>() {
            self.change(TreeChange::Reorder(branch, 0), &mut inverse)?;
        }
        Ok(Edit::reversing(inverse))
    }

    fn delete(&mut self, node: NodeId) -> Result<Edit, Fault> {
        self.check_present(node)?;
        let parent = self.parent(node).ok_or_else(|| invalid(msg!("edit-delete-start")))?;
        let place = self.tree.detach(node);
        if !self.contains(self.cursor) {
            self.cursor = parent;
        }
        self.touch();
        Ok(Edit::reversing(vec![TreeChange::Restore(node, place)]))
    }

    /// Brings back a deleted line. Where its moves have since been played again, the two are
    /// merged.
    fn restore(
        &mut self,
        node: NodeId,
        place: usize,
        inverse: &mut Vec<TreeChange>,
    ) -> Result<(), Fault> {
        if self.contains(node) {
            return Ok(());
        }
        let parent = self.tree.has_made(node).then(|| self.parent(node)).flatten();
        let parent = parent.filter(|parent| self.contains(*parent)).ok_or_else(deleted)?;
        let mut pending = vec![(node, parent, place)];
        while let Some((old, parent, place)) = pending.pop() {
            let Some(replayed) = self.tree.child_by(parent, self.step(old)) else {
                self.tree.attach(old, parent, place);
                inverse.push(TreeChange::Edit(Edit::Delete(old)));
                continue;
            };
            self.change(TreeChange::Reorder(replayed, place), inverse)?;
            if self.comment(replayed).is_empty() {
                let comment = Edit::Comment(replayed, self.comment(old).to_owned());
                self.change(TreeChange::Edit(comment), inverse)?;
            }
            let mark = Edit::Mark(replayed, self.mark(replayed).or(self.mark(old)));
            self.change(TreeChange::Edit(mark), inverse)?;
            let drawings = [self.drawings(old), self.drawings(replayed)].concat();
            self.change(TreeChange::Draw(replayed, drawings), inverse)?;
            if let Some(verdict) = self.tree[old].verdict.clone() {
                self.tree.set_verdict(replayed, verdict);
            }
            let children: Vec<_> = self.children(old).enumerate().collect();
            pending
                .extend(children.into_iter().rev().map(|(place, child)| (child, replayed, place)));
        }
        self.touch();
        Ok(())
    }

    fn check_present(&self, node: NodeId) -> Result<(), Fault> {
        if self.contains(node) { Ok(()) } else { Err(deleted()) }
    }
}

fn deleted() -> Fault {
    invalid(msg!("edit-deleted"))
}

fn invalid(reason: Message) -> Fault {
    Fault::new(ErrorKind::InvalidEdit, reason)
}
