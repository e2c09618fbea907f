//! Which games go through a shared folder, and which side is played on this computer.
//!
//! That is kept outside the library, because the library may itself be the folder that both sync.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::file_name::file_name;
use super::notes::{GameId, WrittenSide};
use crate::far::FarId;
use crate::record::AnyRecord;
use crate::rules::Side;
use crate::store::{Folders, StoredPath, json_file};
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Share {
    #[serde(with = "WrittenSide")]
    pub(crate) side: Side,
    /// Where that side's turns are written. `None` once they no longer are.
    file: Option<StoredPath>,
}

impl Share {
    /// The file's name is one that no other computer will choose, so it never has two writers.
    pub(crate) fn new(record: &AnyRecord, side: Side, folder: &Path) -> Self {
        let name = file_name(record, GameId::random(), chrono::Local::now().date_naive());
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned());
        Self { side, file: Some(StoredPath(folder.join(name))) }
    }

    pub(crate) fn file(&self) -> Option<&Path> {
        Some(&self.file.as_ref()?.0)
    }
}

/// What `shared-folders.json` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Shares {
    games: BTreeMap<FarId, Share>,
}

/// The user's list of shared games. It is read afresh each time, as any window may change it.
#[derive(Clone, Debug)]
pub(crate) struct Sharing(PathBuf);

impl Sharing {
    pub(crate) fn of_user(folders: &Folders) -> Self {
        Self(folders.shared_folders())
    }

    pub(super) fn read(&self) -> Result<BTreeMap<FarId, Share>, Message> {
        json_file::read(&self.0).map(|shares: Shares| shares.games)
    }

    pub(crate) fn begin(&self, id: FarId, share: Share) -> Result<(), Message> {
        self.change(|games| drop(games.insert(id, share)))
    }

    /// The files stay in the folder, where the other player may have yet to read one.
    pub(crate) fn end(&self, id: FarId) -> Result<(), Message> {
        self.change(|games| games.get_mut(&id).into_iter().for_each(|share| share.file = None))
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<FarId, Share>)) -> Result<(), Message> {
        json_file::update(&self.0, Shares::default(), |shares| change(&mut shares.games)).map(drop)
    }
}
