//! A window's copy of a JSON file. It changes at once, and the file follows on another thread.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::json_file;
use crate::text::Message;

const BETWEEN_TRIES: Duration = Duration::from_secs(2);

type Change<T> = Arc<dyn Fn(&mut T) + Send + Sync>;

enum MirrorOrder<T> {
    Change(Change<T>),
    /// Dropped once the changes before it have been tried.
    Signal(Sender<()>),
}

enum MirrorReport<T> {
    /// So many more changes are in the file, which now holds this.
    Written(usize, T),
    Trouble(Message),
}

pub(crate) struct Mirror<T> {
    value: T,
    /// How many changes the file still lacks.
    unwritten: usize,
    trouble: Option<Message>,
    orders: Sender<MirrorOrder<T>>,
    reports: Receiver<MirrorReport<T>>,
}

impl<T: Clone + Default + Serialize + DeserializeOwned + Send + 'static> Mirror<T> {
    pub(crate) fn load(path: PathBuf) -> Self {
        let read = json_file::read::<T>(&path);
        let (trouble, value) = (read.as_ref().err().cloned(), read.unwrap_or_default());
        let ((orders, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        let known = value.clone();
        thread::Builder::new().spawn(move || write_changes(&path, known, &inbox, &outbox)).ok();
        Self { value, unwritten: 0, trouble, orders, reports }
    }

    pub(crate) fn value(&self) -> &T {
        &self.value
    }

    /// The file gets the change on top of whatever other windows have stored meanwhile.
    pub(crate) fn update(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        change(&mut self.value);
        self.unwritten += 1;
        self.orders.send(MirrorOrder::Change(Arc::new(change))).ok();
    }

    /// Takes up what the file held after the last write. Returns any trouble that has not been told.
    pub(crate) fn poll(&mut self) -> Option<Message> {
        for report in self.reports.try_iter() {
            match report {
                MirrorReport::Written(changes, value) => {
                    self.unwritten -= changes;
                    if self.unwritten == 0 {
                        self.value = value;
                    }
                }
                MirrorReport::Trouble(trouble) => self.trouble = Some(trouble),
            }
        }
        self.trouble.take()
    }

    /// Waits until every change has been tried, but no longer than `patience`.
    pub(crate) fn flush(&self, patience: Duration) {
        let (signal, done) = mpsc::channel();
        self.orders.send(MirrorOrder::Signal(signal)).ok();
        done.recv_timeout(patience).ok();
    }
}

/// `known` is what the file last held, so that a file that is lost or damaged costs nothing.
fn write_changes<T: Clone + Serialize + DeserializeOwned>(
    path: &Path,
    mut known: T,
    inbox: &Receiver<MirrorOrder<T>>,
    outbox: &Sender<MirrorReport<T>>,
) {
    let (mut changes, mut is_failing) = (Vec::<Change<T>>::new(), false);
    loop {
        let patience = if is_failing { BETWEEN_TRIES } else { Duration::MAX };
        let first = match inbox.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut signals = Vec::new();
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                MirrorOrder::Change(change) => changes.push(change),
                MirrorOrder::Signal(signal) => signals.push(signal),
            }
        }
        if changes.is_empty() {
            continue;
        }
        let apply = |value: &mut T| changes.iter().for_each(|change| change(value));
        match json_file::update(path, known.clone(), apply) {
            Ok(value) => {
                (known, is_failing) = (value.clone(), false);
                outbox.send(MirrorReport::Written(changes.len(), value)).ok();
                changes.clear();
            }
            Err(_) if is_failing => {}
            Err(trouble) => {
                is_failing = true;
                outbox.send(MirrorReport::Trouble(trouble)).ok();
            }
        }
    }
}
