//! Hearing from the system when a folder changes, so that nothing need poll it.

use std::path::{Path, PathBuf};

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// Lasts until it is dropped. It is on a folder and never on a file, because sync programs replace
/// a file by renaming another over it.
pub(super) struct Watch {
    _watcher: RecommendedWatcher,
}

impl Watch {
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

/// Whether a folder is on a drive that other computers change without a watch here hearing of it.
#[cfg(target_os = "linux")]
pub(super) fn is_remote(folder: &Path) -> bool {
    const NFS: u32 = 0x6969;
    const SMB: [u32; 3] = [0x517b, 0xfe53_4d42, 0xff53_4d42];
    const FUSE: u32 = 0x6573_5546;
    const PLAN_9: u32 = 0x0102_1997;
    let kind = rustix::fs::statfs(folder).map(|drive| drive.f_type as u32);
    kind.is_ok_and(|kind| SMB.contains(&kind) || [NFS, FUSE, PLAN_9].contains(&kind))
}

#[cfg(target_os = "macos")]
pub(super) fn is_remote(folder: &Path) -> bool {
    const LOCAL: u32 = 0x1000;
    rustix::fs::statfs(folder).is_ok_and(|drive| drive.f_flags & LOCAL == 0)
}

/// Windows passes a watch on to the server.
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
pub(super) fn is_remote(_: &Path) -> bool {
    false
}
