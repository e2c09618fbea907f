//! A running account of how much a record would write.

use std::ops::{AddAssign, SubAssign};

use super::limits::{MOST_BYTES, MOST_MOVES, too_many_bytes, too_many_moves};
use super::{Drawing, Mark, Placement, Step, Verdict};
use crate::error::Fault;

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
    pub(super) const HEADING: usize = 1024;
    /// A key with its quotes and indentation, and the object that it may have to open.
    const FIELD: usize = 56;
    /// All of a verdict but its line and its reason, with room to spare.
    const VERDICT: usize = 256;

    pub(super) const fn bytes(bytes: usize) -> Self {
        Self { moves: 0, bytes }
    }

    pub(super) fn of_step(step: Step<impl ToString>) -> Self {
        match step {
            // Two quotes, a comma, a space and a share of the line's indentation.
            Step::Move(mv) => Self { moves: 1, bytes: mv.to_string().len() + 5 },
            Step::End(_) => Self::bytes(Self::FIELD),
        }
    }

    pub(super) fn of_notes(comment: Option<&str>, mark: Option<Mark>) -> Self {
        let comment = comment.map_or(0, |comment| Self::FIELD + escaped_len(comment));
        Self::bytes(comment + mark.map_or(0, |_| Self::FIELD))
    }

    pub(super) fn of_tag(name: &str, value: &str) -> Self {
        Self::bytes(Self::FIELD + escaped_len(name) + escaped_len(value))
    }

    pub(super) fn of_placement(placement: Placement) -> Self {
        Self::bytes(if placement == Placement::default() { 0 } else { 2 * Self::FIELD })
    }

    pub(super) fn of_drawings(drawings: &[Drawing]) -> Self {
        Self::bytes(Self::FIELD + drawings.len() * r#""yellow e5-e7", "#.len())
    }

    pub(super) fn of_verdict(verdict: &Verdict<impl ToString>) -> Self {
        let better: usize = verdict.better.iter().map(|mv| mv.to_string().len() + 3).sum();
        Self::bytes(Self::VERDICT + better + verdict.reason.to_json().to_string().len())
    }

    /// Refuses growth past a limit. A record that is already past one may still shrink.
    pub(super) fn check_growth(self, before: Self) -> Result<(), Fault> {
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

/// The length of `text` inside a JSON string.
pub(super) fn escaped_len(text: &str) -> usize {
    let escaped = |byte| match byte {
        b'"' | b'\\' | b'\n' | b'\r' | b'\t' => 2,
        ..b' ' => r"\u0000".len(),
        _ => 1,
    };
    text.bytes().map(escaped).sum()
}
