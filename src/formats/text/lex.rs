//! Cutting a text into tokens.

use super::codes;
use super::scan::{Scanner, Unquoted, plain};
use super::token::{Comment, Row, Token, TokenKind};
use super::words::{header, simple_token, simple_tokens, tag_name, tag_value};
use crate::error::{ErrorKind, Fault};
use crate::record::limits::{MOST_MOVES, too_many_moves};
use crate::text::{excerpt, msg};

/// In one row. More than any game within the limits needs.
const MOST_TOKENS: usize = 4 * MOST_MOVES;
/// The words, signs and rows that a text may have besides its games. It is what keeps a book that
/// is pasted by mistake from taking seconds to refuse.
pub(super) const MOST_TALK: usize = 200_000;
/// How many more each move or tag may bring: its number, its notes, its brackets, a chat's label.
const ALLOWED_PER_MOVE: usize = 20;
/// `pasu-cli show` puts this after the word "Game", and before each row of a comment.
const LISTING_INDENT: &str = "      ";

/// The tokens of one row, or of several if a comment runs on.
pub(super) struct Passage<'a> {
    pub(super) tokens: Vec<Token<'a>>,
    pub(super) text: &'a str,
    pub(super) row: Row,
    pub(super) quote_depth: u8,
    /// A bracket after the tokens is never closed. The rest of its section is passed over.
    pub(super) unclosed: Option<Fault>,
}

/// Why the lexer went no further.
pub(super) enum LexerStop<'a> {
    /// The text is, or has in it, this game file.
    File(&'a str),
    TooLarge(Fault),
}

pub(super) struct Lexer<'a> {
    source: &'a Unquoted,
    sections: std::vec::IntoIter<&'a str>,
    scanner: Scanner<'a>,
    /// From 0.
    row: usize,
    is_mid_row: bool,
    talk_left: usize,
    /// How far in the rows begin, if the text is what `pasu-cli show` prints.
    listing_margin: Option<&'a str>,
    /// Whether the text has yet had anything that is surely part of a game.
    has_notation: bool,
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a Unquoted) -> Self {
        Self {
            source,
            sections: Vec::from_iter(source.sections()).into_iter(),
            scanner: Scanner { rest: "" },
            row: 0,
            is_mid_row: false,
            talk_left: MOST_TALK,
            listing_margin: None,
            has_notation: false,
        }
    }

    pub(super) fn next_passage(&mut self) -> Result<Option<Passage<'a>>, LexerStop<'a>> {
        let Some(&quote_depth) = self.source.depths.get(self.row) else { return Ok(None) };
        if self.scanner.rest.is_empty() {
            self.scanner.rest = self.sections.next().unwrap_or_default();
        }
        self.count_talk()?;
        let (start, row) = (self.scanner, self.place());
        let mut passage =
            Passage { tokens: Vec::new(), text: "", row, quote_depth, unclosed: None };
        let (tokens, mut has_play) = (&mut passage.tokens, false);
        if !std::mem::take(&mut self.is_mid_row)
            && let Some(kind) = self.whole_row()
        {
            self.push(kind, start, tokens)?;
        }
        while !self.scanner.is_at_end_of_row() {
            let (before, last) = (self.scanner, tokens.last().map(|token| &token.kind));
            // In a table, a name in a column of its own is a label.
            if self.scanner.skip_spaces().contains('\t') && matches!(last, Some(TokenKind::Word)) {
                self.push(TokenKind::Colon, before, tokens)?;
                continue;
            }
            let at = self.scanner;
            let is_set_off = last.is_some_and(TokenKind::is_step) && !at.since(before).is_empty();
            if is_set_off && let Some(comment) = self.scanner.attempt(rest_of_row_comment) {
                self.push(comment, at, tokens)?;
                continue;
            }
            let Some(kind) = self.token(last.is_some_and(TokenKind::is_step))? else {
                let text = excerpt(at.rest.lines().next().unwrap_or_default());
                let unclosed = self.place().malformed(msg!("transcript-unclosed", text = text));
                self.row += at.rest.matches('\n').count();
                self.scanner.rest = "";
                return Ok(Some(Passage { unclosed: Some(unclosed), ..passage }));
            };
            // The next game may begin on this row.
            if has_play && matches!(kind, TokenKind::Tag(_)) && at.peek() == Some('[') {
                (self.scanner, self.is_mid_row) = (at, true);
                return Ok(Some(Passage { text: at.since(start), ..passage }));
            }
            has_play |= matches!(kind, TokenKind::Step(_) | TokenKind::Result(_));
            self.push(kind, at, tokens)?;
        }
        passage.text = self.scanner.since(start);
        self.scanner.skip_spaces();
        self.scanner.advance();
        self.row += 1;
        Ok(Some(passage))
    }

    fn place(&self) -> Row {
        let Unquoted { rows_before, depths, .. } = self.source;
        Row((rows_before + depths.len() > 1).then_some(rows_before + self.row + 1))
    }

    fn count_talk(&mut self) -> Result<(), LexerStop<'a>> {
        let too_much = || {
            let cause = msg!("limit-talk", thousands = MOST_TALK / 1000);
            LexerStop::TooLarge(Fault::new(ErrorKind::TooLarge, cause))
        };
        self.talk_left = self.talk_left.checked_sub(1).ok_or_else(too_much)?;
        Ok(())
    }

    fn push(
        &mut self,
        kind: TokenKind,
        start: Scanner<'a>,
        tokens: &mut Vec<Token<'a>>,
    ) -> Result<(), LexerStop<'a>> {
        let (text, row) = (self.scanner.since(start), self.place());
        self.row += text.bytes().filter(|byte| *byte == b'\n').count();
        self.has_notation |= kind.shows_a_game();
        if kind.is_notation() {
            self.talk_left += ALLOWED_PER_MOVE;
        }
        self.count_talk()?;
        let last = tokens.last().map(|token| &token.kind);
        if !matches!((&kind, last), (TokenKind::Punctuation, Some(TokenKind::Punctuation))) {
            tokens.push(Token { kind, text, row });
        }
        if tokens.len() > MOST_TOKENS { Err(LexerStop::TooLarge(too_many_moves())) } else { Ok(()) }
    }

    /// A row that is one thing as a whole: a header, a fence, or a comment in a listing.
    fn whole_row(&mut self) -> Option<TokenKind> {
        if let Some(margin) = self.listing_margin
            && let Some(comment) = self.scanner.attempt(|scanner| listed_comment(scanner, margin))
        {
            return Some(comment);
        }
        let mut ahead = self.scanner;
        let margin = ahead.skip_spaces();
        let row = ahead.take_row().trim_end();
        let names_language = |name: &str| name.chars().all(|c| c.is_ascii_alphabetic());
        // A phone that signs its mail may well be called S7.
        let is_noise =
            row.strip_prefix("```").is_some_and(names_language) || row.starts_with("Sent from ");
        let kind = if is_noise { TokenKind::Punctuation } else { header(row)? };
        if row.strip_prefix("Game").is_some_and(|rest| rest.starts_with(LISTING_INDENT)) {
            self.listing_margin = Some(margin);
            self.has_notation = true;
        }
        self.scanner = ahead;
        Some(kind)
    }

    /// `None` for a bracket that is never closed.
    fn token(&mut self, follows_move: bool) -> Result<Option<TokenKind>, LexerStop<'a>> {
        let start = self.scanner;
        if self.scanner.attempt(key_of_file).is_some() {
            // Whatever is left of a damaged file must not pass for a list of moves.
            return Err(LexerStop::File(&self.source.text));
        }
        Ok(match self.scanner.take_if(|c| matches!(c, '{' | '[' | '(' | '<')) {
            None => Some(simple_token(&mut self.scanner, follows_move)),
            Some('{') => self.comment(start)?,
            Some('[') if self.scanner.take('%').is_some() => {
                let drawings = self.scanner.take_enclosed(']').map(codes::bare);
                drawings.map(Comment::Drawings).map(TokenKind::Comment)
            }
            Some('[') if let Some(key) = self.scanner.attempt(tag_name) => {
                tag_value(&mut self.scanner, key)
            }
            Some(opener) => Some(bracket(&mut self.scanner, opener)),
        })
    }

    fn comment(&mut self, start: Scanner<'a>) -> Result<Option<TokenKind>, LexerStop<'a>> {
        let comment = self.scanner.take_enclosed('}');
        let inside = comment.unwrap_or(start.rest);
        let starts_with_quote = inside.trim_start().starts_with(|c| plain(c) == '"');
        if (starts_with_quote || !self.has_notation) && has_key(inside) {
            let end = start.rest.rfind('}').map_or(start.rest.len(), |brace| brace + 1);
            return Err(LexerStop::File(start.rest[..end].trim_end()));
        }
        Ok(comment.map(|words| TokenKind::Comment(Comment::Words(words.to_owned()))))
    }
}

/// Whether there is a quote and then a colon, as after a key of a game file.
fn has_key(text: &str) -> bool {
    let signs = || text.chars().map(plain).filter(|c| *c != ' ');
    signs().zip(signs().skip(1)).any(|pair| pair == ('"', ':'))
}

fn key_of_file(scanner: &mut Scanner<'_>) -> Option<char> {
    scanner.take('"')?;
    scanner.take_any_word(&["format", "version", "game", "start", "moves"])?;
    scanner.take('"')?;
    scanner.take(':')
}

/// `; a quiet start`, as PGN allows. With a move after it, the sign only parts two moves.
fn rest_of_row_comment(scanner: &mut Scanner<'_>) -> Option<TokenKind> {
    scanner.take(';')?;
    scanner.skip_spaces();
    let first = simple_token(&mut { *scanner }, false);
    matches!(first, TokenKind::Word | TokenKind::Filler | TokenKind::Side(_))
        .then(|| scanner.take_row().trim_end())
        .filter(|words| !simple_tokens(words).any(|kind| kind.is_notation()))
        .map(TokenKind::remark)
}

fn listed_comment(scanner: &mut Scanner<'_>, margin: &str) -> Option<TokenKind> {
    let indented = |scanner: &mut Scanner<'_>| {
        scanner.rest = scanner.rest.strip_prefix(margin)?.strip_prefix(LISTING_INDENT)?;
        Some(scanner.take_row().to_owned())
    };
    let mut rows = vec![indented(scanner)?];
    while let Some(row) =
        scanner.attempt(|scanner| scanner.take('\n').and_then(|_| indented(scanner)))
    {
        rows.push(row);
    }
    Some(TokenKind::remark(&rows.join("\n")))
}

/// What an opening bracket is, by what it holds: a variation, a remark, or nothing of the game.
fn bracket(scanner: &mut Scanner<'_>, opener: char) -> TokenKind {
    let open = || if opener == '<' { TokenKind::Punctuation } else { TokenKind::Open };
    let closer = |c| if opener == '<' { c == '>' } else { matches!(c, ')' | ']') };
    let mut ahead = *scanner;
    let inside = ahead.take_while(|c| !closer(c) && !matches!(c, '(' | '[' | '{' | '<' | '\n'));
    if ahead.take_if(closer).is_none() {
        return open();
    }
    let (mut has_words, mut has_steps, mut has_stamp) = (false, false, false);
    for kind in simple_tokens(inside) {
        match kind {
            TokenKind::Tag(_) | TokenKind::Position(..) => return open(),
            TokenKind::Step(step) if step.is_move() => has_steps = true,
            // `(north-resigned)` is a variation, but `(North resigned)` a remark.
            TokenKind::Step(_) if inside.contains('-') => has_steps = true,
            TokenKind::Step(_) | TokenKind::Word => has_words = true,
            TokenKind::Stamp => has_stamp = true,
            _ => {}
        }
    }
    if has_steps && !has_words {
        return open();
    }
    *scanner = ahead;
    let name = inside.trim_start_matches('/').split('=').next().unwrap_or_default();
    let is_markup = opener == '<'
        || (opener == '[' && ["b", "u", "code", "quote"].contains(&&*name.to_lowercase()));
    match (has_words && !is_markup, has_stamp) {
        (true, false) => TokenKind::Aside(inside.trim().to_owned()),
        (_, true) => TokenKind::Stamp,
        (false, false) => TokenKind::Punctuation,
    }
}
