//! Replacing a file so that, whatever goes wrong, it is either the old one or the new one.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use super::{DiskStep, gate};
use crate::error::{ErrorKind, Fault, is_busy, public_error};
use crate::text::{msg, printable};

/// A file that could not be written. What was there before is untouched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveError(Fault);

impl SaveError {
    pub(crate) fn new(path: &Path, cause: impl Into<Fault>) -> Self {
        let file = printable(&path.to_string_lossy());
        Self(cause.into().reworded(|cause| msg!("cannot-save", file = file, cause = cause)))
    }
}

public_error!(SaveError.0);

const DRAFT_PREFIX: &str = ".pasu-";

/// The pauses between tries at a file that another program holds: a second in all.
const PAUSES: [Duration; 20] = [Duration::from_millis(50); 20];

/// Writes a file beside `path`, waits for the disk, and only then gives it that name.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let written = match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        // A device or a pipe, such as /dev/stdout, must be written to and not replaced.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => {
            let kind = ErrorKind::Io(io::ErrorKind::PermissionDenied);
            return Err(SaveError::new(path, Fault::new(kind, msg!("disk-locked"))));
        }
        Ok(old) => replace(&follow_links(path), bytes, Some(old.permissions())),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            replace(&follow_links(path), bytes, None)
        }
        Err(error) => Err(error),
    };
    written.map_err(|error| SaveError::new(path, error))
}

fn replace(path: &Path, bytes: &[u8], permissions: Option<fs::Permissions>) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    gate(DiskStep::Change, path)?;
    // Created like any other file: a temporary one would be private to its owner.
    let create = |path: &Path| File::create_new(path);
    let draft =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).suffix(".tmp").make_in(folder, create)?;
    // Until it is renamed, dropping `draft` deletes the file.
    let (mut file, mut draft) = draft.into_parts();
    if let Some(permissions) = permissions {
        // Some disks, such as a FAT memory stick, have no permissions to keep.
        file.set_permissions(permissions).ok();
    }
    file.write_all(bytes)?;
    wait_for_disk(&file)?;
    drop(file);
    once_let_go(|| fs::rename(&draft, path)).map_err(|error| {
        // Windows says only "access denied" of a target that is open, yet the draft was allowed.
        if is_held_by_another_program(&error) { io::ErrorKind::ResourceBusy.into() } else { error }
    })?;
    draft.disable_cleanup(true);
    // This makes the new name durable. Not every system can do it, and the save has succeeded
    // anyway.
    File::open(folder).and_then(|folder| folder.sync_all()).ok();
    gate(DiskStep::Confirm, path)
}

#[cfg(not(unix))]
fn wait_for_disk(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// On macOS `sync_all` asks for more than a network share can promise, and plain `fsync` for less.
#[cfg(unix)]
fn wait_for_disk(file: &File) -> io::Result<()> {
    flush_as_supported(|| file.sync_all(), || Ok(rustix::fs::fsync(file)?))
}

/// Flushes in the first of two ways that the disk supports. A disk with neither still has the file.
#[cfg(unix)]
fn flush_as_supported(
    thorough: impl FnOnce() -> io::Result<()>,
    plain: impl FnOnce() -> io::Result<()>,
) -> io::Result<()> {
    use rustix::io::Errno;

    let is_unsupported = |error: &io::Error| {
        let refusals = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL, Errno::NOSYS];
        Errno::from_io_error(error).is_some_and(|errno| refusals.contains(&errno))
    };
    match thorough() {
        Err(error) if is_unsupported(&error) => match plain() {
            Err(error) if is_unsupported(&error) => Ok(()),
            flushed => flushed,
        },
        flushed => flushed,
    }
}

/// Renames or removes a file. On Windows a virus scanner or an indexer holds a new one for a moment.
pub(super) fn once_let_go(attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    retry(&PAUSES, is_held_by_another_program, attempt)
}

fn is_held_by_another_program(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    is_busy(error) || (cfg!(windows) && error.raw_os_error() == Some(ACCESS_DENIED))
}

/// Tries again after each pause, for as long as the error is one that may pass.
fn retry(
    pauses: &[Duration],
    may_pass: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in pauses {
        match attempt() {
            Err(error) if may_pass(&error) => thread::sleep(*pause),
            settled => return settled,
        }
    }
    attempt()
}

/// Where a symbolic link leads, even if nothing is there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 40;
    let target = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let chain = std::iter::successors(Some(path.to_owned()), target);
    chain.take(MOST_LINKS).last().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use io::ErrorKind::{ResourceBusy, StorageFull};

    use super::*;

    /// How it ends, and after how many tries, when the first tries fail in these ways.
    fn retried(failures: &[io::ErrorKind]) -> (Result<(), io::ErrorKind>, usize) {
        let mut tries = 0;
        let attempt = || {
            tries += 1;
            failures.get(tries - 1).map_or(Ok(()), |kind| Err((*kind).into()))
        };
        let result = retry(&[Duration::ZERO; 3], |error| error.kind() == ResourceBusy, attempt);
        (result.map_err(|error| error.kind()), tries)
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_tried_again_but_not_for_ever() {
        assert_eq!(retried(&[ResourceBusy; 3]), (Ok(()), 4));
        assert_eq!(retried(&[ResourceBusy; 9]), (Err(ResourceBusy), 4));
        assert_eq!(retried(&[ResourceBusy, StorageFull]), (Err(StorageFull), 2));
    }

    #[test]
    fn only_on_windows_do_errors_5_and_32_mean_that_a_file_is_held() {
        let held = |code| is_held_by_another_program(&io::Error::from_raw_os_error(code));
        assert_eq!([5, 32, 112].map(held), [cfg!(windows), cfg!(windows), false]);
    }

    #[cfg(windows)]
    #[test]
    fn a_file_that_another_program_has_open_is_waited_for_and_then_named_as_the_cause() {
        use std::os::windows::fs::OpenOptionsExt;

        use crate::store::disk;
        use crate::text::Explain;

        let folder = tempfile::tempdir().unwrap();
        let [path, other] = ["game", "other"].map(|name| folder.path().join(name));
        fs::write(&path, "old").unwrap();
        let hold = |path| File::options().read(true).share_mode(0).open(path).unwrap();
        let held = hold(&path);
        let refused = write_atomically(&path, b"new").unwrap_err();
        assert!(refused.to_string().contains("another program"), "{refused}");
        assert_eq!(disk::read(&path).unwrap_err().explain(), msg!("disk-held"));
        assert_eq!(disk::remove(&path).unwrap_err().explain(), msg!("disk-held"));

        let let_go_soon = |held: File| thread::spawn(|| (thread::sleep(PAUSES[0]), drop(held)));
        let_go_soon(held);
        disk::rename(&path, &other).unwrap();
        assert_eq!(fs::read(&other).unwrap(), b"old");
        let_go_soon(hold(&other));
        disk::remove(&other).unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    }

    #[cfg(unix)]
    #[test]
    fn a_disk_that_cannot_flush_saves_and_one_whose_flush_fails_does_not() {
        use rustix::io::Errno;

        let fails = |errno: Errno| move || Err(errno.into());
        assert!(flush_as_supported(fails(Errno::NOTSUP), || Ok(())).is_ok());
        assert!(flush_as_supported(fails(Errno::NOTTY), fails(Errno::INVAL)).is_ok());
        assert!(flush_as_supported(fails(Errno::NOTTY), fails(Errno::NOSPC)).is_err());
        assert!(flush_as_supported(fails(Errno::IO), || Ok(())).is_err());
    }
}
