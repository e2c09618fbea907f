//! A small JSON file that every window of the user may change. Keys and values that this build does
//! not know stay in it.

use std::borrow::Cow;
use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::disk::{self, SaveError};
use super::json::{patch, salvage};
use crate::error::{ErrorKind, Fault};
use crate::text::{Explain, Message, msg};

/// The default if there is no such file.
pub(crate) fn read<T: Default + DeserializeOwned>(path: &Path) -> Result<T, Message> {
    Ok(read_document(path)?.map(|(value, _)| value).unwrap_or_default())
}

/// Makes a change on top of whatever the file holds now, or of `if_missing`. Returns the result.
pub(crate) fn update<T: Serialize + DeserializeOwned>(
    path: &Path,
    if_missing: T,
    change: impl FnOnce(&mut T),
) -> Result<T, Message> {
    let _lock = disk::lock(path.parent().unwrap_or(path))
        .map_err(|fault| SaveError::new(path, fault).explain())?;
    let (mut value, mut document) = read_document(path)?.unwrap_or_else(|| {
        let document = json!(if_missing);
        (if_missing, document)
    });
    let before = json!(value);
    change(&mut value);
    patch(&mut document, &before, &json!(value));
    disk::write_atomically(path, format!("{document:#}\n").as_bytes())
        .map_err(|error| error.explain())?;
    Ok(value)
}

/// The same as [`read`], but a damaged file stays where it is, and gives `None`.
pub(crate) fn read_in_place<T: Default + DeserializeOwned>(
    path: &Path,
) -> Result<Option<T>, Message> {
    match disk::if_there(disk::read(path)).map_err(|fault| unreadable(path, &fault))? {
        Some(bytes) => Ok(as_text(&bytes).and_then(|text| Some(parse_document(&text)?.0))),
        None => Ok(Some(T::default())),
    }
}

fn read_document<T: DeserializeOwned>(path: &Path) -> Result<Option<(T, Value)>, Message> {
    read_with(path, parse_document)
}

/// The part that a `T` holds, and all of it.
fn parse_document<T: DeserializeOwned>(text: &str) -> Option<(T, Value)> {
    let document = serde_json::from_str(text).ok().filter(Value::is_object)?;
    Some((salvage(document.clone())?, document))
}

fn as_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let (text, _, is_broken) = encoding_rs::UTF_8.decode(bytes);
    (!is_broken).then_some(text)
}

/// Parses a file, if there is one. A file that does not parse is set aside.
pub(crate) fn read_with<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Message> {
    match disk::if_there(disk::read(path)) {
        Ok(None) => Ok(None),
        Ok(Some(bytes)) => {
            as_text(&bytes).and_then(|text| parse(&text)).map(Some).ok_or_else(|| set_aside(path))
        }
        Err(fault) if fault.kind() == ErrorKind::Io(io::ErrorKind::IsADirectory) => {
            Err(set_aside(path))
        }
        Err(fault) => Err(unreadable(path, &fault)),
    }
}

/// Renames a damaged file, so that it is neither read again nor overwritten, and says so.
fn set_aside(path: &Path) -> Message {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    match disk::rename(path, &aside) {
        Ok(()) => {
            let name = aside.file_name().unwrap_or_default().display().to_string();
            msg!("store-set-aside", file = path.display().to_string(), name = name)
        }
        Err(fault) => unreadable(path, &fault),
    }
}

fn unreadable(path: &Path, fault: &Fault) -> Message {
    msg!("store-unreadable", file = path.display().to_string(), cause = fault.explain())
}
