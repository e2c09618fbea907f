//! Which games go through a shared folder, and which side is played on this computer.
//!
//! That is kept outside the library, because the library may itself be the folder that both sync.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::far::FarId;
use crate::record::WrittenSide;
use crate::rules::Side;
use crate::store::{Folders, StoredPath, json_file};
use crate::text::Message;

/// Where the player here leaves the turns of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Mailbox {
    #[serde(with = "WrittenSide")]
    pub(crate) side: Side,
    /// Where that side's turns are written. `None` once they no longer are.
    file: Option<StoredPath>,
}

impl Mailbox {
    /// `file` must have a name that no other computer will choose, so that it never has two writers.
    pub(crate) fn new(side: Side, file: PathBuf) -> Self {
        Self { side, file: Some(StoredPath(file)) }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        Some(&self.file.as_ref()?.0)
    }
}

/// What `shared-folders.json` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct MailboxList {
    games: BTreeMap<FarId, Mailbox>,
}

/// The user's list of shared games. It is read afresh each time, as any window may change it.
#[derive(Clone, Debug)]
pub(crate) struct Mailboxes(PathBuf);

impl Mailboxes {
    pub(crate) fn of_user(folders: &Folders) -> Self {
        Self(folders.shared_folders())
    }

    pub(crate) fn read(&self) -> Result<BTreeMap<FarId, Mailbox>, Message> {
        json_file::read(&self.0).map(|list: MailboxList| list.games)
    }

    pub(crate) fn begin(&self, id: FarId, mailbox: Mailbox) -> Result<(), Message> {
        self.change(|games| drop(games.insert(id, mailbox)))
    }

    /// The files stay in the folder, where the other player may have yet to read one.
    pub(crate) fn end(&self, id: FarId) -> Result<(), Message> {
        self.change(|games| games.get_mut(&id).into_iter().for_each(|mailbox| mailbox.file = None))
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<FarId, Mailbox>)) -> Result<(), Message> {
        json_file::update(&self.0, MailboxList::default(), |list| change(&mut list.games)).map(drop)
    }
}
