//! One error type for each thing that can be refused. Each displays its reason.

use crate::text::{Explain, Message, excerpt, explained_error, msg};

macro_rules! refusals {
    ($($(#[$doc:meta])* $name:ident),+ $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name(pub(super) Message);

        impl Explain for $name {
            fn explain(&self) -> Message {
                self.0.clone()
            }
        }
        explained_error!($name);
    )+};
}

refusals! {
    /// A move that the rules do not allow in this position.
    IllegalMove,
    /// Text that is not a move of this game.
    ParseMoveError,
    /// Text that is not a position, or a position that cannot be.
    PositionError,
    /// A house rule that the game does not have, or a value that the rule does not take.
    RuleError,
    /// A name that is not one of Pasu's games.
    UnknownGame,
}

impl UnknownGame {
    pub(super) fn new(name: &str) -> Self {
        Self(msg!("unknown-game", name = excerpt(name)))
    }
}

impl IllegalMove {
    pub(crate) fn game_over() -> Self {
        Self(msg!("illegal-game-over"))
    }
}
