//! Changes to a record other than playing on. Each one yields the edit that undoes it.

use std::sync::Arc;

use super::limits::check_comment;
use super::{Drawing, EditError, Info, Mark, NodeId, Record, Verdict};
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
    /// Replaces the arrows and circles on a node.
    Draw(NodeId, Vec<Drawing>),
    /// Moves a node to that place among its siblings, where 0 is the main move.
    Reorder(NodeId, usize),
    /// Brings a deleted node back to that place. It stays good when more moves are played.
    Restore(NodeId, usize),
    /// Makes these edits in order, or none of them.
    All(Vec<Edit>),
}

impl<G: Game> Record<G> {
    /// Makes an edit and returns the one that undoes it, so undo and redo are two stacks of edits.
    ///
    /// # Errors
    /// If the node has been deleted or cannot be edited so, or no file could hold the result.
    /// Nothing changes then.
    pub fn apply(&mut self, edit: Edit) -> Result<Edit, EditError> {
        let mut edited = self.clone();
        let mut undo = Vec::new();
        edited.edit(edit, &mut undo).map_err(EditError)?;
        edited.size().check_growth(self.size()).map_err(EditError)?;
        *self = edited;
        undo.reverse();
        Ok(if undo.len() == 1 { undo.remove(0) } else { Edit::All(undo) })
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
        Ok((end, first_new.map_or(Edit::All(Vec::new()), Edit::Delete)))
    }

    /// Keeps what a review made of the moves into these nodes, but for any that has been deleted.
    ///
    /// # Errors
    /// If no file could hold the result. Nothing changes then.
    pub(crate) fn set_verdicts(
        &mut self,
        verdicts: impl IntoIterator<Item = (NodeId, Verdict<G::Move>)>,
    ) -> Result<(), EditError> {
        let mut judged = self.clone();
        for (node, verdict) in verdicts {
            let is_a_move = self.contains(node) && self.move_into(node).is_some();
            if is_a_move && self.verdict(node) != Some(&verdict) {
                judged.tree.set_verdict(node, Arc::new(verdict));
                judged.touch();
            }
        }
        judged.size().check_growth(self.size()).map_err(EditError)?;
        *self = judged;
        Ok(())
    }

    /// The edit that takes out the moves and notes that were added to `earlier` to make this.
    pub(crate) fn undoing_additions(&self, earlier: &Self) -> Edit {
        let mut edits = Vec::new();
        for node in earlier.nodes() {
            if self.comment(node) != earlier.comment(node) {
                edits.push(Edit::Comment(node, earlier.comment(node).to_owned()));
            }
            if self.mark(node) != earlier.mark(node) {
                edits.push(Edit::Mark(node, earlier.mark(node)));
            }
            if self.drawings(node) != earlier.drawings(node) {
                edits.push(Edit::Draw(node, earlier.drawings(node).to_vec()));
            }
            edits.extend(
                self.children(node).filter(|child| !earlier.contains(*child)).map(Edit::Delete),
            );
        }
        Edit::All(edits)
    }

    /// Makes an edit, and adds to `undo` those that take it back, which are to be made last first.
    fn edit(&mut self, edit: Edit, undo: &mut Vec<Edit>) -> Result<(), Fault> {
        match edit {
            Edit::Comment(node, comment) => {
                self.check_present(node)?;
                check_comment(&comment)?;
                let before = self.comment(node).to_owned();
                if before != comment {
                    self.tree.set_comment(node, &comment);
                    self.touch();
                }
                undo.push(Edit::Comment(node, before));
            }
            Edit::Mark(node, mark) => {
                self.check_present(node)?;
                let before = self.mark(node);
                if before != mark {
                    self.move_into(node).ok_or_else(|| invalid(msg!("edit-not-a-move")))?;
                    self.tree.set_mark(node, mark);
                    self.touch();
                }
                undo.push(Edit::Mark(node, before));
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
                undo.push(Edit::Info(Arc::unwrap_or_clone(before)));
            }
            Edit::Draw(node, drawings) => {
                self.check_present(node)?;
                undo.push(Edit::Draw(node, self.drawings(node).to_vec()));
                if self.drawings(node) != drawings {
                    self.tree.set_drawings(node, &drawings);
                    self.touch();
                }
            }
            Edit::Reorder(node, place) => {
                self.check_present(node)?;
                undo.push(Edit::Reorder(node, self.tree.reorder(node, place)));
                self.touch();
            }
            Edit::MakeMainLine(node) => {
                self.check_present(node)?;
                let branches = self.ancestry(node).filter(|node| self.starts_variation(*node));
                self.edit(
                    Edit::All(branches.map(|branch| Edit::Reorder(branch, 0)).collect()),
                    undo,
                )?;
            }
            Edit::Delete(node) => {
                self.check_present(node)?;
                let parent = self.parent(node).ok_or_else(|| invalid(msg!("edit-delete-start")))?;
                undo.push(Edit::Restore(node, self.tree.detach(node)));
                if !self.contains(self.cursor) {
                    self.cursor = parent;
                }
                self.touch();
            }
            Edit::Restore(node, place) => self.restore(node, place, undo)?,
            Edit::All(edits) => edits.into_iter().try_for_each(|edit| self.edit(edit, undo))?,
        }
        Ok(())
    }

    /// Brings back a deleted line. Where its moves have since been played again, the two are
    /// merged.
    fn restore(&mut self, node: NodeId, place: usize, undo: &mut Vec<Edit>) -> Result<(), Fault> {
        if self.contains(node) {
            return Ok(());
        }
        let parent = self.tree.has_made(node).then(|| self.parent(node)).flatten();
        let parent = parent.filter(|parent| self.contains(*parent)).ok_or_else(deleted)?;
        let mut pending = vec![(node, parent, place)];
        while let Some((old, parent, place)) = pending.pop() {
            let Some(replayed) = self.tree.child_by(parent, self.step(old)) else {
                self.tree.attach(old, parent, place);
                undo.push(Edit::Delete(old));
                continue;
            };
            self.edit(Edit::Reorder(replayed, place), undo)?;
            if self.comment(replayed).is_empty() {
                let comment = Edit::Comment(replayed, self.comment(old).to_owned());
                self.edit(comment, undo)?;
            }
            let mark = Edit::Mark(replayed, self.mark(replayed).or(self.mark(old)));
            self.edit(mark, undo)?;
            let drawings = [self.drawings(old), self.drawings(replayed)].concat();
            self.edit(Edit::Draw(replayed, drawings), undo)?;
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
