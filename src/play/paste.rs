//! What a paste needs to know of the table.

use super::Mode;
use crate::formats::Purpose;

impl From<Mode> for Purpose {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Play => Self::Play,
            Mode::Study => Self::Study,
            Mode::Puzzle => Self::Puzzle,
        }
    }
}
