//! What tells one game by message from another.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The same in both players' records, and in every copy of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct FarId(pub(super) u64);

impl FarId {
    pub(super) const BITS: u32 = 40;
    const DIGITS: usize = Self::BITS as usize / 4;

    pub(super) fn random() -> Self {
        Self(rand::random::<u64>() >> (u64::BITS - Self::BITS))
    }

    pub(crate) fn tag(self) -> Tag {
        let mut rest = self.0 as usize;
        Tag(Tag::PLACES.map(|signs| {
            let sign = signs[rest % signs.len()];
            rest /= signs.len();
            sign
        }))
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

/// Enough of an id to type by hand, such as `KMT7`. It is never a word, a number or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tag([u8; 4]);

impl Tag {
    const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
    const PLACES: [&[u8]; 4] = [Self::LETTERS, Self::LETTERS, Self::LETTERS, b"23456789"];

    pub(super) fn parse(word: &str) -> Option<Self> {
        let signs: [u8; 4] = word.to_ascii_uppercase().as_bytes().try_into().ok()?;
        let fits = signs.iter().zip(Self::PLACES).all(|(sign, place)| place.contains(sign));
        fits.then_some(Self(signs))
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}
