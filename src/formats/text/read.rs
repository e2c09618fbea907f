//! Finding the games in a text.

use super::grammar::Parser;
use super::lex::{Lexer, LexerStop, MOST_TALK, Passage};
use super::scan::{Unquoted, plain};
use super::sift::Sieve;
use super::tag::TagKey;
use super::token::{Number, Row, Token, TokenKind};
use super::words::simple_tokens;
use super::{Close, Transcript, numbering};
use crate::error::Fault;
use crate::record::Ending;
use crate::rules::GameKind;
use crate::text::{excerpt, msg};

pub(in crate::formats) enum Found {
    /// The text of a game file.
    File(String),
    /// One or more, in order.
    Games(Vec<Result<Transcript, Fault>>),
    /// No game. If words such as "A4" made it look like one, here is why it is not.
    Prose(Option<Fault>),
}

pub(in crate::formats) fn find(text: &str, rows_before: usize) -> Found {
    let source = Unquoted::new(text, rows_before);
    let (mut lexer, mut games, mut draft) = (Lexer::new(&source), Vec::new(), Draft::new());
    // Tags after the moves. What follows will show whether they head another game.
    let mut held = Vec::new();
    loop {
        let passage = match lexer.next_passage() {
            Ok(Some(passage)) => passage,
            Ok(None) => break,
            Err(LexerStop::File(file)) => return Found::File(file.to_owned()),
            Err(LexerStop::TooLarge(fault)) if games.is_empty() && !draft.is_surely_a_game => {
                return Found::Prose(Some(fault));
            }
            Err(LexerStop::TooLarge(fault)) => return Found::Games(vec![Err(fault)]),
        };
        if held.is_empty() && !draft.may_be_followed_by(&passage) {
            draft.feed(passage);
            continue;
        }
        let starts_game = starts_game(&passage);
        held.push(passage);
        if starts_game {
            games.extend(std::mem::replace(&mut draft, Draft::new()).finish());
            held.drain(..).for_each(|passage| draft.feed(passage));
        }
    }
    held.into_iter().for_each(|passage| draft.feed(passage));
    let is_surely_a_game = draft.is_surely_a_game;
    match draft.finish() {
        None if games.is_empty() => Found::Prose(None),
        Some(Err(fault)) if games.is_empty() && !is_surely_a_game => Found::Prose(Some(fault)),
        last => {
            games.extend(last);
            Found::Games(games)
        }
    }
}

/// The first position in a text, in the notation, whether or not it is possible.
pub(crate) fn pasted_position(text: &str) -> Option<String> {
    simple_tokens(&Unquoted::new(text, 0).text).take(MOST_TALK).find_map(position).map(|it| it.1)
}

fn position(kind: TokenKind) -> Option<(GameKind, String)> {
    if let TokenKind::Position(game, position) = kind { Some((game, position)) } else { None }
}

/// Whether a passage has what only a game of its own would have, and is not talk about one.
fn starts_game(passage: &Passage<'_>) -> bool {
    let has = |test: fn(&TokenKind) -> bool| passage.tokens.iter().any(|it| test(&it.kind));
    let is_talk = has(|kind| matches!(kind, TokenKind::Word)) && !is_move_one(&passage.tokens);
    passage.unclosed.is_some() || (has(TokenKind::shows_a_game) && !is_talk)
}

fn is_move_one(tokens: &[Token<'_>]) -> bool {
    let [first, second, ..] = tokens else { return false };
    matches!(first.kind, TokenKind::Number(Number { value: 1, .. })) && second.kind.is_notation()
}

/// One game, as far as it has been read.
struct Draft<'a> {
    sieve: Sieve,
    parser: Parser<'a>,
    /// The first. The rest of the game is then only looked through for where the next begins.
    fault: Option<Fault>,
    /// It has had a move or a result, if not a sound one.
    is_past_heading: bool,
    has_notation: bool,
    /// It has what prose does not have by chance: a tag, a position, or two moves running.
    is_surely_a_game: bool,
    /// The last row that has anything in it, unless that is talk.
    last_row: Option<(&'a str, Row)>,
}

impl<'a> Draft<'a> {
    fn new() -> Self {
        Self {
            sieve: Sieve::default(),
            parser: Parser::new(),
            fault: None,
            is_past_heading: false,
            has_notation: false,
            is_surely_a_game: false,
            last_row: None,
        }
    }

    /// Whether this game may be over, and the passage the start of the next.
    fn may_be_followed_by(&self, passage: &Passage<'_>) -> bool {
        let is_closed = self.sieve.is_closed;
        match passage.tokens.first().map(|token| &token.kind) {
            _ if !self.is_past_heading => false,
            Some(TokenKind::Tag(tag)) if tag.key == TagKey::Result && !tag.is_formal => false,
            Some(TokenKind::Tag(tag)) => {
                is_closed || tag.key == TagKey::Game || passage.text.contains('[')
            }
            // Under a heading with house rules, it would not be clear that they hold for both.
            _ => {
                is_closed
                    && is_move_one(&passage.tokens)
                    && self.parser.parsed.heading.has_usual_setting()
            }
        }
    }

    fn feed(&mut self, mut passage: Passage<'a>) {
        self.look_over(&passage);
        let unclosed = passage.unclosed.take();
        let is_play = |it: &Token<'_>| matches!(it.kind, TokenKind::Step(_) | TokenKind::Result(_));
        let has_play = unclosed.is_some() || passage.tokens.iter().any(is_play);
        if self.fault.is_none() {
            let feed = |tokens: Vec<_>| tokens.into_iter().try_for_each(|it| self.parser.feed(it));
            self.fault = unclosed.or_else(|| self.sieve.sift(passage).and_then(feed).err());
        }
        self.is_past_heading |=
            self.parser.has_begun() || self.sieve.is_closed || (self.fault.is_some() && has_play);
    }

    fn look_over(&mut self, Passage { tokens, text, row, .. }: &Passage<'a>) {
        let mut follows_move = false;
        for Token { kind, .. } in tokens {
            self.has_notation |= kind.shows_a_game();
            self.is_surely_a_game |= match kind {
                TokenKind::Step(_) => kind.is_notation() && follows_move,
                TokenKind::Tag(tag) => tag.is_formal || kind.shows_a_game(),
                kind => kind.is_notation(),
            };
            match kind {
                TokenKind::Step(_) | TokenKind::Word => follows_move = kind.is_notation(),
                _ => {}
            }
        }
        if let Some((_, earlier)) = tokens.split_last() {
            let is_talk = earlier.iter().any(|token| matches!(token.kind, TokenKind::Word));
            self.last_row = (!is_talk || is_half_a_tag(text)).then_some((text, *row));
        }
    }

    /// `None` if there is not so much as a move.
    fn finish(self) -> Option<Result<Transcript, Fault>> {
        self.has_notation.then(|| self.into_transcript().transpose())?
    }

    fn into_transcript(self) -> Result<Option<Transcript>, Fault> {
        let (close, is_closed) = (self.close(), self.sieve.is_closed);
        self.fault.map_or(Ok(()), Err)?;
        self.sieve.finish()?;
        // What is left of a result, such as `0-`, looks like a number with no move.
        let mut parsed = match (self.parser.finish(), &close) {
            (Err(_), Close::Cut(cut)) => return Err(cut.clone()),
            (parsed, _) => parsed?,
        };
        let start = parsed.heading.get(TagKey::Start).map_or("", |(start, _)| start);
        let of_start = simple_tokens(start).find_map(position).map(|(game, _)| game);
        let Some(kind) = parsed.heading.game()?.or(of_start).or(parsed.game) else {
            return Ok(None);
        };
        parsed.read_comments(kind, is_closed);
        let moves_before = numbering::settle(&mut parsed.lines)?;
        Ok(Some(Transcript { kind, moves_before, parsed, close }))
    }

    fn close(&self) -> Close {
        if self.sieve.is_closed {
            return Close::Whole;
        }
        let is_promised = self.parser.parsed.heading.promises_a_result();
        let (text, row) = self.last_row.unwrap_or(("", Row(None)));
        let mut words = text.split_whitespace().rev();
        let [last, before] = [(); 2].map(|()| words.next().unwrap_or_default());
        let (number, rest) = last.split_at(last.rfind('.').map_or(0, |dot| dot + 1));
        let is_numbered = is_number(number) || (number.is_empty() && is_number(before));
        let awaits_move = is_numbered && rest.chars().count() <= 1;
        let is_figure = !last.is_empty() && last.chars().all(|c| c.is_ascii_digit());
        let is_half_a_move = is_numbered && rest.len() == 3 && rest.ends_with(['-', 'x']);
        // In a chat, "5." asks for the next move, and "no" is no part of "north-resigned".
        let is_cut = match is_promised {
            true => {
                awaits_move
                    || is_figure
                    || is_half_a_move
                    || is_half_a_tag(text)
                    || is_start_of_end(last)
            }
            false => last.contains('-') && is_start_of_end(last),
        };
        if is_cut {
            Close::Cut(row.malformed(msg!("transcript-cut", text = excerpt(last))))
        } else if is_promised || awaits_move {
            Close::Missing
        } else {
            Close::Whole
        }
    }
}

fn is_half_a_tag(row: &str) -> bool {
    row.trim_start().starts_with('[') && !row.contains(']')
}

/// `3.` or `3...`
fn is_number(word: &str) -> bool {
    let word: String = word.chars().map(plain).collect();
    word.ends_with('.') && word.trim_end_matches('.').parse::<usize>().is_ok()
}

/// Whether a word is the start, but not the whole, of an ending or a result.
fn is_start_of_end(word: &str) -> bool {
    let endings =
        GameKind::ALL.into_iter().flat_map(|it| Ending::all(it).map(move |end| end.name(it)));
    let mut ends = endings.chain(["resigned", "1-0", "0-1", "1/2-1/2"].map(String::from));
    // With a capital and no hyphen it is more likely a name.
    let word = &if word.contains('-') { word.to_lowercase() } else { word.to_owned() };
    let is_whole = word.is_empty() || word.ends_with("resign");
    !is_whole && ends.any(|end| end != *word && end.starts_with(word))
}
