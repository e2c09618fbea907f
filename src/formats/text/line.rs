//! Lines of play as a text gives them, before the rules have seen them.

use super::token::{Number, Row, WrittenStep};
use crate::record::Mark;

/// The main line or a variation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Line {
    pub(super) entries: Vec<NotedStep>,
    /// The lines that branch from it, in the order in which they are written.
    pub(super) branches: Vec<Branch>,
    /// The notes before its first move.
    pub(super) opening: Notes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Branch {
    /// Its index in the list of lines.
    pub(super) line: usize,
    /// The index of the entry that it takes the place of.
    pub(super) fork: usize,
    /// Whether `fork` is still just the entry that it was written after, for its number to correct.
    pub(super) is_bracketed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct NotedStep {
    pub(super) step: WrittenStep,
    pub(super) number: Option<Number>,
    pub(super) opens_round: bool,
    pub(super) notes: Notes,
    pub(super) row: Row,
}

/// In the order in which they are written.
pub(super) type Notes = Vec<(Note, Row)>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Note {
    Mark(Mark),
    Comment(String),
    Drawing(String),
}

impl Line {
    /// Those of the position that the line has reached.
    pub(super) fn latest_notes(&mut self) -> &mut Notes {
        self.entries.last_mut().map_or(&mut self.opening, |entry| &mut entry.notes)
    }
}
