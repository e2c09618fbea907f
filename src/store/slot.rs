//! A folder that one window has to itself for as long as it runs.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use crate::record::is_draft;

const PREFIX: &str = "autosave-";
const GAME: &str = "game.json";

pub(super) struct Slot {
    folder: PathBuf,
    /// The system releases the lock however the program ends.
    _lock: File,
}

impl Slot {
    /// Claims in turn each slot that holds a game and that no window has, the latest first.
    pub(super) fn abandoned(dir: &Path) -> impl Iterator<Item = Self> + use<> {
        let mut saved: Vec<_> = entries(dir)
            .filter(|folder| {
                folder.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX))
            })
            .filter_map(|folder| {
                Some((Reverse(folder.join(GAME).metadata().ok()?.modified().ok()?), folder))
            })
            .collect();
        saved.sort();
        saved.into_iter().filter_map(|(_, folder)| Self::claim(folder).ok()?)
    }

    /// Claims a slot that holds no game, making one if need be.
    pub(super) fn empty(dir: &Path) -> io::Result<Self> {
        fs::create_dir_all(dir)?;
        let mut number = 0;
        loop {
            number += 1;
            let folder = dir.join(format!("{PREFIX}{number}"));
            if folder.is_file() {
                continue;
            }
            fs::create_dir_all(&folder)?;
            if let Some(slot) = Self::claim(folder)?.filter(|slot| !slot.game().exists()) {
                return Ok(slot);
            }
        }
    }

    pub(super) fn game(&self) -> PathBuf {
        self.folder.join(GAME)
    }

    /// `None` if another window has it.
    fn claim(folder: PathBuf) -> io::Result<Option<Self>> {
        let path = folder.join("lock");
        // On a read-only disk the game can still be restored.
        let lock = File::create(&path).or_else(|error| File::open(&path).map_err(|_| error))?;
        // Any other error means a disk without locks, where an unguarded autosave is better than
        // none.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Ok(None);
        }
        for draft in entries(&folder).filter(|path| is_draft(path)) {
            fs::remove_file(draft).ok();
        }
        Ok(Some(Self { folder, _lock: lock }))
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
