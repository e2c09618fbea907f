//! Reading whatever a person pastes or opens.

use super::grammar::{Parsed, Parser};
use super::heading::TagKey;
use super::lex::{Lexer, LexerStop};
use super::play::Misplay;
use super::scan::{Scanner, Unquoted};
use super::sift::Sieve;
use super::token::TokenKind;
use super::{Transcript, notation, numbering};
use crate::error::Fault;
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, OpenError, PasteError, Record};
use crate::rules::{Game, with_game};
use crate::text::{excerpt, msg};

/// What a text turns out to hold.
pub(crate) enum Pasted {
    File(AnyRecord),
    Text(Transcript),
}

impl Pasted {
    pub(crate) fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(too_many_bytes());
        }
        match find(text)? {
            Found::File(file) => Ok(Self::File(AnyRecord::from_json(&file)?)),
            Found::Text(transcript) => Ok(Self::Text(transcript)),
            Found::Nothing if text.trim().is_empty() => Err(Fault::malformed(msg!("paste-empty"))),
            Found::Nothing => Err(Fault::malformed(msg!("paste-unknown", text = excerpt(text)))),
        }
    }
}

impl AnyRecord {
    /// Reads pasted text: a whole game file, a game as text, a list of moves, a position, or a
    /// position and then moves.
    ///
    /// The text may be of either game. If it is of `current`'s game it takes `current`'s house
    /// rules, unless its tags name the game or the rules. A list of moves is tried from `current`'s
    /// start and then from its cursor, or the other way round if it is a lone move or is numbered as
    /// the next; and last from the usual start. Moves that follow on from the cursor are added to a
    /// copy of `current`; anything else is a new game. A later release may understand text that this
    /// one refuses.
    ///
    /// ```
    /// use pasu::record::{AnyRecord, Record};
    /// use pasu::rules::{Deviyan, Pallankuli};
    ///
    /// let current = AnyRecord::from(Record::new(Pallankuli::default()));
    /// let pasted = AnyRecord::paste("1. E5, d4  2. c5, f6  3. e5×c3", &current)?;
    /// let game = pasted.of::<Deviyan>().unwrap();
    /// assert_eq!(game.position(game.cursor()).cows_taken(), 1);
    /// # Ok::<(), pasu::record::PasteError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is none of those things, or breaks the rules.
    pub fn paste(text: &str, current: &Self) -> Result<Self, PasteError> {
        match Pasted::read(text).map_err(PasteError)? {
            Pasted::File(record) => Ok(record),
            Pasted::Text(transcript) => with_game!(transcript.kind, G => {
                let blank = Record::new(G::default());
                let pasted = first_that_fits(&transcript, current.of().unwrap_or(&blank));
                pasted.map(Self::from).map_err(PasteError)
            }),
        }
    }

    /// Reads a file that is not a sound game file, as `refusal` says, for a game in some other form.
    pub(crate) fn from_text(text: &str, refusal: OpenError) -> Result<Self, OpenError> {
        match find(text)? {
            Found::Text(transcript) => with_game!(transcript.kind, G => {
                transcript.to_whole_game(G::default()).map(Self::from).map_err(open_error)
            }),
            Found::File(file) if !text.trim_start().starts_with('{') => Self::from_json(&file),
            Found::File(_) | Found::Nothing => Err(refusal),
        }
    }
}

fn open_error<G: Game>(Misplay { fault, played, partial }: Misplay<G>) -> OpenError {
    match partial.filter(|_| played > 0) {
        Some(partial) => OpenError::with_partial(fault, (*partial).into()),
        None => fault.into(),
    }
}

fn first_that_fits<G: Game>(
    transcript: &Transcript,
    current: &Record<G>,
) -> Result<Record<G>, Fault> {
    let (rules, played) = (*current.game(), current.move_number(current.cursor()));
    let as_whole_game = || transcript.to_whole_game(rules);
    let from_start = || transcript.to_game(rules, current.start());
    let from_cursor = || transcript.add_to(current, current.cursor());
    let mut order: Vec<&dyn Fn() -> Result<Record<G>, Misplay<G>>> = match played {
        _ if !transcript.is_bare() => vec![],
        0 if current.start().is_none() => vec![],
        0 => vec![&from_start],
        _ if transcript.follows_on(played) => vec![&from_cursor, &from_start],
        _ => vec![&from_start, &from_cursor],
    };
    if order.is_empty() || current.start().is_some() {
        order.push(&as_whole_game);
    }
    let mut misplays = Vec::new();
    for attempt in order {
        match attempt() {
            Ok(record) => return Ok(record),
            Err(misplay) => misplays.push(misplay),
        }
    }
    Err(Misplay::furthest(misplays))
}

/// The first position in a text, in the notation, whether or not it is possible.
pub(crate) fn pasted_position(text: &str) -> Option<String> {
    let source = Unquoted::new(text);
    let mut scanner = Scanner { rest: &source.text };
    loop {
        if let Some(TokenKind::Position(_, position)) = scanner.attempt(notation::position) {
            return Some(position);
        }
        if scanner.take_while(|c| c.is_ascii_digit()).is_empty() {
            scanner.advance()?;
        }
    }
}

enum Found {
    /// The text of a game file.
    File(String),
    Text(Transcript),
    /// Not so much as a move.
    Nothing,
}

fn find(text: &str) -> Result<Found, Fault> {
    let source = Unquoted::new(text);
    let mut lexer = Lexer::new(&source);
    let mut parsed = match parse(&mut lexer) {
        Err(LexerStop::File(file)) => return Ok(Found::File(file.to_owned())),
        _ if !lexer.has_notation => return Ok(Found::Nothing),
        Err(LexerStop::Refused(fault)) => return Err(fault),
        Ok(parsed) => parsed,
    };
    let game_of_start = || {
        let mut start = Scanner { rest: parsed.heading.get(TagKey::Start)?.0 };
        match notation::position(&mut start)? {
            TokenKind::Position(game, _) => Some(game),
            _ => None,
        }
    };
    let kind = parsed.heading.game()?.or_else(game_of_start).or(parsed.game);
    let Some(kind) = kind else { return Ok(Found::Nothing) };
    let moves_before = numbering::settle(&mut parsed.lines)?;
    Ok(Found::Text(Transcript { kind, moves_before, parsed }))
}

fn parse<'a>(lexer: &mut Lexer<'a>) -> Result<Parsed, LexerStop<'a>> {
    let (mut sieve, mut parser) = (Sieve::default(), Parser::new());
    let mut understood = Ok(());
    // The lexer goes on past a fault, as a game file further on would make all before it talk.
    while let Some(passage) = lexer.next_passage()? {
        understood = understood.and_then(|()| {
            sieve.sift(passage)?.into_iter().try_for_each(|token| parser.feed(token))
        });
    }
    understood
        .and_then(|()| sieve.finish())
        .and_then(|()| parser.finish())
        .map_err(LexerStop::Refused)
}
