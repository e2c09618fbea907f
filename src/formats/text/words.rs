//! Recognising words, signs and tags.

use super::escape::{unescape, unescape_foreign};
use super::notation;
use super::scan::{Scanner, is_in_words, plain};
use super::tag::{Tag, TagKey, game_named};
use super::token::{Deed, TokenKind};
use crate::record::Mark;

const FILLERS: &[&str] = &[
    "and", "then", "i", "the", "move", "moves", "play", "plays", "played", "pass", "passes", "my",
    "now", "sow", "sows",
];

pub(super) fn simple_tokens(text: &str) -> impl Iterator<Item = TokenKind> {
    let mut scanner = Scanner { rest: text };
    std::iter::from_fn(move || {
        scanner.skip_spaces();
        scanner.peek().map(|_| simple_token(&mut scanner, false))
    })
}

/// A token with nothing nested in it. It takes at least one character, if there is one.
pub(super) fn simple_token(scanner: &mut Scanner<'_>, follows_move: bool) -> TokenKind {
    use notation::*;
    let readers = [
        position, any_move, result, figures, number, glyph, assessment, gain, ending, round,
        branch, house_rule,
    ];
    if let Some(kind) = readers.into_iter().find_map(|read| scanner.attempt(read)) {
        return kind;
    }
    if !scanner.is_at_boundary() {
        return word(scanner);
    }
    let signs = scanner.take_while(Mark::is_in_signs);
    if !signs.is_empty() {
        return Mark::of_sign(signs)
            .filter(|_| follows_move)
            .map_or(TokenKind::Punctuation, TokenKind::Mark);
    }
    match scanner.advance() {
        Some(':' | ';') if scanner.attempt(smile).is_some() => TokenKind::Punctuation,
        Some(':') => TokenKind::Colon,
        Some(')' | ']' | '}') => TokenKind::Close,
        Some('*') if is_last_sign(scanner) => TokenKind::Result(None),
        Some('@') if !scanner.take_while(is_in_words).is_empty() => TokenKind::Filler,
        // These strike a move out, or offer two.
        Some('~' | '/') => TokenKind::Word,
        _ => TokenKind::Punctuation,
    }
}

/// Whether the `*` just read is alone, and ends its row or comes before a comment or a tag.
fn is_last_sign(scanner: &mut Scanner<'_>) -> bool {
    let is_alone = scanner.take_while(|c| c == '*').is_empty();
    let mut ahead = *scanner;
    ahead.skip_spaces();
    is_alone && (ahead.is_at_end_of_row() || matches!(ahead.peek(), Some('[' | '{')))
}

/// The rest of `:)` or `;-D`.
fn smile(scanner: &mut Scanner<'_>) -> Option<()> {
    scanner.take('-');
    scanner.take_if(|c| matches!(c, ')' | '(' | 'd' | 'p'))?;
    scanner.is_at_boundary().then_some(())
}

/// `capture=beyond`, wherever it stands.
fn house_rule(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    let is_in_rule = |c: char| c.is_ascii_alphanumeric() || c == '-';
    let mut length = 0..16;
    let start = *scanner;
    while scanner.take_if(|c| is_in_rule(c) && length.next().is_some()).is_some() {}
    let name = scanner.since(start);
    scanner.take('=')?;
    let key = TagKey::known(name).filter(|key| matches!(key, TagKey::Rule(_)))?;
    Some(TokenKind::Tag(Tag {
        key,
        value: scanner.take_while(is_in_rule).to_owned(),
        is_formal: true,
    }))
}

fn word(scanner: &mut Scanner<'_>) -> TokenKind {
    let start = *scanner;
    let side = scanner.attempt(notation::side);
    let is_filler = side.is_none() && scanner.take_any_word(FILLERS).is_some();
    let first_part = scanner.since(start);
    scanner.take_while(is_in_words);
    let apostrophe =
        |scanner: &mut Scanner<'_>| scanner.take('\'').and_then(|_| scanner.take_if(is_in_words));
    while scanner.attempt(apostrophe).is_some() {
        scanner.take_while(is_in_words);
    }
    let word = scanner.since(start);
    if scanner.rest.starts_with("://") || scanner.rest.starts_with('@') || word == "www" {
        scanner.take_while(|c| !matches!(c, ' ' | '\n'));
        return TokenKind::Word;
    }
    // A short word with a figure in it is far likelier a mistyped move than a word.
    let figure = word.chars().position(|c| plain(c).is_ascii_digit());
    match side {
        Some((_, side)) if word == first_part => TokenKind::Side(side),
        _ if is_filler && word == first_part => TokenKind::Filler,
        _ if figure.is_some_and(|place| place <= 2) => {
            notation::step(Deed::Move(word.to_owned()), None)
        }
        _ => TokenKind::Word,
    }
}

pub(super) fn is_tag_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic) && name.chars().all(is_in_tag_names)
}

fn is_in_tag_names(c: char) -> bool {
    is_in_words(c) || matches!(c, '-' | '_')
}

/// What follows the `[` of a tag. A rule, a position or a result needs no quotes.
pub(super) fn tag_name(scanner: &mut Scanner<'_>) -> Option<TagKey> {
    scanner.skip_spaces();
    let name = Some(scanner.take_while(is_in_tag_names)).filter(|name| is_tag_name(name))?;
    let gap = scanner.take_while(|c| matches!(c, ' ' | '\n' | ':'));
    let key = TagKey::named(name);
    let is_tag = match (&key, scanner.peek()) {
        (_, Some('"')) => true,
        (TagKey::Other(_), _) => false,
        (TagKey::Rules | TagKey::Rule(_) | TagKey::Start | TagKey::Result, _) | (_, Some('\'')) => {
            !gap.is_empty()
        }
        _ => false,
    };
    is_tag.then_some(key)
}

/// `None` if it is never closed.
pub(super) fn tag_value(scanner: &mut Scanner<'_>, key: TagKey) -> Option<TokenKind> {
    let quote = scanner.take_if(|c| matches!(c, '"' | '\''));
    let (is_quoted, is_quote) = (quote.is_some(), |c| Some(plain(c)) == quote);
    let start = *scanner;
    let mut last_part = scanner.take_enclosed(']')?;
    while is_quoted && !last_part.trim_end().ends_with(is_quote) {
        last_part = scanner.take_enclosed(']')?;
    }
    let written = scanner.since(start).strip_suffix(|c| plain(c) == ']')?.trim_end();
    Some(tag(key, written.strip_suffix(is_quote).unwrap_or(written), true))
}

fn tag(key: TagKey, written: &str, is_formal: bool) -> TokenKind {
    if key.is_blank(written.trim()) {
        return TokenKind::Punctuation;
    }
    let value = match key {
        _ if !is_formal => written.to_owned(),
        TagKey::Other(_) => unescape_foreign(written),
        _ => unescape(written),
    };
    TokenKind::Tag(Tag { key, value, is_formal })
}

/// `South: Amma`, the same in two columns, or `[South Amma]` without its quotes.
pub(super) fn header(row: &str) -> Option<TokenKind> {
    let bracketed = row.strip_prefix('[').and_then(|row| row.strip_suffix(']')).filter(|inside| {
        !inside.contains(']') && tag_name(&mut Scanner { rest: inside }).is_none()
    });
    let mut scanner = Scanner { rest: bracketed.unwrap_or(row) };
    let start = scanner;
    if scanner.take_word("house rules").is_none() {
        scanner.take_while(|c| c.is_ascii_alphabetic() || c == '-');
    }
    let name = scanner.since(start);
    let gap = scanner.take_while(|c| matches!(c, ' ' | ':' | ','));
    let value = scanner.rest;
    if gap.is_empty() || (gap == " " && bracketed.is_none()) || value.is_empty() {
        return None;
    }
    let is_count = name == "Moves" && value.parse::<usize>().is_ok();
    if is_count || ["subject", "termination"].iter().any(|it| it.eq_ignore_ascii_case(name)) {
        return Some(TokenKind::Punctuation);
    }
    let key = TagKey::known(name)?;
    let has_notation = || simple_tokens(value).any(|kind| kind.is_notation());
    let is_header = match &key {
        TagKey::Game => game_named(value).is_ok(),
        // Otherwise it is a move of that side, or the head of a table's column.
        TagKey::Player(_) => !simple_tokens(value)
            .any(|kind| matches!(kind, TokenKind::Side(_) | TokenKind::Step(_))),
        TagKey::Rule(_) => !value.contains(' ') && !has_notation(),
        TagKey::Puzzle => !has_notation(),
        TagKey::Other(name) if name == "Round" => value.parse::<f32>().is_ok(),
        TagKey::Start => false,
        _ => true,
    };
    is_header.then(|| tag(key, value, false))
}
