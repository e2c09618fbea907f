//! From the bytes that editors and chat programs really produce to strict JSON text.

use std::borrow::Cow;

use crate::error::Fault;
use crate::text::{Message, is_blank, msg};

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark.
pub(crate) fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Fault> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    // Zeros at the very end are only what a crash or an old program padded the file with.
    if text.trim_end_matches(is_blank).contains('\0') {
        return Err(Fault::malformed(msg!("file-has-zeros")));
    }
    if has_errors {
        let sound = text.split(char::REPLACEMENT_CHARACTER).next().unwrap_or_default();
        return Err(Fault::malformed(at_line(sound.as_bytes(), msg!("file-not-unicode"))));
    }
    Ok(text)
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

/// Whether a curly bracket is the first thing in a text, but for spaces and comments.
pub(super) fn starts_with_brace(text: &str) -> bool {
    let mut rest = text.trim_start_matches(is_blank);
    while let Some(comment) = leading_comment(rest) {
        rest = rest[comment.len()..].trim_start_matches(is_blank);
    }
    rest.starts_with('{')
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
