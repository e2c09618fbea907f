//! Telling the game from the talk round it, row by row.
//!
//! Words are passed over only where they cannot be a move or change what the moves mean. Anywhere
//! else they are refused.

use super::lex::Passage;
use super::notation;
use super::token::{Deed, Dots, Mover, Number, Token, TokenKind};
use crate::error::Fault;
use crate::text::{excerpt, msg};

#[derive(Default)]
pub(super) struct Sieve {
    /// How deeply the latest moves were quoted. `None` before the first.
    quote_depth: Option<u8>,
    /// Whether the moves come one to a message, so that other messages between them are talk.
    is_chat: bool,
    /// The row before was the heading of a message.
    follows_stamp: bool,
    has_tags: bool,
    /// A result has closed the game, so all further words are talk.
    pub(super) is_closed: bool,
    /// Talk with a move in it, before the game. It is forgiven if the game then plainly begins.
    mention: Option<Fault>,
}

impl Sieve {
    /// What the grammar is to see of a row.
    pub(super) fn sift<'a>(&mut self, passage: Passage<'a>) -> Result<Vec<Token<'a>>, Fault> {
        let Passage { mut tokens, text, row, quote_depth, .. } = passage;
        if tokens.is_empty() {
            return Ok(tokens);
        }
        let has_stamp = has(&tokens, |kind| matches!(kind, TokenKind::Stamp));
        let is_stamped = std::mem::take(&mut self.follows_stamp) || has_stamp;
        let speaker = take_label(&mut tokens);
        let is_message = is_stamped || (self.is_chat && speaker.is_some());
        let gap = Token { kind: TokenKind::Gap, text, row };

        match self.game_part(&mut tokens) {
            Part::Game => {}
            Part::Talk => {
                self.follows_stamp = has_stamp && speaker.is_none();
                return Ok(if is_message { Vec::new() } else { vec![gap] });
            }
            Part::Both => {
                let mixed = row.malformed(msg!("transcript-mixed", text = excerpt(text)));
                if self.has_begun() || starts_with_number(&tokens) {
                    return Err(mixed);
                }
                self.mention.get_or_insert(mixed);
                return Ok(Vec::new());
            }
        }

        let steps = tokens.iter().filter(|token| token.kind.is_step()).count();
        let is_set_off = (speaker.is_some() && !is_message)
            || self.quote_depth.is_some_and(|depth| steps > 0 && quote_depth > depth);
        if steps > 0 && !self.has_begun() {
            self.is_chat = is_stamped || (speaker.is_some() && steps == 1);
        }
        self.follows_stamp = has_stamp && steps == 0;
        let mut kept = attribute(tokens, speaker.filter(|name| steps == 1 && !name.is_empty()));
        self.settle_mention(&kept)?;
        if steps > 0 {
            self.quote_depth = Some(quote_depth);
        }
        self.has_tags |= has(&kept, |kind| matches!(kind, TokenKind::Tag(tag) if tag.is_formal));
        let has_result = has(&kept, |kind| matches!(kind, TokenKind::Result(_)));
        self.is_closed |= has_result && (self.has_tags || self.has_begun());
        if is_set_off {
            kept.insert(0, gap);
        }
        Ok(kept)
    }

    pub(super) fn finish(self) -> Result<(), Fault> {
        self.mention.map_or(Ok(()), Err)
    }

    fn has_begun(&self) -> bool {
        self.quote_depth.is_some()
    }

    fn settle_mention(&mut self, tokens: &[Token<'_>]) -> Result<(), Fault> {
        for token in tokens {
            match &token.kind {
                TokenKind::Number(Number { value: 1, .. }) | TokenKind::Position(..) => {
                    self.mention = None
                }
                TokenKind::Tag(tag) if tag.is_formal => self.mention = None,
                TokenKind::Step(_) => return self.mention.take().map_or(Ok(()), Err),
                _ => {}
            }
        }
        Ok(())
    }

    /// Says what a row is. From one that is the game's, it drops any words before and after.
    fn game_part(&self, tokens: &mut Vec<Token<'_>>) -> Part {
        let find = |tokens: &[Token<'_>], test: fn(&TokenKind) -> bool| {
            tokens.iter().position(|token| test(&token.kind))
        };
        let Some(first_word) = find(tokens, is_word) else {
            let numbers = tokens.iter().filter(|token| matches!(token.kind, TokenKind::Number(_)));
            let is_figures = numbers.count() > 1 && !has(tokens, TokenKind::is_step);
            return if is_figures { Part::Talk } else { Part::Game };
        };
        let Some(first) = find(tokens, TokenKind::is_notation) else {
            return self.without_notation(tokens, first_word);
        };
        if first_word < first {
            let is_list = tokens[first + 1..].iter().any(|token| token.kind.is_notation());
            let starts_game = match tokens[first - 1].kind {
                TokenKind::Number(number) => {
                    number.value == 1 && (is_list || number.dots == Dots::One)
                }
                TokenKind::Punctuation => is_list,
                _ => false,
            };
            let start = match tokens[first].kind {
                _ if self.is_closed => return Part::Talk,
                TokenKind::Position(..) | TokenKind::Tag(_) => first,
                _ if starts_game && !self.has_begun() => first - 1,
                _ => return Part::Both,
            };
            let opens = start > 0 && matches!(tokens[start - 1].kind, TokenKind::Open);
            tokens.drain(..start - usize::from(opens));
        }
        let Some(first_word) = find(tokens, is_word) else { return Part::Game };
        if let Some(remark) = start_of_remark(tokens, first_word) {
            tokens.truncate(remark);
        } else if has(&tokens[first_word + 1..], is_word) {
            return Part::Both;
        } else {
            take_for_move(&mut tokens[first_word]);
        }
        Part::Game
    }

    /// A row with words in it, and no move that is well written.
    fn without_notation(&self, tokens: &mut Vec<Token<'_>>, first_word: usize) -> Part {
        let is_numbered = match tokens[0].kind {
            TokenKind::Number(number) => number.dots != Dots::None || tokens.len() == 2,
            _ => false,
        };
        if is_numbered && self.has_begun() && !self.is_closed {
            take_for_move(&mut tokens[first_word]);
            tokens.truncate(first_word + 1);
            return Part::Game;
        }
        let is_of_game = |kind: &TokenKind| {
            matches!(kind, TokenKind::Comment(_) | TokenKind::Close | TokenKind::Result(_))
        };
        if !is_of_game(&tokens[0].kind) {
            return Part::Talk;
        }
        tokens.truncate(first_word);
        Part::Game
    }
}

enum Part {
    Game,
    Talk,
    /// The two cannot be told apart.
    Both,
}

fn is_word(kind: &TokenKind) -> bool {
    matches!(kind, TokenKind::Word)
}

fn has(tokens: &[Token<'_>], test: impl Fn(&TokenKind) -> bool) -> bool {
    tokens.iter().any(|token| test(&token.kind))
}

fn starts_with_number(tokens: &[Token<'_>]) -> bool {
    matches!(tokens, [first, second, ..] if matches!(first.kind, TokenKind::Number(_)) && second.kind.is_notation())
}

/// The rules will refuse it, and say which move it stands for.
fn take_for_move(word: &mut Token<'_>) {
    word.kind = notation::step(Deed::Move(word.text.to_owned()), None);
}

/// Takes off `Our game:` or `[10:15] Amma:`, and returns it without the time.
fn take_label(tokens: &mut Vec<Token<'_>>) -> Option<String> {
    let is_label = |token: &&Token<'_>| {
        !token.kind.is_notation() && !matches!(token.kind, TokenKind::Comment(_) | TokenKind::Close)
    };
    let is_colon = |token: &Token<'_>| matches!(token.kind, TokenKind::Colon);
    let before_game = tokens.iter().take_while(is_label).count();
    let label = &tokens[..tokens[..before_game].iter().rposition(is_colon)?];
    if !has(label, |kind| matches!(kind, TokenKind::Word | TokenKind::Stamp)) {
        return None;
    }
    let is_numbered = matches!(label[0].kind, TokenKind::Number(_))
        && !has(label, |kind| matches!(kind, TokenKind::Stamp));
    let (start, end) = (usize::from(is_numbered), label.len());
    let name = label[start..].iter().take_while(|token| !is_colon(token));
    let name = name.filter(|token| {
        matches!(token.kind, TokenKind::Word | TokenKind::Number(_) | TokenKind::Side(_))
    });
    let name = name.map(|token| token.text).collect::<Vec<_>>().join(" ");
    // A label with nothing after it is talk like any other.
    if end + 1 == tokens.len() {
        return None;
    }
    tokens.drain(start..=end);
    Some(name)
}

/// Where a remark such as "Your move!" starts, if that is what the words at the end of a row are.
fn start_of_remark(tokens: &[Token<'_>], first_word: usize) -> Option<usize> {
    let start = tokens[..first_word]
        .iter()
        .rposition(|token| !matches!(token.kind, TokenKind::Filler | TokenKind::Side(_)))?
        + 1;
    let (game, remark) = tokens.split_at(start);
    if has(game, |kind| matches!(kind, TokenKind::Result(_))) {
        return Some(start);
    }
    let is_of_game = |kind: &TokenKind| match kind {
        TokenKind::Step(step) if step.is_move() => true,
        kind => kind.is_notation() || matches!(kind, TokenKind::Open | TokenKind::Close),
    };
    if has(remark, is_of_game) {
        return None;
    }
    let is_capital = |c: char| c.is_alphabetic() && !c.is_lowercase();
    let is_phrase =
        remark.len() > 1 && (remark[0].text.starts_with(is_capital) || remark[0].text == "your");
    let is_set_apart = match game.last()?.kind {
        TokenKind::Position(..) | TokenKind::Tag(_) => return Some(start),
        TokenKind::Number(_) => false,
        TokenKind::Step(_) => is_phrase,
        _ => true,
    };
    // Anything shorter may be a mistyped move.
    let is_long = remark.iter().map(|token| token.text.chars().count()).sum::<usize>() >= 4;
    (is_set_apart && is_long).then_some(start)
}

/// Says who made each move, and leaves only what the grammar knows.
fn attribute(mut tokens: Vec<Token<'_>>, speaker: Option<String>) -> Vec<Token<'_>> {
    let mut mover = speaker.map(Mover::Speaker);
    let mut follows_step = false;
    tokens.retain_mut(|token| {
        match &mut token.kind {
            TokenKind::Side(side) => mover = Some(Mover::Side(*side)),
            TokenKind::Step(step) => (step.by, follows_step) = (mover.clone(), true),
            TokenKind::Aside(words) if follows_step => token.kind = TokenKind::remark(words),
            _ => {}
        }
        !token.kind.is_talk()
    });
    tokens
}
