//! Keeping the game on the table in the library, without holding up the window.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use super::indexer::IndexerHandle;
use crate::job::Waker;
use crate::library::{Folder, GameId, KeptGame, LibraryNotes};
use crate::record::AnyRecord;
use crate::text::{Explain, Message, msg};

/// Something that the player should be told.
#[derive(Debug, PartialEq)]
pub(crate) enum KeeperNews {
    /// The game has had to go into a new file, where it has this id.
    NewFile(GameId, Message),
    /// Once each time that writing starts to fail.
    Failure(Message),
}

/// Writes one game. Dropping it waits for the last write.
pub(crate) struct Keeper {
    shared: Arc<Shared>,
    /// Wakes the thread.
    bell: Sender<()>,
    news: Receiver<KeeperNews>,
}

struct Shared {
    /// Never locked for long. After a failure it holds the game again, for another try.
    unwritten: Mutex<Option<(AnyRecord, LibraryNotes)>>,
    /// Locked for the whole of a write.
    place: Mutex<Place>,
    is_failing: AtomicBool,
    news: Sender<KeeperNews>,
    indexer: IndexerHandle,
    waker: Waker,
}

struct Place {
    folder: Folder,
    /// `None` until the first write.
    game: Option<KeptGame>,
}

impl Keeper {
    pub(super) fn new(
        folder: Folder,
        game: Option<KeptGame>,
        indexer: IndexerHandle,
        waker: Waker,
    ) -> Self {
        let ((bell, rings), (sender, news)) = (mpsc::channel(), mpsc::channel());
        let shared = Arc::new(Shared {
            unwritten: Mutex::default(),
            place: Mutex::new(Place { folder, game }),
            is_failing: AtomicBool::new(false),
            news: sender,
            indexer,
            waker,
        });
        // Should the system refuse a thread, the game is still written when it is left.
        let writer = Arc::downgrade(&shared);
        let write = move || {
            while let (Ok(()), Some(shared)) = (rings.recv(), writer.upgrade()) {
                drop(shared.catch_up());
            }
        };
        thread::Builder::new().spawn(write).ok();
        Self { shared, bell, news }
    }

    /// Returns at once. Of the games that pile up while the disk is busy, only the last is written.
    pub(crate) fn write(&self, record: AnyRecord, notes: LibraryNotes) {
        *lock(&self.shared.unwritten) = Some((record, notes));
        self.bell.send(()).ok();
    }

    /// Waits until the latest game is on disk, or has failed to get there. Returns where it is.
    pub(crate) fn flush(&self) -> Option<PathBuf> {
        Some(self.shared.catch_up().game.as_ref()?.path().to_owned())
    }

    /// The game as another window has changed it, if one has and nothing here is unwritten.
    pub(crate) fn newer(&self) -> Option<KeptGame> {
        let Place { folder, game } = &mut *self.shared.catch_up();
        game.as_mut().filter(|_| !self.is_failing())?.newer(folder)
    }

    /// As [`KeptGame::discard`].
    pub(crate) fn discard(self, earlier: Option<(AnyRecord, LibraryNotes)>) -> Result<(), Message> {
        lock(&self.shared.unwritten).take();
        let Place { folder, game: Some(game) } = &mut *lock(&self.shared.place) else {
            return Ok(());
        };
        let discarded = game.discard(folder, earlier);
        self.shared.indexer.refresh(game.path());
        discarded.map_err(|error| error.explain())
    }

    /// The library is in another folder from now on.
    pub(crate) fn move_to(&self, folder: Folder) {
        lock(&self.shared.place).folder = folder;
    }

    /// Whether the last write failed, so that leaving could lose the game.
    pub(crate) fn is_failing(&self) -> bool {
        self.shared.is_failing.load(Ordering::Relaxed)
    }

    pub(crate) fn take_news(&self) -> Option<KeeperNews> {
        self.news.try_recv().ok()
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.flush();
        lock(&self.shared.unwritten).take();
    }
}

impl Shared {
    fn catch_up(&self) -> MutexGuard<'_, Place> {
        let mut place = lock(&self.place);
        let Some((record, notes)) = lock(&self.unwritten).take() else { return place };
        let Place { folder, game } = &mut *place;
        let written = match game {
            Some(game) => game.write(folder, record.clone(), notes.clone()),
            None => KeptGame::create(folder, record.clone(), notes.clone()).map(|created| {
                *game = Some(created);
                None
            }),
        };
        let was_failing = self.is_failing.swap(written.is_err(), Ordering::Relaxed);
        let news = match written {
            Ok(news) => {
                game.iter().for_each(|game| self.indexer.refresh(game.path()));
                news.zip(game.as_ref()).map(|(why, game)| KeeperNews::NewFile(game.notes().id, why))
            }
            Err(error) => {
                lock(&self.unwritten).get_or_insert((record, notes));
                let failure = msg!("library-not-keeping", cause = error.explain());
                (!was_failing).then_some(KeeperNews::Failure(failure))
            }
        };
        if let Some(news) = news {
            self.news.send(news).ok();
            self.waker.wake();
        }
        place
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
