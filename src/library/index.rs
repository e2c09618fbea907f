//! Reading a folder of games, and then only those that change.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::cache;
use super::catalog::{Catalog, Damaged, Deliveries, Entry, FileState, GameSummary, Shared};
use super::folder::{game_files, is_hidden, is_pasu, may_be_game};
use super::turn_file::letter_in;
use crate::far::FarId;
use crate::record::AnyRecord;
use crate::rules::Side;
use crate::text::{Explain, Message};

/// Fewer games than this are read again sooner than a large cache is written.
pub(super) const WORTH_CACHING: usize = 32;

#[derive(PartialEq)]
enum FileContent {
    Game(Arc<Entry>),
    Damaged(Message),
    /// A turn that is being passed through this folder, with its game and its sender.
    Turn(FarId, Side),
    /// JSON of some other kind.
    Foreign,
}

struct Known {
    /// `None` if the file could change and still look the same, so that it must be read again.
    state: Option<FileState>,
    content: FileContent,
}

pub(crate) struct Index {
    folder: PathBuf,
    cache: Option<PathBuf>,
    files: HashMap<PathBuf, Known>,
    /// Whether anything has changed since the last [`Index::catalog`].
    has_news: bool,
    /// How many games the cache has wrong.
    uncached: usize,
}

impl Index {
    /// Knows what `cache` says, if anything, and has not yet looked at the folder.
    pub(crate) fn new(folder: &Path, cache: Option<PathBuf>) -> Self {
        let cached = cache.as_deref().and_then(|cache| cache::read(cache, folder));
        let known = |entry: Entry| {
            let (path, state) = (entry.path.clone(), Some(entry.state));
            (path, Known { state, content: FileContent::Game(entry.into()) })
        };
        let files: HashMap<_, _> = cached.into_iter().flatten().map(known).collect();
        Self { folder: folder.to_owned(), cache, has_news: !files.is_empty(), files, uncached: 0 }
    }

    /// Catches up with the folder, the latest files first. Before reading each, it tells `go_on`
    /// how many of how many it has read, and stops if that says no.
    pub(crate) fn scan(&mut self, mut go_on: impl FnMut(&mut Self, usize, usize) -> bool) {
        let (mut found, unreadable) = game_files(&self.folder);
        let (before, paths) = (self.files.len(), found.iter().map(|(path, _)| path));
        let present: HashSet<_> = paths.chain(unreadable.iter().map(|one| &one.path)).collect();
        self.files.retain(|path, _| present.contains(path));
        self.has_news |= self.files.len() < before;
        self.uncached += before - self.files.len();
        for Damaged { path, cause } in unreadable {
            self.learn(path, Known { state: None, content: FileContent::Damaged(cause) });
        }

        found.retain(|(path, state)| {
            self.files.get(path).and_then(|known| known.state) != Some(*state)
        });
        found.sort_by_key(|(_, state)| Reverse(state.modified));
        let total = found.len();
        for (done, (path, state)) in found.into_iter().enumerate() {
            if !go_on(self, done, total) {
                return;
            }
            self.read(path, state);
        }
    }

    /// Catches up with one file, which may be gone.
    pub(crate) fn refresh(&mut self, path: &Path) {
        match fs::metadata(path) {
            Ok(metadata) if path.starts_with(&self.folder) => {
                self.read(path.to_owned(), FileState::of(&metadata))
            }
            _ => self.has_news |= self.files.remove(path).is_some(),
        }
    }

    /// Catches up with whatever has changed at a path. False if that takes a scan.
    pub(crate) fn notice(&mut self, path: &Path) -> bool {
        match path.strip_prefix(&self.folder) {
            Ok(inside) if is_hidden(inside) => {}
            Ok(_) if may_be_game(path) && (path.is_file() || self.files.contains_key(path)) => {
                self.refresh(path)
            }
            Ok(_) if !path.is_dir() && !self.files.keys().any(|file| file.starts_with(path)) => {}
            _ => return false,
        }
        true
    }

    fn read(&mut self, path: PathBuf, state: FileState) {
        let is_settled = state.is_settled();
        let content = content(&path, state);
        // What keeps a file from being read, such as its permissions, can pass unseen.
        let is_sure = is_settled && !matches!(content, FileContent::Damaged(_));
        self.uncached += usize::from(is_sure && matches!(content, FileContent::Game(_)));
        self.learn(path, Known { state: is_sure.then_some(state), content });
    }

    fn learn(&mut self, path: PathBuf, known: Known) {
        self.has_news |= self.files.get(&path).is_none_or(|old| old.content != known.content);
        self.files.insert(path, known);
    }

    pub(crate) fn has_news(&self) -> bool {
        self.has_news
    }

    pub(super) fn games(&self) -> impl Iterator<Item = &Entry> {
        self.files.values().filter_map(|known| match &known.content {
            FileContent::Game(entry) => Some(&**entry),
            _ => None,
        })
    }

    pub(crate) fn catalog(&mut self) -> Catalog {
        self.catalog_with(Deliveries::default())
    }

    /// The library as the player here has it, with what has come through the shared folders.
    pub(crate) fn catalog_with(&mut self, deliveries: Deliveries) -> Catalog {
        self.has_news = false;
        let (mut games, mut damaged, mut turns) = (Vec::new(), Vec::new(), HashMap::new());
        for (path, known) in &self.files {
            match &known.content {
                FileContent::Game(entry) => games.extend(deliveries.as_listed(entry)),
                FileContent::Turn(id, sender) => drop(turns.insert((*id, *sender), path.clone())),
                FileContent::Damaged(cause) => {
                    damaged.push(Damaged { path: path.clone(), cause: cause.clone() })
                }
                FileContent::Foreign => {}
            }
        }
        Catalog::new(games, damaged, Shared { deliveries, turns })
    }

    /// Writes the cache, if it is far enough out of date.
    pub(crate) fn store(&mut self) {
        let Some(cache) = self.cache.as_deref().filter(|_| self.uncached >= WORTH_CACHING) else {
            return;
        };
        let sure = self.files.values().filter_map(|known| match known {
            Known { state: Some(_), content: FileContent::Game(entry) } => Some(&**entry),
            _ => None,
        });
        cache::write(cache, &self.folder, &sure.collect::<Vec<_>>());
        self.uncached = 0;
    }
}

fn content(path: &Path, state: FileState) -> FileContent {
    if let Ok(Some(letter)) = letter_in(path) {
        return FileContent::Turn(letter.id, letter.sender);
    }
    match AnyRecord::read_without_waiting(path) {
        Ok(record) => {
            FileContent::Game(Entry::new(path.to_owned(), state, GameSummary::of(record)).into())
        }
        Err(error) if is_pasu(path) => FileContent::Damaged(error.explain()),
        Err(_) => FileContent::Foreign,
    }
}
