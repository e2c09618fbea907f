//! How well the computer plays.

use serde::{Deserialize, Serialize};

use crate::text::Message;

/// A strength from 1 to 6. A level is a budget of work and a taste for error, not a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// Level 1, which a child can beat.
    pub const WEAKEST: Self = Self(1);
    /// Level 6, which makes no mistake on purpose.
    pub const STRONGEST: Self = Self(6);

    /// The level with that number, 1 to 6.
    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|level| level.0 == number)
    }

    /// Every level, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::WEAKEST.0..=Self::STRONGEST.0).map(Self)
    }

    /// Its number, 1 to 6.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Its name, for a player.
    pub(crate) fn title(self) -> Message {
        Message::new(format!("level-{}", self.0))
    }
}

impl TryFrom<u8> for Level {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a level is a number from 1 to 6")
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}
