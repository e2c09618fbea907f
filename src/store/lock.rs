//! Keeping other windows out between the reading of a file and its writing.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// Locks a file in `folder` until the result is dropped. If that cannot be had within a second, an
/// unguarded change is better than none.
pub(crate) fn lock(folder: &Path) -> Option<File> {
    fs::create_dir_all(folder).ok()?;
    let lock = File::create(folder.join("lock")).ok()?;
    for _ in 0..100 {
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(10)),
            Ok(()) | Err(TryLockError::Error(_)) => break,
        }
    }
    Some(lock)
}
