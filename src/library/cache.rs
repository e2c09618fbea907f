//! The summaries of a folder's games in one file, which may be missing, stale or damaged.
//!
//! It holds a checksum, the length of its lines of JSON, a line for each game, and then every position's key.

use std::hash::BuildHasher;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::catalog::{Entry, GameSummary, PositionKey};
use crate::job::in_parallel;
use crate::rules::{Game, GameKind, with_game};
use crate::store::{FileState, StoredPath, disk, write_atomically};

/// To be raised when a [`GameSummary`] comes to mean something else.
const VERSION: u32 = 10;

#[derive(Serialize, Deserialize)]
struct CachedGame<S> {
    path: StoredPath,
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<usize>,
    state: FileState,
    /// Among the keys.
    positions: Range<usize>,
    summary: S,
}

/// It also differs for another folder, and in a build that digests positions differently.
fn checksum(folder: &Path, bytes: &[u8]) -> [u8; 8] {
    let starts = GameKind::ALL
        .map(|kind| with_game!(kind, G => PositionKey::of::<G>(&G::default().start())));
    let build = (VERSION, env!("CARGO_PKG_VERSION"), starts);
    FxBuildHasher.hash_one((build, folder, bytes)).to_le_bytes()
}

pub(super) fn read(file: &Path, folder: &Path) -> Option<Vec<Arc<Entry>>> {
    let bytes = disk::read(file).ok()?;
    let (_, body) =
        bytes.split_first_chunk().filter(|(sum, body)| **sum == checksum(folder, body))?;
    let (length, rest) = body.split_first_chunk()?;
    let (json, keys) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    let lines = Vec::from_iter(str::from_utf8(json).ok()?.lines());
    let entries = in_parallel(&lines, |line| {
        let CachedGame::<GameSummary> { path, number, state, positions, mut summary } =
            serde_json::from_str(line).ok()?;
        let keys = keys.as_chunks().0.get(positions)?.iter();
        summary.positions = keys.map(|key| PositionKey(u64::from_le_bytes(*key))).collect();
        Some(Entry::new(path.0, state, summary).numbered(number).into())
    });
    entries.into_iter().collect()
}

/// `None` if it cannot be written, which costs only time at the next start.
pub(super) fn write<'a>(
    file: &Path,
    folder: &Path,
    entries: impl Iterator<Item = &'a Arc<Entry>>,
) -> Option<()> {
    let (mut json, mut keys) = (Vec::new(), Vec::new());
    for entry in entries {
        let Entry { path, number, state, summary, .. } = &**entry;
        let positions = keys.len()..keys.len() + summary.positions.len();
        keys.extend(summary.positions.iter().map(|key| key.0.to_le_bytes()));
        let path = StoredPath(path.clone());
        let row = CachedGame { path, number: *number, state: *state, positions, summary };
        serde_json::to_writer(&mut json, &row).ok()?;
        json.push(b'\n');
    }
    let length = (json.len() as u64).to_le_bytes();
    let mut bytes = [&[0; 8], &length, &json[..], keys.as_flattened()].concat();
    let (sum, body) = bytes.split_first_chunk_mut()?;
    *sum = checksum(folder, body);
    disk::make_folder(file.parent()?).ok()?;
    write_atomically(file, &bytes).ok()
}
