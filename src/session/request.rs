//! What a window can ask of the session, and what it hears back.

use std::path::PathBuf;
use std::sync::Arc;

use super::open_game::Start;
use crate::far::{Letter, Post};
use crate::formats::Address;
use crate::library::{Batch, BatchReport, FileGames, PositionKey};
use crate::record::AnyRecord;
use crate::text::{Language, Message};

/// What to go on with once the game is saved.
pub(super) type Then = Option<Box<Request>>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Request {
    /// Puts another game on the table, asking first if that would lose anything. A game by message
    /// that comes from outside goes to the library's own.
    Start(Box<Start>),
    /// The same, whatever kind of game it is.
    Replace(Box<Start>),
    /// The player does not want to save before going on.
    LeaveUnsaved(Box<Request>),
    Quit,
    /// Catches up with whatever other windows and programs have done.
    LookAgain,
    /// Gives up the errand under way, and the requests behind it.
    StopWaiting,

    Open(PathBuf),
    /// To the game's own file, if it has one.
    Save(Then),
    SaveAs,
    SaveTo(PathBuf, Replacing, Then),
    /// Finds out which of some files are missing.
    CheckFiles(Vec<PathBuf>),

    /// Opens a game of the library or one of a text's several, where it was left or else at a position.
    OpenKept(Address, Option<PositionKey>),
    Rename(PathBuf, String),
    /// The files of one game, and what to call it when offering it back.
    Delete(Vec<PathBuf>, String),
    /// Brings back what this window deleted last.
    Undelete,
    Restore(Vec<PathBuf>),
    /// Removes deleted games for good.
    Erase(Vec<PathBuf>),
    MoveLibrary(PathBuf),
    Begin(Batch),
    StopBatch,

    /// Takes something from far away to its game, or else offers to begin that game.
    Deliver(Post),
    /// Begins the game that a letter invites to. `hints` is the reader's wish.
    Accept {
        letter: Arc<Letter>,
        hints: bool,
    },
    /// Reads the games that wait for a move from far away, which a pasted text may be.
    FindAwaiting(String),
    ShareThrough(PathBuf),
    StopSharing,
}

/// What the player has agreed to write over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Replacing {
    Nothing,
    /// The file, but not changes that something else has made to the game's own.
    File,
    Anything,
}

#[derive(Debug)]
pub(crate) enum SessionEvent {
    ShowGame,
    /// For under the board.
    Tell(Message),
    Warn(Message),
    /// For a screen reader.
    Announce(Message),
    Ask(Question),
    /// The answer is [`Request::SaveTo`].
    ChooseFile(Then),
    /// The file that was to be opened has several games.
    ChooseGame(PathBuf, FileGames),
    /// It has been opened or saved.
    UsedFile(PathBuf),
    /// `as_sender` is for a reader who may turn out to be the one who wrote it.
    Invite {
        letter: Arc<Letter>,
        preview: AnyRecord,
        as_sender: Option<Request>,
    },
    /// The answer to [`Request::FindAwaiting`].
    Awaiting(String, Vec<AnyRecord>),
    BatchEnded(Batch, BatchReport),
    MayQuit,
}

/// With no answers, it is a notice.
#[derive(Debug)]
pub(crate) struct Question {
    pub(crate) title: Message,
    text: Text,
    /// The answer that loses nothing.
    pub(crate) safe: Option<(Message, Request)>,
    pub(crate) risky: Option<(Message, Request)>,
}

#[derive(Debug)]
enum Text {
    Sentence(Message),
    Cause(Message),
}

impl Question {
    pub(super) fn new(title: Message, sentence: Message) -> Self {
        Self { title, text: Text::Sentence(sentence), safe: None, risky: None }
    }

    pub(super) fn about(title: Message, cause: Message) -> Self {
        Self { title, text: Text::Cause(cause), safe: None, risky: None }
    }

    pub(super) fn safe(self, answer: Message, request: Request) -> Self {
        Self { safe: Some((answer, request)), ..self }
    }

    pub(super) fn risky(self, answer: Message, request: Request) -> Self {
        Self { risky: Some((answer, request)), ..self }
    }

    pub(crate) fn text(&self, language: Language) -> String {
        match &self.text {
            Text::Sentence(sentence) => sentence.in_language(language),
            Text::Cause(cause) => cause.as_sentence(language),
        }
    }
}
