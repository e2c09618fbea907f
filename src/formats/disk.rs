//! Games on a disk.

use std::path::Path;

use serde::de::IgnoredAny;

use super::decode::decode_text;
use super::{Games, read_games};
use crate::error::Fault;
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, OpenError, Record};
use crate::rules::Game;
use crate::store::{SaveError, disk, write_atomically};

impl<G: Game> Record<G> {
    /// Saves the game. Whatever goes wrong, even a power cut, the file is either the old one or the
    /// new one, whole. A file that is replaced keeps its permissions, and a link to it stays a
    /// link.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save(&self, path: &Path) -> Result<(), SaveError> {
        write_atomically(path, &self.to_file().map_err(|fault| SaveError::new(path, fault))?)
    }

    /// A tightly packed file that was near the limit can pass it when it is laid out for reading.
    pub(crate) fn to_file(&self) -> Result<Vec<u8>, Fault> {
        Some(self.to_json().into_bytes())
            .filter(|bytes| bytes.len() <= MOST_BYTES)
            .ok_or_else(too_many_bytes)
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
        let opened = || Self::from_bytes(&read_within_limit(path)?);
        opened().map_err(|error| error.in_file(path))
    }

    /// The same, but a pipe or a device is refused, and the error does not name the file.
    pub(crate) fn read_without_waiting(path: &Path) -> Result<Self, OpenError> {
        Self::from_bytes(&read_game_file(path)?)
    }
}

/// All the games of a file, which may be a pipe.
pub(crate) fn open_games(path: &Path) -> Result<Games, OpenError> {
    read_within_limit(path)
        .map(|bytes| read_games(&bytes))
        .map_err(|fault| OpenError::from(fault).in_file(path))
}

fn read_within_limit(path: &Path) -> Result<Vec<u8>, Fault> {
    disk::read_at_most(path, MOST_BYTES)?.ok_or_else(too_many_bytes)
}

/// A pipe or a device is refused, and not waited for.
pub(crate) fn read_game_file(path: &Path) -> Result<Vec<u8>, Fault> {
    disk::read_file_at_most(path, MOST_BYTES)?.ok_or_else(too_many_bytes)
}

/// Whether a file that has opened is JSON and nothing else. Any other has something of a person's,
/// such as `//` notes or the mail round a game, which saving the game there would destroy.
pub(crate) fn is_plain_json(bytes: &[u8]) -> bool {
    decode_text(bytes).is_ok_and(|text| serde_json::from_str::<IgnoredAny>(&text).is_ok())
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

pub(crate) fn is_pasu(path: &Path) -> bool {
    has_extension(path, &["pasu"])
}

pub(crate) const GAME_EXTENSIONS: &[&str] = &["pasu", "json", "txt"];
