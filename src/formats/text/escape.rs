//! Any text at all, inside a comment or a tag, in a form that mail can wrap and quote.

use std::fmt::Write;

use super::scan::plain;
use crate::text::is_command;

/// The signs that a backslash can stand before. Before anything else it is just a backslash.
const SIGNS: [char; 5] = ['\\', '}', ']', '"', ':'];

pub(super) fn in_comment(text: &str) -> String {
    escape(text, &['}'])
}

pub(super) fn in_tag(text: &str) -> String {
    escape(text, &['"', ']'])
}

fn escape(text: &str, closers: &[char]) -> String {
    let mut escaped = String::with_capacity(text.len());
    let mut follows_quote = false;
    for (index, c) in text.char_indices() {
        let is_at_edge = index == 0 || index + c.len_utf8() == text.len();
        // A quote and a colon would make a comment look like a game file.
        let is_key = plain(c) == ':' && follows_quote;
        let is_code = c == '%' && text[..index].ends_with('[');
        let is_special = c == '\\' || closers.contains(&plain(c)) || is_key || is_code;
        if c == '\n' && closers == ['}'] {
            escaped += r"\n";
        } else if is_special && SIGNS.contains(&c) {
            escaped.extend(['\\', c]);
        } else if is_special || is_command(c) || (is_at_edge && plain(c) == ' ') {
            write!(escaped, r"\u{:04x}", u32::from(c)).ok();
        } else {
            escaped.push(c);
        }
        follows_quote = plain(c) == '"' || (follows_quote && plain(c) == ' ');
    }
    escaped
}

/// A break between rows is a space, and an empty row starts a paragraph.
pub(super) fn unescape(written: &str) -> String {
    let rows: Vec<_> = written.trim().split('\n').map(str::trim).collect();
    let paragraphs = rows.split(|row| row.is_empty()).filter(|rows| !rows.is_empty());
    let joined = paragraphs.map(|rows| rows.join(" ")).collect::<Vec<_>>().join("\n\n");

    let (mut text, mut rest) = (String::with_capacity(joined.len()), joined.as_str());
    while let Some((before, after)) = rest.split_once('\\') {
        let (c, length) = escaped_char(after).unwrap_or(('\\', 0));
        text += before;
        text.push(c);
        rest = &after[length..];
    }
    text + rest
}

/// The same for a tag of another program's, in which `C:\new` has no line break.
pub(super) fn unescape_foreign(written: &str) -> String {
    let pieces = written.split(r"\\").map(|piece| piece.replace(r"\n", r"\\n"));
    unescape(&Vec::from_iter(pieces).join(r"\\"))
}

/// The character that the text after a backslash stands for, and how many bytes say so.
fn escaped_char(text: &str) -> Option<(char, usize)> {
    match text.chars().next()? {
        'n' => Some(('\n', 1)),
        'u' => Some((char::from_u32(u32::from_str_radix(text.get(1..5)?, 16).ok()?)?, 5)),
        sign => SIGNS.contains(&sign).then_some((sign, 1)),
    }
}
