//! The files in a shared folder. Each holds the latest message of one player of one game.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::error::{ErrorKind, Fault};
use crate::far::{FarId, Letter};
use crate::formats::decode_text;
use crate::formats::is_pasu;
use crate::rules::Side;
use crate::store::{FileState, disk};
use crate::text::{Explain, Message, msg};

/// In bytes, and several times the longest message.
const LARGEST: usize = 64 * 1024;

/// The letter in a file, or `None` if it is some other kind of file.
///
/// # Errors
/// If it cannot be read, is not all there, or is from a newer Pasu.
pub(crate) fn letter_in(path: &Path) -> Result<Option<Letter>, Fault> {
    if !is_pasu(path) || !disk::metadata(path)?.is_file() {
        return Ok(None);
    }
    disk::read_at_most(path, LARGEST)?.map_or(Ok(None), |bytes| letter_of(&bytes))
}

pub(crate) fn letter_of(bytes: &[u8]) -> Result<Option<Letter>, Fault> {
    let text = decode_text(bytes)?;
    // A game's own file may quote a letter.
    if bytes.len() > LARGEST || text.trim_start().starts_with('{') {
        return Ok(None);
    }
    Ok(Letter::find(&text)?.into_iter().next())
}

/// Whether the sender of `letter` passes that game's turns through `folder`.
pub(crate) fn has_turn_from(folder: &Path, letter: &Letter) -> bool {
    TurnFiles::default().read_again(folder).latest(letter.id, letter.sender).is_some()
}

struct KnownTurn {
    state: Option<FileState>,
    /// Whether any change to the file would show in its state.
    is_sure: bool,
    letter: Result<Option<Letter>, Fault>,
}

/// What one folder held at the last look. Names count for nothing, since each sync program has its
/// own way to name the copies that it makes.
#[derive(Default)]
pub(super) struct TurnFiles(HashMap<PathBuf, KnownTurn>);

impl TurnFiles {
    /// Reads the files that have changed.
    pub(super) fn read_again(mut self, folder: &Path) -> Self {
        let paths = match disk::if_there(disk::list(folder)) {
            Ok(paths) => paths.unwrap_or_default(),
            Err(fault) => {
                let known = KnownTurn { state: None, is_sure: false, letter: Err(fault) };
                return Self(HashMap::from([(folder.to_owned(), known)]));
            }
        };
        let is_turn = |path: &PathBuf| {
            is_pasu(path)
                && !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
        };
        let read = |path: PathBuf| {
            let state = disk::metadata(&path).ok().map(|metadata| FileState::of(&metadata));
            let known = self.0.remove(&path).filter(|old| old.is_sure && old.state == state);
            let known = known.unwrap_or_else(|| {
                let is_settled = state.is_some_and(FileState::is_settled);
                let letter = disk::if_there(letter_in(&path)).map(Option::flatten);
                KnownTurn { state, is_sure: is_settled && letter.is_ok(), letter }
            });
            (path, known)
        };
        Self(paths.into_iter().filter(is_turn).map(read).collect())
    }

    /// A player's last letter says all that their earlier ones did.
    pub(super) fn latest(&self, id: FarId, sender: Side) -> Option<&Letter> {
        let letters = self
            .0
            .iter()
            .filter_map(|(path, known)| Some((path, known, known.letter.as_ref().ok()?.as_ref()?)));
        letters
            .filter(|(.., letter)| (letter.id, letter.sender) == (id, sender))
            .max_by_key(|(path, known, letter)| {
                (letter.lateness(), known.state.map(|state| state.modified), *path)
            })
            .map(|(.., letter)| letter)
    }

    /// Why a file cannot be read, unless it is only still arriving. There is no telling which game
    /// it is of.
    pub(super) fn trouble(&self) -> Option<Message> {
        let faults =
            self.0.iter().filter_map(|(path, known)| Some((path, known.letter.as_ref().err()?)));
        let lasting = faults
            .filter(|(_, fault)| matches!(fault.kind(), ErrorKind::Unsupported | ErrorKind::Io(_)));
        let (path, fault) = lasting.min_by_key(|(path, _)| *path)?;
        let file = path.file_name().unwrap_or_default().display().to_string();
        Some(msg!("cannot-open", file = file, cause = fault.explain()))
    }
}
