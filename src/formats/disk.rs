//! Games on a disk.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::decode::{decode_text, is_json_object};
use super::{Games, read_games};
use crate::error::{ErrorKind, Fault};
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, OpenError, Record, SaveError, write_atomically};
use crate::rules::Game;
use crate::text::msg;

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
    /// Reads a game file, or a game as text, replaying its moves through the rules. The cursor is at
    /// the end of the main line, or at the start of a puzzle.
    ///
    /// ```
    /// use pasu::record::AnyRecord;
    ///
    /// let file = br#"{ "format": "pasu", "version": 1, "game": "pallankuli", "moves": ["S1", "N1"] }"#;
    /// let error = AnyRecord::from_bytes(file).unwrap_err();
    /// assert_eq!(error.to_string(), "line 1: move 2, “N1”: N1 is empty");
    /// assert!(error.into_partial().is_some());
    /// ```
    ///
    /// # Errors
    /// If the bytes are not one sound game. The error names the line, any move, and the cause.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        read_games(bytes).only()
    }

    /// Opens a game file, as [`AnyRecord::from_bytes`] reads one.
    ///
    /// # Errors
    /// If the file cannot be read or is not a sound game file. The error names the file.
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let opened = read(path).map_err(OpenError::from).and_then(|bytes| Self::from_bytes(&bytes));
        opened.map_err(|error| error.in_file(path))
    }

    /// The same, but a pipe or a device is refused and not waited for.
    pub(crate) fn open_without_waiting(path: &Path) -> Result<Self, OpenError> {
        Self::read_without_waiting(path).map_err(|error| error.in_file(path))
    }

    /// The same again, with an error that does not name the file.
    pub(crate) fn read_without_waiting(path: &Path) -> Result<Self, OpenError> {
        check_not_a_stream(path)?;
        Self::from_bytes(&read(path)?)
    }
}

/// All the games of a file, which may be a pipe.
pub(crate) fn open_games(path: &Path) -> Result<Games, OpenError> {
    read(path).map(|bytes| read_games(&bytes)).map_err(|fault| OpenError::from(fault).in_file(path))
}

/// Whether a file that has opened is something other than a game file, such as a mail with a game
/// in it. Saving the game there would destroy the rest.
pub(crate) fn holds_text(path: &Path) -> bool {
    read(path).is_ok_and(|bytes| decode_text(&bytes).is_ok_and(|text| !is_json_object(&text)))
}

/// Refuses a pipe, a socket or a device, which could keep a window waiting for ever.
pub(crate) fn check_not_a_stream(path: &Path) -> Result<(), Fault> {
    if fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir()) {
        let kind = ErrorKind::Io(io::ErrorKind::InvalidInput);
        return Err(Fault::new(kind, msg!("disk-stream")));
    }
    Ok(())
}

/// Reads no more than it takes to tell that a file is past the limit.
fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    let metadata = fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    if metadata.len() > MOST_BYTES as u64 {
        return Err(too_many_bytes());
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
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

impl From<Stamp> for u64 {
    fn from(stamp: Stamp) -> Self {
        stamp.0
    }
}
