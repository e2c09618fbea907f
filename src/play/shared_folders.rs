//! Knowing when to look at the shared folders. It runs on the indexer's thread.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::watcher::{Watch, is_remote};
use crate::library::{Deliveries, Delivery, DeliveryProblem, Exchange, Index, Sharing, is_pasu};
use crate::text::Message;

/// How often a folder is read when no watch can stand in for that.
const BETWEEN_POLLS: Duration = Duration::from_secs(1);

pub(super) struct SharedFolders {
    exchange: Exchange,
    deliveries: Deliveries,
    trouble: Option<Message>,
    watches: BTreeMap<PathBuf, Watch>,
    /// When the next pass is due, if one is.
    due: Option<Instant>,
}

impl SharedFolders {
    pub(super) fn new(sharing: Sharing) -> Self {
        Self {
            exchange: Exchange::new(sharing),
            deliveries: Deliveries::default(),
            trouble: None,
            watches: BTreeMap::new(),
            due: None,
        }
    }

    pub(super) fn deliveries(&self) -> &Deliveries {
        &self.deliveries
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.due
    }

    /// Calls for a pass, with new watches.
    pub(super) fn start_afresh(&mut self) {
        self.watches.clear();
        self.due = Some(Instant::now());
    }

    /// Something has changed at `path`. Says whether that is a shared folder or in one.
    pub(super) fn notice(&mut self, path: &Path) -> bool {
        // The folder itself may have been replaced, and then needs a new watch.
        let is_folder = self.watches.remove(path).is_some();
        let is_inside = path.parent().is_some_and(|folder| self.watches.contains_key(folder));
        if is_folder || (is_inside && is_pasu(path)) {
            self.due = Some(Instant::now());
        }
        is_folder || is_inside
    }

    /// Makes a pass if the library has changed or one is due. Returns whether it found anything new,
    /// and any trouble that has not been told.
    pub(super) fn pass_if_due(
        &mut self,
        index: &Index,
        watch: impl Fn(&Path) -> Option<Watch>,
    ) -> (bool, Option<Message>) {
        if !index.has_news() && self.due.is_none_or(|due| due > Instant::now()) {
            return (false, None);
        }
        let (deliveries, trouble) = self.exchange.pass(index);
        let folders: BTreeSet<_> = deliveries.iter().map(Delivery::folder).collect();
        self.watches.retain(|folder, _| folders.contains(folder.as_path()));
        let watched = self.watches.len();
        for folder in folders {
            if !self.watches.contains_key(folder) {
                self.watches.extend(watch(folder).map(|watch| (folder.to_owned(), watch)));
            }
        }
        self.due = if self.watches.len() > watched {
            // A file may have come between the pass and the start of the watch.
            Some(Instant::now())
        } else {
            let is_told = |folder: &Path| self.watches.contains_key(folder) && !is_remote(folder);
            let must_poll = deliveries.iter().any(|one| needs_polling(one, is_told(one.folder())));
            must_poll.then(|| Instant::now() + BETWEEN_POLLS)
        };
        let untold = replace(&mut self.trouble, trouble.clone()) != trouble;
        (replace(&mut self.deliveries, deliveries) != self.deliveries, trouble.filter(|_| untold))
    }
}

/// `is_told` is whether the system tells of changes to the game's folder.
fn needs_polling(delivery: &Delivery, is_told: bool) -> bool {
    matches!(delivery.problem, Some(DeliveryProblem::Unwritten(_)))
        || (delivery.is_awaited && !is_told)
}
