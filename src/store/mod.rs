//! What Pasu keeps between runs: settings, progress and the game in hand. Nothing here is ever
//! fatal.

mod abandoned;
mod autosave;
mod path;
mod slot;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub(crate) use abandoned::AbandonedGame;
pub(crate) use autosave::Autosave;
pub(crate) use path::StoredPath;

use crate::error::disk_fault;
use crate::record::{SaveError, decode_text, write_atomically};
use crate::text::{Message, msg};

/// What [`save`] stored at `path`, or the default and perhaps a sentence that says why.
pub(crate) fn load<T: DeserializeOwned + Default>(path: &Path) -> (T, Option<Message>) {
    match read(path, |text| serde_json::from_str(text).ok()) {
        Ok(value) => (value.unwrap_or_default(), None),
        Err(notice) => (T::default(), Some(notice)),
    }
}

/// Stores a value as JSON, making the folder if need be.
pub(crate) fn save<T: Serialize>(path: &Path, value: &T) -> Result<(), SaveError> {
    let fault = |error: std::io::Error| SaveError::new(path, error);
    let json = serde_json::to_string_pretty(value).map_err(|error| fault(error.into()))?;
    path.parent().map_or(Ok(()), fs::create_dir_all).map_err(fault)?;
    write_atomically(path, (json + "\n").as_bytes())
}

/// Parses a file, if there is one. A file that does not parse is set aside.
fn read<T>(path: &Path, parse: impl FnOnce(&str) -> Option<T>) -> Result<Option<T>, Message> {
    match fs::read(path) {
        Ok(bytes) => {
            let parsed = decode_text(&bytes).ok().and_then(|text| parse(&text));
            parsed.map(Some).ok_or_else(|| set_aside(path))
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) if error.kind() == ErrorKind::IsADirectory => Err(set_aside(path)),
        Err(error) => Err(unreadable(path, disk_fault(&error))),
    }
}

/// Renames a damaged file, so that it is neither read again nor overwritten, and says so.
fn set_aside(path: &Path) -> Message {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    match fs::rename(path, &aside) {
        Ok(()) => {
            let name = aside.file_name().unwrap_or_default().display().to_string();
            msg!("store-set-aside", file = path.display().to_string(), name = name)
        }
        Err(error) => unreadable(path, disk_fault(&error)),
    }
}

fn unreadable(path: &Path, cause: Message) -> Message {
    msg!("store-unreadable", file = path.display().to_string(), cause = cause)
}
