//! Bits as groups of capitals and digits, which no chat takes for markup or a smiley, and finding them
//! again in whatever they have been through.
//!
//! Every version of Pasu frames a code alike: its number of groups, its content, and a CRC-32.

use super::bits::{BitReader, Bits};

const MARKER: &str = "PASUCODE";
/// Crockford's base 32, which leaves out the letters that look like digits.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SIGN_BITS: u32 = 5;
const GROUP: usize = 10;
const GROUP_BITS: usize = GROUP * SIGN_BITS as usize;
const CHECK_BITS: usize = 32;
/// Of a mail that quotes a whole game's messages, this many are read.
const MOST_CODES: usize = 200;

pub(super) fn write(content: &Bits) -> String {
    let framed = |groups: usize| {
        let mut bits = Bits::default();
        bits.put_number(groups);
        bits.0.extend(&content.0);
        let room = (groups * GROUP_BITS).checked_sub(CHECK_BITS)?;
        (bits.0.len() <= room).then(|| {
            bits.0.resize(room, false);
            bits.put(check(&bits.0).into(), CHECK_BITS as u32);
            bits
        })
    };
    let bits = (content.0.len() / GROUP_BITS..).find_map(framed).unwrap_or_default();
    let groups = bits.0.chunks(GROUP_BITS).map(|group| {
        let mut group = BitReader(group);
        std::iter::from_fn(|| Some(char::from(SIGNS[group.take(SIGN_BITS)? as usize]))).collect()
    });
    [MARKER.to_owned()].into_iter().chain(groups).collect::<Vec<String>>().join(" ")
}

fn check(bits: &[bool]) -> u32 {
    crc32fast::hash(&bits.iter().map(|bit| u8::from(*bit)).collect::<Vec<_>>())
}

/// The content of each code in a text, or `None` for one that is damaged.
pub(super) fn find(text: &str) -> Vec<Option<Bits>> {
    let text = text.to_ascii_uppercase().replace("&GT;", ">").replace("&NBSP;", " ");
    let starts = text.match_indices('P').filter_map(|(at, _)| after_marker(&text[at..]));
    let mut codes = Vec::new();
    for (rest, is_exact) in starts.take(MOST_CODES) {
        // The check says which of these, if any, has undone what happened on the way.
        let content = unframe(signs(rest))
            .or_else(|| unframe(without_prefixes(rest).flat_map(signs)))
            .or_else(|| unframe(groups(rest).flat_map(signs)));
        if content.is_some() || is_exact {
            codes.push(content);
        }
    }
    codes
}

/// Whether a text has the remains of a code whose start is missing.
pub(super) fn has_groups(text: &str) -> bool {
    let is_code = |group: &&str| group.bytes().all(|sign| SIGNS.contains(&sign));
    let signs: String = groups(text).filter(is_code).collect();
    // Words have no digits, and moves none of these letters.
    signs.len() > GROUP
        && signs.contains(|c: char| c.is_ascii_digit())
        && signs.contains(['J', 'K', 'M', 'P', 'Q', 'R', 'T', 'V', 'W', 'Y', 'Z'])
}

/// The text after the marker that it starts with, and whether no line break has split that.
fn after_marker(text: &str) -> Option<(&str, bool)> {
    let is_break = |c: char| c.is_whitespace() || matches!(c, '>' | '=');
    let rest = MARKER
        .chars()
        .try_fold(text, |rest, c| rest.trim_start_matches(is_break).strip_prefix(c))?;
    Some((rest, text.starts_with(MARKER)))
}

fn signs(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(u8::is_ascii_alphanumeric)
}

/// Each line, less any time and sender that a chat has put before it.
fn without_prefixes(text: &str) -> impl Iterator<Item = &str> {
    let mut lines = text.lines();
    let first = lines.next();
    first.into_iter().chain(lines.map(|line| {
        let ends = [line.rfind(": ").map(|at| at + 1), line.rfind([']', '>'])];
        &line[ends.into_iter().flatten().max().unwrap_or(0)..]
    }))
}

fn groups(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| word.len() == GROUP)
}

fn unframe(mut signs: impl Iterator<Item = u8>) -> Option<Bits> {
    let mut read_group = |bits: &mut Bits| {
        (0..GROUP).try_for_each(|_| {
            let sign = match signs.next()? {
                b'O' => b'0',
                b'I' | b'L' => b'1',
                sign => sign,
            };
            SIGNS
                .iter()
                .position(|known| *known == sign)
                .map(|value| bits.put(value as u64, SIGN_BITS))
        })
    };
    let mut bits = Bits::default();
    read_group(&mut bits)?;
    for _ in 1..bits.reader().number::<usize>()? {
        read_group(&mut bits)?;
    }
    let (checked, written) = bits.0.split_at(bits.0.len() - CHECK_BITS);
    let mut content = BitReader(checked);
    content.number::<usize>()?;
    let is_sound = BitReader(written).take(CHECK_BITS as u32)? == u64::from(check(checked));
    is_sound.then(|| Bits(content.0.to_vec()))
}
