//! The library as one window has it: the latest catalog, and the work that is under way.

use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::Keeper;
use super::indexer::{FileCount, IndexReport, Indexer};
use crate::far::FarId;
use crate::job::{Ended, Job, Waker};
use crate::library::{
    Batch, BatchReport, Catalog, Deleted, Folder, KeptGame, Share, Sharing, move_in,
};
use crate::rules::GameKind;
use crate::store::Folders;
use crate::text::{Message, msg};

/// How often a batch says how far it has got.
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

pub(crate) struct Librarian {
    folders: Folders,
    folder: Folder,
    catalog: Arc<Catalog>,
    /// How far a scan has got, from the start until the first is over and in any long one later.
    scanning: Option<FileCount>,
    indexer: Indexer,
    running: Option<Running>,
    /// What this window has deleted and can bring back, the latest last.
    deleted: Vec<(String, Deleted)>,
    troubles: Vec<Message>,
    waker: Waker,
}

struct Running {
    batch: Batch,
    count: FileCount,
    job: Job<BatchNews>,
}

enum BatchNews {
    Reached(FileCount),
    Ended(BatchReport),
}

impl Librarian {
    /// Returns at once, whatever the library holds. Results from before there was one become those
    /// of whoever `player` names.
    pub(crate) fn start(
        folders: &Folders,
        waker: &Waker,
        player: impl Fn(GameKind) -> String + Send + 'static,
    ) -> Self {
        let (folder, trouble) = Folder::of_user(folders);
        let old = folders.clone();
        let prepare = move |folder: &Folder| move_in(&old, folder, player);
        Self {
            folders: folders.clone(),
            indexer: Indexer::start(
                folder.clone(),
                Sharing::of_user(folders),
                waker.clone(),
                prepare,
            ),
            folder,
            catalog: Arc::default(),
            scanning: Some(FileCount::default()),
            running: None,
            deleted: Vec::new(),
            troubles: trouble.into_iter().collect(),
            waker: waker.clone(),
        }
    }

    pub(crate) fn folder(&self) -> &Folder {
        &self.folder
    }

    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    pub(crate) fn scanning(&self) -> Option<FileCount> {
        self.scanning
    }

    /// For a game of the library, or with `None` for one that is to enter it.
    pub(crate) fn keeper(&self, game: Option<KeptGame>) -> Keeper {
        Keeper::new(self.folder.clone(), game, self.indexer.handle.clone(), self.waker.clone())
    }

    /// Takes up what the indexer has found.
    pub(crate) fn poll(&mut self) {
        for report in self.indexer.reports.try_iter() {
            match report {
                IndexReport::Catalog(catalog) => self.catalog = Arc::new(catalog),
                IndexReport::Scanning(count) => self.scanning = count,
                IndexReport::Trouble(trouble) => self.troubles.push(trouble),
            }
        }
    }

    /// Waits until the catalog has every change that it has been told of.
    pub(crate) fn catch_up(&mut self) {
        self.indexer.handle.wait();
        self.poll();
    }

    pub(crate) fn take_trouble(&mut self) -> Option<Message> {
        self.troubles.pop()
    }

    /// Looks for what other windows and programs have done, which may be to move the library.
    pub(crate) fn look_again(&mut self) {
        let (folder, trouble) = Folder::of_user(&self.folders);
        if trouble.is_none() && folder != self.folder {
            self.indexer.handle.switch_to(folder.clone());
            self.folder = folder;
        } else {
            self.indexer.handle.scan();
        }
    }

    /// Makes another folder the library, and starts to move the games there.
    pub(crate) fn move_to(&mut self, path: &Path) -> Result<(), Message> {
        let old = self.folder.clone();
        Folder::meant_by(path, &self.folders).choose(&self.folders)?;
        self.look_again();
        self.deleted.clear();
        self.begin(Batch::MoveFrom(old));
        Ok(())
    }

    /// From now on a game's turns go through a folder.
    pub(crate) fn share(&self, id: FarId, share: Share) -> Result<(), Message> {
        Sharing::of_user(&self.folders).begin(id, share).inspect(|()| self.indexer.handle.scan())
    }

    pub(crate) fn stop_sharing(&self, id: FarId) -> Result<(), Message> {
        Sharing::of_user(&self.folders).end(id).inspect(|()| self.indexer.handle.scan())
    }

    pub(crate) fn rename(&self, path: &Path, title: &str) -> Result<(), Message> {
        self.folder.rename(path, title).inspect(|()| self.indexer.handle.refresh(path))
    }

    /// `name` is what to call the game when offering it back.
    pub(crate) fn delete(&mut self, path: &Path, name: String) -> Result<(), Message> {
        let deleted = self.folder.delete(path);
        self.indexer.handle.refresh(path);
        self.deleted.push((name, deleted?));
        Ok(())
    }

    /// The name of the game that [`Librarian::undelete`] would bring back.
    pub(crate) fn last_deleted(&self) -> Option<&str> {
        self.deleted.last().map(|(name, _)| name.as_str())
    }

    pub(crate) fn undelete(&mut self) -> Result<(), Message> {
        let Some((_, deleted)) = self.deleted.pop() else { return Ok(()) };
        self.folder.restore(&deleted).map(|path| self.indexer.handle.refresh(&path))
    }

    /// One batch runs at a time.
    pub(crate) fn running(&self) -> Option<(&Batch, FileCount)> {
        self.running.as_ref().map(|running| (&running.batch, running.count))
    }

    pub(crate) fn begin(&mut self, batch: Batch) {
        let (work, folder) = (batch.clone(), self.folder.clone());
        let job = Job::spawn(&self.waker, move |worker| {
            let mut reported = None::<Instant>;
            let report = work.run(&folder, &worker.limits(), |done, total| {
                if reported.is_none_or(|time| time.elapsed() > BETWEEN_REPORTS) {
                    worker.report(BatchNews::Reached(FileCount { done, total }));
                    reported = Some(Instant::now());
                }
                !worker.is_hurried()
            });
            worker.report(BatchNews::Ended(report));
        });
        self.running = Some(Running { batch, count: FileCount::default(), job });
    }

    /// The batch ends after the file in hand.
    pub(crate) fn stop_batch(&self) {
        self.running.iter().for_each(|running| running.job.hurry());
    }

    /// The batch and what came of it, once it has ended.
    pub(crate) fn poll_batch(&mut self) -> Option<(Batch, BatchReport)> {
        let running = self.running.as_mut()?;
        let report = loop {
            match running.job.poll() {
                Ok(Some(BatchNews::Reached(count))) => running.count = count,
                Ok(Some(BatchNews::Ended(report))) => break report,
                Err(Ended) => {
                    self.troubles.push(msg!("export-stopped"));
                    break BatchReport::default();
                }
                Ok(None) => return None,
            }
        };
        self.indexer.handle.scan();
        Some((self.running.take()?.batch, report))
    }

    /// The same, but it waits. A review can be taken up another time, and is stopped.
    pub(crate) fn finish_batch(&mut self) -> Option<(Batch, BatchReport)> {
        if let Batch::Review(_) = self.running()?.0 {
            self.stop_batch();
        }
        loop {
            match self.poll_batch() {
                None => thread::sleep(Duration::from_millis(5)),
                ended => return ended,
            }
        }
    }
}
