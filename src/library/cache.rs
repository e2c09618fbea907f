//! The summaries of a folder's games in one file, which may be missing, stale or damaged.
//!
//! It holds a checksum, the length of some JSON, that JSON, and then every position's key.

use std::hash::BuildHasher;
use std::path::Path;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::catalog::{Entry, GameSummary, PositionKey};
use crate::rules::{Game, GameKind, with_game};
use crate::store::{FileState, StoredPath, disk, write_atomically};

/// To be raised when a [`GameSummary`] comes to mean something else.
const VERSION: u32 = 7;

#[derive(Serialize, Deserialize)]
struct CachedGame<S> {
    path: StoredPath,
    state: FileState,
    positions: usize,
    summary: S,
}

/// It also differs for another folder, and in a build that digests positions differently.
fn checksum(folder: &Path, bytes: &[u8]) -> [u8; 8] {
    let starts = GameKind::ALL
        .map(|kind| with_game!(kind, G => PositionKey::of::<G>(&G::default().start())));
    let build = (VERSION, env!("CARGO_PKG_VERSION"), starts);
    FxBuildHasher.hash_one((build, folder, bytes)).to_le_bytes()
}

pub(super) fn read(file: &Path, folder: &Path) -> Option<Vec<Entry>> {
    let bytes = disk::read(file).ok()?;
    let (_, body) =
        bytes.split_first_chunk().filter(|(sum, body)| **sum == checksum(folder, body))?;
    let (length, rest) = body.split_first_chunk()?;
    let (json, keys) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
    let rows: Vec<CachedGame<GameSummary>> = serde_json::from_slice(json).ok()?;
    let mut keys = keys.as_chunks().0.iter().map(|key| PositionKey(u64::from_le_bytes(*key)));
    let entry = |CachedGame { path, state, positions, mut summary }: CachedGame<GameSummary>| {
        summary.positions = keys.by_ref().take(positions).collect();
        Entry::new(path.0, state, summary)
    };
    Some(rows.into_iter().map(entry).collect())
}

/// `None` if it cannot be written, which costs only time at the next start.
pub(super) fn write(file: &Path, folder: &Path, entries: &[&Entry]) -> Option<()> {
    let rows = entries.iter().map(|Entry { path, state, summary, .. }| CachedGame {
        path: StoredPath(path.clone()),
        state: *state,
        positions: summary.positions.len(),
        summary,
    });
    let json = serde_json::to_vec(&rows.collect::<Vec<_>>()).ok()?;
    let mut bytes = [&[0; 8], &(json.len() as u64).to_le_bytes(), &json[..]].concat();
    let keys = entries.iter().flat_map(|entry| &entry.summary.positions);
    bytes.extend(keys.flat_map(|key| key.0.to_le_bytes()));
    let (sum, body) = bytes.split_first_chunk_mut()?;
    *sum = checksum(folder, body);
    disk::make_folder(file.parent()?).ok()?;
    write_atomically(file, &bytes).ok()
}
