//! Following an export that takes long, and stopping it.

use std::io;
use std::path::Path;

use crate::engine::Limits;
use crate::store::{SaveError, write_atomically};

/// Whoever is waiting for an export.
pub(crate) struct Watch<'a> {
    /// The export stops once they are reached, and so does any search of the engine for it.
    pub(crate) limits: Limits,
    /// Hears what share of the work is done, from 0 to 1.
    pub(crate) hear: &'a (dyn Fn(f32) + Sync),
}

impl Watch<'_> {
    /// Says how far the work has come. `None` if it is to stop.
    pub(super) fn reach(&self, done: usize, total: usize) -> Option<()> {
        (self.hear)(done as f32 / total.max(1) as f32);
        (!self.limits.reached()).then_some(())
    }

    /// Does the part `index` of `total`, which has its own progress.
    pub(super) fn part<T>(
        &self,
        index: usize,
        total: usize,
        work: impl FnOnce(&Watch<'_>) -> T,
    ) -> T {
        let hear = |share: f32| (self.hear)((index as f32 + share) / total as f32);
        work(&Watch { limits: self.limits.clone(), hear: &hear })
    }

    /// Writes what was made. An export that has been stopped writes nothing.
    pub(super) fn write(
        &self,
        path: &Path,
        made: Option<impl AsRef<[u8]>>,
    ) -> Result<(), SaveError> {
        match made.filter(|_| !self.limits.reached()) {
            Some(bytes) => write_atomically(path, bytes.as_ref()),
            None => Err(SaveError::new(path, io::Error::from(io::ErrorKind::Interrupted))),
        }
    }
}

/// Nobody is watching.
impl Default for Watch<'_> {
    fn default() -> Self {
        Self { limits: Limits::default(), hear: &|_| () }
    }
}
