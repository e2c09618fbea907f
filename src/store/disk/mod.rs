//! Everything that Pasu does to a disk. Each step passes [`gate`], where a test can make it fail,
//! stall or be the last before a crash.

mod atomic;
#[cfg(test)]
pub(crate) mod meddling;

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use chrono::{DateTime, Local, NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

pub use atomic::SaveError;
use atomic::once_let_go;
pub(crate) use atomic::write_atomically;
#[cfg(test)]
use meddling::gate;

use crate::error::{ErrorKind, Fault};
use crate::text::msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DiskStep {
    Read,
    Change,
    /// A change has been made, and the disk is about to say so.
    Confirm,
    /// Another window has the lock.
    Wait,
}

#[cfg(not(test))]
fn gate(_: DiskStep, _: &Path) -> io::Result<()> {
    Ok(())
}

/// What can be told of a file without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FileState {
    pub(crate) size: u64,
    /// Since 1970.
    pub(crate) modified: Duration,
}

impl FileState {
    pub(crate) fn of(metadata: &Metadata) -> Self {
        let modified = metadata.modified().map(since_1970).unwrap_or_default();
        Self { size: metadata.len(), modified }
    }

    /// Whether any later change to the file will show in its time, which some disks keep only to
    /// two seconds.
    pub(crate) fn is_settled(self) -> bool {
        since_1970(SystemTime::now()).abs_diff(self.modified) > Duration::from_secs(2)
    }

    pub(crate) fn day(self) -> NaiveDate {
        self.time().date()
    }

    pub(crate) fn time(self) -> NaiveDateTime {
        let seconds = i64::try_from(self.modified.as_secs()).unwrap_or_default();
        let time = DateTime::from_timestamp(seconds, 0).unwrap_or_default();
        time.with_timezone(&Local).naive_local()
    }
}

pub(crate) fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default()
}

/// `None` only if the disk says that there is no such file. One that cannot be read is not gone.
pub(crate) fn if_there<T>(outcome: Result<T, Fault>) -> Result<Option<T>, Fault> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match outcome {
        Err(fault) if matches!(fault.kind(), ErrorKind::Io(NotFound | NotADirectory)) => Ok(None),
        outcome => outcome.map(Some),
    }
}

/// Links are followed.
pub(crate) fn metadata(path: &Path) -> Result<Metadata, Fault> {
    gate(DiskStep::Read, path)?;
    let name = path.file_name().unwrap_or_default().display();
    fs::metadata(path).map_err(|error| {
        if path.with_file_name(format!(".{name}.icloud")).exists() {
            Fault::new(ErrorKind::Io(io::ErrorKind::WouldBlock), msg!("disk-in-cloud"))
        } else {
            error.into()
        }
    })
}

/// To save space, iCloud leaves `.X.icloud` in place of `X`. This gives the name `X` back.
fn outside_icloud(path: PathBuf) -> PathBuf {
    let name = path.file_name().and_then(|name| name.to_str());
    let original = name.and_then(|name| name.strip_prefix('.')?.strip_suffix(".icloud"));
    original.map(|name| path.with_file_name(name)).unwrap_or(path)
}

/// The path with its last name as the folder lists it. Windows and a Mac also find a file by other
/// capitals, and a Mac by another Unicode form.
pub(crate) fn as_listed(path: &Path) -> PathBuf {
    let real = path.canonicalize().ok().filter(|_| !path.is_symlink());
    let name = real.as_deref().and_then(Path::file_name);
    name.map_or_else(|| path.to_owned(), |name| path.with_file_name(name))
}

pub(crate) fn is_there(path: &Path) -> Result<bool, Fault> {
    Ok(if_there(metadata(path))?.is_some())
}

/// Refuses a pipe, a socket or a device, which could keep a thread waiting for ever.
pub(crate) fn check_not_a_stream(path: &Path) -> Result<(), Fault> {
    fs::metadata(path).map_or(Ok(()), |found| refuse_stream(&found))
}

fn refuse_stream(found: &Metadata) -> Result<(), Fault> {
    if !found.is_file() && !found.is_dir() {
        return Err(Fault::new(ErrorKind::Io(io::ErrorKind::InvalidInput), msg!("disk-stream")));
    }
    Ok(())
}

/// `None` if the file has more than `most` bytes.
pub(crate) fn read_at_most(path: &Path, most: usize) -> Result<Option<Vec<u8>>, Fault> {
    read_found(path, &metadata(path)?, most)
}

/// The same, but a pipe or a device is refused.
pub(crate) fn read_file_at_most(path: &Path, most: usize) -> Result<Option<Vec<u8>>, Fault> {
    let metadata = metadata(path)?;
    refuse_stream(&metadata)?;
    read_found(path, &metadata, most)
}

fn read_found(path: &Path, metadata: &Metadata, most: usize) -> Result<Option<Vec<u8>>, Fault> {
    if metadata.is_dir() {
        return Err(io::Error::from(io::ErrorKind::IsADirectory).into());
    }
    if metadata.len() > most as u64 {
        return Ok(None);
    }
    // A pipe does not say how much it holds.
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)?.take(most as u64 + 1).read_to_end(&mut bytes)?;
    Ok((bytes.len() <= most).then_some(bytes))
}

pub(crate) fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    refuse_stream(&metadata(path)?)?;
    Ok(fs::read(path)?)
}

/// What is in a folder, in no order.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, Fault> {
    gate(DiskStep::Read, folder)?;
    folder.read_dir()?.map(|entry| Ok(outside_icloud(entry?.path()))).collect()
}

/// Everything but folders, in and below `root`, and each folder or link that cannot be read. Links
/// are followed, but not in a circle. Names that `is_wanted` refuses are left out with all below them.
pub(crate) fn walk(
    root: &Path,
    is_wanted: fn(&Path) -> bool,
) -> impl Iterator<Item = Result<PathBuf, (PathBuf, Fault)>> {
    let entries = WalkDir::new(root).follow_links(true).into_iter();
    let entries = entries.filter_entry(move |entry| {
        entry.depth() == 0 || is_wanted(&outside_icloud(entry.file_name().into()))
    });
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_dir() => gate(DiskStep::Read, entry.path())
            .err()
            .map(|error| Err((entry.into_path(), error.into()))),
        Ok(entry) => Some(Ok(outside_icloud(entry.into_path()))),
        Err(error) => {
            let path = error.path()?.to_owned();
            let is_unwanted = error.depth() > 0 && !is_wanted(path.file_name()?.as_ref());
            let fault = match if_there::<()>(Err(error.into_io_error()?.into())) {
                _ if is_unwanted => return None,
                Err(fault) => fault,
                Ok(_) if path.is_symlink() => {
                    Fault::new(ErrorKind::Io(io::ErrorKind::NotConnected), msg!("disk-broken-link"))
                }
                Ok(_) => return None,
            };
            Some(Err((path, fault)))
        }
    })
}

fn change(path: &Path, change: impl FnOnce() -> io::Result<()>) -> Result<(), Fault> {
    gate(DiskStep::Change, path)?;
    change()?;
    Ok(gate(DiskStep::Confirm, path)?)
}

pub(crate) fn make_folder(path: &Path) -> Result<(), Fault> {
    if path.is_dir() { Ok(()) } else { change(path, || fs::create_dir_all(path)) }
}

pub(crate) fn rename(from: &Path, to: &Path) -> Result<(), Fault> {
    gate(DiskStep::Change, from)?;
    change(to, || once_let_go(|| fs::rename(from, to)))
}

/// A file that is gone already is no failure.
pub(crate) fn remove(path: &Path) -> Result<(), Fault> {
    if_there(change(path, || once_let_go(|| fs::remove_file(path)))).map(drop)
}

/// A file's age is its game's date if that has no other, but is not worth failing for.
pub(crate) fn set_modified(path: &Path, since_1970: Duration) {
    let Some(time) = SystemTime::UNIX_EPOCH.checked_add(since_1970) else { return };
    change(path, || File::options().write(true).open(path)?.set_modified(time)).ok();
}

pub(crate) fn check_writable(folder: &Path) -> Result<(), SaveError> {
    change(folder, || tempfile::tempfile_in(folder).map(drop))
        .map_err(|fault| SaveError::new(folder, fault))
}

/// Keeps other windows out between the reading of a file and its writing, until it is dropped.
#[must_use]
pub(crate) struct Lock {
    _file: File,
}

/// `None` if another window has the lock.
pub(crate) fn try_lock(folder: &Path) -> Result<Option<Lock>, Fault> {
    let path = folder.join("lock");
    gate(DiskStep::Read, &path)?;
    let file = File::create(&path)?;
    match file.try_lock() {
        Ok(()) => return Ok(Some(Lock { _file: file })),
        Err(TryLockError::Error(error)) => return Err(error.into()),
        Err(TryLockError::WouldBlock) => gate(DiskStep::Wait, &path)?,
    }
    Ok(None)
}

/// Waits for a second at most, as the window that has the lock may itself wait for a disk.
pub(crate) fn lock(folder: &Path) -> Result<Lock, Fault> {
    make_folder(folder)?;
    for _ in 0..500 {
        if let Some(lock) = try_lock(folder)? {
            return Ok(lock);
        }
        thread::sleep(Duration::from_millis(2));
    }
    Err(Fault::new(ErrorKind::Io(io::ErrorKind::ResourceBusy), msg!("disk-in-use")))
}
