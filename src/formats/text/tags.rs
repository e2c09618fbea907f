//! Recognising a tag, in square brackets or as a plain header.

use super::escape::unescape;
use super::heading::{Tag, TagKey, game_named};
use super::scan::{Scanner, plain};
use super::token::TokenKind;
use super::words::simple_tokens;

/// What follows the `[` of a tag. One that Pasu knows needs no quotes.
pub(super) fn tag_name(scanner: &mut Scanner<'_>) -> Option<TagKey> {
    scanner.skip_spaces();
    let name = scanner.take_while(|c| c.is_ascii_alphabetic() || matches!(c, '-' | '_'));
    scanner.take_if(|c| matches!(c, ' ' | '\n'))?;
    scanner.skip_spaces();
    let is_quoted = !name.is_empty() && scanner.peek() == Some('"');
    match TagKey::named(name) {
        key if is_quoted => Some(key.unwrap_or(TagKey::Unknown)),
        key => key.filter(|key| matches!(key, TagKey::Rules | TagKey::Rule(_) | TagKey::Start)),
    }
}

pub(super) fn tag_value(scanner: &mut Scanner<'_>, key: TagKey) -> Option<TokenKind> {
    let is_quote = |c| plain(c) == '"';
    let is_quoted = scanner.take('"').is_some();
    let start = *scanner;
    let mut last_part = scanner.take_enclosed(']')?;
    while is_quoted && !last_part.trim_end().ends_with(is_quote) {
        last_part = scanner.take_enclosed(']')?;
    }
    let written = scanner.since(start).strip_suffix(|c| plain(c) == ']')?.trim_end();
    let value = unescape(written.strip_suffix(is_quote).unwrap_or(written));
    let may_matter = || value == "yes" || simple_tokens(&value).any(|kind| kind.is_notation());
    let key = if key == TagKey::Unknown && !may_matter() { TagKey::Other } else { key };
    Some(TokenKind::Tag(Tag { key, value, is_formal: true }))
}

/// `South: Amma`, or the same in two columns.
pub(super) fn header(row: &str) -> Option<Tag> {
    let mut scanner = Scanner { rest: row };
    let start = scanner;
    if scanner.take_word("house rules").is_none() {
        scanner.take_while(|c| c.is_ascii_alphabetic() || c == '-');
    }
    let name = scanner.since(start);
    let gap = scanner.take_while(|c| matches!(c, ' ' | ':' | ','));
    let value = scanner.rest;
    if gap.is_empty() || gap == " " || value.is_empty() {
        return None;
    }
    let is_count = name == "Moves" && value.parse::<usize>().is_ok();
    let key = if is_count { TagKey::Other } else { TagKey::named(name)? };
    let is_header = match key {
        TagKey::Game => game_named(value).is_ok(),
        // Otherwise it is a move of that side, or the head of a table's column.
        TagKey::Player(_) => !simple_tokens(value)
            .any(|kind| matches!(kind, TokenKind::Side(_) | TokenKind::Step(_))),
        TagKey::Rule(_) => {
            !value.contains(' ') && !simple_tokens(value).any(|kind| kind.is_notation())
        }
        TagKey::Puzzle => !simple_tokens(value).any(|kind| kind.is_notation()),
        TagKey::Start => false,
        _ => true,
    };
    is_header.then(|| Tag { key, value: value.to_owned(), is_formal: false })
}
