//! The small files that Pasu keeps between runs, and where they are. Nothing here is ever fatal.

mod folders;
mod json;
mod lock;
mod path;
mod shared;
#[cfg(test)]
mod tests;

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

pub(crate) use folders::Folders;
pub(crate) use json::{merge, salvage};
pub(crate) use lock::lock;
pub(crate) use path::StoredPath;
pub(crate) use shared::SharedFile;

use crate::error::Fault;
use crate::formats::decode_text;
use crate::text::{Explain, Message, msg};

/// Parses a file, if there is one. A file that does not parse is set aside.
pub(crate) fn read<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Message> {
    match fs::read(path) {
        Ok(bytes) => {
            let parsed = decode_text(&bytes).ok().and_then(|text| parse(&text));
            parsed.map(Some).ok_or_else(|| set_aside(path))
        }
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) if error.kind() == ErrorKind::IsADirectory => Err(set_aside(path)),
        Err(error) => Err(unreadable(path, error)),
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
        Err(error) => unreadable(path, error),
    }
}

fn unreadable(path: &Path, error: std::io::Error) -> Message {
    let cause = Fault::from(error).explain();
    msg!("store-unreadable", file = path.display().to_string(), cause = cause)
}
