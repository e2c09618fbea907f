//! The tokens that have nothing nested in them.

use super::heading::{Tag, TagKey};
use super::notation;
use super::scan::{Scanner, is_in_words, plain};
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
    use notation::{
        any_move, branch, ending, figures, gain, glyph, number, position, result, round,
    };
    let readers = [
        position, any_move, result, figures, number, glyph, gain, ending, round, branch, house_rule,
    ];
    if let Some(kind) = readers.into_iter().find_map(|read| scanner.attempt(read)) {
        return kind;
    }
    if !scanner.is_at_boundary() {
        return word(scanner);
    }
    let signs: String = scanner.take_while(|c| matches!(c, '!' | '?')).chars().map(plain).collect();
    if !signs.is_empty() {
        return Mark::of_sign(&signs)
            .filter(|_| follows_move)
            .map_or(TokenKind::Punctuation, TokenKind::Mark);
    }
    match scanner.advance() {
        Some(':' | ';') if scanner.attempt(smile).is_some() => TokenKind::Punctuation,
        Some(':') => TokenKind::Colon,
        Some(')' | ']' | '}') => TokenKind::Close,
        Some('*') if scanner.take_while(|c| c == '*').is_empty() && scanner.is_at_end_of_row() => {
            TokenKind::Result(None)
        }
        Some('@') if !scanner.take_while(is_in_words).is_empty() => TokenKind::Filler,
        // These strike a move out, or offer two.
        Some('~' | '/') => TokenKind::Word,
        _ => TokenKind::Punctuation,
    }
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
    let key = TagKey::named(name).filter(|key| matches!(key, TagKey::Rule(_)))?;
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
