//! The file that a game belongs to.

use std::path::{Path, PathBuf};

use crate::formats::Stamp;

/// Where a game was last opened from or saved to, and whether it has changed since.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Document {
    pub(crate) path: Option<PathBuf>,
    /// The file as Pasu last saw it.
    pub(crate) stamp: Option<Stamp>,
    /// The revision of the game that needs no saving, if there is one.
    pub(crate) clean: Option<u64>,
}

/// What something else has done to a game's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileChange {
    Rewritten,
    Removed,
}

impl Document {
    /// A game that is about to be read from `path`, or has just been written to it.
    pub(crate) fn at(path: &Path) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { stamp: Stamp::of(&path), path: Some(path), clean: None }
    }

    /// The same document, with nothing to save at this revision of its game.
    pub(crate) fn clean_at(self, revision: u64) -> Self {
        Self { clean: Some(revision), ..self }
    }

    pub(crate) fn is_edited(&self, revision: u64) -> bool {
        self.clean != Some(revision)
    }

    /// Looks at the disk.
    pub(crate) fn file_change(&self) -> Option<FileChange> {
        match Stamp::of(self.path.as_ref()?) {
            None => Some(FileChange::Removed),
            stamp if stamp != self.stamp => Some(FileChange::Rewritten),
            Some(_) => None,
        }
    }

    /// Whether saving to `path` would overwrite what something else has written to this game's
    /// file.
    pub(crate) fn would_overwrite_changes(&self, path: &Path) -> bool {
        self.path.as_deref() == Some(path) && self.file_change() == Some(FileChange::Rewritten)
    }
}
