//! The random numbers that tell one game from another.

use std::fmt;

use serde::{Deserialize, Serialize};

/// It is written as that many hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct HexId<const DIGITS: usize>(pub(crate) u64);

/// Tells a game from every other, whatever its file is called and wherever that is.
pub(crate) type GameId = HexId<16>;

/// That of a game by message: the same in both players' records, and in every copy of them.
pub(crate) type FarId = HexId<10>;

impl<const DIGITS: usize> HexId<DIGITS> {
    pub(crate) const BITS: u32 = 4 * DIGITS as u32;

    pub(crate) fn random() -> Self {
        Self(rand::random::<u64>() >> (u64::BITS - Self::BITS))
    }
}

impl<const DIGITS: usize> fmt::Display for HexId<DIGITS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:0DIGITS$x}", self.0))
    }
}

impl<const DIGITS: usize> From<HexId<DIGITS>> for String {
    fn from(id: HexId<DIGITS>) -> Self {
        id.to_string()
    }
}

impl<const DIGITS: usize> TryFrom<String> for HexId<DIGITS> {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == DIGITS);
        number.map(Self).ok_or("not an id")
    }
}
