//! What a paste needs to know of the table.

use super::Mode;
use crate::formats::PasteFor;

impl From<Mode> for PasteFor {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Play => Self::Play,
            Mode::Study => Self::Study,
            Mode::Puzzle => Self::Puzzle,
        }
    }
}
