//! What a view can ask of the library.

use std::path::PathBuf;

use super::Action;
use crate::export::Listed;
use crate::formats::Address;
use crate::library::{Participant, Query};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum LibraryAction {
    /// My games, as it was left.
    ShowGames,
    ShowPeople,
    Search(Box<Query>),
    /// Searches for the position on the table.
    FindPosition,
    /// With the game's title so far.
    AskToRename(PathBuf, String),
    AskToRenamePerson(Participant),
    AskToErase(Vec<PathBuf>),
    /// Opens Share for these games.
    Share(Vec<Listed>),
    ChooseFolder(FolderUse),
}

/// What a folder is being chosen for.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum FolderUse {
    Import,
    Export(Vec<Address>),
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
