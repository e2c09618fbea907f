//! Reading a folder of games, and then only those that change.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::cache;
use super::catalog::{Catalog, Damaged, Entry, FolderTurns};
use super::file_games::FileGames;
use super::file_name::is_named_for;
use super::files::{game_files, is_hidden, may_be_game};
use super::folder::cannot_list;
use crate::error::{ErrorKind, Fault};
use crate::far::FarId;
use crate::far::folder::{Deliveries, GameFiles, letter_of};
use crate::formats::{is_pasu, read_game_file, read_games};
use crate::job::in_parallel;
use crate::record::GameId;
use crate::rules::Side;
use crate::store::{FileState, disk};
use crate::text::{Explain, Message};

/// Fewer games than this are read again sooner than a large cache is written.
pub(super) const WORTH_CACHING: usize = 32;
const FILES_AT_ONCE: usize = 256;

#[derive(PartialEq)]
enum FileContent {
    /// There are none in JSON or text of some other kind.
    Games(FileGames),
    /// A turn that is being passed through this folder, with its game and its sender.
    Turn(FarId, Side),
}

impl FileContent {
    fn refused(path: &Path, cause: Message, may_pass: bool) -> Self {
        let damaged = Damaged { path: path.to_owned(), number: None, cause, may_pass };
        Self::Games(FileGames(vec![Err(damaged)]))
    }

    fn listed(&self) -> &[Result<Arc<Entry>, Damaged>] {
        match self {
            Self::Games(contents) => &contents.0,
            Self::Turn(..) => &[],
        }
    }
}

struct KnownFile {
    /// `None` if the file could change and still look the same, so that it must be read again.
    state: Option<FileState>,
    content: FileContent,
}

impl KnownFile {
    fn games(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.content.listed().iter().flatten()
    }

    /// The cache has no place for a refusal, so a file with one is always read again.
    fn can_be_cached(&self) -> bool {
        self.state.is_some() && self.content.listed().iter().all(Result::is_ok)
    }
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
    files: FxHashMap<PathBuf, KnownFile>,
    has_news: bool,
    /// How many games the cache has wrong.
    uncached: usize,
}

impl Index {
    /// Knows what `cache` says, if anything, and has not yet looked at the folder.
    pub(crate) fn new(folder: &Path, cache: Option<PathBuf>) -> Self {
        let cached = cache.as_deref().and_then(|cache| cache::read(cache, folder));
        let cached = cached.unwrap_or_default();
        let known = |games: &[Arc<Entry>]| {
            let content = FileContent::Games(FileGames(games.iter().cloned().map(Ok).collect()));
            (games[0].path.clone(), KnownFile { state: Some(games[0].state), content })
        };
        let mut files = FxHashMap::default();
        files.reserve(cached.len());
        files.extend(cached.chunk_by(|_, next| next.number > Some(1)).map(known));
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
        let known = Vec::from_iter(found.iter().map(|(path, _)| Some(self.files.get(path)?.state)));
        let before = self.files.len();
        if known.iter().flatten().count() < before {
            let present: FxHashSet<_> = found.iter().map(|(path, _)| path).collect();
            self.files.retain(|path, _| {
                present.contains(path)
                    || unreadable.iter().any(|(place, _)| path.starts_with(place))
            });
        }
        self.has_news |= self.files.len() < before;
        self.uncached += before - self.files.len();
        for (path, fault) in unreadable {
            self.note_unreadable(path, &fault);
        }

        let mut known = known.into_iter().map(Option::flatten);
        found.retain(|(_, state)| known.next() != Some(Some(*state)));
        found.sort_by_key(|(_, state)| Reverse(state.modified));
        let total = found.len();
        for (round, files) in found.chunks(FILES_AT_ONCE).enumerate() {
            if !go_on(self, round * FILES_AT_ONCE, total) {
                break;
            }
            let all_read = in_parallel(files, |(path, state)| read(path, *state));
            for ((path, _), read) in files.iter().zip(all_read) {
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

    fn take_up(&mut self, path: PathBuf, read: Result<Option<KnownFile>, Fault>) {
        match read {
            Ok(Some(known)) => {
                if known.can_be_cached() {
                    self.uncached += known.games().count();
                }
                self.learn(path, known);
            }
            Ok(None) => self.has_news |= self.files.remove(&path).is_some(),
            Err(fault) => self.note_unreadable(path, &fault),
        }
    }

    /// A game that cannot be read now stays in the list as it was.
    fn note_unreadable(&mut self, path: PathBuf, fault: &Fault) {
        match self.files.get_mut(&path) {
            Some(known) if known.games().next().is_some() => known.state = None,
            _ => {
                let content = FileContent::refused(&path, fault.explain(), true);
                self.learn(path, KnownFile { state: None, content });
            }
        }
    }

    fn learn(&mut self, path: PathBuf, known: KnownFile) {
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
        let has_id = |known: &KnownFile| {
            known.games().any(|it| it.notes().is_some_and(|notes| notes.id == id))
        };
        let files = self.files.iter().filter(|(path, known)| has_id(known) || is_named(path));
        let mut paths: Vec<_> = files.map(|(path, _)| path.clone()).collect();
        paths.sort();
        paths
    }

    pub(crate) fn listing(&self) -> Listing {
        let mut listing = Listing::default();
        for (path, known) in &self.files {
            if let FileContent::Turn(id, sender) = known.content {
                listing.turns.insert((id, sender), path.clone());
            }
            for listed in known.content.listed() {
                match listed {
                    Ok(entry) => listing.games.push(entry.clone()),
                    Err(damaged) => listing.damaged.push(damaged.clone()),
                }
            }
        }
        listing
    }

    /// Writes the cache, if it is far enough out of date.
    pub(crate) fn store(&mut self) {
        let Some(cache) = self.cache.as_deref().filter(|_| self.uncached >= WORTH_CACHING) else {
            return;
        };
        let sure = self.files.values().filter(|known| known.can_be_cached());
        cache::write(cache, &self.folder, sure.flat_map(KnownFile::games));
        self.uncached = 0;
    }
}

/// `None` if the file has gone.
fn read(path: &Path, state: FileState) -> Result<Option<KnownFile>, Fault> {
    let sure_state = state.is_settled().then_some(state);
    let content = match disk::if_there(read_game_file(path)) {
        Err(fault) if fault.kind() == ErrorKind::TooLarge => Some(match is_pasu(path) {
            true => FileContent::refused(path, fault.explain(), false),
            false => FileContent::Games(FileGames::default()),
        }),
        bytes => bytes?.map(|bytes| content(path, state, &bytes)),
    };
    Ok(content.map(|content| KnownFile { state: sure_state, content }))
}

fn content(path: &Path, state: FileState, bytes: &[u8]) -> FileContent {
    let is_pasu = is_pasu(path);
    if is_pasu && let Ok(Some(letter)) = letter_of(bytes) {
        return FileContent::Turn(letter.id, letter.sender);
    }
    FileContent::Games(FileGames::of(path, state, &read_games(bytes), is_pasu))
}
