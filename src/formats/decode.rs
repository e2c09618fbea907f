//! From the bytes that editors and chat programs really produce to strict JSON text.

use std::borrow::Cow;

use crate::error::Fault;
use crate::text::{Message, is_blank, msg};

/// The text of a file in UTF-8 or UTF-16, without any byte-order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, ..] => Err(not_unicode(b"")),
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // JSON starts with an ASCII character, so a zero beside it is the other half of a UTF-16
        // unit.
        [_, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0, _, ..] => utf16(bytes, u16::from_be_bytes),
        _ => match str::from_utf8(bytes) {
            Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').into()),
            Err(error) => Err(not_unicode(&bytes[..error.valid_up_to()])),
        },
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Fault> {
    let mut text = String::with_capacity(bytes.len() / 2);
    for c in char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit)) {
        text.push(c.map_err(|_| not_unicode(text.as_bytes()))?);
    }
    Ok(text.into())
}

fn not_unicode(before: &[u8]) -> Fault {
    Fault::malformed(at_line(before, msg!("file-not-unicode")))
}

/// Says that `cause` is on the line that follows the text `before`.
pub(super) fn at_line(before: &[u8], cause: Message) -> Message {
    let line = 1 + before.iter().filter(|byte| **byte == b'\n').count();
    msg!("at-line", line = line, cause = cause)
}

/// Mends what people and their programs do to JSON: trailing commas, comments, curly quotes,
/// unusual spaces. Everything stays on its line, and the inside of a well-formed string is not
/// touched.
pub(super) fn mend(text: &str) -> String {
    let mut mended = String::with_capacity(text.len());
    // Where the last comma is, while only spaces have followed it.
    let mut comma = None;
    let mut rest = text;
    while let Some(c) = rest.chars().next() {
        if let Some(comment) = leading_comment(rest) {
            mended.extend(comment.matches('\n'));
            mended.push(' ');
            rest = &rest[comment.len()..];
            continue;
        }
        rest = &rest[c.len_utf8()..];
        if is_blank(c) {
            mended.push(if c == '\n' { c } else { ' ' });
            continue;
        }
        if let (Some(comma), ']' | '}') = (comma, c) {
            mended.replace_range(comma..=comma, " ");
        }
        comma = (c == ',').then_some(mended.len());
        match c {
            '"' => rest = copy_string(rest, &['"'], &mut mended),
            '“' | '”' | '„' => rest = copy_string(rest, &['"', '“', '”'], &mut mended),
            _ => mended.push(c),
        }
    }
    mended
}

/// Whether the text starts and ends as a game file does.
pub(crate) fn is_json_object(text: &str) -> bool {
    let mended = mend(text);
    let inside = mended.trim().strip_prefix('{').and_then(|rest| rest.strip_suffix('}'));
    inside.is_some_and(|inside| inside.trim_start().starts_with('"'))
}

/// A comment that the text starts with. The fence of a Markdown code block counts as one.
fn leading_comment(text: &str) -> Option<&str> {
    let end = match text.as_bytes() {
        [b'/', b'/', ..] => text.find(['\n', '\r']),
        [b'`', b'`', b'`', ..] => text.find(['\n', '\r', '{']),
        [b'/', b'*', ..] => text[2..].find("*/").map(|end| end + 4),
        _ => return None,
    };
    Some(&text[..end.unwrap_or(text.len())])
}

/// Copies a string whose opening quote has been read, and returns what follows its closing one.
fn copy_string<'a>(text: &'a str, closers: &[char], mended: &mut String) -> &'a str {
    mended.push('"');
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => {
                mended.push(c);
                mended.extend(chars.next().map(|c| if closers.contains(&c) { '"' } else { c }));
            }
            '\t' => mended.push_str(r"\t"),
            _ if closers.contains(&c) => {
                mended.push('"');
                break;
            }
            _ => mended.push(c),
        }
    }
    chars.as_str()
}
