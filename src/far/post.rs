//! What a paste holds from someone far away.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{FarId, Letter, Reply};
use crate::error::{ErrorKind, Fault};
use crate::formats::Pasted;
use crate::record::{AnyRecord, with_record};
use crate::rules::Side;

/// The letters and the replies of one game. A mail may quote several, from both players.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Post {
    /// The latest first.
    letters: Vec<Arc<Letter>>,
    reply: Option<Reply>,
}

impl From<Letter> for Post {
    fn from(letter: Letter) -> Self {
        Self { letters: vec![Arc::new(letter)], reply: None }
    }
}

impl From<Reply> for Post {
    fn from(reply: Reply) -> Self {
        Self { letters: Vec::new(), reply: Some(reply) }
    }
}

impl Post {
    /// `None` if the text is something else. A bare reply is one only to the game on the `table`.
    ///
    /// # Errors
    /// If it is a message that cannot be read.
    pub(crate) fn read(text: &str, table: Option<&AnyRecord>) -> Result<Option<Self>, Fault> {
        let as_game = Pasted::read(text);
        match &as_game {
            // A game file may have a letter in it.
            Ok(Pasted::File(_)) => return Ok(None),
            Err(fault) if fault.kind() == ErrorKind::TooLarge => return Ok(None),
            _ => {}
        }
        let bare = || with_record!(table?, record => record.far_game()?.bare_reply(text));
        let reply = Reply::find(text).or_else(bare);
        let mut letters = match Letter::find(text) {
            Err(_) if reply.is_some() => Vec::new(),
            found => found?,
        };
        if reply.is_none() && letters.is_empty() && as_game.is_err() {
            Letter::check_for_remains(text)?;
        }
        let first = letters.first().map(|letter| letter.id);
        letters.retain(|letter| Some(letter.id) == first);
        letters.sort_by_key(|letter| Reverse(letter.lateness()));
        let letters: Vec<_> = letters.into_iter().map(Arc::new).collect();
        let reply = reply.filter(|reply| first.is_none_or(|id| reply.may_be_for(id)));
        Ok((reply.is_some() || !letters.is_empty()).then_some(Self { letters, reply }))
    }

    /// Whether a text says outright that it is from a game by message, be it sound or not.
    pub(crate) fn is_named_in(text: &str) -> bool {
        Reply::find(text).is_some() || !Letter::find(text).is_ok_and(|letters| letters.is_empty())
    }

    pub(crate) fn is_for(&self, id: FarId) -> bool {
        match (self.letters.first(), &self.reply) {
            (Some(letter), _) => letter.id == id,
            (None, reply) => reply.as_ref().is_some_and(|reply| reply.may_be_for(id)),
        }
    }

    /// What would invite a reader who does not have the game.
    pub(crate) fn invitation(&self) -> Option<&Arc<Letter>> {
        self.letters.first()
    }

    /// The part that matters to its game, in which `there` is played far away.
    pub(crate) fn incoming(&self, there: Side) -> Option<Incoming> {
        let theirs = self.letters.iter().find(|letter| letter.sender == there);
        let letter = |letter: &Arc<Letter>| Incoming::Letter(letter.clone());
        let reply = self.reply.clone().map(Incoming::Reply);
        theirs.map(letter).or(reply).or(self.letters.first().map(letter))
    }
}

/// One thing for a game to take in.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Incoming {
    Letter(Arc<Letter>),
    Reply(Reply),
}
