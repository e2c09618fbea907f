//! The thread that works on the library and serves the shared folders. It sleeps until it has an
//! order, a folder changes, or something that failed is due to be tried again.

use std::collections::BTreeSet;
use std::mem::{replace, take};
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use notify::RecursiveMode;

use super::messages::{
    BETWEEN_TRIES, Chore, FileCount, Order, OrderNumber, Pace, Report, Reporter,
};
use super::shared_folders::SharedFolders;
use super::watcher::FolderWatch;
use crate::far::folder::Mailboxes;
use crate::library::files::is_hidden;
use crate::library::folder::{Folder, Obstacle};
use crate::library::migrate::{bring_home, move_in};
use crate::library::shelves::Library;
use crate::rules::GameKind;
use crate::store::Folders;
use crate::text::{Explain, msg};

/// How long a change waits for those that come with it, such as the rest of a file.
const GATHERING: Duration = Duration::from_millis(100);

pub(super) struct Channels {
    pub(super) inbox: Receiver<(OrderNumber, Order)>,
    /// To the same inbox, for what the watches hear.
    pub(super) notices: Sender<(OrderNumber, Order)>,
    pub(super) reporter: Reporter,
}

impl Channels {
    fn watch(&self, folder: &Path, depth: RecursiveMode) -> Option<FolderWatch> {
        let (notices, root) = (self.notices.clone(), folder.to_owned());
        FolderWatch::start(folder, depth, move |path| {
            // Were a draft of Pasu's own news, each write that fails would call for another.
            if !path.strip_prefix(&root).is_ok_and(is_hidden) {
                notices.send((0, Order::Notice(path))).ok();
            }
        })
    }
}

/// After a panic it says so, and starts afresh: the files are the truth.
pub(super) fn serve(folders: &Folders, channels: &Channels, player: impl Fn(GameKind) -> String) {
    let (mut orders, mut latest) = (Vec::new(), 0);
    loop {
        let serve = || Work::new(folders, channels, &player).serve(&mut orders, &mut latest);
        if panic::catch_unwind(AssertUnwindSafe(serve)).is_ok() {
            return;
        }
        let path = Folder::of_user(folders).map(|folder| folder.path().to_owned());
        let obstacle = Obstacle::Failing(msg!("job-died"));
        channels.reporter.send(Report::Located(path.unwrap_or_default(), Some(obstacle)));
        channels.reporter.send(Report::Done(latest));
        orders.extend(channels.inbox.recv_timeout(5 * BETWEEN_TRIES));
        if orders.iter().any(|(_, order)| matches!(order, Order::Stop)) {
            return;
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum ScanState {
    Due,
    /// The window is showing how far it has got.
    Shown,
    Done,
}

/// What the thread knows, and what it has yet to do.
struct Work<'a> {
    channels: &'a Channels,
    library: Library,
    shared: SharedFolders,
    /// With none, the folder is read only when the window asks.
    watch: Option<FolderWatch>,
    noticed: BTreeSet<PathBuf>,
    /// When to look at what has been noticed.
    due: Option<Instant>,
    reading: ScanState,
    after_reading: Vec<Chore>,
    /// What the window was last told.
    located: Option<(PathBuf, Option<Obstacle>)>,
    is_upgraded: bool,
}

impl<'a> Work<'a> {
    fn new(folders: &Folders, channels: &'a Channels, player: impl Fn(GameKind) -> String) -> Self {
        let tell = |trouble| channels.reporter.send(Report::Trouble(trouble));
        let folder = Folder::of_user(folders).unwrap_or_else(|_| Folder::usual(folders));
        for obstacle in move_in(folders, player) {
            if let Obstacle::Failing(trouble) = obstacle {
                tell(trouble);
            }
        }
        Self {
            channels,
            library: Library::new(folder),
            shared: SharedFolders::new(Mailboxes::of_user(folders)),
            watch: None,
            noticed: BTreeSet::new(),
            due: None,
            // The window takes the library for unread until it hears otherwise.
            reading: ScanState::Shown,
            after_reading: Vec::new(),
            located: None,
            is_upgraded: false,
        }
    }

    fn serve(mut self, orders: &mut Vec<(OrderNumber, Order)>, latest: &mut OrderNumber) {
        let inbox = &self.channels.inbox;
        let mut told = 0;
        loop {
            let mut tasks = Vec::new();
            for (serial, order) in take(orders).into_iter().chain(inbox.try_iter()) {
                *latest = serial.max(*latest);
                match order {
                    Order::TakeIn => {}
                    Order::LookAgain => self.start_afresh(),
                    Order::Do(task) => tasks.push(task),
                    Order::DoWhenRead(task) => self.after_reading.push(task),
                    Order::Notice(path) => {
                        self.noticed.insert(path);
                        self.due.get_or_insert_with(|| Instant::now() + GATHERING);
                    }
                    Order::Stop => return,
                }
            }
            self.take_in();
            self.look_at_noticed();
            self.carry_out(tasks);
            self.read_for_a_while(orders);
            if self.reading != ScanState::Done {
                continue;
            }
            let tasks = take(&mut self.after_reading);
            self.carry_out(tasks);
            if replace(&mut told, *latest) != *latest {
                self.send(Report::Done(told));
            }
            self.library.index.store();
            if orders.is_empty() && self.reading == ScanState::Done {
                let retry = self.library.obstacle.as_ref().map(|_| Instant::now() + BETWEEN_TRIES);
                let due = [self.due, self.shared.due(), retry].into_iter().flatten().min();
                orders.extend(
                    inbox.recv_timeout(due.map_or(Duration::MAX, |due| due - Instant::now())),
                );
            }
        }
    }

    fn send(&self, report: Report) {
        self.channels.reporter.send(report);
    }

    fn take_in(&mut self) {
        let place = |library: &Library| (library.folder.path().to_owned(), library.is_present);
        let before = place(&self.library);
        let was_failing = matches!(self.library.obstacle, Some(Obstacle::Failing(_)));
        let arrivals = self.library.take_in_waiting();
        if was_failing && self.library.obstacle.is_none() {
            self.read_again();
        }
        // The usual folder is made for its first game, and can be watched only then.
        if place(&self.library) != before
            || (self.watch.is_none() && !arrivals.is_empty() && self.start_watch())
        {
            self.start_afresh();
        }
        arrivals.into_iter().for_each(|arrival| self.send(Report::Arrived(arrival)));
    }

    fn carry_out(&mut self, tasks: Vec<Chore>) {
        let answers: Vec<_> = tasks.into_iter().map(|task| task(&mut self.library)).collect();
        if !answers.is_empty() {
            self.take_in();
        }
        self.publish();
        answers.into_iter().for_each(|answer| answer());
    }

    fn publish(&mut self) {
        let located = (self.library.folder.path().to_owned(), self.library.obstacle.clone());
        if self.located.replace(located.clone()).as_ref() != Some(&located) {
            self.send(Report::Located(located.0, located.1));
        }
        let has_news = self.library.take_news();
        if has_news || self.shared.is_due() {
            let (listing, channels) = (self.library.listing(), self.channels);
            let watch = |folder: &Path| channels.watch(folder, RecursiveMode::NonRecursive);
            let (has_turns, trouble) = self.shared.pass(&listing.far_files(), watch);
            trouble.into_iter().for_each(|trouble| self.send(Report::Trouble(trouble)));
            if has_news || has_turns {
                self.send(Report::Catalog(
                    listing.into_catalog_with(self.shared.deliveries().clone()),
                ));
            }
        }
        if self.library.bin.take_news() {
            self.send(Report::Deleted(self.library.bin.listing().into_catalog()));
        }
    }

    /// The folder may have been replaced by another of its name, which the old watch knows nothing of.
    fn start_afresh(&mut self) {
        self.watch = None;
        self.read_again();
        self.shared.start_afresh();
    }

    fn read_again(&mut self) {
        if self.reading == ScanState::Done {
            self.reading = ScanState::Due;
        }
    }

    /// Says whether there is a watch now.
    fn start_watch(&mut self) -> bool {
        if self.watch.is_none() {
            self.watch = self.channels.watch(self.library.folder.path(), RecursiveMode::Recursive);
        }
        self.watch.is_some()
    }

    fn look_at_noticed(&mut self) {
        if self.due.take_if(|due| *due <= Instant::now()).is_none() {
            return;
        }
        for path in take(&mut self.noticed) {
            let folder = self.library.folder.path();
            let (is_folder, is_inside) = (path == folder, path.starts_with(folder));
            let is_shared = self.shared.notice(&path);
            if is_folder {
                self.start_afresh();
            } else if (is_inside || !is_shared)
                && self.reading == ScanState::Done
                && !self.library.index.notice(&path)
            {
                self.read_again();
            }
        }
    }

    /// An order interrupts a scan, which goes on later: a move is listed at once, however much is
    /// unread. The orders that come meanwhile are added to `orders`.
    fn read_for_a_while(&mut self, orders: &mut Vec<(OrderNumber, Order)>) {
        if self.reading == ScanState::Done {
            return;
        }
        if self.library.is_present {
            self.start_watch();
            let (mut pace, mut is_cut_short) = (Pace::default(), false);
            let (channels, reading) = (self.channels, &mut self.reading);
            let scan = self.library.index.scan(|index, done, total| {
                if pace.is_due() {
                    let deliveries = self.shared.deliveries().clone();
                    channels
                        .reporter
                        .send(Report::Catalog(index.listing().into_catalog_with(deliveries)));
                    channels.reporter.send(Report::Scanning(Some(FileCount { done, total })));
                    *reading = ScanState::Shown;
                }
                for (serial, order) in channels.inbox.try_iter() {
                    is_cut_short |= !matches!(order, Order::Notice(_));
                    orders.push((serial, order));
                }
                !is_cut_short
            });
            if is_cut_short {
                return;
            } else if let Err(fault) = scan {
                self.library.obstacle = Some(Obstacle::Failing(fault.explain()));
            } else if !replace(&mut self.is_upgraded, true) {
                bring_home(&mut self.library).ok();
            }
        }
        self.publish();
        self.library.bin.scan(|_, _, _| true).ok();
        if replace(&mut self.reading, ScanState::Done) == ScanState::Shown {
            self.send(Report::Scanning(None));
        }
    }
}
