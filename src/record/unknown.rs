//! The keys of a file that this build does not know, which a record carries so that none is lost.

use std::collections::HashMap;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::NodeId;
use super::size::Size;

/// A key and its value, both as JSON text.
pub(crate) type Field = (String, String);

#[derive(Clone, Default)]
pub(crate) struct UnknownKeys {
    pub(crate) top: Vec<Field>,
    pub(crate) players: Vec<Field>,
    pub(crate) puzzle: Vec<Field>,
    /// Each variation's, by its first node.
    pub(crate) variations: HashMap<NodeId, Vec<Vec<Field>>>,
}

impl UnknownKeys {
    /// Whether there is such a key at the top level.
    pub(crate) fn has(&self, key: &str) -> bool {
        self.index_of(key).is_some()
    }

    /// Takes out a top-level key's value, if it is a `T`.
    pub(super) fn take<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let index = self.index_of(key)?;
        let value = serde_json::from_str(&self.top[index].1).ok()?;
        self.top.remove(index);
        Some(value)
    }

    /// Adds a top-level key, unless it is there already.
    pub(super) fn add(&mut self, key: &str, value: &impl Serialize) {
        if !self.has(key)
            && let Ok(text) = serde_json::to_string_pretty(value)
        {
            self.top.push((quoted(key), text.replace('\n', "\n  ")));
        }
    }

    /// The most that they all take up in a file.
    pub(super) fn size(&self) -> Size {
        const LAYOUT: usize = 12;
        let variations = self.variations.values().flatten();
        let lists = [&self.top, &self.players, &self.puzzle].into_iter().chain(variations.clone());
        let fields: usize =
            lists.flatten().map(|(key, value)| key.len() + value.len() + LAYOUT).sum();
        // Keys whose line is no longer a variation are written in one with no moves.
        Size::bytes(fields + variations.count() * Size::VARIATION.bytes)
    }

    fn index_of(&self, key: &str) -> Option<usize> {
        let key = quoted(key);
        self.top.iter().position(|(name, _)| *name == key)
    }
}

/// Text as a JSON string.
pub(crate) fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
