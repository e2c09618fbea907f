//! The pieces that a text is cut into.

use super::escape;
use super::tag::{Tag, TagKey};
use crate::error::Fault;
use crate::record::{Ending, Mark};
use crate::rules::{GameKind, Outcome, Side};
use crate::text::{Message, excerpt, msg};

pub(super) struct Token<'a> {
    pub(super) kind: TokenKind,
    /// As it was written.
    pub(super) text: &'a str,
    pub(super) row: Row,
}

pub(super) enum TokenKind {
    Tag(Tag),
    Position(GameKind, String),
    Number(Number),
    Step(WrittenStep),
    Mark(Mark),
    Comment(Comment),
    Open,
    Close,
    /// It closes the list. `None` is `*`.
    Result(Option<Outcome>),
    /// A heading, after which the moves may be numbered afresh.
    Round,
    /// The heading that `pasu-cli show` puts above a variation.
    Branch {
        from: usize,
        after: usize,
    },
    /// Something was left out here, so the next move must show by its number that it follows on.
    Gap,

    Side(Side),
    Word,
    /// A word that says nothing among moves, such as "then".
    Filler,
    /// Words in round or square brackets.
    Aside(String),
    /// A date or a time.
    Stamp,
    Colon,
    /// Any other sign, or figures that say nothing of the moves.
    Punctuation,
}

impl TokenKind {
    /// A comment that was written in some other way than between curly brackets.
    pub(super) fn remark(words: &str) -> Self {
        Self::Comment(Comment::Words(escape::in_comment(words)))
    }

    /// Whether the grammar has no use for it.
    pub(super) fn is_talk(&self) -> bool {
        use TokenKind::{Aside, Colon, Filler, Punctuation, Side, Stamp, Word};
        matches!(self, Side(_) | Word | Filler | Aside(_) | Stamp | Colon | Punctuation)
    }

    pub(super) fn is_step(&self) -> bool {
        matches!(self, Self::Step(_))
    }

    /// Whether this is surely part of a game, and not just something that chatter could have in it.
    pub(super) fn is_notation(&self) -> bool {
        match self {
            Self::Step(step) => step.game.is_some(),
            Self::Tag(_) | Self::Position(..) | Self::Branch { .. } => true,
            _ => false,
        }
    }

    /// Whether a text with this in it is to be read as a game. A name or a date is not enough.
    pub(super) fn shows_a_game(&self) -> bool {
        match self {
            Self::Tag(tag) => {
                tag.key == TagKey::Game || (tag.is_formal && tag.key == TagKey::Start)
            }
            kind => kind.is_notation(),
        }
    }
}

pub(super) enum Comment {
    /// As they stand between curly brackets, with any escapes and codes.
    Words(String),
    /// As a file has them: `green S4`.
    Drawings(Vec<String>),
}

/// A move's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Number {
    pub(super) value: usize,
    pub(super) dots: Dots,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dots {
    None,
    /// `3.` or `3)`
    One,
    /// `3...`, which is the second move of a pair.
    Ellipsis,
}

/// A move or an ending, which the rules have yet to see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WrittenStep {
    pub(super) deed: Deed,
    /// `None` if it could be of either game, or is of neither.
    pub(super) game: Option<GameKind>,
    pub(super) by: Option<Mover>,
}

impl WrittenStep {
    pub(super) fn is_move(&self) -> bool {
        matches!(self.deed, Deed::Move(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Deed {
    Move(String),
    End(Ending),
    /// By a side that is not named.
    Resignation,
}

/// Who the text says made a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Mover {
    Side(Side),
    /// The sender of a message in a chat.
    Speaker(String),
}

/// A row of the text, counted from 1. A line, here, is always a line of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Row(pub(super) Option<usize>);

impl Row {
    /// Says where a fault is, unless the text has only the one row.
    pub(super) fn locate(self, fault: impl Into<Fault>) -> Fault {
        fault.into().reworded(|cause| match self.0 {
            Some(row) => msg!("at-line", line = row, cause = cause),
            None => cause,
        })
    }

    pub(super) fn malformed(self, cause: Message) -> Fault {
        self.locate(Fault::malformed(cause))
    }

    pub(super) fn not_understood(self, text: &str) -> Fault {
        self.malformed(msg!("transcript-not-understood", text = excerpt(text)))
    }
}
