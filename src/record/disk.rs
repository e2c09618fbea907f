//! Reading and writing files without losing anything.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::limits::{MOST_BYTES, too_many_bytes};
use super::{AnyRecord, OpenError, Record, SaveError, disk_fault};
use crate::rules::Game;
use crate::text::{Message, msg};

const DRAFT_PREFIX: &str = ".pasu-";

impl<G: Game> Record<G> {
    /// Saves the game. Whatever goes wrong, even a power cut, the file is either the old one or the
    /// new one, whole. A file that is replaced keeps its permissions, and a link to it stays a
    /// link.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        let json = self.to_json();
        // A tightly packed file that was near the limit can pass it when it is laid out for
        // reading.
        if json.len() > MOST_BYTES {
            return Err(SaveError::new(path, too_many_bytes()));
        }
        write_atomically(path, json.as_bytes())
    }
}

impl AnyRecord {
    /// Opens a game file, as [`AnyRecord::from_bytes`] reads one.
    ///
    /// # Errors
    /// If the file cannot be read or is not a sound game file. The error names the file.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let opened = read(path).map_err(OpenError::from).and_then(|bytes| Self::from_bytes(&bytes));
        opened.map_err(|error| error.in_file(path))
    }
}

/// Reads no more than it takes to tell that a file is past the limit.
fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let fault = |error| disk_fault(&error);
    let metadata = fs::metadata(path).map_err(fault)?;
    if metadata.is_dir() {
        return Err(msg!("disk-folder"));
    }
    if metadata.len() > MOST_BYTES as u64 {
        return Err(too_many_bytes());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(fault)?;
    Ok(bytes)
}

/// A digest of what a file holds, to tell whether something else has changed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp(u64);

impl Stamp {
    /// `None` if there is no file there. One that cannot be read counts as empty, which no game is.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        // FNV-1a, because a stamp is stored and the standard hasher may change between builds.
        let mix = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x0100_0000_01b3);
        let bytes = path.is_file().then(|| read(path).unwrap_or_default())?;
        Some(Self(bytes.iter().fold(0xcbf2_9ce4_8422_2325, mix)))
    }
}

/// Writes a file beside `path`, waits for the disk, and only then gives it that name.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let written = match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            return Err(SaveError::new(path, msg!("disk-locked")));
        }
        Ok(old) => replace(&follow_links(path), bytes, Some(old.permissions())),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            replace(&follow_links(path), bytes, None)
        }
        Err(error) => Err(error),
    };
    written.map_err(|error| SaveError::new(path, disk_fault(&error)))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    // Created like any other file: a temporary one would be private to its owner.
    let create = |path: &Path| File::create_new(path);
    let mut draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(".tmp").make_in(folder, create)?;
    if let Some(permissions) = permissions {
        // Some disks, such as a FAT memory stick, have no permissions to keep.
        draft.as_file().set_permissions(permissions).ok();
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    // This makes the new name durable. Not every system can do it, and the save has succeeded
    // anyway.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    Ok(())
}

/// Whether a file is one that [`write_atomically`] had not finished with.
pub(crate) fn is_draft(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(DRAFT_PREFIX))
}

/// Where a symbolic link leads, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), target);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}
