//! One game of the library, as its file has it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::files::{modified, write_file};
use super::folder::{Folder, Obstacle};
use super::notes::LibraryNotes;
use super::own_files;
use crate::error::Fault;
use crate::formats::{is_plain_json, read_game_file};
use crate::record::{AnyRecord, GameId, OpenError, with_record};
use crate::store::{Folders, Stamp, StoredPath};
use crate::text::{Explain, Message, msg};

/// One game's time on one window's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Sitting(u64);

impl Sitting {
    pub(crate) fn new() -> Self {
        Self(rand::random())
    }
}

/// What a game that waits on this computer says of where it is going.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Destination {
    pub(super) sitting: Sitting,
    /// They go here, as a file may use the `library` key for something else.
    pub(super) notes: LibraryNotes,
    /// Its file in the library, when the window last knew.
    pub(super) place: Option<StoredPath>,
    /// The digests of the earlier states that it grew from. It may replace no other.
    pub(super) replaces: Vec<Stamp>,
    /// Whether the game itself has changed, and not just where it was left.
    pub(super) is_work: bool,
}

impl Destination {
    pub(super) const KEY: &str = "pasu-waiting";
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    pub(crate) path: PathBuf,
    pub(crate) record: AnyRecord,
    /// A file that was put in the folder by hand has none.
    pub(crate) notes: Option<LibraryNotes>,
    /// `None` once it is in the library.
    pub(super) destination: Option<Destination>,
    /// Whether it can be written again without losing anything of a person's.
    pub(super) is_plain: bool,
}

impl KeptGame {
    /// A game file outside the library, which may hold just what one inside does.
    pub(crate) fn elsewhere(path: PathBuf, record: AnyRecord, notes: LibraryNotes) -> Self {
        Self { path, record, notes: Some(notes), destination: None, is_plain: true }
    }

    pub(super) fn read(path: &Path) -> Result<Self, OpenError> {
        Self::from_bytes(path, &read_game_file(path)?)
    }

    /// The same for a game that is to be written again, which a text that someone typed never is.
    pub(super) fn read_to_change(path: &Path) -> Result<Self, Obstacle> {
        let bytes = read_game_file(path)?;
        if !is_plain_json(&bytes) {
            return Err(msg!("library-by-hand").into());
        }
        Ok(Self::from_bytes(path, &bytes).map_err(|error| error.explain())?)
    }

    pub(super) fn from_bytes(path: &Path, bytes: &[u8]) -> Result<Self, OpenError> {
        Ok(Self { is_plain: is_plain_json(bytes), ..Self::of(path, AnyRecord::from_bytes(bytes)?) })
    }

    /// One of the games that a file has, which may have more.
    pub(super) fn of(path: &Path, mut record: AnyRecord) -> Self {
        let notes = LibraryNotes::take(&mut record);
        let destination = with_record!(&mut record, record => record.take_extra(Destination::KEY));
        Self { path: path.to_owned(), record, notes, destination, is_plain: false }
    }

    /// The game as a window is to take it up: with its own file, and its place in the library.
    pub(super) fn open(path: &Path, folders: &Folders) -> Result<Self, OpenError> {
        Ok(Self::read(path).map_err(|error| error.in_file(path))?.with_own_file(folders))
    }

    pub(super) fn with_own_file(mut self, folders: &Folders) -> Self {
        if let Some(destination) = &self.destination {
            self.notes = Some(destination.notes.clone());
        } else if let Some(id) = self.id()
            && let Some(file) = own_files::get(folders, id, &self.path, || self.digest())
            && let Some(notes) = &mut self.notes
        {
            notes.file = Some(file);
        }
        self
    }

    /// Its file in the library, if it has one yet.
    pub(crate) fn place(&self) -> Option<&Path> {
        match &self.destination {
            Some(destination) => Some(&destination.place.as_ref()?.0),
            None => Some(&self.path),
        }
    }

    /// The sitting that wrote it, while it waits.
    pub(crate) fn sitting(&self) -> Option<Sitting> {
        Some(self.destination.as_ref()?.sitting)
    }

    pub(super) fn id(&self) -> Option<GameId> {
        Some(self.notes.as_ref()?.id)
    }

    pub(super) fn with_notes(&self) -> AnyRecord {
        self.notes.iter().fold(self.record.clone(), |record, notes| notes.put_on(record))
    }

    pub(super) fn digest(&self) -> Stamp {
        digest(&self.record, self.notes.as_ref())
    }
}

/// The same for two files that differ at most in their layout, and in where and in which mode the
/// game was left. `record` must be as it was read.
pub(super) fn digest(record: &AnyRecord, notes: Option<&LibraryNotes>) -> Stamp {
    let game = with_record!(record.clone(), mut record => {
        record.take_bookmark();
        record.to_json()
    });
    Stamp::of(format!("{game}{}", json!(notes.and_then(|notes| notes.counted))).as_bytes())
}

/// What a file in the library is to hold.
pub(super) fn bytes_of(record: AnyRecord, notes: Option<&LibraryNotes>) -> Result<Vec<u8>, Fault> {
    let record = match notes {
        Some(notes) => LibraryNotes { file: None, ..notes.clone() }.put_on(record),
        None => record,
    };
    with_record!(record, record => record.to_file())
}

/// Changes a game as its file has it now. It still opens where it did, and keeps its place among
/// the latest.
pub(super) fn change(
    path: &Path,
    folders: &Folders,
    change: impl FnOnce(&mut AnyRecord) -> Result<(), Message>,
) -> Result<(), Obstacle> {
    let _lock = Folder::lock(folders)?;
    let game = KeptGame::read_to_change(path)?;
    if game.destination.is_some() {
        return Err(msg!("library-still-waiting").into());
    }
    if let Some(LibraryNotes { id, file: file @ Some(_), .. }) = &game.notes {
        own_files::set(folders, *id, path, game.digest(), file.clone())?;
    }
    let (mut record, mut notes) = (game.record, game.notes);
    let before = record.clone();
    let bookmark = with_record!(&mut record, record => record.take_bookmark());
    change(&mut record)?;
    if let Some(bookmark) = bookmark {
        with_record!(&mut record, record => record.set_bookmark(bookmark));
    }
    if let Some(notes) = &mut notes {
        notes.note_correction(before, record.clone());
    }
    // Just enough later for every disk to show that the file has changed.
    let modified = modified(path)?.saturating_add(Duration::from_secs(2));
    Ok(write_file(path, &bytes_of(record, notes.as_ref())?, modified)?)
}
