//! The files in a shared folder. Each holds the latest message of one player of one game.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use super::catalog::FileState;
use super::folder::{is_hidden, is_pasu};
use crate::error::{ErrorKind, Fault};
use crate::far::{FarId, Letter};
use crate::formats::decode_text;
use crate::rules::Side;
use crate::text::{Explain, Message};

/// In bytes, and several times the longest message.
const LARGEST: u64 = 64 * 1024;

/// The letter in a file, or `None` if it is some other kind of file.
///
/// # Errors
/// If it cannot be read, is not all there, or is from a newer Pasu.
pub(crate) fn letter_in(path: &Path) -> Result<Option<Letter>, Fault> {
    let metadata = path.metadata()?;
    if !is_pasu(path) || !metadata.is_file() || metadata.len() > LARGEST {
        return Ok(None);
    }
    let bytes = fs::read(path)?;
    let text = decode_text(&bytes)?;
    // A game's own file may quote a letter.
    if text.trim_start().starts_with('{') {
        return Ok(None);
    }
    Ok(Letter::find(&text)?.into_iter().next())
}

/// Whether the sender of `letter` passes that game's turns through `folder`.
pub(crate) fn has_turn_from(folder: &Path, letter: &Letter) -> bool {
    let mut files = TurnFiles::default();
    files.catch_up(folder);
    files.latest(letter.id, letter.sender).is_some()
}

struct Known {
    state: FileState,
    /// Whether any change to the file would show in its state.
    is_sure: bool,
    letter: Result<Option<Letter>, Fault>,
}

/// What one folder held at the last look. Names count for nothing, since each sync program has its
/// own way to name the copies that it makes.
#[derive(Default)]
pub(super) struct TurnFiles(HashMap<PathBuf, Known>);

impl TurnFiles {
    /// Reads the files that have changed. A folder that cannot be read has none.
    pub(super) fn catch_up(&mut self, folder: &Path) {
        let mut before = std::mem::take(&mut self.0);
        for entry in folder.read_dir().into_iter().flatten().flatten() {
            let path = entry.path();
            if is_pasu(&path)
                && !is_hidden(entry.file_name().as_ref())
                && let Ok(metadata) = path.metadata()
            {
                let state = FileState::of(&metadata);
                let known = before.remove(&path).filter(|old| old.is_sure && old.state == state);
                let known = known.unwrap_or_else(|| {
                    let (is_settled, letter) = (state.is_settled(), letter_in(&path));
                    Known { state, is_sure: is_settled && letter.is_ok(), letter }
                });
                self.0.insert(path, known);
            }
        }
    }

    pub(super) fn at(&self, path: &Path) -> Option<&Letter> {
        self.0.get(path)?.letter.as_ref().ok()?.as_ref()
    }

    /// A player's last letter says all that their earlier ones did.
    pub(super) fn latest(&self, id: FarId, sender: Side) -> Option<&Letter> {
        let letters = self.0.iter().filter_map(|(path, known)| Some((path, known, self.at(path)?)));
        letters
            .filter(|(.., letter)| (letter.id, letter.sender) == (id, sender))
            .max_by_key(|(path, known, letter)| (letter.lateness(), known.state.modified, *path))
            .map(|(.., letter)| letter)
    }

    /// Why a file that is whole cannot be read. There is no telling which game it is of.
    pub(super) fn too_new(&self) -> Option<Message> {
        let mut faults = self.0.values().filter_map(|known| known.letter.as_ref().err());
        faults.find(|fault| fault.kind() == ErrorKind::Unsupported).map(Explain::explain)
    }
}
