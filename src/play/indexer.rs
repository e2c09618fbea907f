//! The thread that reads the library. It sleeps until it is asked to look again.

use std::collections::{BTreeSet, VecDeque};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::Waker;
use crate::library::{Catalog, Folder, Index};
use crate::text::Message;

/// How often a long scan shows what it has found.
const BETWEEN_REPORTS: Duration = Duration::from_millis(250);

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
    Switch(Folder),
    /// Dropped once all that came before it has been done and reported.
    #[cfg_attr(not(any(test, feature = "lab")), expect(dead_code, reason = "a window never waits"))]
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

    pub(super) fn switch_to(&self, folder: Folder) {
        self.0.send(Order::Switch(folder)).ok();
    }

    /// Waits until every order so far has been carried out.
    #[cfg(any(test, feature = "lab"))]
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
        waker: Waker,
        prepare: impl FnOnce(&Folder) -> Vec<Message> + Send + 'static,
    ) -> Self {
        let ((orders, inbox), (sender, reports)) = (mpsc::channel(), mpsc::channel());
        let run = move || {
            let outbox = Outbox { reports: sender, waker };
            prepare(&folder)
                .into_iter()
                .for_each(|trouble| outbox.send(IndexReport::Trouble(trouble)));
            serve(&folder, &inbox, &outbox);
        };
        Self {
            handle: IndexerHandle(orders),
            reports,
            thread: thread::Builder::new().spawn(run).ok(),
        }
    }
}

impl Drop for Indexer {
    fn drop(&mut self) {
        self.handle.0.send(Order::Stop).ok();
        self.thread.take().map(JoinHandle::join);
    }
}

struct Outbox {
    reports: Sender<IndexReport>,
    waker: Waker,
}

impl Outbox {
    fn send(&self, report: IndexReport) {
        self.reports.send(report).ok();
        self.waker.wake();
    }

    fn publish(&self, index: &mut Index) {
        if index.has_news() {
            self.send(IndexReport::Catalog(index.catalog()));
        }
    }
}

/// An order interrupts a scan, which then goes on: a move is listed at once, however much is unread.
fn serve(folder: &Folder, inbox: &Receiver<Order>, outbox: &Outbox) {
    let open = |folder: &Folder| Index::new(folder.path(), Some(folder.index_file()));
    let (mut index, mut orders) = (open(folder), VecDeque::from([Order::Scan]));
    let (mut must_scan, mut signals) = (false, Vec::new());
    // The window takes the library for unread until it hears otherwise.
    let mut shows_progress = true;
    loop {
        let mut changed = BTreeSet::new();
        for order in orders.drain(..).chain(inbox.try_iter()) {
            match order {
                Order::Scan => must_scan = true,
                Order::Refresh(path) => drop(changed.insert(path)),
                Order::Switch(folder) => {
                    (index, must_scan) = (open(&folder), true);
                    outbox.send(IndexReport::Catalog(index.catalog()));
                }
                Order::Signal(signal) => signals.push(signal),
                Order::Stop => return index.store(),
            }
        }
        changed.iter().for_each(|path| index.refresh(path));
        outbox.publish(&mut index);
        if must_scan {
            let mut reported = Instant::now();
            index.scan(|index, done, total| {
                if reported.elapsed() > BETWEEN_REPORTS {
                    outbox.publish(index);
                    outbox.send(IndexReport::Scanning(Some(FileCount { done, total })));
                    (reported, shows_progress) = (Instant::now(), true);
                }
                orders.extend(inbox.try_recv());
                orders.is_empty()
            });
            if !orders.is_empty() {
                continue;
            }
            must_scan = false;
            outbox.publish(&mut index);
            if std::mem::take(&mut shows_progress) {
                outbox.send(IndexReport::Scanning(None));
            }
            index.store();
        }
        signals.clear();
        orders.push_back(inbox.recv().unwrap_or(Order::Stop));
    }
}
