//! What can go wrong with a record. Each error displays its reason.

use std::path::Path;

use super::AnyRecord;
use crate::error::{Fault, public_error};
use crate::rules::IllegalMove;
use crate::text::{msg, printable};

/// A move or an edit that was refused, by the rules or because no file could hold the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(pub(crate) Fault);

impl From<IllegalMove> for EditError {
    fn from(illegal: IllegalMove) -> Self {
        Self(illegal.into())
    }
}

/// A game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenError {
    fault: Fault,
    partial: Option<Box<AnyRecord>>,
    is_no_game: bool,
}

impl OpenError {
    pub(crate) fn with_partial(fault: Fault, partial: AnyRecord) -> Self {
        Self { partial: Some(Box::new(partial)), ..fault.into() }
    }

    pub(crate) fn of_no_game(self) -> Self {
        Self { is_no_game: true, ..self }
    }

    /// Whether the file is something else altogether, such as a letter, and not a damaged game.
    pub fn is_no_game(&self) -> bool {
        self.is_no_game
    }

    pub(crate) fn into_fault(self) -> Fault {
        self.fault
    }

    /// Says which of a file's games it is, from 1.
    pub(crate) fn in_game(self, number: usize) -> Self {
        let in_game = |cause| msg!("in-game", number = number.to_string(), cause = cause);
        Self { fault: self.fault.reworded(in_game), ..self }
    }

    pub(crate) fn in_file(self, path: &Path) -> Self {
        let in_file = |cause| msg!("cannot-open", file = name(path), cause = cause);
        Self { fault: self.fault.reworded(in_file), ..self }
    }

    /// The sound part of the game, if the fault is in a move, an ending or a note: a line stops at
    /// a move that cannot be played, and a faulty note is left out.
    pub fn into_partial(self) -> Option<AnyRecord> {
        self.partial.map(|partial| *partial)
    }
}

impl From<Fault> for OpenError {
    fn from(fault: Fault) -> Self {
        Self { fault, partial: None, is_no_game: false }
    }
}

/// Pasted text that is not a game, a list of moves or a position, or that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteError(pub(crate) Fault);

public_error!(EditError.0, OpenError.fault, PasteError.0);

fn name(path: &Path) -> String {
    printable(&path.to_string_lossy())
}
