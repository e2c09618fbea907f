//! What tells one game by message from another.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The same in both players' records, and in every copy of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct FarId(pub(crate) u64);

impl FarId {
    pub(crate) const BITS: u32 = 40;
    const DIGITS: usize = Self::BITS as usize / 4;

    pub(crate) fn random() -> Self {
        Self(rand::random::<u64>() >> (u64::BITS - Self::BITS))
    }
}

impl fmt::Display for FarId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:0width$x}", self.0, width = Self::DIGITS))
    }
}

impl From<FarId> for String {
    fn from(id: FarId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for FarId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let number = u64::from_str_radix(&text, 16).ok().filter(|_| text.len() == Self::DIGITS);
        number.map(Self).ok_or("not an id")
    }
}
