//! Top-level keys that belong to a layer above the record, which only carries them.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::value::quoted;
use crate::record::Record;
use crate::rules::Game;

impl<G: Game> Record<G> {
    /// Takes out a key's value, if it is a `T`. Any other value stays, to be written back.
    pub(crate) fn take_extra<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let index = self.extra_index(key)?;
        let value = serde_json::from_str(&self.unknown.top[index].1).ok()?;
        let unknown = Arc::make_mut(&mut self.unknown);
        unknown.top.remove(index);
        unknown.count_bytes();
        Some(value)
    }

    /// Adds a key, unless the file has it already. The game and its revision stay as they are.
    pub(crate) fn add_extra(&mut self, key: &str, value: &impl Serialize) {
        if self.extra_index(key).is_none()
            && let Ok(text) = serde_json::to_string_pretty(value)
        {
            let unknown = Arc::make_mut(&mut self.unknown);
            unknown.top.push((quoted(key), text.replace('\n', "\n  ")));
            unknown.count_bytes();
        }
    }

    fn extra_index(&self, key: &str) -> Option<usize> {
        let key = quoted(key);
        self.unknown.top.iter().position(|(name, _)| *name == key)
    }
}
