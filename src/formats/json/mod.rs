//! The `.pasu` format, which `docs/file-format.md` describes.

mod extra;
mod lines;
mod read;
mod review;
mod value;
mod write;

use std::collections::HashMap;

pub(crate) use review::verdict_bytes;
pub(crate) use write::NumberedLine;

use crate::record::NodeId;
use crate::record::size::Size;

const FORMAT: &str = "pasu";
const VERSION: u64 = 1;

/// A key and its value, both as JSON text.
type Field = (String, String);

/// The keys of a file that this build does not know. They are kept to be written back.
#[derive(Clone, Default)]
pub(crate) struct UnknownKeys {
    top: Vec<Field>,
    players: Vec<Field>,
    puzzle: Vec<Field>,
    /// Each variation's, by its first node.
    variations: HashMap<NodeId, Vec<Vec<Field>>>,
    /// The most that they all take up in a file.
    pub(crate) bytes: usize,
}

impl UnknownKeys {
    fn count_bytes(&mut self) {
        const LAYOUT: usize = 12;
        let variations = self.variations.values().flatten();
        let lists = [&self.top, &self.players, &self.puzzle].into_iter().chain(variations.clone());
        self.bytes = lists.flatten().map(|(key, value)| key.len() + value.len() + LAYOUT).sum();
        // Keys whose line is no longer a variation are written in one with no moves.
        self.bytes += variations.count() * Size::VARIATION.bytes;
    }
}
