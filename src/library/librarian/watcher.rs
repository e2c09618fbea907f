//! Hearing from the system when a folder changes, so that nothing need poll it.

use std::path::{Path, PathBuf};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// Lasts until it is dropped. It is on a folder and never on a file, because sync programs replace
/// a file by renaming another over it.
pub(super) struct FolderWatch {
    _watcher: RecommendedWatcher,
}

impl FolderWatch {
    /// `changed` is called on another thread with each path that has changed, or with the folder's
    /// own if anything may have. `None` if the folder is missing or the system has no watch to spare.
    pub(super) fn start(
        folder: &Path,
        depth: RecursiveMode,
        changed: impl Fn(PathBuf) + Send + 'static,
    ) -> Option<Self> {
        let whole = folder.to_owned();
        let hear = move |event: notify::Result<Event>| match event {
            Ok(event) if !event.need_rescan() => event.paths.into_iter().for_each(&changed),
            _ => changed(whole.clone()),
        };
        // Were reading a file an event, each look at the folder would call for another.
        let config =
            Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(hear, config).ok()?;
        watcher.watch(folder, depth).ok()?;
        Some(Self { _watcher: watcher })
    }
}
