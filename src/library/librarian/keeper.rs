//! The thread that writes a window's games to the waiting folder. It never touches the library, so a
//! move is safe at once however slow that is.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::messages::{BETWEEN_TRIES, KeeperOrder, Order, OrderNumber, Report, Reporter};
use crate::library::kept::Sitting;
use crate::library::waiting::{Snapshot, Trail};
use crate::text::{Explain, Message, msg};

pub(super) fn serve(
    folder: &Path,
    inbox: &Receiver<(OrderNumber, KeeperOrder)>,
    indexer: &Sender<(OrderNumber, Order)>,
    reporter: &Reporter,
) {
    let (mut trails, mut unwritten) = (BTreeMap::new(), BTreeMap::new());
    let (mut latest, mut told) = (0, None);
    loop {
        let patience = if unwritten.is_empty() { Duration::MAX } else { BETWEEN_TRIES };
        let first = match inbox.recv_timeout(patience) {
            Err(RecvTimeoutError::Disconnected) => {
                return drop(indexer.send((latest, Order::Stop)));
            }
            first => first.ok(),
        };
        let (mut passing, mut has_games) = (Vec::new(), false);
        for (serial, order) in first.into_iter().chain(inbox.try_iter()) {
            latest = serial;
            match order {
                // Of the states that pile up while the disk is busy, only the last is written.
                KeeperOrder::Keep(snapshot) => {
                    unwritten.insert(snapshot.sitting, snapshot);
                    has_games = true;
                }
                KeeperOrder::PassOn(order) => passing.push(order),
            }
        }
        let mut failure = None;
        unwritten.retain(|_, snapshot| {
            write(snapshot, &mut trails, folder).map_err(|cause| failure = Some(cause)).is_err()
        });
        if has_games || failure != told {
            told.clone_from(&failure);
            reporter.send(Report::Kept(latest, failure));
            passing.insert(0, Order::TakeIn);
        }
        for order in passing {
            indexer.send((latest, order)).ok();
        }
    }
}

fn write(
    snapshot: &Snapshot,
    trails: &mut BTreeMap<Sitting, Trail>,
    folder: &Path,
) -> Result<(), Message> {
    let write = || {
        let trail = trails.entry(snapshot.sitting).or_insert_with(|| Trail::of(snapshot));
        trail.write(snapshot, folder).map_err(|error| error.explain())
    };
    panic::catch_unwind(AssertUnwindSafe(write)).unwrap_or_else(|_| Err(msg!("job-died")))
}
