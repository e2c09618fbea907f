//! How much a game file may hold, and a running account of how much a record would write.

use std::ops::{AddAssign, SubAssign};

use super::tree::Node;
use super::{Record, Step};
use crate::rules::Game;
use crate::text::{Message, msg};

pub(super) const MOST_BYTES: usize = 32 << 20;
/// Variations included.
pub(super) const MOST_MOVES: usize = 1_000_000;
const MOST_COMMENT_BYTES: usize = 64 << 10;

pub(super) fn too_many_bytes() -> Message {
    msg!("limit-bytes", mebibytes = MOST_BYTES >> 20)
}

pub(super) fn too_many_moves() -> Message {
    msg!("limit-moves")
}

pub(super) fn check_comment(comment: &str) -> Result<(), Message> {
    if comment.len() > MOST_COMMENT_BYTES {
        return Err(msg!("limit-comment", kibibytes = MOST_COMMENT_BYTES >> 10));
    }
    Ok(())
}

/// What part of a record takes up in a file. The bytes are an upper bound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Size {
    moves: usize,
    pub(super) bytes: usize,
}

impl Size {
    /// A variation's braces and the keys that say where it branches.
    pub(super) const VARIATION: Self = Self::bytes(120);
    /// The keys of the heading, the house rules and the result.
    const HEADING: usize = 1024;
    /// A key with its quotes and indentation, and the object that it may have to open.
    const FIELD: usize = 56;

    const fn bytes(bytes: usize) -> Self {
        Self { moves: 0, bytes }
    }

    pub(super) fn of_step(step: Step<impl ToString>) -> Self {
        match step {
            // Two quotes, a comma, a space and a share of the line's indentation.
            Step::Move(mv) => Self { moves: 1, bytes: mv.to_string().len() + 5 },
            Step::End(_) => Self::bytes(Self::FIELD),
        }
    }

    pub(super) fn of_notes<G: Game>(node: &Node<G>) -> Self {
        let comment =
            node.comment.as_deref().map_or(0, |comment| Self::FIELD + escaped_len(comment));
        Self::bytes(comment + node.mark.map_or(0, |_| Self::FIELD))
    }

    /// Refuses growth past a limit. A record that is already past one may still shrink.
    pub(super) fn check_growth(self, before: Self) -> Result<(), Message> {
        if self.moves > MOST_MOVES.max(before.moves) {
            Err(too_many_moves())
        } else if self.bytes > MOST_BYTES.max(before.bytes) {
            Err(too_many_bytes())
        } else {
            Ok(())
        }
    }
}

impl AddAssign for Size {
    fn add_assign(&mut self, other: Self) {
        *self = Self { moves: self.moves + other.moves, bytes: self.bytes + other.bytes };
    }
}

impl SubAssign for Size {
    fn sub_assign(&mut self, other: Self) {
        *self = Self { moves: self.moves - other.moves, bytes: self.bytes - other.bytes };
    }
}

impl<G: Game> Record<G> {
    pub(super) fn size(&self) -> Size {
        let info = &self.info;
        let texts =
            info.players.0.iter().chain(&info.date).chain([&info.title]).map(String::as_str);
        let heading: usize = texts.chain(self.start()).map(escaped_len).sum();
        let mut size = self.tree.size();
        size += Size::bytes(Size::HEADING + heading + self.foreign.bytes);
        size
    }
}

/// The length of `text` inside a JSON string.
fn escaped_len(text: &str) -> usize {
    let escaped = |byte| match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' => 2,
        ..b' ' => r"\u0000".len(),
        _ => 1,
    };
    text.bytes().map(escaped).sum()
}
