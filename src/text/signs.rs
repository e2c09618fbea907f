//! The signs that editors and phones put in place of plain ones.

/// A space of any width, or one of the invisible marks that editors leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{1A}' | '\0')
}

/// The notation's own sign for one that a word processor or a phone puts in its place.
pub(crate) fn plain_sign(c: char) -> char {
    match c {
        '‐'..='―' | '−' | '→' => '-',
        '×' | '✕' | '✖' => 'x',
        '，' | '、' => ',',
        '…' => '.',
        _ if is_blank(c) => ' ',
        _ => c,
    }
}

/// `0` to `9` for a Tamil, Sinhala or Devanagari digit.
pub(crate) fn plain_digit(c: char) -> char {
    let value = |zero: char| char::from_digit((c as u32).checked_sub(zero as u32)?, 10);
    ['௦', '෦', '०'].into_iter().find_map(value).unwrap_or(c)
}
