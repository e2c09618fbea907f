//! Work on many games at once.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::catalog::{GameSummary, Participant, rename_person};
use super::files::{Placed, add_file, modified, move_file};
use super::folder::{Folder, Obstacle};
use super::import::{copy, import};
use super::kept::{KeptGame, change};
use super::report::{BatchReport, Fate};
use crate::coach::review::review_main_line;
use crate::engine::Limits;
use crate::error::ErrorKind;
use crate::formats::{Address, GameReader, is_pasu};
use crate::record::{OpenError, with_record};
use crate::store::{Folders, disk};
use crate::text::{Explain, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Batch {
    /// Copies in each game of a file, or in and below a folder, that the library does not have.
    Import(PathBuf),
    /// Copies games into a folder, replacing nothing there.
    Export { games: Vec<Address>, target: PathBuf },
    /// Moves in the files of the folder that was the library before. Whenever it stops, every game
    /// is in one of the two.
    Move,
    /// Has the engine review games, and keeps what it finds in their files.
    Review(Vec<PathBuf>),
    /// Gives a person another name in these games, which may be a name that someone has already.
    RenamePerson { games: Vec<PathBuf>, person: Participant, name: String },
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
            Self::Import(source) => import(source, folders, go_on)?,
            Self::Export { games, target } => {
                disk::make_folder(target)?;
                let mut reader = GameReader::default();
                BatchReport::default().of_each(
                    games,
                    |game| &game.path,
                    go_on,
                    |game| {
                        let record = reader.read(game).map_err(|error| error.explain())?;
                        copy(&KeptGame::of(&game.path, record), target, &[]).map(|_| Fate::Done)
                    },
                )
            }
            Self::Move => {
                match Folder::lock_for_moving(folders).map(|(folder, _)| folder)?.moving_from() {
                    Some(old) => {
                        let mut report = BatchReport::default();
                        let paths = report.files_in(old);
                        report.of_each(
                            &paths,
                            |path| path,
                            go_on,
                            |path| take_over(path, old, folders),
                        )
                    }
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

/// A file is named once for each of its games, and done once.
fn for_each(
    paths: &[PathBuf],
    go_on: impl FnMut(usize, usize) -> bool,
    mut work: impl FnMut(&Path) -> Result<Fate, Obstacle>,
) -> BatchReport {
    let mut seen = HashSet::new();
    let paths = Vec::from_iter(paths.iter().filter(|path| seen.insert(*path)));
    BatchReport::default().of_each(&paths, |path| path, go_on, |path| work(path))
}

/// Whether it is JSON or text of some other kind than a game.
fn is_foreign(path: &Path) -> bool {
    let is_no_game = |error: OpenError| error.is_no_game() || error.kind() == ErrorKind::TooLarge;
    !is_pasu(path) && KeptGame::read(path).is_err_and(is_no_game)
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
    let mut reviewed = KeptGame::read_to_change(path)?.record;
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
