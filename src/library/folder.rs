//! The library's folder: where it is, which files it has, and changes to single ones.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

use super::catalog::{Damaged, FileState};
use super::notes::{LibraryNotes, Tie};
use crate::error::Fault;
use crate::record::{AnyRecord, Edit, SaveError, with_record, write_atomically};
use crate::store::{self, Folders, SharedFile, StoredPath};
use crate::text::{Explain, Message, msg, printable};

/// Like any folder whose name starts with a dot, it is left out of the library.
const DELETED: &str = ".deleted";

/// What `library.json` holds.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ChosenFolder {
    folder: Option<StoredPath>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Folder {
    path: PathBuf,
    /// For what is this computer's alone, and must not be synced: the index and the lock.
    cache: PathBuf,
}

/// A game that can be brought back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Deleted {
    pub(crate) was: PathBuf,
    is: PathBuf,
}

impl Folder {
    /// The one that the user has chosen or else the usual one, and any trouble with that choice.
    pub(crate) fn of_user(folders: &Folders) -> (Self, Option<Message>) {
        let mut choice = SharedFile::<ChosenFolder>::load(folders.library_choice());
        let path = choice.value().folder.clone().map_or_else(|| folders.library(), |path| path.0);
        (Self::at(&path, folders), choice.take_trouble())
    }

    pub(super) fn at(path: &Path, folders: &Folders) -> Self {
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Self { path, cache: folders.cache() }
    }

    /// The folder that a person means by choosing `path`. One that is mostly other things, such as
    /// Documents, must not be taken over, so the library goes into a folder inside it.
    pub(crate) fn meant_by(path: &Path, folders: &Folders) -> Self {
        let names = path.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let seen = names.map(PathBuf::from).filter(|name| !is_hidden(name));
        let (games, others): (Vec<_>, Vec<_>) = seen.partition(|name| is_pasu(name));
        let is_for_games = games.len() >= others.len();
        Self::at(&if is_for_games { path.to_owned() } else { path.join("Pasu") }, folders)
    }

    /// Makes this the user's library, if it can be written to.
    pub(crate) fn choose(&self, folders: &Folders) -> Result<(), Message> {
        self.create().map_err(|error| error.explain())?;
        check_writable(&self.path)?;
        let mut choice = SharedFile::<ChosenFolder>::load(folders.library_choice());
        choice.update(|choice| choice.folder = Some(StoredPath(self.path.clone())));
        choice.take_trouble().map_or(Ok(()), Err)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn index_file(&self) -> PathBuf {
        self.cache.join("library-index")
    }

    /// The name under which the library lists a file, if it does, however `path` is spelt.
    pub(crate) fn listed_as(&self, path: &Path) -> Option<PathBuf> {
        let folder = std::path::absolute(path).ok()?.parent()?.to_owned();
        let real = folder.canonicalize().unwrap_or(folder).join(path.file_name()?);
        let is_library =
            |folder: &&Path| same_file::is_same_file(folder, &self.path).unwrap_or(false);
        let inside = real.strip_prefix(real.ancestors().skip(1).find(is_library)?).ok()?;
        (may_be_game(inside) && !is_hidden(inside)).then(|| self.path.join(inside))
    }

    pub(super) fn create(&self) -> Result<(), SaveError> {
        fs::create_dir_all(&self.path).map_err(|error| self.fault(error))
    }

    fn fault(&self, error: io::Error) -> SaveError {
        SaveError::new(&self.path, error)
    }

    /// Keeps other windows out between the reading of a file and its writing.
    pub(super) fn lock(&self) -> Option<File> {
        store::lock(&self.cache)
    }

    /// Changes a game as its file has it now. It still opens where it did, and keeps its place
    /// among the latest.
    pub(super) fn change(
        &self,
        path: &Path,
        change: impl FnOnce(&mut AnyRecord) -> Result<(), Message>,
    ) -> Result<(), Message> {
        let _lock = self.lock();
        let modified = modified(path);
        let mut record = AnyRecord::open_without_waiting(path).map_err(|error| error.explain())?;
        let bookmark = with_record!(&mut record, record => record.take_bookmark());
        change(&mut record)?;
        if let Some(mut notes) = LibraryNotes::take(&mut record) {
            if let Some(file) = &mut notes.file {
                (file.saved, file.tie) = (false, Tie::Original);
            }
            record = notes.put_on(record);
        }
        with_record!(&mut record, record => {
            bookmark.into_iter().for_each(|bookmark| record.set_bookmark(bookmark));
            record.save(path).map_err(|error| error.explain())
        })?;
        // Just enough later for every disk to show that the file has changed.
        set_modified(path, modified.and_then(|time| time.checked_add(Duration::from_secs(2))));
        Ok(())
    }

    /// Gives a game a title. Its file keeps its name, by which other windows know it.
    pub(crate) fn rename(&self, path: &Path, title: &str) -> Result<(), Message> {
        self.change(path, |record| {
            with_record!(record, record => {
                let mut info = record.info().clone();
                title.clone_into(&mut info.title);
                record.apply(Edit::Info(info)).map(drop).map_err(|error| error.explain())
            })
        })
    }

    pub(crate) fn delete(&self, path: &Path) -> Result<Deleted, Message> {
        let _lock = self.lock();
        Ok(Deleted { is: move_file(path, &self.once_deleted(path))?, was: path.to_owned() })
    }

    /// Where a game is after [`Folder::delete`].
    pub(super) fn once_deleted(&self, path: &Path) -> PathBuf {
        self.path.join(DELETED).join(path.file_name().unwrap_or_default())
    }

    /// Returns where the game is now.
    pub(crate) fn restore(&self, deleted: &Deleted) -> Result<PathBuf, Message> {
        let _lock = self.lock();
        move_file(&deleted.is, &deleted.was)
    }
}

pub(crate) fn check_writable(folder: &Path) -> Result<(), Message> {
    tempfile::tempfile_in(folder).map(drop).map_err(|error| SaveError::new(folder, error).explain())
}

/// `wanted`, or if something is there already the same with a number.
pub(super) fn free_path(wanted: &Path) -> PathBuf {
    let numbered = |number: u64| {
        let mut name = wanted.file_stem().unwrap_or_default().to_owned();
        name.push(format!(" {number}"));
        wanted.with_file_name(name).with_added_extension(wanted.extension().unwrap_or_default())
    };
    let mut paths = [wanted.to_owned()].into_iter().chain((2..).map(numbered));
    paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default()
}

/// Moves a file, to another disk if need be, without replacing any. Returns where it is now.
pub(super) fn move_file(from: &Path, wanted: &Path) -> Result<PathBuf, Message> {
    let to = free_path(wanted);
    let copy_and_remove = || {
        write_atomically(&to, &fs::read(from)?).map_err(io::Error::other)?;
        set_modified(&to, modified(from));
        fs::remove_file(from)
    };
    let moved = to.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::rename(from, &to));
    match moved {
        Err(error) if error.kind() == ErrorKind::CrossesDevices => copy_and_remove(),
        moved => moved,
    }
    .map_err(|error| {
        let file = printable(&from.to_string_lossy());
        msg!("library-cannot-move", file = file, cause = Fault::from(error).explain())
    })?;
    Ok(to)
}

pub(super) fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

/// A file's age is its game's date if that has no other, but not worth failing for.
pub(super) fn set_modified(path: &Path, time: Option<SystemTime>) {
    if let Some(time) = time {
        File::options().write(true).open(path).and_then(|file| file.set_modified(time)).ok();
    }
}

/// Whether any part of a relative path starts with a dot.
pub(super) fn is_hidden(path: &Path) -> bool {
    path.iter().any(|part| part.as_encoded_bytes().starts_with(b"."))
}

pub(crate) fn is_pasu(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pasu"))
}

pub(super) fn may_be_game(path: &Path) -> bool {
    is_pasu(path)
        || path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("json"))
}

/// The files in a folder and below it that may be games, and the folders that cannot be read. A
/// link to a folder is not followed, as it could lead in a circle.
pub(super) fn game_files(folder: &Path) -> (Vec<(PathBuf, FileState)>, Vec<Damaged>) {
    let (mut files, mut unreadable, mut folders) =
        (Vec::new(), Vec::new(), vec![folder.to_owned()]);
    while let Some(folder) = folders.pop() {
        let entries = match folder.read_dir() {
            Ok(entries) => entries.flatten(),
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            Err(error) => {
                unreadable.push(Damaged { path: folder, cause: Fault::from(error).explain() });
                continue;
            }
        };
        for entry in entries.filter(|entry| !is_hidden(entry.file_name().as_ref())) {
            let path = entry.path();
            if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                folders.push(path);
            } else if may_be_game(&path)
                && let Ok(metadata) = path.metadata()
                && metadata.is_file()
            {
                files.push((path, FileState::of(&metadata)));
            }
        }
    }
    (files, unreadable)
}
