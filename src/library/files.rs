//! Which files may be games, and adding or moving one without replacing any.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::error::{ErrorKind, Fault};
use crate::formats::{GAME_EXTENSIONS, has_extension};
use crate::job::in_parallel;
use crate::store::{FileState, disk, write_atomically};

/// Where Windows and network drives put what has been deleted, and their own notes.
const SYSTEM_FOLDERS: [&str; 6] =
    ["$RECYCLE.BIN", "RECYCLER", "#recycle", "@Recycle", "#snapshot", "System Volume Information"];

/// Whether any part of a relative path is left out of the library.
pub(super) fn is_hidden(path: &Path) -> bool {
    path.iter().any(|part| {
        part.as_encoded_bytes().starts_with(b".")
            || SYSTEM_FOLDERS.iter().any(|name| part.eq_ignore_ascii_case(name))
    })
}

pub(super) fn may_be_game(path: &Path) -> bool {
    has_extension(path, GAME_EXTENSIONS)
}

/// The files in and below a folder that may be games, and whatever cannot be looked at. A file that
/// is given in place of a folder is taken whatever its name.
pub(super) fn game_paths(folder: &Path) -> impl Iterator<Item = Result<PathBuf, (PathBuf, Fault)>> {
    let found = disk::walk(folder, |name| !is_hidden(name));
    found
        .filter(move |found| !found.as_ref().is_ok_and(|path| !may_be_game(path) && path != folder))
}

/// The same, with the state of each file.
pub(super) fn game_files(
    folder: &Path,
) -> impl Iterator<Item = (PathBuf, Result<FileState, Fault>)> {
    let found = Vec::from_iter(game_paths(folder));
    let states = in_parallel(&found, |found| match found {
        Ok(path) => disk::if_there(disk::metadata(path).map(|it| FileState::of(&it))).transpose(),
        Err((_, fault)) => Some(Err(fault.clone())),
    });
    let paths = found.into_iter().map(|found| found.unwrap_or_else(|(path, _)| path));
    paths.zip(states).filter_map(|(path, state)| Some((path, state?)))
}

/// Where a file has ended up.
pub(super) enum Placed {
    New(PathBuf),
    /// This one had the same bytes already, so nothing was done.
    Twin(PathBuf),
}

impl Placed {
    pub(super) fn into_path(self) -> PathBuf {
        let (Self::New(path) | Self::Twin(path)) = self;
        path
    }
}

/// `wanted`, or if something else is there the same with a number. As a twin ends the search, work
/// that was cut off can be done again without doubling a file.
fn place_for(wanted: &Path, bytes: &[u8]) -> Result<Placed, Fault> {
    let (mut path, mut number) = (wanted.to_owned(), 1);
    while let Some(there) = disk::if_there(disk::metadata(&path))? {
        if there.is_file() && there.len() == bytes.len() as u64 && disk::read(&path)? == bytes {
            return Ok(Placed::Twin(path));
        }
        number += 1;
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" {number}"));
        path = wanted
            .with_file_name(name)
            .with_added_extension(wanted.extension().unwrap_or_default());
    }
    Ok(Placed::New(path))
}

/// Writes a file, and gives it an age.
pub(super) fn write_file(path: &Path, bytes: &[u8], modified: Duration) -> Result<(), Fault> {
    write_atomically(path, bytes)?;
    disk::set_modified(path, modified);
    Ok(())
}

pub(super) fn add_file(wanted: &Path, bytes: &[u8], modified: Duration) -> Result<Placed, Fault> {
    let placed = place_for(wanted, bytes)?;
    if let Placed::New(path) = &placed {
        write_file(path, bytes, modified)?;
    }
    Ok(placed)
}

pub(super) fn modified(path: &Path) -> Result<Duration, Fault> {
    Ok(FileState::of(&disk::metadata(path)?).modified)
}

/// Moves a file, to another disk if need be. If it has a twin there, it stays where it is: on a
/// share that is mounted twice, nothing shows that the two are one file.
pub(super) fn move_file(from: &Path, wanted: &Path) -> Result<Placed, Fault> {
    let bytes = disk::read(from)?;
    let placed = place_for(wanted, &bytes)?;
    if let Placed::New(to) = &placed {
        disk::make_folder(to.parent().unwrap_or(to))?;
        match disk::rename(from, to) {
            Err(fault) if fault.kind() == ErrorKind::Io(io::ErrorKind::CrossesDevices) => {
                write_file(to, &bytes, modified(from)?)?;
                disk::remove(from)?;
            }
            renamed => renamed?,
        }
    }
    Ok(placed)
}
