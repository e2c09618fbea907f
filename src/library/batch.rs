//! Work on many games at once.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::{Entry, GameSummary, Participant, has_all_of, id_on_arrival, rename_person};
use super::file_name::{file_name, is_named_for};
use super::files::{Placed, add_file, game_files, modified, move_file};
use super::folder::{Folder, Obstacle, cannot_list};
use super::kept::{KeptGame, bytes_of, change};
use super::notes::LibraryNotes;
use super::shelves::Library;
use crate::coach::review::review_main_line;
use crate::engine::Limits;
use crate::error::{ErrorKind, Fault};
use crate::formats::{is_pasu, read_game_file, read_games};
use crate::record::{OpenError, with_record};
use crate::store::{FileState, Folders, disk};
use crate::text::{Explain, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Batch {
    /// Copies in each game in and below a folder that the library does not have.
    Import(PathBuf),
    /// Copies games into a folder, replacing nothing there.
    Export { games: Vec<PathBuf>, target: PathBuf },
    /// Moves in the files of the folder that was the library before. Whenever it stops, every game
    /// is in one of the two.
    Move,
    /// Has the engine review games, and keeps what it finds in their files.
    Review(Vec<PathBuf>),
    /// Gives a person another name in these games, which may be a name that someone has already.
    RenamePerson { games: Vec<PathBuf>, person: Participant, name: String },
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct BatchReport {
    pub(crate) done: usize,
    /// The games that were there already.
    pub(crate) known: usize,
    pub(crate) failed: Vec<(PathBuf, Message)>,
    /// Files that were done, but that a person should look at.
    pub(crate) doubtful: Vec<(PathBuf, Message)>,
}

impl BatchReport {
    fn note(&mut self, path: &Path, fate: Result<Fate, Obstacle>) {
        match fate {
            Ok(Fate::Done) => self.done += 1,
            Ok(Fate::Doubtful(warning)) => {
                self.done += 1;
                self.doubtful.push((path.to_owned(), warning));
            }
            Ok(Fate::Known) => self.known += 1,
            Ok(Fate::Skipped) => {}
            Ok(Fate::OfEachGame(fates)) => fates.into_iter().for_each(|fate| self.note(path, fate)),
            Err(obstacle) => self.failed.push((path.to_owned(), obstacle.explain())),
        }
    }
}

impl Batch {
    /// Tells `go_on` how many of how many files it has done, and stops if that says no.
    ///
    /// # Errors
    /// If it cannot begin.
    pub(crate) fn run(
        &self,
        folders: &Folders,
        limits: &Limits,
        go_on: impl FnMut(usize, usize) -> bool,
    ) -> Result<BatchReport, Obstacle> {
        Ok(match self {
            Self::Import(source) => import(source, folders, limits, go_on)?,
            Self::Export { games, target } => {
                disk::make_folder(target)?;
                for_each(games, go_on, |path| copy(&read(path)?, target).map(|_| Fate::Done))
            }
            Self::Move => {
                match Folder::lock_for_moving(folders).map(|(folder, _)| folder)?.moving_from() {
                    Some(old) => for_each_in(old, go_on, |path| take_over(path, old, folders)),
                    None => BatchReport::default(),
                }
            }
            Self::Review(games) => for_each(games, go_on, |path| review(path, folders, limits)),
            Self::RenamePerson { games, person, name } => for_each(games, go_on, |path| {
                let rename = |record: &mut _| {
                    rename_person(record, person, name).map_err(|error| error.explain())
                };
                change(path, folders, rename).map(|()| Fate::Done)
            }),
        })
    }
}

enum Fate {
    Done,
    Known,
    Skipped,
    Doubtful(Message),
    OfEachGame(Vec<Result<Fate, Obstacle>>),
}

fn for_each(
    paths: &[PathBuf],
    mut go_on: impl FnMut(usize, usize) -> bool,
    mut work: impl FnMut(&Path) -> Result<Fate, Obstacle>,
) -> BatchReport {
    let mut report = BatchReport::default();
    for (_, path) in paths.iter().enumerate().take_while(|(done, _)| go_on(*done, paths.len())) {
        report.note(path, work(path));
    }
    report
}

/// The same for every file in and below a folder that may be a game.
fn for_each_in(
    folder: &Path,
    go_on: impl FnMut(usize, usize) -> bool,
    work: impl FnMut(&Path) -> Result<Fate, Obstacle>,
) -> BatchReport {
    let (mut paths, mut unreadable) = (Vec::new(), Vec::new());
    for (path, state) in game_files(folder) {
        match state {
            Ok(_) => paths.push(path),
            Err(fault) => unreadable.push((path, fault.explain())),
        }
    }
    paths.sort();
    let mut report = for_each(&paths, go_on, work);
    report.failed.extend(unreadable);
    report
}

fn read(path: &Path) -> Result<KeptGame, Obstacle> {
    Ok(KeptGame::read(path).map_err(Fault::from)?)
}

/// Whether it is JSON or text of some other kind than a game.
fn is_foreign(path: &Path) -> bool {
    let is_no_game = |error: OpenError| error.is_no_game() || error.kind() == ErrorKind::TooLarge;
    !is_pasu(path) && KeptGame::read(path).is_err_and(is_no_game)
}

fn import(
    source: &Path,
    folders: &Folders,
    limits: &Limits,
    go_on: impl FnMut(usize, usize) -> bool,
) -> Result<BatchReport, Obstacle> {
    disk::list(source).map_err(|fault| cannot_list(source, &fault))?;
    let (listed, catalog) = (Folder::of_user(folders)?, Library::list(folders)?);
    let mut kept: Vec<_> = catalog.files().cloned().collect();
    let mut add = |game: KeptGame| {
        // A file that cannot be read now may be this very game.
        let doubt = Cell::new(game.id().map(is_named_for).and_then(|is_named| {
            let unread =
                catalog.damaged().iter().find(|file| file.may_pass && is_named(&file.path))?;
            Some(unread.cause.clone().into())
        }));
        let open = |entry: &Entry| {
            Some(read(&entry.path).map_err(|cause| doubt.set(Some(cause))).ok()?.record)
        };
        if has_all_of(&kept, &game.with_notes(), open) {
            return Ok(Fate::Known);
        }
        doubt.take().map_or(Ok(()), Err)?;
        let (folder, _lock) = Folder::lock(folders)?;
        // If another window has moved the library since, the catalog may have missed games.
        if folder.path() != listed.path() {
            return Err(Obstacle::Moving);
        }
        let added = read(&copy(&game, folder.path())?)?;
        kept.push(Arc::new(Entry::ageless(added.path.clone(), added.with_notes())));
        Ok(with_record!(&game.record, record => record.warning())
            .map_or(Fate::Done, Fate::Doubtful))
    };
    Ok(for_each_in(source, go_on, |path| {
        let games = read_games(&read_game_file(path)?).take_while(|_| !limits.reached());
        let fates = games.map(|game| match game {
            Ok(record) => add(KeptGame::of(path, record)),
            Err(error) if error.is_no_game() && !is_pasu(path) => Ok(Fate::Skipped),
            Err(error) => Err(error.explain().into()),
        });
        Ok(Fate::OfEachGame(fates.collect()))
    }))
}

/// Writes a copy of a game into a folder. It keeps the age of its file, which is its date if it has
/// no other.
fn copy(game: &KeptGame, folder: &Path) -> Result<PathBuf, Obstacle> {
    let notes = game.notes.clone();
    let notes = notes
        .map_or_else(|| LibraryNotes::new(id_on_arrival(&game.record)), LibraryNotes::portable);
    let state = FileState::of(&disk::metadata(&game.path)?);
    let wanted = folder.join(file_name(&game.record, notes.id, state.day()));
    Ok(add_file(&wanted, &bytes_of(game.record.clone(), Some(&notes))?, state.modified)?
        .into_path())
}

/// Moves a file from the folder `old` to the same place in the library.
fn take_over(path: &Path, old: &Path, folders: &Folders) -> Result<Fate, Obstacle> {
    let (folder, _lock) = Folder::lock_for_moving(folders)?;
    // Another window may be moving the games too.
    if !disk::is_there(path)? || is_foreign(path) {
        return Ok(Fate::Skipped);
    }
    // One folder may lie inside the other.
    if folder.listed_as(path).is_some() {
        return Ok(Fate::Known);
    }
    let inside = path.strip_prefix(old).unwrap_or(path);
    let target = folder.path().join(inside);
    // What is only linked to belongs where it is.
    let placed = if path.ancestors().take(inside.iter().count()).any(Path::is_symlink) {
        disk::make_folder(target.parent().unwrap_or(&target))?;
        add_file(&target, &disk::read(path)?, modified(path)?)?
    } else {
        move_file(path, &target)?
    };
    Ok(if let Placed::Twin(_) = placed { Fate::Known } else { Fate::Done })
}

/// The engine works on a copy, so that other windows are not kept out meanwhile.
fn review(path: &Path, folders: &Folders, limits: &Limits) -> Result<Fate, Obstacle> {
    let mut reviewed = read(path)?.record;
    if with_record!(&reviewed, record => record.forbids_help()) {
        return Ok(Fate::Skipped);
    }
    with_record!(&mut reviewed, record => review_main_line(record, limits))
        .map_err(|error| error.explain())?;
    if !GameSummary::of(reviewed.clone()).is_reviewed() {
        return Ok(Fate::Skipped);
    }
    change(path, folders, |now| {
        if *now != reviewed {
            return Err(msg!("library-changed-meanwhile"));
        }
        *now = reviewed;
        Ok(())
    })?;
    Ok(Fate::Done)
}
