//! Reading a folder of games, and then only those that change.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use super::cache;
use super::catalog::{Catalog, Damaged, Entry, FolderTurns, GameSummary};
use super::file_name::is_named_for;
use super::files::{game_files, is_hidden, may_be_game};
use super::folder::cannot_list;
use super::notes::GameId;
use crate::error::{ErrorKind, Fault};
use crate::far::FarId;
use crate::far::folder::Deliveries;
use crate::far::folder::{GameFiles, letter_of};
use crate::formats::is_pasu;
use crate::formats::read_game_file;
use crate::record::AnyRecord;
use crate::rules::Side;
use crate::store::{FileState, disk};
use crate::text::{Explain, Message};

/// Fewer games than this are read again sooner than a large cache is written.
pub(super) const WORTH_CACHING: usize = 32;
const FILES_AT_ONCE: usize = 256;

#[derive(PartialEq)]
enum FileContent {
    Game(Arc<Entry>),
    Damaged(Message),
    /// It has not been read yet, and cannot be now.
    Unreadable(Message),
    /// A turn that is being passed through this folder, with its game and its sender.
    Turn(FarId, Side),
    /// JSON or text of some other kind.
    Foreign,
}

struct Known {
    /// `None` if the file could change and still look the same, so that it must be read again.
    state: Option<FileState>,
    content: FileContent,
}

/// What a folder holds, in no order.
#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) games: Vec<Arc<Entry>>,
    pub(crate) damaged: Vec<Damaged>,
    turns: HashMap<(FarId, Side), PathBuf>,
}

impl Listing {
    pub(crate) fn into_catalog(self) -> Catalog {
        self.into_catalog_with(Deliveries::default())
    }

    /// The library as the player here has it, with what has come through the shared folders.
    pub(super) fn into_catalog_with(self, deliveries: Deliveries) -> Catalog {
        let games = self.games.iter().filter_map(|entry| as_listed(entry, &deliveries)).collect();
        Catalog::new(games, self.damaged, FolderTurns { deliveries, turns: self.turns })
    }

    pub(super) fn far_files(&self) -> GameFiles {
        let mut games: Vec<_> =
            self.games.iter().filter(|entry| entry.summary.far.is_some()).collect();
        games.sort_by_key(|entry| (entry.summary.length, entry.state.modified));
        let mut files = GameFiles::new();
        for entry in games {
            if let Some(((id, _), there)) = entry.summary.far.zip(entry.summary.seats.far_side()) {
                files.entry((id, !there)).or_default().push(entry.path.clone());
            }
        }
        files
    }
}

/// A game with its unread turn allowed for. `None` for the other player's own record, in a library
/// that both sync.
fn as_listed(entry: &Arc<Entry>, deliveries: &Deliveries) -> Option<Arc<Entry>> {
    let Some((id, _)) = entry.summary.far else { return Some(entry.clone()) };
    if deliveries.sides.get(&id).copied() == entry.summary.seats.far_side() {
        return None;
    }
    Some(match deliveries.games.get(&id).and_then(|delivery| delivery.unread) {
        None => entry.clone(),
        unread => Arc::new(entry.with_unread(unread)),
    })
}

pub(crate) struct Index {
    folder: PathBuf,
    cache: Option<PathBuf>,
    files: HashMap<PathBuf, Known>,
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

    /// Catches up with the folder, the latest files first. Every so many files, it tells `go_on`
    /// how many of how many it has read, and stops if that says no.
    ///
    /// # Errors
    /// If the folder itself cannot be listed. What was known of it stays.
    pub(crate) fn scan(
        &mut self,
        mut go_on: impl FnMut(&mut Self, usize, usize) -> bool,
    ) -> Result<(), Fault> {
        let (mut found, mut unreadable) = (Vec::new(), Vec::new());
        for (path, state) in game_files(&self.folder) {
            match state {
                Ok(state) => found.push((path, state)),
                Err(fault) if path == self.folder => {
                    let cause = cannot_list(&path, &fault);
                    return Err(fault.reworded(|_| cause));
                }
                Err(fault) => unreadable.push((path, fault)),
            }
        }
        let before = self.files.len();
        let present: HashSet<_> = found.iter().map(|(path, _)| path).collect();
        self.files.retain(|path, _| {
            present.contains(path) || unreadable.iter().any(|(place, _)| path.starts_with(place))
        });
        self.has_news |= self.files.len() < before;
        self.uncached += before - self.files.len();
        for (path, fault) in unreadable {
            self.note_unreadable(path, &fault);
        }

        found.retain(|(path, state)| {
            self.files.get(path).and_then(|known| known.state) != Some(*state)
        });
        found.sort_by_key(|(_, state)| Reverse(state.modified));
        let total = found.len();
        for (round, files) in found.chunks(FILES_AT_ONCE).enumerate() {
            if !go_on(self, round * FILES_AT_ONCE, total) {
                break;
            }
            for ((path, _), read) in files.iter().zip(read_all(files)) {
                self.take_up(path.clone(), read);
            }
        }
        Ok(())
    }

    /// Catches up with one file, which may be gone.
    pub(super) fn refresh(&mut self, path: &Path) {
        match disk::if_there(disk::metadata(path)) {
            _ if !path.starts_with(&self.folder) => {}
            Ok(Some(metadata)) => {
                let listed = disk::as_listed(path);
                if listed != path {
                    self.has_news |= self.files.remove(path).is_some();
                }
                self.take_up(listed.clone(), read(&listed, FileState::of(&metadata)));
            }
            Ok(None) => self.has_news |= self.files.remove(path).is_some(),
            Err(fault) => self.note_unreadable(path.to_owned(), &fault),
        }
    }

    /// Catches up with whatever has changed at a path. False if that takes a scan.
    pub(super) fn notice(&mut self, path: &Path) -> bool {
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

    fn take_up(&mut self, path: PathBuf, read: Result<Option<Known>, Fault>) {
        match read {
            Ok(Some(known)) => {
                let is_game = matches!(known.content, FileContent::Game(_));
                self.uncached += usize::from(is_game && known.state.is_some());
                self.learn(path, known);
            }
            Ok(None) => self.has_news |= self.files.remove(&path).is_some(),
            Err(fault) => self.note_unreadable(path, &fault),
        }
    }

    /// A game that cannot be read now stays in the list as it was.
    fn note_unreadable(&mut self, path: PathBuf, fault: &Fault) {
        match self.files.get_mut(&path) {
            Some(Known { state, content: FileContent::Game(_) }) => *state = None,
            _ => {
                let content = FileContent::Unreadable(fault.explain());
                self.learn(path, Known { state: None, content });
            }
        }
    }

    fn learn(&mut self, path: PathBuf, known: Known) {
        self.has_news |= self.files.get(&path).is_none_or(|old| old.content != known.content);
        self.files.insert(path, known);
    }

    /// Whether anything has changed since this was last asked.
    pub(super) fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    /// The files that may hold a version of a game, by what they hold or by their names.
    pub(super) fn files_of(&self, id: GameId) -> Vec<PathBuf> {
        let is_named = is_named_for(id);
        let has_id = |known: &Known| matches!(&known.content, FileContent::Game(entry) if entry.notes().is_some_and(|notes| notes.id == id));
        let files = self.files.iter().filter(|(path, known)| has_id(known) || is_named(path));
        let mut paths: Vec<_> = files.map(|(path, _)| path.clone()).collect();
        paths.sort();
        paths
    }

    pub(crate) fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        for (path, known) in &self.files {
            let mut refuse = |cause: &Message, may_pass| {
                listing.damaged.push(Damaged {
                    path: path.clone(),
                    cause: cause.clone(),
                    may_pass,
                });
            };
            match &known.content {
                FileContent::Game(entry) => listing.games.push(entry.clone()),
                FileContent::Turn(id, sender) => {
                    drop(listing.turns.insert((*id, *sender), path.clone()))
                }
                FileContent::Damaged(cause) => refuse(cause, false),
                FileContent::Unreadable(cause) => refuse(cause, true),
                FileContent::Foreign => {}
            }
        }
        listing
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

/// Shares the files out among the cores, unless they are too few to repay a thread.
fn read_all(files: &[(PathBuf, FileState)]) -> Vec<Result<Option<Known>, Fault>> {
    let read_share = |share: &[(PathBuf, FileState)]| {
        Vec::from_iter(share.iter().map(|(path, state)| read(path, *state)))
    };
    if files.len() < FILES_AT_ONCE {
        return read_share(files);
    }
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let shares = files.chunks(files.len().div_ceil(cores));
        let threads = Vec::from_iter(shares.map(|share| scope.spawn(|| read_share(share))));
        threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|bug| resume_unwind(bug)))
            .collect()
    })
}

/// `None` if the file has gone.
fn read(path: &Path, state: FileState) -> Result<Option<Known>, Fault> {
    let sure_state = state.is_settled().then_some(state);
    let content = match disk::if_there(read_game_file(path)) {
        Err(fault) if fault.kind() == ErrorKind::TooLarge => Some(no_game(path, fault.explain())),
        bytes => bytes?.map(|bytes| content(path, state, &bytes)),
    };
    Ok(content.map(|content| Known { state: sure_state, content }))
}

fn content(path: &Path, state: FileState, bytes: &[u8]) -> FileContent {
    if is_pasu(path)
        && let Ok(Some(letter)) = letter_of(bytes)
    {
        return FileContent::Turn(letter.id, letter.sender);
    }
    match AnyRecord::from_bytes(bytes) {
        Ok(record) => {
            FileContent::Game(Entry::new(path.to_owned(), state, GameSummary::of(record)).into())
        }
        Err(error) if error.is_no_game() => no_game(path, error.explain()),
        Err(error) => FileContent::Damaged(error.explain()),
    }
}

fn no_game(path: &Path, cause: Message) -> FileContent {
    if is_pasu(path) { FileContent::Damaged(cause) } else { FileContent::Foreign }
}
