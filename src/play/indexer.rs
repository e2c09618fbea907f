//! The thread that reads the library and serves the shared folders. It sleeps until it is asked to
//! look again, or a folder changes.

use std::collections::{BTreeSet, VecDeque};
use std::mem::take;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use notify::RecursiveMode;

use super::shared_folders::SharedFolders;
use super::watcher::Watch;
use crate::job::Waker;
use crate::library::{Catalog, Folder, Index, Sharing};
use crate::text::Message;

/// How often a long scan shows what it has found.
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

/// How long a change waits for those that come with it, such as the rest of a file.
const GATHERING: Duration = Duration::from_millis(100);

/// How many files of how many have been dealt with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FileCount {
    pub(crate) done: usize,
    pub(crate) total: usize,
}

pub(super) enum IndexReport {
    Catalog(Catalog),
    /// `None` once a scan is over.
    Scanning(Option<FileCount>),
    Trouble(Message),
}

enum Order {
    Scan,
    Refresh(PathBuf),
    /// The system says that something has changed there.
    Notice(PathBuf),
    Switch(Folder),
    /// Dropped once all that came before it has been done and reported.
    Signal(Sender<()>),
    Stop,
}

/// Gives the thread its orders, from any other.
#[derive(Clone)]
pub(super) struct IndexerHandle(Sender<Order>);

impl IndexerHandle {
    pub(super) fn scan(&self) {
        self.0.send(Order::Scan).ok();
    }

    /// One file has changed or gone.
    pub(super) fn refresh(&self, path: &Path) {
        self.0.send(Order::Refresh(path.to_owned())).ok();
    }

    fn watch(&self, folder: &Path, depth: RecursiveMode) -> Option<Watch> {
        let orders = self.0.clone();
        Watch::start(folder, depth, move |path| drop(orders.send(Order::Notice(path))))
    }

    pub(super) fn switch_to(&self, folder: Folder) {
        self.0.send(Order::Switch(folder)).ok();
    }

    /// Waits until every order so far has been carried out.
    pub(super) fn wait(&self) {
        let (signal, done) = mpsc::channel();
        self.0.send(Order::Signal(signal)).ok();
        done.recv().ok();
    }
}

pub(super) struct Indexer {
    pub(super) handle: IndexerHandle,
    pub(super) reports: Receiver<IndexReport>,
    thread: Option<JoinHandle<()>>,
}

impl Indexer {
    /// The thread runs `prepare` first, and reports the troubles that it returns.
    pub(super) fn start(
        folder: Folder,
        sharing: Sharing,
        waker: Waker,
        prepare: impl FnOnce(&Folder) -> Vec<Message> + Send + 'static,
    ) -> Self {
        let ((orders, inbox), (sender, reports)) = (mpsc::channel(), mpsc::channel());
        let handle = IndexerHandle(orders);
        let own = handle.clone();
        let run = move || {
            let publisher = Publisher {
                reports: sender,
                waker,
                shared: SharedFolders::new(sharing),
                handle: own,
            };
            prepare(&folder)
                .into_iter()
                .for_each(|trouble| publisher.send(IndexReport::Trouble(trouble)));
            Work::new(folder, publisher).serve(&inbox);
        };
        Self { handle, reports, thread: thread::Builder::new().spawn(run).ok() }
    }
}

impl Drop for Indexer {
    fn drop(&mut self) {
        self.handle.0.send(Order::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

/// Where news of the library goes: to the window, and to the shared folders.
struct Publisher {
    reports: Sender<IndexReport>,
    waker: Waker,
    shared: SharedFolders,
    handle: IndexerHandle,
}

impl Publisher {
    fn send(&self, report: IndexReport) {
        self.reports.send(report).ok();
        self.waker.wake();
    }

    fn publish(&mut self, index: &mut Index) {
        let watch = |folder: &Path| self.handle.watch(folder, RecursiveMode::NonRecursive);
        let (has_news, trouble) = self.shared.pass_if_due(index, watch);
        trouble.into_iter().for_each(|trouble| self.send(IndexReport::Trouble(trouble)));
        if has_news || index.has_news() {
            self.send(IndexReport::Catalog(index.catalog_with(self.shared.deliveries().clone())));
        }
    }
}

/// What the thread knows, and what it has yet to do.
struct Work {
    folder: Folder,
    index: Index,
    /// With none, the folder is read only when the window asks.
    watch: Option<Watch>,
    noticed: BTreeSet<PathBuf>,
    /// When to look at what has been noticed.
    due: Option<Instant>,
    must_scan: bool,
    shows_progress: bool,
    publisher: Publisher,
}

fn index_of(folder: &Folder) -> Index {
    Index::new(folder.path(), Some(folder.index_file()))
}

impl Work {
    fn new(folder: Folder, publisher: Publisher) -> Self {
        Self {
            index: index_of(&folder),
            folder,
            watch: None,
            noticed: BTreeSet::new(),
            due: None,
            must_scan: true,
            // The window takes the library for unread until it hears otherwise.
            shows_progress: true,
            publisher,
        }
    }

    fn serve(mut self, inbox: &Receiver<Order>) {
        let (mut orders, mut signals) = (VecDeque::new(), Vec::new());
        loop {
            let (mut changed, mut is_stopping) = (BTreeSet::new(), false);
            for order in orders.drain(..).chain(inbox.try_iter()) {
                match order {
                    Order::Scan => self.start_afresh(),
                    Order::Refresh(path) => drop(changed.insert(path)),
                    Order::Notice(path) => {
                        self.noticed.insert(path);
                        self.due.get_or_insert_with(|| Instant::now() + GATHERING);
                    }
                    Order::Switch(folder) => {
                        (self.index, self.folder) = (index_of(&folder), folder);
                        self.start_afresh();
                        self.publisher.send(IndexReport::Catalog(self.index.catalog()));
                    }
                    Order::Signal(signal) => signals.push(signal),
                    Order::Stop => is_stopping = true,
                }
            }
            changed.iter().for_each(|path| self.index.refresh(path));
            self.look_at_noticed();
            self.publisher.publish(&mut self.index);
            // Only now, so that a turn made just before quitting has been passed on.
            if is_stopping {
                return self.index.store();
            }
            // The folder is made for its first game.
            if self.watch.is_none() && (self.must_scan || !changed.is_empty()) {
                self.watch =
                    self.publisher.handle.watch(self.folder.path(), RecursiveMode::Recursive);
                self.must_scan |= self.watch.is_some();
            }
            orders.extend(self.scan(inbox));
            if orders.is_empty() {
                signals.clear();
                orders.extend(
                    match self.due.into_iter().chain(self.publisher.shared.due()).min() {
                        Some(due) => inbox.recv_timeout(due - Instant::now()).ok(),
                        None => inbox.recv().ok(),
                    },
                );
            }
        }
    }

    /// The folder may have been replaced by another of its name, which the old watch knows nothing of.
    fn start_afresh(&mut self) {
        (self.watch, self.must_scan) = (None, true);
        self.publisher.shared.start_afresh();
    }

    fn look_at_noticed(&mut self) {
        if self.due.take_if(|due| *due <= Instant::now()).is_some() {
            for path in take(&mut self.noticed) {
                if path == self.folder.path() {
                    self.start_afresh();
                }
                if !self.publisher.shared.notice(&path) || path.starts_with(self.folder.path()) {
                    self.must_scan = self.must_scan || !self.index.notice(&path);
                }
            }
        }
    }

    /// An order interrupts a scan, which goes on later: a move is listed at once, however much is
    /// unread. Returns the orders that came meanwhile.
    fn scan(&mut self, inbox: &Receiver<Order>) -> Vec<Order> {
        let (mut reported, mut orders) = (Instant::now(), Vec::new());
        if !self.must_scan {
            return orders;
        }
        let mut is_interrupted = false;
        self.index.scan(|index, done, total| {
            if reported.elapsed() > BETWEEN_REPORTS {
                self.publisher.publish(index);
                self.publisher.send(IndexReport::Scanning(Some(FileCount { done, total })));
                (reported, self.shows_progress) = (Instant::now(), true);
            }
            for order in inbox.try_iter() {
                is_interrupted |= !matches!(order, Order::Notice(_));
                orders.push(order);
            }
            !is_interrupted
        });
        if !is_interrupted {
            self.must_scan = false;
            self.publisher.publish(&mut self.index);
            if take(&mut self.shows_progress) {
                self.publisher.send(IndexReport::Scanning(None));
            }
            self.index.store();
        }
        orders
    }
}
