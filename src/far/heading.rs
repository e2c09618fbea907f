//! The words that name a game at the head of a message or a reply: `Pasu KMT7`.

use std::fmt;

use crate::record::FarId;

/// The word before a game's short id.
pub(super) const LEAD: &str = "Pasu";
/// Follows the short id in the heading of a message, where a reply has its number.
pub(super) const HEADING_SIGN: char = '·';

/// Enough of an id to type by hand, such as `KMT7`. It is never a word, a number or a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct ShortId([u8; 4]);

impl ShortId {
    const LETTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ";
    const PLACES: [&[u8]; 4] = [Self::LETTERS, Self::LETTERS, Self::LETTERS, b"23456789"];

    pub(super) fn of(id: FarId) -> Self {
        let mut rest = id.0 as usize;
        Self(Self::PLACES.map(|signs| {
            let sign = signs[rest % signs.len()];
            rest /= signs.len();
            sign
        }))
    }

    fn parse(word: &str) -> Option<Self> {
        let signs: [u8; 4] = word.to_ascii_uppercase().as_bytes().try_into().ok()?;
        let fits = signs.iter().zip(Self::PLACES).all(|(sign, place)| place.contains(sign));
        fits.then_some(Self(signs))
    }
}

impl fmt::Display for ShortId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

/// Each short id that follows the lead word, with the text after it.
pub(super) fn short_ids(text: &str) -> impl Iterator<Item = (ShortId, &str)> {
    text.match_indices(['P', 'p']).filter_map(|(at, _)| {
        let (lead, rest) = text[at..].split_at_checked(LEAD.len())?;
        let (short_id, rest) = skip_signs(rest).split_at_checked(4)?;
        Some((ShortId::parse(short_id).filter(|_| lead.eq_ignore_ascii_case(LEAD))?, rest))
    })
}

pub(super) fn skip_signs(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric() && c != HEADING_SIGN)
}

pub(super) fn has_heading(text: &str) -> bool {
    short_ids(text).any(|(_, rest)| skip_signs(rest).starts_with(HEADING_SIGN))
}
