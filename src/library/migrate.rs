//! Bringing what earlier releases kept up to date. Each step can be repeated, by any number of
//! windows at once, and can be cut off anywhere.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::path::Path;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::file_name::file_name;
use super::files::{game_files, write_file};
use super::folder::{Folder, Obstacle};
use super::kept::{bytes_of, change, digest};
use super::notes::{LibraryNotes, OwnFile};
use super::own_files;
use super::shelves::Library;
use super::tally::Tally;
use crate::engine::Level;
use crate::record::{AnyRecord, Bookmark, Edit, GameId, HexId, Info, Record, with_record};
use crate::rules::{GameKind, Side, with_game};
use crate::store::{self, FileState, Folders, Stamp, StoredPath, disk, json_file};
use crate::text::Explain;

/// The part of `progress.json` that held the results against each level.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct StoredResults {
    results: BTreeMap<GameKind, BTreeMap<Level, Tally>>,
}

/// The `game.json` in each window's folder of autosaves.
#[derive(Deserialize)]
struct Autosave<'a> {
    /// The cursor's place among the nodes, depth first.
    cursor: usize,
    session: Value,
    #[serde(borrow)]
    game: &'a RawValue,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SavedSession {
    mode: String,
    path: Option<StoredPath>,
    stamp: Option<Stamp>,
    saved: bool,
    /// Whether the game was past counting towards the player's results.
    counted: bool,
}

/// Turns each autosave into a game of the library, except those of older windows that are still
/// running, and gives each game's results to whoever `player` names. Returns what went wrong.
pub(super) fn move_in(folders: &Folders, player: impl Fn(GameKind) -> String) -> Vec<Obstacle> {
    let slots = disk::list(&folders.autosaves()).unwrap_or_default();
    let autosaves = slots.iter().map(|slot| move_in_slot(slot, folders));
    autosaves.chain([move_in_results(folders, player)]).filter_map(Result::err).collect()
}

/// Takes out of the library's folder what should not be synced with it: the deleted games, and the
/// paths of files on this computer. What fails is tried again at the next start.
pub(super) fn bring_home(library: &mut Library) -> Result<(), Obstacle> {
    for entry in library.index.listing().games {
        if entry.notes().is_some_and(|notes| notes.file.is_some()) {
            change(&entry.path, library.folders(), |_| Ok(())).ok();
            library.index.refresh(&entry.path);
        }
    }
    let deleted: Vec<_> = game_files(&library.folder.path().join(".deleted")).collect();
    for (path, _) in deleted {
        let (folder, _lock) = Folder::lock(library.folders())?;
        folder.mark()?;
        library.put_in_bin(&path, path.file_name().unwrap_or_default().as_ref())?;
    }
    Ok(())
}

/// Writes a game that comes from the file `source`. The same notes give the same name, so a second
/// try adds nothing.
fn add(
    record: AnyRecord,
    notes: LibraryNotes,
    source: &Path,
    folders: &Folders,
) -> Result<(), Obstacle> {
    let (folder, _lock) = Folder::lock(folders)?;
    let Some(metadata) = disk::if_there(disk::metadata(source))? else { return Ok(()) };
    let state = FileState::of(&metadata);
    let target = folder.path().join(file_name(&record, notes.id, state.day()));
    if !disk::is_there(&target)? {
        let digest = digest(&record, Some(&notes));
        own_files::set(folders, notes.id, &target, digest, notes.file.clone())?;
        write_file(&target, &bytes_of(record, Some(&notes))?, state.modified)?;
    }
    Ok(())
}

fn move_in_slot(slot: &Path, folders: &Folders) -> Result<(), Obstacle> {
    let path = slot.join("game.json");
    let Some(bytes) = disk::if_there(disk::read(&path))? else { return Ok(()) };
    let lock = disk::try_lock(slot);
    if matches!(lock, Ok(None)) {
        return Ok(());
    }
    let Some((record, session)) = json_file::read_with(&path, parse)? else { return Ok(()) };
    add(record, notes(HexId(Stamp::of(&bytes).0), session), &path, folders)?;
    Ok(disk::remove(&path)?)
}

fn parse(text: &str) -> Option<(AnyRecord, SavedSession)> {
    let autosave: Autosave<'_> = serde_json::from_str(text).ok()?;
    let session: SavedSession = store::salvage(autosave.session).unwrap_or_default();
    let mut record = AnyRecord::from_json(autosave.game.get()).ok()?;
    with_record!(&mut record, record => {
        let node = record.nodes().nth(autosave.cursor).unwrap_or(record.cursor());
        record.set_bookmark(Bookmark { node, counts: !session.counted });
    });
    Some((record, session))
}

fn notes(id: GameId, SavedSession { mode, path, stamp, saved, .. }: SavedSession) -> LibraryNotes {
    let file = path.map(|path| OwnFile { path, stamp, saved });
    LibraryNotes { study: mode == "study", file, ..LibraryNotes::new(id) }
}

fn move_in_results(folders: &Folders, player: impl Fn(GameKind) -> String) -> Result<(), Obstacle> {
    let progress = folders.progress();
    let StoredResults { results } = json_file::read(&progress)?;
    for (kind, earlier) in results.into_iter().filter(|(_, levels)| !levels.is_empty()) {
        let id = HexId(FxBuildHasher.hash_one(json!([kind, earlier]).to_string()));
        let mut info = Info { title: "Earlier results".to_owned(), ..Info::default() };
        info.players[Side::First] = player(kind);
        let carrier = with_game!(kind, G => {
            let mut record = Record::new(G::default());
            record.apply(Edit::Info(info)).map_err(|error| error.explain())?;
            record.into()
        });
        add(carrier, LibraryNotes { earlier, ..LibraryNotes::new(id) }, &progress, folders)?;
        json_file::update(&progress, StoredResults::default(), |stored| {
            drop(stored.results.remove(&kind))
        })?;
    }
    Ok(())
}
