//! A test's hold on the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};

use super::DiskStep;

type Hook = Arc<dyn Fn(DiskStep, &Path) -> io::Result<()> + Send + Sync>;

/// By folder, so that tests stay apart and reach every thread.
static HOOKS: RwLock<Vec<(PathBuf, Hook)>> = RwLock::new(Vec::new());

/// While it lasts, its hook runs before each step in or below a folder. An error takes the place
/// of the step.
#[must_use]
pub(crate) struct Meddler(Hook);

impl Meddler {
    pub(crate) fn new(
        folder: &Path,
        hook: impl Fn(DiskStep, &Path) -> io::Result<()> + Send + Sync + 'static,
    ) -> Self {
        let hook: Hook = Arc::new(hook);
        HOOKS.write().unwrap().push((folder.to_owned(), hook.clone()));
        Self(hook)
    }

    /// Every step of one kind fails.
    pub(crate) fn failing(folder: &Path, failing: DiskStep, how: io::ErrorKind) -> Self {
        Self::new(folder, move |step, _| if step == failing { Err(how.into()) } else { Ok(()) })
    }
}

impl Drop for Meddler {
    fn drop(&mut self) {
        HOOKS.write().unwrap().retain(|(_, hook)| !Arc::ptr_eq(hook, &self.0));
    }
}

pub(super) fn gate(step: DiskStep, path: &Path) -> io::Result<()> {
    let mut hooks = HOOKS.read().unwrap().clone();
    hooks.retain(|(folder, _)| path.starts_with(folder));
    hooks.iter().try_for_each(|(_, hook)| hook(step, path))
}
