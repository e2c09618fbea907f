//! The files elsewhere that the library's games came from or were saved to. The list stays on this
//! computer, since a path names the user and means nothing on another.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::notes::OwnFile;
use crate::record::GameId;
use crate::store::{Folders, Stamp, StoredPath, json_file};
use crate::text::Message;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct OwnFileRow {
    path: StoredPath,
    stamp: Option<Stamp>,
    /// The digest of the game that the file holds, if that is known.
    holds: Option<Stamp>,
}

/// What `own-files.json` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct OwnFiles {
    games: BTreeMap<String, OwnFileRow>,
}

/// Versions of a game share its id, and differ in their files' names.
fn key(id: GameId, kept: &Path) -> String {
    format!("{id} {}", kept.file_name().unwrap_or_default().display())
}

/// `digest` is that of the game in the library's file `kept`.
pub(super) fn get(
    folders: &Folders,
    id: GameId,
    kept: &Path,
    digest: impl FnOnce() -> Stamp,
) -> Option<OwnFile> {
    let mut list: OwnFiles = json_file::read(&folders.own_files()).ok()?;
    let OwnFileRow { path, stamp, holds } = list.games.remove(&key(id, kept))?;
    Some(OwnFile { path, stamp, saved: holds == Some(digest()) })
}

pub(super) fn set(
    folders: &Folders,
    id: GameId,
    kept: &Path,
    digest: Stamp,
    file: Option<OwnFile>,
) -> Result<(), Message> {
    let (list, key) = (folders.own_files(), key(id, kept));
    let row = file.map(|OwnFile { path, stamp, saved }| OwnFileRow {
        path,
        stamp,
        holds: saved.then_some(digest),
    });
    if json_file::read::<OwnFiles>(&list)?.games.get(&key) == row.as_ref() {
        return Ok(());
    }
    let change = |list: &mut OwnFiles| {
        list.games.remove(&key);
        list.games.extend(row.map(|row| (key, row)));
    };
    json_file::update(&list, OwnFiles::default(), change).map(drop)
}
