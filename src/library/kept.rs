//! A game of the library while a window has it open. Meanwhile another window, a sync program or a
//! file manager may change, move or delete its file.

use std::fs;
use std::path::{Path, PathBuf};

use super::catalog::id_on_arrival;
use super::file_name::file_name;
use super::folder::{Folder, free_path, game_files};
use super::notes::LibraryNotes;
use crate::coach::review::accuracy;
use crate::formats::Stamp;
use crate::record::{AnyRecord, Bookmark, OpenError, SaveError, with_record};
use crate::rules::Side;
use crate::text::{Message, msg};

/// The file as this window last read or wrote it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct KeptGame {
    path: PathBuf,
    stamp: Option<Stamp>,
    size: Option<u64>,
    record: AnyRecord,
    notes: LibraryNotes,
    /// Whether the file has the notes. One that was put in the folder by hand has none.
    has_notes: bool,
}

/// What has become of the file.
enum OnDisk {
    /// It holds the same game, though it may have moved.
    Same,
    Changed(Box<KeptGame>),
    /// In Pasu, and so on purpose.
    Deleted,
    /// It is missing or damaged, or holds another game.
    Lost,
}

impl KeptGame {
    pub(crate) fn open(path: &Path) -> Result<Self, OpenError> {
        // Taken first, so that no later change to the file goes unseen.
        let (stamp, size) = (Stamp::of(path), size_of_file(path));
        let mut record = AnyRecord::open_without_waiting(path)?;
        let notes = LibraryNotes::take(&mut record);
        let has_notes = notes.is_some();
        let notes = notes.unwrap_or_else(|| LibraryNotes::new(id_on_arrival(&record)));
        Ok(Self { path: path.to_owned(), stamp, size, record, notes, has_notes })
    }

    /// Adds a game to the library.
    pub(crate) fn create(
        folder: &Folder,
        record: AnyRecord,
        notes: LibraryNotes,
    ) -> Result<Self, SaveError> {
        folder.create()?;
        let name = file_name(&record, notes.id, chrono::Local::now().date_naive());
        Self::save(free_path(&folder.path().join(name)), record, notes)
    }

    fn save(path: PathBuf, record: AnyRecord, notes: LibraryNotes) -> Result<Self, SaveError> {
        with_record!(notes.put_on(record.clone()), record => record.save(&path))?;
        let (stamp, size) = (Stamp::of(&path), size_of_file(&path));
        Ok(Self { path, stamp, size, record, notes, has_notes: true })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn record(&self) -> &AnyRecord {
        &self.record
    }

    pub(crate) fn notes(&self) -> &LibraryNotes {
        &self.notes
    }

    pub(crate) fn is_finished(&self) -> bool {
        with_record!(&self.record, record => record.outcome(record.last()).is_some())
    }

    /// Writes the game as it is now, under the id that it has here, over nobody else's work. If
    /// that takes a new file, it returns a sentence that says why.
    pub(crate) fn write(
        &mut self,
        folder: &Folder,
        record: AnyRecord,
        mut notes: LibraryNotes,
    ) -> Result<Option<Message>, SaveError> {
        notes.id = self.notes.id;
        let is_work =
            revision(&record) != revision(&self.record) || notes.counted != self.notes.counted;
        let is_left_elsewhere =
            (bookmark(&record), notes.study) != (bookmark(&self.record), self.notes.study);
        // Merely looking through a finished game, or one written by hand, leaves its file alone.
        let is_due = is_work
            || notes.file != self.notes.file
            || (is_left_elsewhere && self.has_notes && !self.is_finished());
        let _lock = folder.lock();
        let news = match self.look(folder) {
            OnDisk::Same if !is_due => return Ok(None),
            OnDisk::Same => None,
            OnDisk::Changed(_) | OnDisk::Deleted if !is_work => return Ok(None),
            // Two windows have taken in one turn from a shared folder.
            OnDisk::Changed(newer) if newer.record == record && record.letter().is_some() => None,
            OnDisk::Lost => Some(msg!("library-kept-again")),
            // It keeps its id, and so is listed as another version of the same game.
            OnDisk::Changed(_) | OnDisk::Deleted => Some(msg!("library-kept-apart")),
        };
        *self = match news {
            None => Self::save(self.path.clone(), record, notes)?,
            Some(_) => Self::create(folder, record, notes)?,
        };
        Ok(news)
    }

    /// The game as someone else has changed it, if anyone has.
    pub(crate) fn newer(&mut self, folder: &Folder) -> Option<Self> {
        match self.look(folder) {
            OnDisk::Changed(newer) => Some(*newer),
            _ => None,
        }
    }

    /// Puts an earlier state of the game in its file, or with none deletes that. Someone else's
    /// work there is left alone.
    pub(crate) fn discard(
        &mut self,
        folder: &Folder,
        earlier: Option<(AnyRecord, LibraryNotes)>,
    ) -> Result<(), SaveError> {
        let _lock = folder.lock();
        match (self.look(folder), earlier) {
            (OnDisk::Same, Some((record, notes))) => {
                let notes = LibraryNotes { id: self.notes.id, ..notes };
                Self::save(self.path.clone(), record, notes).map(drop)
            }
            (OnDisk::Same, None) => {
                // Among the deleted games, so that no other window takes it for lost.
                let aside = free_path(&folder.once_deleted(&self.path));
                let moved = aside.parent().map_or(Ok(()), fs::create_dir_all);
                moved
                    .and_then(|()| fs::rename(&self.path, aside))
                    .map_err(|error| SaveError::new(&self.path, error))
            }
            _ => Ok(()),
        }
    }

    /// Looks at the disk, and follows the file if it has moved.
    fn look(&mut self, folder: &Folder) -> OnDisk {
        if !self.path.exists() {
            if folder.once_deleted(&self.path).exists() {
                return OnDisk::Deleted;
            }
            let alike = game_files(folder.path())
                .0
                .into_iter()
                .filter(|(_, state)| Some(state.size) == self.size);
            match alike.map(|(path, _)| path).find(|path| Stamp::of(path) == self.stamp) {
                Some(path) => self.path = path,
                None => return OnDisk::Lost,
            }
        }
        if Stamp::of(&self.path) == self.stamp {
            return OnDisk::Same;
        }
        match Self::open(&self.path) {
            Ok(now) if now.is_same_work(self) => {
                (self.stamp, self.size) = (now.stamp, now.size);
                OnDisk::Same
            }
            Ok(now) if !self.has_notes || now.notes.id == self.notes.id => {
                OnDisk::Changed(Box::new(now))
            }
            _ => OnDisk::Lost,
        }
    }

    /// Whether the two differ at most in where, and in which mode, they were left.
    fn is_same_work(&self, other: &Self) -> bool {
        let besides_moves = |kept: &Self| {
            let review =
                with_record!(&kept.record, record => Side::BOTH.map(|side| accuracy(record, side)));
            (review, kept.notes.file.clone(), kept.notes.counted)
        };
        self.record == other.record && besides_moves(self) == besides_moves(other)
    }
}

fn size_of_file(path: &Path) -> Option<u64> {
    Some(path.metadata().ok()?.len())
}

fn bookmark(record: &AnyRecord) -> Option<Bookmark> {
    with_record!(record.clone(), mut record => record.take_bookmark())
}

fn revision(record: &AnyRecord) -> u64 {
    with_record!(record, record => record.revision())
}
