//! What can go wrong with a record. Each error displays its reason.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::AnyRecord;
use crate::rules::IllegalMove;
use crate::text::{Explain, Message, explained_error, msg};

/// A move or an edit that was refused, by the rules or because no file could hold the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EditError(pub(super) Message);

impl From<IllegalMove> for EditError {
    fn from(illegal: IllegalMove) -> Self {
        Self(illegal.explain())
    }
}

impl Explain for EditError {
    fn explain(&self) -> Message {
        self.0.clone()
    }
}

/// A file that could not be written. What was there before is untouched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveError(Message);

impl SaveError {
    pub(crate) fn new(path: &Path, cause: Message) -> Self {
        Self(msg!("cannot-save", file = path.display().to_string(), cause = cause))
    }
}

impl Explain for SaveError {
    fn explain(&self) -> Message {
        self.0.clone()
    }
}

/// A game that could not be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenError {
    message: Message,
    partial: Option<Box<AnyRecord>>,
}

impl OpenError {
    pub(super) fn with_partial(message: Message, partial: AnyRecord) -> Self {
        Self { message, partial: Some(Box::new(partial)) }
    }

    pub(super) fn in_file(self, path: &Path) -> Self {
        Self {
            message: msg!("cannot-open", file = path.display().to_string(), cause = self.message),
            ..self
        }
    }

    /// The sound part of the game, if the fault is in a move, an ending or a note: a line stops at
    /// a move that cannot be played, and a faulty note is left out.
    pub fn into_partial(self) -> Option<AnyRecord> {
        self.partial.map(|partial| *partial)
    }
}

impl From<Message> for OpenError {
    fn from(message: Message) -> Self {
        Self { message, partial: None }
    }
}

impl Explain for OpenError {
    fn explain(&self) -> Message {
        self.message.clone()
    }
}

/// Pasted text that is not a game, a list of moves or a position, or that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PasteError(pub(super) Message);

impl Explain for PasteError {
    fn explain(&self) -> Message {
        self.0.clone()
    }
}

explained_error!(EditError, SaveError, OpenError, PasteError);

/// The common failures of a disk in the player's language, and the rest in the system's words.
pub(crate) fn disk_fault(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => msg!("disk-not-found"),
        ErrorKind::PermissionDenied => msg!("disk-not-allowed"),
        ErrorKind::ReadOnlyFilesystem => msg!("disk-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => msg!("disk-full"),
        ErrorKind::IsADirectory => msg!("disk-folder"),
        _ => msg!("disk-other", detail = error.to_string()),
    }
}
