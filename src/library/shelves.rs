//! All the games that one user has: in the library's folder, on their way there, and deleted.

use std::collections::BTreeMap;
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::{Catalog, Entry, GameSummary};
use super::files::{Placed, move_file};
use super::folder::{Folder, Obstacle};
use super::index::{Index, Listing};
use super::kept::{KeptGame, change};
use crate::error::Fault;
use crate::record::{Edit, GameId, OpenError, with_record};
use crate::store::{FileState, Folders, disk};
use crate::text::{Explain, msg};

/// Every method may wait for a disk, so a window calls them through its librarian.
pub(crate) struct Library {
    pub(super) folder: Folder,
    /// Whether the folder was there at the last look.
    pub(super) is_present: bool,
    pub(super) obstacle: Option<Obstacle>,
    pub(super) index: Index,
    pub(super) bin: Index,
    pub(super) waiting: BTreeMap<PathBuf, (KeptGame, FileState)>,
    /// Whether the listing has changed in a way that the index does not know of.
    has_news: bool,
}

impl Library {
    /// It has yet to look at any folder.
    pub(crate) fn new(folder: Folder) -> Self {
        Self {
            index: index_of(&folder),
            bin: Index::new(&folder.folders().deleted(), None),
            folder,
            is_present: false,
            obstacle: None,
            waiting: BTreeMap::new(),
            has_news: false,
        }
    }

    /// Reads the user's library, with the games that wait to go into it.
    pub(crate) fn list(folders: &Folders) -> Result<Catalog, Obstacle> {
        let mut library = Self::new(Folder::of_user(folders)?);
        library.locate()?;
        library.read_waiting()?;
        library.index.scan(|_, _, _| true)?;
        library.index.store();
        Ok(library.listing().into_catalog())
    }

    /// Finds out where the library is now, as another window may have moved it.
    pub(super) fn locate(&mut self) -> Result<(), Obstacle> {
        self.follow(Folder::of_user(self.folders())?);
        let present = self.folder.check_present();
        // A folder that cannot be read for a moment keeps its games in the list.
        let is_present = !matches!(present, Err(Obstacle::Away(_)));
        self.has_news |= std::mem::replace(&mut self.is_present, is_present) != is_present;
        present?;
        self.folder.moving_from().map_or(Ok(()), |_| Err(Obstacle::Moving))
    }

    pub(super) fn follow(&mut self, folder: Folder) {
        if folder.path() != self.folder.path() {
            (self.index, self.has_news) = (index_of(&folder), true);
        }
        self.folder = folder;
    }

    pub(super) fn note_waiting(&mut self, game: KeptGame, state: FileState) {
        self.waiting.insert(game.path.clone(), (game, state));
        self.has_news = true;
    }

    pub(super) fn forget_waiting(&mut self, is_gone: impl Fn(&PathBuf) -> bool) {
        self.has_news |= self.waiting.extract_if(.., |path, _| is_gone(path)).count() > 0;
    }

    /// Whether the listing has changed since this was last asked.
    pub(super) fn take_news(&mut self) -> bool {
        take(&mut self.has_news) | self.index.take_news()
    }

    /// Until a waiting game has gone in, it is one more version of the game that it is to replace.
    pub(crate) fn listing(&self) -> Listing {
        let mut listing = if self.is_present { self.index.listing() } else { Listing::default() };
        for (game, state) in self.waiting.values() {
            let Some(to) = &game.destination else { continue };
            let summary = GameSummary::of(to.notes.put_on(game.record.clone()));
            listing.games.push(Arc::new(Entry::new(game.path.clone(), *state, summary)));
        }
        listing
    }

    /// `path` is that of an entry in the listing.
    pub(crate) fn open(&self, path: &Path) -> Result<KeptGame, OpenError> {
        KeptGame::open(path, self.folders())
    }

    /// Gives a game a title. Its file keeps its name, by which other windows know it.
    pub(crate) fn rename(&mut self, path: &Path, title: &str) -> Result<(), Obstacle> {
        let renamed = change(path, self.folders(), |record| {
            with_record!(record, record => {
                let mut info = record.info().clone();
                title.clone_into(&mut info.title);
                record.apply(Edit::Info(info)).map(drop).map_err(|error| error.explain())
            })
        });
        self.index.refresh(path);
        renamed
    }

    /// Returns where the game is now.
    pub(crate) fn delete(&mut self, path: &Path) -> Result<PathBuf, Obstacle> {
        let (folder, _lock) = Folder::lock(self.folders())?;
        let is_held_up = self.waiting.values().any(|(game, _)| game.place() == Some(path));
        let inside = path.strip_prefix(folder.path()).ok().filter(|_| !is_held_up);
        let inside = inside.ok_or_else(|| msg!("library-still-waiting"))?;
        folder.mark()?;
        let deleted = self.put_in_bin(path, inside);
        self.index.refresh(path);
        Ok(deleted?)
    }

    /// `inside` is where in the library the file is to go if it is restored.
    pub(super) fn put_in_bin(&mut self, path: &Path, inside: &Path) -> Result<PathBuf, Fault> {
        let deleted = move_away(path, &self.folders().deleted().join(inside))?;
        self.bin.refresh(&deleted);
        Ok(deleted)
    }

    /// `deleted` is a file in the bin.
    pub(crate) fn restore(&mut self, deleted: &Path) -> Result<(), Obstacle> {
        let (folder, _lock) = Folder::lock(self.folders())?;
        let inside = deleted.strip_prefix(folder.folders().deleted()).unwrap_or(deleted);
        let restored = move_away(deleted, &folder.path().join(inside));
        self.bin.refresh(deleted);
        self.index.refresh(&restored?);
        Ok(())
    }

    /// Removes files from the bin for good.
    pub(crate) fn erase(&mut self, deleted: &[PathBuf]) -> Result<(), Obstacle> {
        for path in deleted {
            disk::remove(path)?;
            self.bin.refresh(path);
        }
        Ok(())
    }

    /// A bin that cannot be read says no, so the game is kept again rather than lost.
    pub(super) fn has_deleted(&mut self, id: GameId, place: Option<&Path>) -> bool {
        self.bin.scan(|_, _, _| true).ok();
        let had_place =
            |entry: &Arc<Entry>| entry.path.file_name() == place.and_then(Path::file_name);
        !self.bin.files_of(id).is_empty() || self.bin.listing().games.iter().any(had_place)
    }

    /// Makes another folder the library. The games follow with [`super::Batch::Move`].
    /// Returns the last folder if it is away.
    pub(crate) fn move_to(&mut self, path: &Path) -> Result<Option<PathBuf>, Obstacle> {
        Folder::choose(path, self.folders())
    }

    pub(crate) fn folders(&self) -> &Folders {
        self.folder.folders()
    }
}

fn index_of(folder: &Folder) -> Index {
    Index::new(folder.path(), Some(folder.folders().library_index()))
}

/// Between the library and the bin, which are never one folder, so a twin is another copy.
fn move_away(from: &Path, wanted: &Path) -> Result<PathBuf, Fault> {
    let placed = move_file(from, wanted)?;
    if let Placed::Twin(_) = placed {
        disk::remove(from)?;
    }
    Ok(placed.into_path())
}
