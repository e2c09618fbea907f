//! Finding a game again, in a file that may have several.

use std::collections::HashMap;
use std::path::PathBuf;

use super::{Games, read_game_file, read_games};
use crate::record::{AnyRecord, OpenError};

/// Where a game is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address {
    pub(crate) path: PathBuf,
    /// From 1, if the file has several games.
    pub(crate) number: Option<usize>,
}

impl From<PathBuf> for Address {
    fn from(path: PathBuf) -> Self {
        Self { path, number: None }
    }
}

/// Opens games. It reads a text of several only once, however many of them are wanted.
#[derive(Default)]
pub(crate) struct GameReader {
    texts: HashMap<PathBuf, Games>,
}

impl GameReader {
    /// The error does not name the file.
    pub(crate) fn read(
        &mut self,
        Address { path, number }: &Address,
    ) -> Result<AnyRecord, OpenError> {
        let Some(number) = *number else { return AnyRecord::read_without_waiting(path) };
        if !self.texts.contains_key(path) {
            self.texts.insert(path.clone(), read_games(&read_game_file(path)?));
        }
        self.texts[path].numbered(number)
    }
}
