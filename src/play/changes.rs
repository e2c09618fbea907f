//! Undo and redo in study, where they cover edits as well as moves.

use super::Direction;
use crate::record::{Edit, EditError, NodeId, Record};
use crate::rules::Game;

/// How to take back one thing that was done, and the position to show afterwards.
struct UndoEntry {
    /// `None` for a move that was there already: taking it back only moves the cursor.
    edit: Option<Edit>,
    show: NodeId,
    /// The position to show when this is itself reversed.
    show_after: NodeId,
}

#[derive(Default)]
pub(super) struct Changes {
    undo: Vec<UndoEntry>,
    redo: Vec<UndoEntry>,
    /// The node whose comment is being typed. All that typing is one change.
    typing: Option<NodeId>,
}

impl Changes {
    pub(super) fn edit<G: Game>(
        &mut self,
        record: &mut Record<G>,
        edit: Edit,
    ) -> Result<(), EditError> {
        let show = record.cursor();
        let typing = matches!(edit, Edit::Comment(..)).then_some(show);
        let inverse = record.apply(edit)?;
        if typing.is_none() || typing != self.typing {
            self.push(UndoEntry { edit: Some(inverse), show, show_after: record.cursor() });
        }
        self.typing = typing;
        Ok(())
    }

    /// Makes a change of many parts, which returns the edit that undoes them all.
    pub(super) fn make<G: Game>(
        &mut self,
        record: &mut Record<G>,
        change: impl FnOnce(&mut Record<G>) -> Result<Edit, EditError>,
    ) -> Result<(), EditError> {
        let (revision, show) = (record.revision(), record.cursor());
        let inverse = change(record)?;
        if (record.revision(), record.cursor()) != (revision, show) {
            self.added(inverse, show, record.cursor());
        }
        Ok(())
    }

    /// Undo takes a new move out again, or a slip would stay the main line.
    pub(super) fn moved(&mut self, from: NodeId, to: NodeId, is_new: bool) {
        self.push(UndoEntry {
            edit: is_new.then_some(Edit::Delete(to)),
            show: from,
            show_after: to,
        });
    }

    /// Notes something that was added to the record, and that `undo` takes out.
    pub(super) fn added(&mut self, undo: Edit, from: NodeId, to: NodeId) {
        self.push(UndoEntry { edit: Some(undo), show: from, show_after: to });
    }

    pub(super) fn end_typing(&mut self) {
        self.typing = None;
    }

    pub(super) fn can_go(&self, direction: Direction) -> bool {
        match direction {
            Direction::Back => !self.undo.is_empty(),
            Direction::Forward => !self.redo.is_empty(),
        }
    }

    /// Undoes or redoes one change, and leaves the cursor where it was made.
    pub(super) fn go<G: Game>(
        &mut self,
        record: &mut Record<G>,
        direction: Direction,
    ) -> Result<(), EditError> {
        self.end_typing();
        let (from, to) = match direction {
            Direction::Back => (&mut self.undo, &mut self.redo),
            Direction::Forward => (&mut self.redo, &mut self.undo),
        };
        if let Some(UndoEntry { edit, show, show_after }) = from.pop() {
            let edit = edit.map(|edit| record.apply(edit)).transpose()?;
            record.go_to(show);
            to.push(UndoEntry { edit, show: show_after, show_after: show });
        }
        Ok(())
    }

    fn push(&mut self, entry: UndoEntry) {
        self.end_typing();
        self.redo.clear();
        self.undo.push(entry);
    }
}
