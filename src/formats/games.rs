//! The games in a file, whether it is a game file or a text with one game or many.

use super::decode::{decode_text, starts_with_brace};
use super::text::{Found, Misplay, Transcript, find, rows};
use crate::error::Fault;
use crate::job::in_parallel;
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
    let mut games = Games::in_text(&ascii, || fault.clone());
    let is_no_game = matches!(games.next(), Some(Err(error)) if error.is_no_game());
    Games::one(Err(if is_no_game { OpenError::from(fault).of_no_game() } else { fault.into() }))
}

fn nothing_in_file(text: &str) -> Message {
    if text.trim().is_empty() { msg!("file-empty") } else { msg!("file-not-pasu") }
}

/// Each game is played through the rules only when it is asked for. One that is refused is named by
/// its number, and leaves the others as they are.
pub(crate) struct Games {
    unplayed: Vec<Result<Pasted, OpenError>>,
    /// How many the iterator has given.
    given: usize,
}

impl Games {
    fn one(game: Result<Pasted, OpenError>) -> Self {
        Self { unplayed: vec![game], given: 0 }
    }

    /// `nothing` words the fault of a text that has not so much as a move.
    fn in_text(text: &str, nothing: impl Fn() -> Fault) -> Self {
        if text.starts_with(r"{\rtf") {
            return Self::one(Err(Fault::malformed(msg!("file-is-rtf")).into()));
        }
        // A text may begin with a comment, which is in curly brackets too.
        let mut refusal = match starts_with_brace(text).then(|| game_file(text)) {
            Some(Ok(file)) => return Self::one(Ok(file)),
            refused => refused.and_then(Result::err),
        };
        let no_game = |fault| OpenError::from(fault).of_no_game();
        let mut unplayed = Vec::new();
        for found in in_parallel(&parts(text), |(part, rows_before)| find(part, *rows_before)) {
            match (found, refusal.take()) {
                (Found::Games(games), _) => {
                    unplayed.extend(games.into_iter().map(|game| Ok(Pasted::Text(game?))));
                }
                // Talk may follow the file.
                (Found::File(file), refusal) => {
                    unplayed.push(game_file(&file).map_err(|error| refusal.unwrap_or(error)));
                }
                (Found::Prose(None), Some(refusal)) => unplayed.push(Err(refusal)),
                (Found::Prose(fault), _) => {
                    unplayed.push(Err(no_game(fault.unwrap_or_else(&nothing))))
                }
            }
        }
        let is_game = |it: &Result<_, OpenError>| !it.as_ref().is_err_and(OpenError::is_no_game);
        if unplayed.iter().any(is_game) {
            unplayed.retain(is_game);
        } else {
            unplayed.truncate(1);
        }
        Self { unplayed, given: 0 }
    }

    /// Whether the file is only something like `B6`, which a note may well be.
    pub(crate) fn is_one_bare_move(&self) -> bool {
        matches!(&self.unplayed[..], [Ok(Pasted::Text(text))] if text.is_bare() && text.lone_move().is_some())
    }

    /// The game, for a reader that wants just one.
    pub(crate) fn only(self) -> Result<AnyRecord, OpenError> {
        self.only_unplayed()?.to_record()
    }

    fn only_unplayed(mut self) -> Result<Pasted, OpenError> {
        match self.unplayed.len() {
            1 => self.unplayed.remove(0),
            count => Err(Fault::malformed(msg!("games-several", count = count)).into()),
        }
    }

    /// The game with this number, from 1.
    pub(crate) fn numbered(&self, number: usize) -> Result<AnyRecord, OpenError> {
        let count = self.unplayed.len();
        let Some(game) = number.checked_sub(1).and_then(|index| self.unplayed.get(index)) else {
            let no_such = msg!("games-no-such", number = number.to_string(), count = count);
            return Err(Fault::malformed(no_such).into());
        };
        let game = game.as_ref().map_err(Clone::clone).and_then(Pasted::to_record);
        game.map_err(|error| if count > 1 { error.in_game(number) } else { error })
    }
}

impl Iterator for Games {
    type Item = Result<AnyRecord, OpenError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.given < self.unplayed.len()).then(|| {
            self.given += 1;
            self.numbered(self.given)
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.given..self.unplayed.len()).size_hint()
    }
}

impl ExactSizeIterator for Games {}

/// The text, cut wherever one game has surely ended and the next begins, so that the parts can be read
/// side by side. Each comes with the number of rows before it.
fn parts(text: &str) -> Vec<(&str, usize)> {
    let (mut parts, mut start, mut rows_before) = (Vec::new(), 0, 0);
    for (tag, _) in text.match_indices('[') {
        let (before, rest) = (&text[start..tag], &text[tag..]);
        let opens_game = rest.starts_with("[Game \"") || rest.starts_with("[Event \"");
        let follows_gap = before.ends_with("\n\n") || before.ends_with("\n\r\n");
        let is_closed =
            || ["*", "1-0", "0-1", "1/2"].iter().any(|it| before.trim_end().ends_with(it));
        if opens_game && follows_gap && is_closed() {
            parts.push((before, rows_before));
            (start, rows_before) = (tag, rows_before + rows(before).count());
        }
    }
    parts.push((&text[start..], rows_before));
    parts
}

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

    fn to_record(&self) -> Result<AnyRecord, OpenError> {
        let transcript = match self {
            Self::File(record) => return Ok(record.clone()),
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
