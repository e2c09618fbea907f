//! One error type for each thing that can be refused. Each displays its reason.

use crate::error::{ErrorKind, Fault, public_error};
use crate::text::{Message, excerpt, msg};

/// A move that the rules do not allow in this position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalMove(Fault);

impl IllegalMove {
    pub(super) fn new(reason: Message) -> Self {
        Self(Fault::new(ErrorKind::IllegalMove, reason))
    }

    pub(crate) fn game_over() -> Self {
        Self(Fault::new(ErrorKind::GameOver, msg!("illegal-game-over")))
    }
}

/// Text that is not a move of this game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseMoveError(Fault);

impl ParseMoveError {
    pub(super) fn new(reason: Message) -> Self {
        Self(Fault::malformed(reason))
    }
}

/// Text that is not a position, or a position that cannot be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PositionError(Fault);

impl PositionError {
    pub(super) fn malformed(reason: Message) -> Self {
        Self(Fault::malformed(reason))
    }

    pub(super) fn impossible(reason: Message) -> Self {
        Self(Fault::new(ErrorKind::ImpossiblePosition, reason))
    }
}

/// A house rule that the game does not have, or a value that the rule does not take.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleError(Fault);

impl RuleError {
    pub(super) fn new(reason: Message) -> Self {
        Self(Fault::new(ErrorKind::Unsupported, reason))
    }
}

/// A name that is not one of Pasu's games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownGame(Fault);

impl UnknownGame {
    pub(super) fn new(name: &str) -> Self {
        Self(Fault::new(ErrorKind::Unsupported, msg!("unknown-game", name = excerpt(name))))
    }
}

public_error!(IllegalMove.0, ParseMoveError.0, PositionError.0, RuleError.0, UnknownGame.0);
