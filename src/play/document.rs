//! The file that a game belongs to.

use std::path::{Path, PathBuf};

use crate::record::Stamp;

/// Where a game was last opened from or saved to, and whether it has changed since.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Document {
    pub(crate) path: Option<PathBuf>,
    /// The file as Pasu last saw it.
    pub(crate) stamp: Option<Stamp>,
    /// The revision of the game that needs no saving, if there is one.
    pub(crate) clean: Option<u64>,
}

impl Document {
    /// A game that has just been read from `path`, or written to it.
    pub(crate) fn at(path: &Path, revision: u64) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { stamp: Stamp::of(&path), path: Some(path), clean: Some(revision) }
    }

    /// A game with no file, and nothing yet to lose.
    pub(crate) fn untitled(revision: u64) -> Self {
        Self { clean: Some(revision), ..Self::default() }
    }

    pub(crate) fn is_modified(&self, revision: u64) -> bool {
        self.clean != Some(revision)
    }

    /// Whether saving to `path` would overwrite what something else has written to this game's
    /// file.
    pub(crate) fn would_overwrite_changes(&self, path: &Path) -> bool {
        self.path.as_deref() == Some(path)
            && Stamp::of(path).is_some_and(|now| Some(now) != self.stamp)
    }
}
