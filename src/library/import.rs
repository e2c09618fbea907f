//! Copying into the library the games that it does not have.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::{Catalog, Entry, has_all_of, main_line_text, notes_on_arrival};
use super::file_name::{file_name, is_named_for};
use super::files::{add_file, modified};
use super::folder::{Folder, Obstacle, cannot_list};
use super::kept::{KeptGame, bytes_of};
use super::notes::LibraryNotes;
use super::report::{BatchReport, Fate};
use super::shelves::Library;
use crate::error::Fault;
use crate::formats::{GameReader, is_pasu, read_game_file, read_games};
use crate::record::with_record;
use crate::store::disk::{self, Lock};
use crate::store::{FileState, Folders};
use crate::text::{Explain, Message};

/// A text with more games than this is a collection, which stays one file. It then goes in with one
/// write, and can be deleted as one.
pub(super) const MOST_SPLIT: usize = 200;

/// `source` is a file or a folder. `go_on` is told of games, whose number grows as texts are read.
pub(super) fn import(
    source: &Path,
    folders: &Folders,
    mut go_on: impl FnMut(usize, usize) -> bool,
) -> Result<BatchReport, Obstacle> {
    let mut report = BatchReport::default();
    let paths = if source.is_file() {
        vec![source.to_owned()]
    } else {
        disk::list(source).map_err(|fault| cannot_list(source, &fault))?;
        report.files_in(source)
    };
    let mut importer = Importer::new(folders)?;
    let mut done = 0;
    for (place, path) in paths.iter().enumerate() {
        let mut is_stopped = false;
        let fates = importer.add_file(path, |games_left| {
            is_stopped = !go_on(done, done + games_left + paths.len() - place - 1);
            done += 1;
            !is_stopped
        });
        for fate in fates.unwrap_or_else(|obstacle| vec![Err(obstacle)]) {
            report.note(path, fate);
        }
        if is_stopped {
            break;
        }
    }
    Ok(report)
}

struct Importer {
    folder: Folder,
    catalog: Catalog,
    /// By their main lines, so that those that go on from a game come just after it.
    kept: BTreeMap<String, Vec<Arc<Entry>>>,
    reader: GameReader,
}

impl Importer {
    fn new(folders: &Folders) -> Result<Self, Obstacle> {
        let (folder, catalog) = (Folder::of_user(folders)?, Library::list(folders)?);
        let mut kept = BTreeMap::<_, Vec<_>>::new();
        for entry in catalog.files() {
            kept.entry(entry.summary.moves.clone()).or_default().push(entry.clone());
        }
        Ok(Self { folder, catalog, kept, reader: GameReader::default() })
    }

    /// What came of each game. Before each, `go_on` is told how many are left.
    fn add_file(
        &mut self,
        path: &Path,
        mut go_on: impl FnMut(usize) -> bool,
    ) -> Result<Vec<Result<Fate, Obstacle>>, Obstacle> {
        let bytes = read_game_file(path)?;
        let games = read_games(&bytes);
        if games.is_one_bare_move() && !is_pasu(path) {
            return Ok(Vec::new());
        }
        let (count, mut fates) = (games.len(), Vec::new());
        let is_collection = count > MOST_SPLIT;
        for game in games {
            if !go_on(count - fates.len()) {
                return Ok(if is_collection { Vec::new() } else { fates });
            }
            fates.push(match game {
                Ok(record) => self.add_game(&KeptGame::of(path, record), is_collection),
                Err(error) if error.is_no_game() && !is_pasu(path) => Ok(Fate::Skipped),
                Err(error) => Err(error.explain().into()),
            });
        }
        let has_new = fates.iter().any(|fate| matches!(fate, Ok(Fate::Done | Fate::Doubtful(_))));
        if is_collection && has_new {
            let _lock = self.lock()?;
            let name = Path::new(path.file_name().unwrap_or_default()).with_extension("txt");
            add_file(&self.folder.path().join(name), &bytes, modified(path)?)?;
        }
        Ok(fates)
    }

    fn add_game(&mut self, game: &KeptGame, is_in_collection: bool) -> Result<Fate, Obstacle> {
        let moves = with_record!(&game.record, record => main_line_text(record));
        if self.has(game, &moves)? {
            return Ok(Fate::Known);
        }
        if !is_in_collection {
            let _lock = self.lock()?;
            let alike = self.kept.get(&moves).map_or(&[][..], Vec::as_slice);
            let added = copy(game, self.folder.path(), alike)?;
            let added = KeptGame::read(&added).map_err(Fault::from)?;
            let entry = Entry::ageless(added.path.clone(), added.with_notes());
            self.kept.entry(moves).or_default().push(entry.into());
        }
        let warning = with_record!(&game.record, record => record.warning());
        Ok(warning.map_or(Fate::Done, Fate::Doubtful))
    }

    /// # Errors
    /// If a file that cannot be read now may be this very game.
    fn has(&mut self, game: &KeptGame, moves: &str) -> Result<bool, Message> {
        let mut doubt = game.id().map(is_named_for).and_then(|is_named| {
            let mut damaged = self.catalog.damaged().iter();
            Some(damaged.find(|file| file.may_pass && is_named(&file.path))?.cause.clone())
        });
        let later = self.kept.range(moves.to_owned()..);
        let mut alike =
            later.take_while(|(line, _)| line.starts_with(moves)).flat_map(|it| it.1).peekable();
        let open = |entry: &Entry| {
            let read = self.reader.read(&entry.address());
            read.map_err(|error| doubt = Some(error.explain())).ok()
        };
        if alike.peek().is_some() && has_all_of(alike, &game.with_notes(), open) {
            return Ok(true);
        }
        doubt.map_or(Ok(false), Err)
    }

    fn lock(&self) -> Result<Lock, Obstacle> {
        let (folder, lock) = Folder::lock(self.folder.folders())?;
        // If another window has moved the library since, the catalog may have missed games.
        if folder.path() == self.folder.path() { Ok(lock) } else { Err(Obstacle::Moving) }
    }
}

/// Writes a copy of a game into a folder. It keeps the age of its file, which is its date if it has
/// no other. `alike` are the games there that have its moves.
pub(super) fn copy(
    game: &KeptGame,
    folder: &Path,
    alike: &[Arc<Entry>],
) -> Result<PathBuf, Obstacle> {
    let notes = game.notes.clone();
    let notes = notes.map_or_else(|| notes_on_arrival(&game.record, alike), LibraryNotes::portable);
    let state = FileState::of(&disk::metadata(&game.path)?);
    let wanted = folder.join(file_name(&game.record, notes.id, state.day()));
    let bytes = bytes_of(game.record.clone(), Some(&notes))?;
    Ok(add_file(&wanted, &bytes, state.modified)?.into_path())
}
