//! The second step in keeping a game: taking it from the waiting folder into the library, over
//! nobody else's work. It can be cut off anywhere and done again, by any window.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::catalog::{Entry, has_all_of};
use super::file_name::file_name;
use super::files::{add_file, modified, write_file};
use super::folder::{Folder, Obstacle};
use super::kept::{Destination, KeptGame, Sitting, bytes_of};
use super::own_files;
use super::shelves::Library;
use super::waiting::Snapshot;
use crate::error::{ErrorKind, Fault};
use crate::formats::is_pasu;
use crate::formats::read_game_file;
use crate::record::GameId;
use crate::store::{FileState, Stamp, disk};
use crate::text::{Message, msg};

/// A game has gone into the library.
#[derive(Debug, PartialEq)]
pub(crate) struct Arrival {
    pub(crate) sitting: Sitting,
    pub(crate) place: PathBuf,
    /// Why it could not go where it was before.
    pub(crate) reason: Option<Message>,
}

/// How the library has a game that is on a table.
#[derive(Debug)]
pub(crate) enum Whereabouts {
    At(PathBuf),
    /// Someone else has changed its file.
    Changed(Box<KeptGame>),
}

#[derive(Default)]
struct Lookup {
    found: Option<KeptGame>,
    /// The other versions that were met on the way.
    others: Vec<KeptGame>,
}

impl Library {
    /// Takes in every waiting game that it can, and notes what holds up the rest.
    pub(super) fn take_in_waiting(&mut self) -> Vec<Arrival> {
        let mut arrivals = Vec::new();
        let located = self.locate();
        self.obstacle = self.take_in_all(&mut arrivals).and(located).err();
        arrivals
    }

    fn take_in_all(&mut self, arrivals: &mut Vec<Arrival>) -> Result<(), Obstacle> {
        if self.read_waiting()?.is_empty() {
            return Ok(());
        }
        let (folder, _lock) = Folder::lock(self.folders())?;
        self.follow(folder);
        let (mut held_up, mut outcome) = (HashSet::new(), Ok(()));
        // Another window may have taken some in before this one had the lock.
        for game in self.read_waiting()? {
            let Some(destination) = &game.destination else { continue };
            if held_up.contains(&destination.notes.id) {
                continue;
            }
            match self.take_in(&game, destination) {
                Ok(arrival) => {
                    arrivals.extend(arrival);
                    disk::remove(&game.path)?;
                    self.forget_waiting(|path| *path == game.path);
                }
                Err(obstacle) => {
                    held_up.insert(destination.notes.id);
                    outcome = outcome.and(Err(obstacle));
                }
            }
        }
        outcome
    }

    /// The waiting games, the earliest first. Their files never change, so each is read once.
    pub(super) fn read_waiting(&mut self) -> Result<Vec<KeptGame>, Fault> {
        let folder = self.folders().waiting();
        // A file may give way to a later state at any moment, so this goes on until none has.
        loop {
            let mut paths = disk::if_there(disk::list(&folder))?.unwrap_or_default();
            paths.retain(|path| is_pasu(path));
            self.forget_waiting(|path| !paths.contains(path));
            paths.retain(|path| !self.waiting.contains_key(path));
            if paths.is_empty() {
                return Ok(self.waiting.values().map(|(game, _)| game.clone()).collect());
            }
            for path in paths {
                let Some(metadata) = disk::if_there(disk::metadata(&path))? else {
                    // Such as a link that leads nowhere.
                    disk::remove(&path)?;
                    continue;
                };
                match read_if_sound(&path)?.filter(|game| game.destination.is_some()) {
                    Some(game) => self.note_waiting(game, FileState::of(&metadata)),
                    // A person may yet make something of a damaged one.
                    None => drop(disk::if_there(
                        self.put_in_bin(&path, path.file_name().unwrap_or_default().as_ref()),
                    )?),
                }
            }
        }
    }

    fn take_in(&mut self, game: &KeptGame, to: &Destination) -> Result<Option<Arrival>, Obstacle> {
        let (id, digest, place) = (to.notes.id, game.digest(), game.place());
        let may_replace = |kept: &KeptGame, its_digest: Stamp| {
            its_digest == digest || (kept.is_plain && to.replaces.contains(&its_digest))
        };
        let Lookup { found, others } = self.search(id, place, may_replace)?;
        // The window may have put a later state in its place, which will be taken in next.
        let Some(modified) = disk::if_there(modified(&game.path))? else { return Ok(None) };
        let bytes = bytes_of(game.record.clone(), Some(&to.notes))?;
        let (path, reason) = if let Some(kept) = found {
            // Merely looking through a finished game, or one written by hand, leaves its file alone.
            let keeps_its_place =
                kept.is_plain && kept.notes.is_some() && !kept.record.is_finished();
            if kept.digest() != digest || (keeps_its_place && disk::read(&kept.path)? != bytes) {
                write_file(&kept.path, &bytes, modified)?;
            }
            (kept.path, None)
        } else {
            let is_accounted_for = !others.is_empty() || self.has_deleted(id, place);
            if (is_accounted_for && !to.is_work)
                || others.iter().any(|kept| has_gone_on_from(kept, game))
            {
                return Ok(None);
            }
            let reason = match others.first() {
                Some(kept) if !kept.is_plain => msg!("library-kept-beside"),
                _ if is_accounted_for => msg!("library-kept-apart"),
                _ => msg!("library-kept-again"),
            };
            // The search may have found nothing because the drive has just gone.
            self.folder.check_present()?;
            let name = file_name(&game.record, id, chrono::Local::now().date_naive());
            let path = add_file(&self.folder.path().join(name), &bytes, modified)?.into_path();
            (path, place.map(|_| reason))
        };
        self.index.refresh(&path);
        let path = disk::as_listed(&path);
        own_files::set(self.folders(), id, &path, digest, to.notes.file.clone())?;
        Ok(Some(Arrival { sitting: to.sitting, place: path, reason }))
    }

    /// `None` if that cannot be told now.
    pub(crate) fn whereabouts(&mut self, snapshot: &Snapshot) -> Option<Whereabouts> {
        let id = snapshot.notes.id;
        let is_waiting =
            |game: &KeptGame| game.destination.as_ref().is_some_and(|to| to.notes.id == id);
        if self.obstacle.is_some() || self.waiting.values().any(|(game, _)| is_waiting(game)) {
            return None;
        }
        let (digest, place) = (snapshot.as_read().ok()?.digest(), snapshot.place.as_deref());
        let Lookup { found, others } = self.search(id, place, |_, its| its == digest).ok()?;
        if let Some(kept) = found {
            return Some(Whereabouts::At(kept.path));
        }
        let changed = others.into_iter().find(|kept| Some(&*kept.path) == place)?;
        Some(Whereabouts::Changed(Box::new(changed.with_own_file(self.folders()))))
    }

    /// Looks at `place`, and then at every file that may hold a version of the game.
    fn search(
        &mut self,
        id: GameId,
        place: Option<&Path>,
        is_wanted: impl Fn(&KeptGame, Stamp) -> bool,
    ) -> Result<Lookup, Fault> {
        let mut search = Lookup::default();
        let mut look_at = |path: &Path| {
            match read_if_sound(path)? {
                Some(kept) if is_wanted(&kept, kept.digest()) => search.found = Some(kept),
                other => search.others.extend(other),
            }
            Ok::<_, Fault>(search.found.is_some())
        };
        let place = place.filter(|place| place.starts_with(self.folder.path()));
        if !place.map_or(Ok(false), &mut look_at)? {
            self.index.scan(|_, _, _| true)?;
            for path in self.index.files_of(id).iter().filter(|path| Some(path.as_path()) != place)
            {
                if look_at(path)? {
                    break;
                }
            }
        }
        Ok(search)
    }
}

/// Whether `kept` has all that `game` has, as when two windows have taken in one turn.
fn has_gone_on_from(kept: &KeptGame, game: &KeptGame) -> bool {
    let entry = Arc::new(Entry::ageless(kept.path.clone(), kept.with_notes()));
    kept.record.info() == game.record.info()
        && has_all_of([&entry], &game.with_notes(), |_| Some(kept.record.clone()))
}

/// `None` if the file is gone or damaged, and an error if it cannot be read now.
fn read_if_sound(path: &Path) -> Result<Option<KeptGame>, Fault> {
    let name = |cause| msg!("cannot-open", file = path.display().to_string(), cause = cause);
    match disk::if_there(read_game_file(path)) {
        Ok(bytes) => Ok(bytes.and_then(|bytes| KeptGame::from_bytes(path, &bytes).ok())),
        Err(fault) if fault.kind() == ErrorKind::TooLarge => Ok(None),
        Err(fault) => Err(fault.reworded(name)),
    }
}
