//! The games in a file, whether it is a game file or a text with one game or many.

use super::decode::{decode_text, starts_with_brace};
use super::text::{Found, Misplay, Transcript, find};
use crate::error::Fault;
use crate::record::limits::{MOST_BYTES, too_many_bytes};
use crate::record::{AnyRecord, OpenError};
use crate::rules::with_game;
use crate::text::{Message, excerpt, msg};

/// All the games of a file's bytes, in order. There is at least one item: a file that cannot be read
/// at all gives one error, and [`OpenError::is_no_game`] tells other files from damaged games.
pub(crate) fn read_games(bytes: &[u8]) -> Games {
    if bytes.len() > MOST_BYTES {
        return Games::one(Err(too_many_bytes().into()));
    }
    let fault = match decode_text(bytes) {
        Ok(text) => return Games::in_text(&text, || Fault::malformed(nothing_in_file(&text))),
        Err(fault) => fault,
    };
    // The notation is ASCII, so it shows through whatever the encoding is.
    let ascii: String =
        bytes.iter().filter(|it| (1..128).contains(*it)).map(|it| *it as char).collect();
    let mut games = Games::in_text(&ascii, || fault.clone()).unplayed;
    let is_no_game = matches!(games.next(), Some(Err(error)) if error.is_no_game());
    Games::one(Err(if is_no_game { OpenError::from(fault).of_no_game() } else { fault.into() }))
}

fn nothing_in_file(text: &str) -> Message {
    if text.trim().is_empty() { msg!("file-empty") } else { msg!("file-not-pasu") }
}

/// Each game is played through the rules only when it is asked for. One that is refused is named by
/// its number, and leaves the others as they are.
pub(crate) struct Games {
    unplayed: std::vec::IntoIter<Result<Pasted, OpenError>>,
    count: usize,
}

impl Games {
    fn new(games: Vec<Result<Pasted, OpenError>>) -> Self {
        Self { count: games.len(), unplayed: games.into_iter() }
    }

    fn one(game: Result<Pasted, OpenError>) -> Self {
        Self::new(vec![game])
    }

    /// `nothing` words the fault of a text that has not so much as a move.
    fn in_text(text: &str, nothing: impl FnOnce() -> Fault) -> Self {
        let refusal = match starts_with_brace(text).then(|| game_file(text)) {
            Some(Ok(file)) => return Self::one(Ok(file)),
            Some(Err(refusal)) => Some(refusal),
            None => None,
        };
        // A text may begin with a comment, which is in curly brackets too.
        match (find(text), refusal) {
            (Found::Games(games), _) => {
                let games = games.into_iter().map(|game| Ok(Pasted::Text(game?)));
                Self::new(games.collect())
            }
            (Found::Prose(Some(fault)), _) => Self::one(Err(OpenError::from(fault).of_no_game())),
            (Found::File(file), refusal) => {
                // Talk may follow the file.
                Self::one(game_file(&file).map_err(|error| refusal.unwrap_or(error)))
            }
            (Found::Prose(None), refusal) => {
                Self::one(Err(refusal.unwrap_or_else(|| OpenError::from(nothing()).of_no_game())))
            }
        }
    }

    /// The game, for a reader that wants just one.
    pub(crate) fn only(self) -> Result<AnyRecord, OpenError> {
        self.only_unplayed()?.into_record()
    }

    fn only_unplayed(mut self) -> Result<Pasted, OpenError> {
        match self.unplayed.next() {
            Some(game) if self.count == 1 => game,
            _ => Err(Fault::malformed(msg!("games-several", count = self.count)).into()),
        }
    }

    /// The game with this number, from 1.
    pub(crate) fn numbered(mut self, number: usize) -> Result<AnyRecord, OpenError> {
        let no_such = msg!("games-no-such", number = number.to_string(), count = self.count);
        let game = number.checked_sub(1).and_then(|index| self.nth(index));
        game.unwrap_or_else(|| Err(Fault::malformed(no_such).into()))
    }
}

impl Iterator for Games {
    type Item = Result<AnyRecord, OpenError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.nth(0)
    }

    fn nth(&mut self, index: usize) -> Option<Self::Item> {
        let game = self.unplayed.nth(index)?.and_then(Pasted::into_record);
        let number = self.count - self.unplayed.len();
        Some(game.map_err(|error| if self.count > 1 { error.in_game(number) } else { error }))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.unplayed.size_hint()
    }
}

impl ExactSizeIterator for Games {}

/// Other programs' files are JSON too.
fn game_file(json: &str) -> Result<Pasted, OpenError> {
    let is_ours = || ["pasu", "Pasu", "PASU", "moves"].iter().any(|word| json.contains(word));
    match AnyRecord::from_json(json) {
        Ok(record) => Ok(Pasted::File(record)),
        Err(error) if is_ours() => Err(error),
        Err(error) => Err(error.of_no_game()),
    }
}

/// One game as it was written, before it is known where its moves are to be played.
pub(crate) enum Pasted {
    File(AnyRecord),
    Text(Transcript),
}

impl Pasted {
    pub(crate) fn read(text: &str) -> Result<Self, Fault> {
        if text.len() > MOST_BYTES {
            return Err(too_many_bytes());
        }
        let nothing = || match text.trim() {
            "" => Fault::malformed(msg!("paste-empty")),
            text => Fault::malformed(msg!("paste-unknown", text = excerpt(text))),
        };
        Games::in_text(text, nothing).only_unplayed().map_err(OpenError::into_fault)
    }

    fn into_record(self) -> Result<AnyRecord, OpenError> {
        let transcript = match self {
            Self::File(record) => return Ok(record),
            Self::Text(transcript) => transcript,
        };
        with_game!(transcript.kind, G => match transcript.to_whole_game(G::default()) {
            Ok(record) => Ok(record.into()),
            Err(Misplay { fault, played: 1.., partial: Some(partial) }) => {
                Err(OpenError::with_partial(fault, (*partial).into()))
            }
            Err(misplay) => Err(misplay.fault.into()),
        })
    }
}
