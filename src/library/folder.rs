//! Where the library is, and whether it is there.

use std::io;
use std::ops::Not;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{game_paths, is_hidden, may_be_game};
use crate::error::{ErrorKind, Fault};
use crate::formats::is_pasu;
use crate::store::disk::{self, Lock};
use crate::store::{Folders, SaveError, StoredPath, json_file, write_atomically};
use crate::text::{Explain, Message, msg, printable};

/// An empty file, by which a library with no games differs from the bare place of a missing drive.
const MARKER: &str = ".pasu-library";

/// What keeps games from going into the library. They wait on this computer meanwhile.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Obstacle {
    /// The folder is missing, or bare where it has had games.
    Away(PathBuf),
    /// The games of the last folder have yet to follow.
    Moving,
    /// The disk has not answered for some time.
    Slow,
    /// It is full, read-only or unreadable, say.
    Failing(Message),
}

impl Explain for Obstacle {
    fn explain(&self) -> Message {
        match self {
            Self::Away(path) => msg!("library-away", folder = printable(&path.to_string_lossy())),
            Self::Moving => msg!("library-being-moved"),
            Self::Slow => msg!("library-slow"),
            Self::Failing(cause) => cause.clone(),
        }
    }
}

impl From<Message> for Obstacle {
    fn from(cause: Message) -> Self {
        Self::Failing(cause)
    }
}

impl From<Fault> for Obstacle {
    fn from(fault: Fault) -> Self {
        fault.explain().into()
    }
}

impl From<SaveError> for Obstacle {
    fn from(error: SaveError) -> Self {
        error.explain().into()
    }
}

/// What `library.json` holds.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct ChosenFolder {
    folder: Option<StoredPath>,
    /// Whether Pasu has seen games or its marker there.
    #[serde(skip_serializing_if = "Not::not")]
    in_use: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    moving_from: Option<StoredPath>,
}

#[derive(Clone, Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    choice: ChosenFolder,
    folders: Folders,
}

impl Folder {
    /// The one that the user has chosen, or else the usual one. A choice that is damaged stays an
    /// error until another is made, as the usual folder would look like a library that has lost its games.
    pub(crate) fn of_user(folders: &Folders) -> Result<Self, Message> {
        let file = folders.library_choice();
        let choice = json_file::read_in_place(&file)?.ok_or_else(|| {
            msg!("library-choice-damaged", file = printable(&file.to_string_lossy()))
        })?;
        Ok(Self::chosen(choice, folders))
    }

    pub(super) fn usual(folders: &Folders) -> Self {
        Self::chosen(ChosenFolder::default(), folders)
    }

    fn chosen(choice: ChosenFolder, folders: &Folders) -> Self {
        let path = choice.folder.clone().map_or_else(|| folders.library(), |path| path.0);
        Self { path: absolute(&path), choice, folders: folders.clone() }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn folders(&self) -> &Folders {
        &self.folders
    }

    pub(super) fn moving_from(&self) -> Option<&Path> {
        Some(&self.choice.moving_from.as_ref()?.0)
    }

    /// The usual folder is made for its first game. A chosen one is never made again, as its drive
    /// may only be unplugged.
    pub(crate) fn check_present(&self) -> Result<(), Obstacle> {
        if self.choice.folder.is_none() {
            return Ok(());
        }
        let unreadable = |fault: Fault| cannot_list(&self.path, &fault);
        if !disk::is_there(&self.path).map_err(unreadable)? {
            return Err(Obstacle::Away(self.path.clone()));
        }
        let is_in_use = self.is_marked().map_err(unreadable)?
            || match game_paths(&self.path).next() {
                Some(Err((path, fault))) if path == self.path => {
                    return Err(unreadable(fault).into());
                }
                first => first.is_some(),
            };
        match (is_in_use, self.choice.in_use) {
            (false, true) => Err(Obstacle::Away(self.path.clone())),
            (true, false) => {
                // If this cannot be noted now, it will be the next time.
                self.change_choice(|choice| choice.in_use = true).ok();
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// The library as it is now, locked against other windows and ready to be written to.
    pub(super) fn lock(folders: &Folders) -> Result<(Self, Lock), Obstacle> {
        let (folder, lock) = Self::lock_for_moving(folders)?;
        if folder.moving_from().is_some() { Err(Obstacle::Moving) } else { Ok((folder, lock)) }
    }

    pub(super) fn lock_for_moving(folders: &Folders) -> Result<(Self, Lock), Obstacle> {
        let lock = disk::lock(&folders.cache())?;
        let folder = Self::of_user(folders)?;
        folder.check_present()?;
        if folder.choice.folder.is_none() {
            disk::make_folder(&folder.path).map_err(|fault| SaveError::new(&folder.path, fault))?;
        }
        Ok((folder, lock))
    }

    /// To be done before the folder can lose its last game.
    pub(super) fn mark(&self) -> Result<(), Fault> {
        if self.choice.folder.is_some() && !self.is_marked()? {
            write_atomically(&self.path.join(MARKER), b"")?;
        }
        Ok(())
    }

    /// A marker that iCloud has put away still counts, as nobody reads it.
    fn is_marked(&self) -> Result<bool, Fault> {
        match disk::is_there(&self.path.join(MARKER)) {
            Err(fault) if fault.kind() == ErrorKind::Io(io::ErrorKind::WouldBlock) => Ok(true),
            answer => answer,
        }
    }

    /// Makes `path` the library, and notes that the games have yet to follow. A folder that is mostly
    /// other things, such as Documents, is not taken over: the library goes into a folder inside it.
    /// Returns the last folder if it is away, as its games cannot follow.
    pub(super) fn choose(path: &Path, folders: &Folders) -> Result<Option<PathBuf>, Obstacle> {
        let _lock = disk::lock(&folders.cache())?;
        // This sets a damaged choice aside.
        json_file::read::<ChosenFolder>(&folders.library_choice()).ok();
        let old = Self::of_user(folders)?;
        let mut seen = disk::if_there(disk::list(path))?.unwrap_or_default();
        seen.retain(|path| !is_hidden(path.file_name().unwrap_or_default().as_ref()));
        let is_for_games = 2 * seen.iter().filter(|path| is_pasu(path)).count() >= seen.len();
        let path =
            if is_for_games || old.is(path) { absolute(path) } else { absolute(path).join("Pasu") };
        let (moving_from, left_behind) = match old.check_present() {
            Ok(()) if old.is(&path) => (old.choice.moving_from.clone(), None),
            Ok(()) if old.moving_from().is_some() => return Err(Obstacle::Moving),
            Ok(()) => (Some(StoredPath(old.path.clone())), None),
            Err(Obstacle::Away(away)) => (None, Some(away).filter(|away| *away != path)),
            Err(obstacle) => return Err(obstacle),
        };
        disk::make_folder(&path).map_err(|fault| SaveError::new(&path, fault))?;
        write_atomically(&path.join(MARKER), b"")?;
        let chosen = ChosenFolder { folder: Some(StoredPath(path)), in_use: true, moving_from };
        old.change_choice(|choice| *choice = chosen)?;
        Ok(left_behind)
    }

    pub(super) fn end_move(folders: &Folders) -> Result<(), Obstacle> {
        let (folder, _lock) = Self::lock_for_moving(folders)?;
        Ok(folder.change_choice(|choice| choice.moving_from = None)?)
    }

    /// Changes `library.json`, unless another window has chosen another folder meanwhile.
    fn change_choice(&self, change: impl FnOnce(&mut ChosenFolder)) -> Result<(), Message> {
        let change = |choice: &mut ChosenFolder| {
            if choice.folder == self.choice.folder {
                change(choice);
            }
        };
        json_file::update(&self.folders.library_choice(), self.choice.clone(), change).map(drop)
    }

    fn is(&self, other: &Path) -> bool {
        same_file::is_same_file(&self.path, other).unwrap_or(false)
    }

    /// The name under which the library lists a file, if it does, however `path` is spelt.
    pub(crate) fn listed_as(&self, path: &Path) -> Option<PathBuf> {
        let path = disk::as_listed(&absolute(path));
        let name = path.file_name()?;
        let real = path.parent()?.canonicalize().map(|folder| folder.join(name));
        [real.ok(), Some(path.clone())].into_iter().flatten().find_map(|path| {
            let root = path.ancestors().skip(1).find(|folder| self.is(folder))?;
            let inside = path.strip_prefix(root).ok()?;
            (may_be_game(inside) && !is_hidden(inside)).then(|| self.path.join(inside))
        })
    }
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

pub(crate) fn cannot_list(folder: &Path, fault: &Fault) -> Message {
    let folder = printable(&folder.to_string_lossy());
    msg!("library-cannot-list", folder = folder, cause = fault.explain())
}
