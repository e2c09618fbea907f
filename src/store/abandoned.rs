//! A game that another window left behind.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::autosave::restore;
use super::slot::Slot;
use crate::record::AnyRecord;

/// A start restores only the latest autosave. This is an earlier one, which no running window owns.
pub(crate) struct AbandonedGame<S> {
    pub(crate) record: AnyRecord,
    pub(crate) session: S,
    slot: Slot,
}

impl<S: DeserializeOwned> AbandonedGame<S> {
    /// Claims the latest one whose session is `wanted`.
    pub(crate) fn find(dir: &Path, wanted: impl Fn(&S) -> bool) -> Option<Self> {
        Slot::abandoned(dir).find_map(|slot| {
            let (record, session) = super::read(&slot.game(), restore).ok()??;
            wanted(&session).then_some(Self { record, session, slot })
        })
    }

    /// Deletes it, once its game is safe elsewhere. If that fails it is merely found again.
    pub(crate) fn forget(self) {
        std::fs::remove_file(self.slot.game()).ok();
    }
}
