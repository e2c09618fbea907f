//! Knowing when to look at the shared folders. It runs on the indexer's thread.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::replace;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::watcher::FolderWatch;
use crate::far::folder::{Deliveries, Delivery, Exchange, GameFiles, Mailboxes};
use crate::formats::is_pasu;
use crate::text::Message;

/// How often a folder is read while it is in trouble or cannot be watched.
const OFTEN: Duration = Duration::from_secs(1);
/// How often it is read while a turn is awaited. On a network drive a watch may hear nothing, and no
/// system says for sure which drives those are.
const NOW_AND_THEN: Duration = Duration::from_secs(4);

pub(super) struct SharedFolders {
    exchange: Exchange,
    deliveries: Deliveries,
    trouble: Option<Message>,
    watches: BTreeMap<PathBuf, FolderWatch>,
    /// When the next pass is due, if one is.
    due: Option<Instant>,
}

impl SharedFolders {
    pub(super) fn new(mailboxes: Mailboxes) -> Self {
        Self {
            exchange: Exchange::new(mailboxes),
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

    pub(super) fn is_due(&self) -> bool {
        self.due.is_some_and(|due| due <= Instant::now())
    }

    /// Returns whether it found anything new, and any trouble that has not been told.
    pub(super) fn pass(
        &mut self,
        games: &GameFiles,
        watch: impl Fn(&Path) -> Option<FolderWatch>,
    ) -> (bool, Option<Message>) {
        let (deliveries, trouble) = self.exchange.pass(games);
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
            let pauses = deliveries.iter().filter_map(|delivery| self.pause_for(delivery));
            pauses.chain(trouble.as_ref().map(|_| OFTEN)).min().map(|pause| Instant::now() + pause)
        };
        let untold = replace(&mut self.trouble, trouble.clone()) != trouble;
        (replace(&mut self.deliveries, deliveries) != self.deliveries, trouble.filter(|_| untold))
    }

    /// How long a game can wait for the next pass. `None` if it needs none.
    fn pause_for(&self, delivery: &Delivery) -> Option<Duration> {
        let is_watched = self.watches.contains_key(delivery.folder());
        if delivery.problem.is_some() || (delivery.is_awaited && !is_watched) {
            Some(OFTEN)
        } else {
            delivery.is_awaited.then_some(NOW_AND_THEN)
        }
    }
}
