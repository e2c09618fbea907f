//! The `.pasu` format, which `docs/file-format.md` describes.

mod decode;
mod json;
mod lines;
mod read;
mod write;

use std::collections::HashMap;

pub(crate) use decode::decode_text;
pub(super) use decode::plain_sign;

use super::NodeId;

const FORMAT: &str = "pasu";
const VERSION: u64 = 1;

/// A key and its value, both as JSON text.
type Field = (String, String);

/// The keys of a file that this build does not know. They are kept to be written back.
#[derive(Clone, Default)]
pub(super) struct Foreign {
    top: Vec<Field>,
    players: Vec<Field>,
    puzzle: Vec<Field>,
    /// By the first node of the variation that had them.
    variations: HashMap<NodeId, Vec<Field>>,
    /// The most that they all take up in a file.
    pub(super) bytes: usize,
}

impl Foreign {
    fn count_bytes(&mut self) {
        const LAYOUT: usize = 12;
        let lists = [&self.top, &self.players, &self.puzzle].into_iter().chain(self.variations.values());
        self.bytes = lists.flatten().map(|(key, value)| key.len() + value.len() + LAYOUT).sum();
    }
}
