//! What leads from one node to the next, and what a reader thinks of it.

use std::fmt;

use unicode_normalization::UnicodeNormalization;

use super::Severity;
use crate::rules::{GameKind, Outcome, Side};
use crate::text::{Message, msg, plain_sign};

/// What leads to a node. An ending is a node of its own, so undo and variations treat it like a
/// move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step<M> {
    /// A move on the board.
    Move(M),
    /// The players stop. Nothing follows it.
    End(Ending),
}

/// A way for the players to end a game that is not over on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// That side gave up.
    Resigned(Side),
    /// The players agreed a draw, which only Pallankuli has.
    DrawAgreed,
    /// That side won, and the record does not say how.
    Awarded(Side),
}

impl Ending {
    /// The endings that a game has.
    pub(crate) fn all(kind: GameKind) -> impl Iterator<Item = Self> {
        let draw = (kind == GameKind::Pallankuli).then_some(Self::DrawAgreed);
        Side::BOTH.into_iter().map(Self::Resigned).chain(draw).chain(Side::BOTH.map(Self::Awarded))
    }

    /// As in a file: `south-resigned`, `draw-agreed` or `north-won`.
    pub(crate) fn name(self, kind: GameKind) -> String {
        match self {
            Self::Resigned(side) => format!("{}-resigned", kind.side_name(side)),
            Self::DrawAgreed => "draw-agreed".to_owned(),
            Self::Awarded(side) => format!("{}-won", kind.side_name(side)),
        }
    }

    /// The ending with this name, in any letter case and with or without its hyphen.
    pub(crate) fn named(kind: GameKind, name: &str) -> Option<Self> {
        let name = name.trim().replace(|c| matches!(plain_sign(c), ' ' | '_' | '-'), "-");
        Self::all(kind).find(|ending| ending.name(kind).eq_ignore_ascii_case(&name))
    }

    pub(crate) fn outcome(self) -> Outcome {
        match self {
            Self::Resigned(side) => Outcome::Win(!side),
            Self::DrawAgreed => Outcome::Draw,
            Self::Awarded(side) => Outcome::Win(side),
        }
    }

    pub(crate) fn reason(self, kind: GameKind) -> Message {
        match self {
            Self::Resigned(side) => msg!("ending-resigned", side = kind.who(side)),
            Self::DrawAgreed => msg!("ending-draw-agreed"),
            Self::Awarded(side) => msg!("ending-awarded", side = kind.who(side)),
        }
    }
}

/// A result as files and the command line write it: `ongoing`, `draw`, or the winner.
pub(crate) fn result_name(kind: GameKind, outcome: Option<Outcome>) -> &'static str {
    match outcome {
        None => "ongoing",
        Some(Outcome::Draw) => "draw",
        Some(Outcome::Win(side)) => kind.side_name(side),
    }
}

/// What a person thinks of a move. It displays as its sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `!`
    Good,
    /// `?`
    Mistake,
    /// `??`
    Blunder,
    /// `!!`
    Brilliant,
    /// `!?`
    Interesting,
    /// `?!`
    Dubious,
}

impl Mark {
    /// From the best to the worst.
    pub(crate) const ALL: [Self; 6] = [
        Self::Brilliant,
        Self::Good,
        Self::Interesting,
        Self::Dubious,
        Self::Mistake,
        Self::Blunder,
    ];

    /// The mark for a move that a review has found fault with.
    pub(crate) fn for_fault(severity: Severity) -> Option<Self> {
        match severity {
            Severity::None => None,
            Severity::Slip => Some(Self::Dubious),
            Severity::Mistake => Some(Self::Mistake),
            Severity::Blunder => Some(Self::Blunder),
        }
    }

    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Brilliant => "!!",
            Self::Good => "!",
            Self::Interesting => "!?",
            Self::Dubious => "?!",
            Self::Mistake => "?",
            Self::Blunder => "??",
        }
    }

    pub(crate) fn is_in_signs(c: char) -> bool {
        matches!(c, '!' | '?' | '‼' | '⁇' | '⁉' | '⁈' | '！' | '？')
    }

    /// A sign may be one character that stands for two, such as `⁉`.
    pub(crate) fn of_sign(sign: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.sign().chars().eq(sign.trim().nfkc()))
    }

    /// Splits `S1?` into its move and its mark. Signs that Pasu does not have, such as `???`, are
    /// dropped.
    pub(crate) fn split_off(text: &str) -> (&str, Option<Self>) {
        let text = text.trim();
        match text.trim_end_matches(Self::is_in_signs) {
            "" => (text, None),
            mv if mv.len() == text.len() => (mv, None),
            mv => (mv, Self::of_sign(&text[mv.len()..])),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.sign())
    }
}
