//! The first step in keeping a game: writing it to a folder on this computer, where it is safe
//! whatever state the library is in.
//!
//! Each state of a game is a new file there, and only then is the one before it removed. So the
//! window needs no lock, and whichever window takes the games in does so in the order of their names.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::kept::{Destination, KeptGame, Sitting, bytes_of};
use super::notes::LibraryNotes;
use crate::error::Fault;
use crate::record::{AnyRecord, with_record};
use crate::store::{SaveError, Stamp, StoredPath, disk, write_atomically};

/// A game on a table, at one moment.
#[derive(Clone, Debug)]
pub(crate) struct Snapshot {
    pub(crate) sitting: Sitting,
    /// With its bookmark.
    pub(crate) record: AnyRecord,
    pub(crate) notes: LibraryNotes,
    /// Its file in the library, as far as the window knows.
    pub(crate) place: Option<PathBuf>,
    /// The game as it was read, if it came from a file.
    pub(crate) opened: Option<KeptGame>,
}

impl Snapshot {
    /// As its file will be read, which is what digests are taken of.
    pub(super) fn as_read(&self) -> Result<KeptGame, Fault> {
        let bytes = bytes_of(self.record.clone(), Some(&self.notes))?;
        Ok(KeptGame::from_bytes(Path::new(""), &bytes)?)
    }
}

/// What one sitting has put in the waiting folder.
#[derive(Default)]
pub(super) struct Trail {
    /// The digests of the states that the library may hold, the latest last.
    states: Vec<Stamp>,
    /// Whether the game has changed since a state that the library has taken.
    has_work: bool,
    /// The files that may still be waiting.
    files: Vec<PathBuf>,
    /// Whether the last of them was surely written.
    is_written: bool,
    /// In the name of the last of them, which the next must follow even if the clock goes back.
    time: Duration,
}

impl Trail {
    pub(super) fn of(snapshot: &Snapshot) -> Self {
        // One that was still waiting may replace whatever it could have then.
        let states = |game: &KeptGame| match &game.destination {
            Some(destination) => destination.replaces.clone(),
            None => vec![game.digest()],
        };
        let states = snapshot.opened.as_ref().map(states).unwrap_or_default();
        // One from a file elsewhere is new to the library, changed or not.
        Self { states, has_work: snapshot.place.is_none(), ..Self::default() }
    }

    /// Once this has succeeded, the game survives a crash.
    pub(super) fn write(&mut self, snapshot: &Snapshot, folder: &Path) -> Result<(), SaveError> {
        let failure = |fault| SaveError::new(folder, fault);
        let game = snapshot.as_read().map_err(failure)?;
        if self.is_written && self.files.iter().all(|file| disk::is_there(file) == Ok(false)) {
            self.states.drain(..self.states.len().saturating_sub(1));
            (self.has_work, self.files) = (false, Vec::new());
        }
        let digest = game.digest();
        if self.states.last() != Some(&digest) {
            self.states.push(digest);
            self.has_work = true;
        }
        let destination = Destination {
            sitting: snapshot.sitting,
            notes: snapshot.notes.clone(),
            place: snapshot.place.clone().map(StoredPath),
            replaces: self.states.clone(),
            is_work: self.has_work,
        };
        let mut record = game.record;
        with_record!(&mut record, record => record.add_extra(Destination::KEY, &destination));
        let bytes = bytes_of(record, game.notes.as_ref()).map_err(failure)?;

        self.time = disk::since_1970(SystemTime::now()).max(self.time + Duration::from_nanos(1));
        let path = folder.join(format!("{:020} {}.pasu", self.time.as_nanos(), snapshot.notes.id));
        self.files.push(path.clone());
        self.is_written = false;
        disk::make_folder(folder).map_err(failure)?;
        write_atomically(&path, &bytes)?;
        self.is_written = true;
        self.files.retain(|file| *file == path || disk::remove(file).is_err());
        Ok(())
    }
}
