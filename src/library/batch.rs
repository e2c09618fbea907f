//! Work on many games at once.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::{
    Damaged, Entry, FileState, GameSummary, Participant, has_all_of, id_on_arrival, rename_person,
};
use super::file_name::file_name;
use super::folder::{Folder, free_path, game_files, is_pasu, modified, move_file, set_modified};
use super::index::Index;
use super::notes::LibraryNotes;
use crate::coach::review::review_main_line;
use crate::engine::Limits;
use crate::error::Fault;
use crate::record::{AnyRecord, with_record};
use crate::text::{Explain, Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Batch {
    /// Copies in each game in and below a folder that the library does not have.
    Import(PathBuf),
    /// Copies games into a folder, replacing nothing there.
    Export { games: Vec<PathBuf>, target: PathBuf },
    /// Moves in the files of the folder that was the library before. Whenever it stops, every game
    /// is in one of the two.
    MoveFrom(Folder),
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
    pub(crate) failed: Vec<Damaged>,
}

impl Batch {
    /// Tells `go_on` how many of how many files it has done, and stops if that says no.
    pub(crate) fn run(
        &self,
        folder: &Folder,
        limits: &Limits,
        go_on: impl FnMut(usize, usize) -> bool,
    ) -> BatchReport {
        match self {
            Self::Import(source) => import(source, folder, go_on),
            Self::Export { games, target } => {
                // Each game will say why, if it cannot be made.
                fs::create_dir_all(target).ok();
                for_each(games, go_on, |path| copy(path, read(path)?, target).map(|_| Fate::Done))
            }
            Self::MoveFrom(old) => {
                for_each_in(old.path(), go_on, |path| take_over(path, old, folder))
            }
            Self::Review(games) => for_each(games, go_on, |path| review(path, folder, limits)),
            Self::RenamePerson { games, person, name } => for_each(games, go_on, |path| {
                let rename = |record: &mut _| {
                    rename_person(record, person, name).map_err(|error| error.explain())
                };
                folder.change(path, rename).map(|()| Fate::Done)
            }),
        }
    }
}

enum Fate {
    Done,
    Known,
    Skipped,
}

fn for_each(
    paths: &[PathBuf],
    mut go_on: impl FnMut(usize, usize) -> bool,
    mut work: impl FnMut(&Path) -> Result<Fate, Message>,
) -> BatchReport {
    let mut report = BatchReport::default();
    for (_, path) in paths.iter().enumerate().take_while(|(done, _)| go_on(*done, paths.len())) {
        match work(path) {
            Ok(Fate::Done) => report.done += 1,
            Ok(Fate::Known) => report.known += 1,
            Ok(Fate::Skipped) => {}
            Err(cause) => report.failed.push(Damaged { path: path.clone(), cause }),
        }
    }
    report
}

/// The same for every file in and below a folder that may be a game.
fn for_each_in(
    folder: &Path,
    go_on: impl FnMut(usize, usize) -> bool,
    work: impl FnMut(&Path) -> Result<Fate, Message>,
) -> BatchReport {
    let (files, unreadable) = game_files(folder);
    let mut paths: Vec<_> = files.into_iter().map(|(path, _)| path).collect();
    paths.sort();
    let mut report = for_each(&paths, go_on, work);
    report.failed.extend(unreadable);
    report
}

fn read(path: &Path) -> Result<AnyRecord, Message> {
    AnyRecord::read_without_waiting(path).map_err(|error| error.explain())
}

fn import(source: &Path, folder: &Folder, go_on: impl FnMut(usize, usize) -> bool) -> BatchReport {
    if let Err(error) = source.read_dir() {
        let failure = Damaged { path: source.to_owned(), cause: Fault::from(error).explain() };
        return BatchReport { failed: vec![failure], ..BatchReport::default() };
    }
    let mut index = Index::new(folder.path(), Some(folder.index_file()));
    index.scan(|_, _, _| true);
    let mut kept: Vec<_> = index.catalog().files().filter(|it| !it.is_draft()).cloned().collect();
    for_each_in(source, go_on, |path| {
        let record = match read(path) {
            Ok(record) => record,
            Err(error) if is_pasu(path) => return Err(error),
            Err(_) => return Ok(Fate::Skipped),
        };
        if has_all_of(&kept, &record, |entry| read(&entry.path).ok()) {
            return Ok(Fate::Known);
        }
        folder.create().map_err(|error| error.explain())?;
        let added = copy(path, record, folder.path())?;
        kept.push(Arc::new(Entry::ageless(added.clone(), read(&added)?)));
        Ok(Fate::Done)
    })
}

/// Writes a copy of a game into a folder. It keeps the age of its file, which is its date if it has
/// no other.
fn copy(from: &Path, mut record: AnyRecord, folder: &Path) -> Result<PathBuf, Message> {
    let notes = LibraryNotes::take(&mut record);
    let notes =
        notes.map_or_else(|| LibraryNotes::new(id_on_arrival(&record)), LibraryNotes::portable);
    let day = from.metadata().map(|metadata| FileState::of(&metadata).day()).unwrap_or_default();
    let to = free_path(&folder.join(file_name(&record, notes.id, day)));
    with_record!(notes.put_on(record), record => record.save(&to))
        .map_err(|error| error.explain())?;
    set_modified(&to, modified(from));
    Ok(to)
}

/// Moves a file to the same place in another folder.
fn take_over(path: &Path, from: &Folder, to: &Folder) -> Result<Fate, Message> {
    if !is_pasu(path) && read(path).is_err() {
        return Ok(Fate::Skipped);
    }
    // One folder may lie inside the other.
    if to.listed_as(path).is_some() {
        return Ok(Fate::Known);
    }
    let target = to.path().join(path.strip_prefix(from.path()).unwrap_or(path));
    let _lock = from.lock();
    // It stays where it is: on a share that is mounted twice, nothing shows that the two are one file.
    if fs::read(&target).is_ok_and(|there| fs::read(path).is_ok_and(|here| here == there)) {
        return Ok(Fate::Known);
    }
    move_file(path, &target).map(|_| Fate::Done)
}

/// The engine works on a copy, so that other windows are not kept out meanwhile.
fn review(path: &Path, folder: &Folder, limits: &Limits) -> Result<Fate, Message> {
    let mut reviewed = read(path)?;
    if with_record!(&reviewed, record => record.forbids_help()) {
        return Ok(Fate::Skipped);
    }
    with_record!(&mut reviewed, record => review_main_line(record, limits))
        .map_err(|error| error.explain())?;
    if !GameSummary::of(reviewed.clone()).is_reviewed() {
        return Ok(Fate::Skipped);
    }
    folder.change(path, |now| {
        if *now != reviewed {
            return Err(msg!("library-changed-meanwhile"));
        }
        *now = match LibraryNotes::take(now) {
            Some(notes) => notes.put_on(reviewed),
            None => reviewed,
        };
        Ok(())
    })?;
    Ok(Fate::Done)
}
