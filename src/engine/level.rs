//! How well the computer plays.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::{Message, Who};

/// A strength from 1 to 6. A level is a budget of work and a taste for error, not a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    /// Level 1, which a child can beat.
    pub const WEAKEST: Self = Self(1);
    /// Level 6, which makes no mistake on purpose.
    pub const STRONGEST: Self = Self(6);

    pub(crate) const RANGE: &str = "a level is a number from 1 to 6";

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

    /// Whether its leopards make for a den and stay in it.
    pub(crate) fn knows_dens(self) -> bool {
        self.0 >= 4
    }

    /// The animal that plays it in the window.
    pub(crate) fn character(self) -> Who {
        Who::Character(self.0)
    }

    /// How strong it is, in a word.
    pub(crate) fn title(self) -> Message {
        Message::new(format!("level-{}", self.0))
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(deserializer)?).ok_or_else(|| D::Error::custom(Self::RANGE))
    }
}
