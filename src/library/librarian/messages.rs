//! What a window and the library's two threads say to each other.

use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use crate::job::Waker;
use crate::library::catalog::Catalog;
use crate::library::folder::Obstacle;
use crate::library::intake::Arrival;
use crate::library::shelves::Library;
use crate::library::waiting::Snapshot;
use crate::text::Message;

/// How soon a thread tries again what has failed.
pub(super) const BETWEEN_TRIES: Duration = Duration::from_secs(1);

/// Counts a window's orders, so that it can tell how far the threads have got.
pub(super) type OrderNumber = u64;

/// Does something with the library, and returns the means to give the answer. That is given only
/// once the window has been sent the catalog that goes with it.
pub(super) type Chore = Box<dyn FnOnce(&mut Library) -> Box<dyn FnOnce()> + Send>;

/// Every order passes the keeper on its way to the indexer, so none overtakes a game.
pub(super) enum KeeperOrder {
    Keep(Box<Snapshot>),
    PassOn(Order),
}

/// What the indexer is to do.
pub(super) enum Order {
    /// The keeper has written games, which can be taken in.
    TakeIn,
    LookAgain,
    Do(Chore),
    /// The same, once every file has been read.
    DoWhenRead(Chore),
    /// The system says that something has changed there.
    Notice(PathBuf),
    Stop,
}

/// How many files of how many have been dealt with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FileCount {
    pub(crate) done: usize,
    pub(crate) total: usize,
}

/// Keeps long work from saying how far it has got more often than a person can read it.
#[derive(Default)]
pub(super) struct Pace {
    since: Option<Instant>,
}

impl Pace {
    /// The wait begins with the first question, and again with the first after each yes.
    pub(super) fn is_due(&mut self) -> bool {
        const BETWEEN_REPORTS: Duration = Duration::from_millis(250);
        self.since.get_or_insert_with(Instant::now);
        self.since.take_if(|since| since.elapsed() > BETWEEN_REPORTS).is_some()
    }
}

pub(super) enum Report {
    /// The keeper has tried every game up to this order. With a message, one is still unwritten.
    Kept(OrderNumber, Option<Message>),
    /// The indexer has carried out every order up to this one.
    Done(OrderNumber),
    Arrived(Arrival),
    Catalog(Catalog),
    Deleted(Catalog),
    Located(PathBuf, Option<Obstacle>),
    /// `None` once a scan is over.
    Scanning(Option<FileCount>),
    Trouble(Message),
}

#[derive(Clone)]
pub(super) struct Reporter {
    pub(super) reports: Sender<Report>,
    pub(super) waker: Waker,
}

impl Reporter {
    pub(super) fn send(&self, report: Report) {
        self.reports.send(report).ok();
        self.waker.wake();
    }
}
