//! Keeping the game in hand on disk, without ever holding up the window.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{fs, iter, thread};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;

use super::json::salvage;
use super::slot::Slot;
use crate::record::{AnyRecord, SaveError, with_record, write_atomically};
use crate::text::{Explain, Message, msg};

/// One window's autosave. Dropping it waits for the last write and gives up its slot.
pub(crate) struct Autosave {
    orders: Sender<Order>,
    errors: Receiver<Message>,
    failing: Arc<AtomicBool>,
    writer: Option<thread::JoinHandle<()>>,
}

enum Order {
    Write(Snapshot),
    Clear,
    /// Answered once everything before it has been tried.
    Flush(Sender<()>),
    Stop,
}

struct Snapshot {
    record: AnyRecord,
    session: Value,
}

/// A snapshot as it is on disk.
#[derive(Deserialize)]
struct Stored<'a> {
    /// The cursor's place among the nodes, depth first.
    cursor: usize,
    session: Value,
    #[serde(borrow)]
    game: &'a RawValue,
}

impl Autosave {
    /// Claims a slot in `dir`. Also returns the latest game that no running window owns, with the
    /// session that was stored beside it, and a sentence for the player if an autosave was
    /// damaged.
    pub(crate) fn start<S: DeserializeOwned>(
        dir: &Path,
    ) -> (Self, Option<(AnyRecord, S)>, Option<Message>) {
        let mut notice = None;
        let found = Slot::abandoned(dir).find_map(|slot| {
            let restored =
                super::read(&slot.game(), restore).map_err(|damage| notice = Some(damage));
            Some((slot, restored.ok()??))
        });
        let (slot, restored) = found.unzip();
        let (orders, inbox) = mpsc::channel();
        let (outbox, errors) = mpsc::channel();
        let slot = slot.or_else(|| Slot::empty(dir).ok());
        let failing = Arc::new(AtomicBool::new(false));
        let writer = Writer {
            dir: dir.to_owned(),
            slot,
            unwritten: None,
            errors: outbox,
            failing: failing.clone(),
        };
        let writer = Some(thread::spawn(move || writer.run(&inbox)));
        (Self { orders, errors, failing, writer }, restored, notice)
    }

    /// Returns at once. Of the games that pile up while the disk is busy, only the last is written.
    pub(crate) fn write<S: Serialize>(&self, record: AnyRecord, session: S) {
        // A session that cannot be stored must not cost the game.
        let session = serde_json::to_value(session).unwrap_or_default();
        self.orders.send(Order::Write(Snapshot { record, session })).ok();
    }

    /// Leaves no game for the next start. Returns at once.
    pub(crate) fn clear(&self) {
        self.orders.send(Order::Clear).ok();
    }

    /// Waits until the latest game is on disk, or has failed to get there.
    pub(crate) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.orders.send(Order::Flush(done)).ok();
        wait.recv().ok();
    }

    /// Whether the last write failed, so that quitting could lose the game.
    pub(crate) fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }

    /// A sentence for the player, once each time that writing starts to fail.
    pub(crate) fn take_error(&self) -> Option<Message> {
        self.errors.try_iter().last()
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        self.orders.send(Order::Stop).ok();
        self.writer.take().map(thread::JoinHandle::join);
    }
}

pub(super) fn restore<S: DeserializeOwned>(text: &str) -> Option<(AnyRecord, S)> {
    let stored: Stored<'_> = serde_json::from_str(text).ok()?;
    let mut record = AnyRecord::from_json(stored.game.get()).ok()?;
    with_record!(&mut record, record => {
        let cursor = record.nodes().nth(stored.cursor);
        record.go_to(cursor.unwrap_or(record.cursor()));
    });
    // A session that makes no sense at all gives way to the default one, if its type has one.
    let session = salvage(stored.session).or_else(|| serde_json::from_str("{}").ok())?;
    Some((record, session))
}

struct Writer {
    dir: PathBuf,
    /// `None` while the folder cannot be made.
    slot: Option<Slot>,
    /// Kept after a failure, to be tried again at the next order.
    unwritten: Option<Snapshot>,
    errors: Sender<Message>,
    failing: Arc<AtomicBool>,
}

impl Writer {
    fn run(mut self, inbox: &Receiver<Order>) {
        while let Ok(first) = inbox.recv() {
            let (mut waiting, mut stop) = (Vec::new(), false);
            for order in iter::once(first).chain(inbox.try_iter()) {
                match order {
                    Order::Write(snapshot) => self.unwritten = Some(snapshot),
                    Order::Clear => self.clear(),
                    Order::Flush(done) => waiting.push(done),
                    Order::Stop => stop = true,
                }
            }
            self.catch_up();
            for done in waiting {
                done.send(()).ok();
            }
            if stop {
                return;
            }
        }
    }

    fn clear(&mut self) {
        self.unwritten = None;
        if let Some(slot) = &self.slot {
            fs::remove_file(slot.game()).ok();
        }
    }

    fn catch_up(&mut self) {
        let Some(snapshot) = self.unwritten.take() else { return };
        let written = self.write(&snapshot);
        let was_failing = self.failing.swap(written.is_err(), Ordering::Relaxed);
        if let Err(error) = written {
            self.unwritten = Some(snapshot);
            if !was_failing {
                self.errors.send(msg!("autosave-failed", cause = error.explain())).ok();
            }
        }
    }

    fn write(&mut self, snapshot: &Snapshot) -> Result<(), SaveError> {
        let fault = |error: std::io::Error| SaveError::new(&self.dir, error);
        let slot = self.slot.take().map_or_else(|| Slot::empty(&self.dir), Ok).map_err(fault)?;
        let path = self.slot.insert(slot).game();
        // Someone may have cleared the folder while the window was open.
        path.parent().map_or(Ok(()), fs::create_dir_all).map_err(fault)?;
        let (cursor, game) = with_record!(&snapshot.record, record => {
            (record.nodes().take_while(|node| *node != record.cursor()).count(), record.to_json())
        });
        let text = format!(
            "{{\"cursor\": {cursor}, \"session\": {}, \"game\": {game}}}\n",
            snapshot.session
        );
        write_atomically(&path, text.as_bytes())
    }
}
