//! What a view can ask of the library.

use std::path::PathBuf;

use super::Action;
use crate::library::{Batch, Participant, PositionKey, Query};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LibraryAction {
    /// My games, as it was left.
    ShowGames,
    ShowPeople,
    Search(Box<Query>),
    /// Searches for the position on the table.
    FindPosition,
    /// Puts a game on the table, where it was left or else at a position.
    Open(PathBuf, Option<PositionKey>),
    /// With the game's title so far.
    AskToRename(PathBuf, String),
    Rename(PathBuf, String),
    AskToRenamePerson(Participant),
    /// With what to call the game when offering it back.
    Delete(PathBuf, String),
    Undelete,
    ChooseFolder(FolderUse),
    Begin(Batch),
    StopBatch,
}

/// What a folder is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FolderUse {
    Import,
    Export(Vec<PathBuf>),
    /// To be the library from now on.
    Library,
    /// To carry the turns of the game on the table.
    Share,
}

impl LibraryAction {
    pub(crate) fn search(query: Query) -> Self {
        Self::Search(Box::new(query))
    }
}

impl From<LibraryAction> for Action {
    fn from(action: LibraryAction) -> Self {
        Self::Library(action)
    }
}
