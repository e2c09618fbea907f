//! Moving in what Pasu kept before it had a library. Each step can be repeated, by any number of
//! windows at once, and can be cut off anywhere.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::hash::BuildHasher;
use std::path::Path;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::catalog::{FileState, Tally};
use super::file_name::file_name;
use super::folder::{Folder, modified, set_modified};
use super::notes::{GameId, LibraryNotes, OwnFile, Tie};
use crate::engine::Level;
use crate::formats::Stamp;
use crate::record::{AnyRecord, Bookmark, Edit, Info, Record, with_record};
use crate::rules::{GameKind, Side, with_game};
use crate::store::{self, Folders, SharedFile, StoredPath};
use crate::text::{Explain, Message};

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
pub(crate) fn move_in(
    folders: &Folders,
    folder: &Folder,
    player: impl Fn(GameKind) -> String,
) -> Vec<Message> {
    let slots = folders.autosaves().read_dir().into_iter().flatten().flatten();
    let autosaves = slots.map(|slot| move_in_slot(&slot.path(), folder));
    let results = move_in_results(&folders.progress(), folder, player);
    autosaves.chain([results]).filter_map(Result::err).collect()
}

/// Writes a game that comes from the file `source`. The same notes give the same name, so a second
/// try adds nothing.
fn add(
    record: AnyRecord,
    notes: &LibraryNotes,
    source: &Path,
    folder: &Folder,
) -> Result<(), Message> {
    let Ok(metadata) = source.metadata() else { return Ok(()) };
    let target = folder.path().join(file_name(&record, notes.id, FileState::of(&metadata).day()));
    if !target.exists() {
        let save = |()| with_record!(notes.put_on(record), record => record.save(&target));
        folder.create().and_then(save).map_err(|error| error.explain())?;
        set_modified(&target, modified(source));
    }
    Ok(())
}

fn move_in_slot(slot: &Path, folder: &Folder) -> Result<(), Message> {
    let path = slot.join("game.json");
    if !path.exists() {
        return Ok(());
    }
    let lock = File::create(slot.join("lock"));
    if lock.as_ref().is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
        return Ok(());
    }
    let Some(stamp) = Stamp::of(&path) else { return Ok(()) };
    let Some((record, session)) = store::read(&path, parse)? else { return Ok(()) };
    add(record, &notes(GameId(stamp.into()), session), &path, folder)?;
    fs::remove_file(path).ok();
    Ok(())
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
    let file = path.map(|path| OwnFile { path, stamp, saved, tie: Tie::Copy });
    LibraryNotes { study: mode == "study", file, ..LibraryNotes::new(id) }
}

fn move_in_results(
    progress: &Path,
    folder: &Folder,
    player: impl Fn(GameKind) -> String,
) -> Result<(), Message> {
    let mut stored = SharedFile::<StoredResults>::load(progress.to_owned());
    let results = stored.value().results.clone();
    for (kind, earlier) in results.into_iter().filter(|(_, levels)| !levels.is_empty()) {
        let id = GameId(FxBuildHasher.hash_one(json!([kind, earlier]).to_string()));
        let mut info = Info { title: "Earlier results".to_owned(), ..Info::default() };
        info.players[Side::First] = player(kind);
        let carrier = with_game!(kind, G => {
            let mut record = Record::new(G::default());
            record.apply(Edit::Info(info)).map_err(|error| error.explain())?;
            record.into()
        });
        add(carrier, &LibraryNotes { earlier, ..LibraryNotes::new(id) }, progress, folder)?;
        stored.update(|stored| drop(stored.results.remove(&kind)));
    }
    stored.take_trouble().map_or(Ok(()), Err)
}
