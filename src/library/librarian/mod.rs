//! The library as one window has it: the latest catalog, and the work that is under way. Nothing
//! here waits for a disk.

mod indexer;
mod keeper;
mod messages;
mod shared_folders;
mod watcher;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

pub(crate) use messages::FileCount;

use self::indexer::Channels;
use self::messages::{Chore, KeeperOrder, Order, OrderNumber, Pace, Report, Reporter};
use super::batch::Batch;
use super::catalog::Catalog;
use super::folder::{Folder, Obstacle};
use super::intake::Arrival;
use super::report::BatchReport;
use super::shelves::Library;
use super::waiting::Snapshot;
use crate::job::{Ended, Job, Waker};
use crate::rules::GameKind;
use crate::store::Folders;
use crate::text::{Message, msg};

/// How long a thread sleeps before it looks again at what it is waiting for.
const GLANCE: Duration = Duration::from_millis(2);
/// A library that has been silent for so long, with work to do, is called slow.
const SLOW: Duration = Duration::from_secs(3);

/// Something that the window must act on.
pub(crate) enum LibraryNews {
    Arrived(Arrival),
    /// Games have stopped being written even to this computer.
    Unkept(Message),
    /// With one of Pasu's own files.
    Trouble(Message),
    BatchEnded(Batch, Result<BatchReport, Obstacle>),
}

pub(crate) struct Librarian {
    folders: Folders,
    waker: Waker,
    orders: Sender<(OrderNumber, KeeperOrder)>,
    reports: Receiver<Report>,
    /// The last order that was given, the last that was a game, and how far each thread has got.
    sent: OrderNumber,
    last_game: OrderNumber,
    kept: OrderNumber,
    done: OrderNumber,
    /// When the indexer last reported, or was given work after a rest.
    heard: Instant,

    folder: PathBuf,
    obstacle: Option<Obstacle>,
    unkept: Option<Message>,
    catalog: Arc<Catalog>,
    deleted: Catalog,
    /// How far a scan has got, from the start until the first is over and in any long one later.
    scanning: Option<FileCount>,
    running: Option<Running>,
}

struct Running {
    batch: Batch,
    count: FileCount,
    job: Job<BatchNews>,
}

enum BatchNews {
    Reached(FileCount),
    Ended(Result<BatchReport, Obstacle>),
}

impl Librarian {
    /// Results from before there was a library become those of whoever `player` names.
    pub(crate) fn start(
        folders: &Folders,
        waker: &Waker,
        player: impl Fn(GameKind) -> String + Send + 'static,
    ) -> Self {
        let ((orders, inbox), (onward, passed)) = (mpsc::channel(), mpsc::channel());
        let (sender, reports) = mpsc::channel();
        let reporter = Reporter { reports: sender, waker: waker.clone() };
        let channels =
            Channels { inbox: passed, notices: onward.clone(), reporter: reporter.clone() };
        let (waiting, own) = (folders.waiting(), folders.clone());
        let keeper = thread::Builder::new()
            .spawn(move || keeper::serve(&waiting, &inbox, &onward, &reporter));
        thread::Builder::new().spawn(move || indexer::serve(&own, &channels, player)).ok();
        let mut librarian = Self {
            folders: folders.clone(),
            waker: waker.clone(),
            orders,
            reports,
            sent: 0,
            last_game: 0,
            kept: 0,
            done: 0,
            heard: Instant::now(),
            folder: PathBuf::new(),
            obstacle: None,
            unkept: keeper.err().map(|_| msg!("job-died")),
            catalog: Arc::default(),
            deleted: Catalog::default(),
            scanning: Some(FileCount::default()),
            running: None,
        };
        librarian.send(KeeperOrder::PassOn(Order::TakeIn));
        librarian
    }

    pub(crate) fn folders(&self) -> &Folders {
        &self.folders
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    pub(crate) fn catalog(&self) -> &Arc<Catalog> {
        &self.catalog
    }

    pub(crate) fn deleted(&self) -> &Catalog {
        &self.deleted
    }

    pub(crate) fn scanning(&self) -> Option<FileCount> {
        self.scanning
    }

    pub(crate) fn obstacle(&self) -> Option<Obstacle> {
        let is_slow = self.done < self.sent && self.heard.elapsed() >= SLOW;
        if is_slow { Some(Obstacle::Slow) } else { self.obstacle.clone() }
    }

    /// How soon the library would be called slow, if it has work to do.
    pub(crate) fn slow_in(&self) -> Option<Duration> {
        SLOW.checked_sub(self.heard.elapsed()).filter(|_| self.done < self.sent)
    }

    /// Why a game exists only in this window, if one does.
    pub(crate) fn unkept(&self) -> Option<&Message> {
        self.unkept.as_ref()
    }

    /// Whether a game has yet to be written, or to fail.
    pub(crate) fn is_keeping(&self) -> bool {
        self.kept < self.last_game && self.unkept.is_none()
    }

    pub(crate) fn keep(&mut self, snapshot: Snapshot) {
        self.send(KeeperOrder::Keep(Box::new(snapshot)));
        self.last_game = self.sent;
    }

    /// Looks for what other windows and programs have done.
    pub(crate) fn look_again(&mut self) {
        self.send(KeeperOrder::PassOn(Order::LookAgain));
    }

    /// Works on the library, after the games that have been kept so far have had their turn.
    pub(crate) fn ask<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Library) -> T + Send + 'static,
    ) -> Job<T> {
        self.order(Order::Do, work)
    }

    /// The same, once the catalog has every file.
    pub(crate) fn ask_when_read<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Library) -> T + Send + 'static,
    ) -> Job<T> {
        self.order(Order::DoWhenRead, work)
    }

    fn order<T: Send + 'static>(
        &mut self,
        when: fn(Chore) -> Order,
        work: impl FnOnce(&mut Library) -> T + Send + 'static,
    ) -> Job<T> {
        let (job, worker) = Job::for_worker(&self.waker);
        let order = when(Box::new(move |library| {
            // Someone who has stopped waiting does not expect it to happen later.
            let answer = (!worker.is_hurried()).then(|| work(library));
            Box::new(move || {
                answer.map(|answer| worker.report(answer));
            })
        }));
        self.send(KeeperOrder::PassOn(order));
        job
    }

    fn send(&mut self, order: KeeperOrder) {
        if self.done == self.sent {
            self.heard = Instant::now();
        }
        self.sent += 1;
        self.orders.send((self.sent, order)).ok();
    }

    /// Takes up what the threads have found.
    pub(crate) fn poll(&mut self) -> Vec<LibraryNews> {
        let mut news = Vec::from_iter(self.poll_batch());
        while let Ok(report) = self.reports.try_recv() {
            if !matches!(report, Report::Kept(..)) {
                self.heard = Instant::now();
            }
            match report {
                Report::Kept(serial, failure) => {
                    news.extend(
                        failure.clone().filter(|_| self.unkept.is_none()).map(LibraryNews::Unkept),
                    );
                    (self.kept, self.unkept) = (serial, failure);
                }
                Report::Done(serial) => self.done = serial,
                Report::Arrived(arrival) => news.push(LibraryNews::Arrived(arrival)),
                Report::Catalog(catalog) => self.catalog = Arc::new(catalog),
                Report::Deleted(catalog) => self.deleted = catalog,
                Report::Located(folder, obstacle) => {
                    // The move may have been begun by a window that has crashed since.
                    if obstacle == Some(Obstacle::Moving) && self.running.is_none() {
                        self.begin(Batch::Move);
                    }
                    (self.folder, self.obstacle) = (folder, obstacle);
                }
                Report::Scanning(count) => self.scanning = count,
                Report::Trouble(trouble) => news.push(LibraryNews::Trouble(trouble)),
            }
        }
        news
    }

    /// One batch runs at a time.
    pub(crate) fn running(&self) -> Option<(&Batch, FileCount)> {
        self.running.as_ref().map(|running| (&running.batch, running.count))
    }

    pub(crate) fn begin(&mut self, batch: Batch) {
        let (work, folders, games_in) = (batch.clone(), self.folders.clone(), self.ask(|_| ()));
        let job = Job::spawn(&self.waker, move |worker| {
            while games_in.poll() == Ok(None) && !worker.is_hurried() {
                thread::sleep(GLANCE);
            }
            let mut pace = Pace::default();
            let mut report = work.run(&folders, &worker.limits(), |done, total| {
                if done == 0 || pace.is_due() {
                    worker.report(BatchNews::Reached(FileCount { done, total }));
                }
                !worker.is_hurried()
            });
            // A move that nobody hears the end of is taken up again at the next start.
            if work == Batch::Move && worker.report(BatchNews::Reached(FileCount::default())) {
                report = Folder::end_move(&folders).and(report);
            }
            worker.report(BatchNews::Ended(report));
        });
        self.running = Some(Running { batch, count: FileCount::default(), job });
    }

    /// The batch ends after the file in hand.
    pub(crate) fn stop_batch(&self) {
        self.running.iter().for_each(|running| running.job.hurry());
    }

    fn poll_batch(&mut self) -> Option<LibraryNews> {
        let running = self.running.as_mut()?;
        let report = loop {
            match running.job.news()? {
                Ok(BatchNews::Reached(count)) => running.count = count,
                Ok(BatchNews::Ended(report)) => break report,
                Err(Ended) => break Err(msg!("job-died").into()),
            }
        };
        let batch = self.running.take()?.batch;
        self.look_again();
        if batch != Batch::Move && self.obstacle == Some(Obstacle::Moving) {
            self.begin(Batch::Move);
        }
        Some(LibraryNews::BatchEnded(batch, report))
    }

    /// For the last moments of the program: gives the games time to be written, and the library a
    /// little to take them in and to pass on a turn.
    pub(crate) fn close(&mut self, patience: Duration) {
        let taken_in = self.ask(|library| library.index.store());
        let deadline = Instant::now() + 5 * patience;
        while self.is_keeping() && Instant::now() < deadline {
            thread::sleep(GLANCE);
            self.poll();
        }
        taken_in.wait(patience);
    }
}
