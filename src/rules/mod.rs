//! The rules of both games: positions, moves, house rules and notation.
//!
//! Nothing here touches a file, a clock or a random number. A value of [`Pallankuli`] or
//! [`Deviyan`] is that game under one set of house rules; the [`Game`] trait is all that the rest
//! of Pasu needs to know about either.
//!
//! ```
//! use pasu::rules::{Game, Pallankuli, State};
//!
//! let mut state = State::new(Pallankuli::default().with_rule("rounds", "1")?);
//! state.play("S1".parse()?)?;
//! assert_eq!(state.position().to_string(), "0,7,7,7,7,7,7/0,7,7,7,7,7,0 7-0 N S");
//!
//! let refused = state.play("N1".parse()?).unwrap_err();
//! assert_eq!(refused.to_string(), "N1 is empty");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod deviyan;
mod error;
mod game;
mod house;
mod kind;
pub mod pallankuli;
mod side;
mod state;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod wording;

pub use deviyan::Deviyan;
pub use error::{IllegalMove, ParseMoveError, PositionError, RuleError, UnknownGame};
pub use game::{Game, Outcome};
pub(crate) use game::{Repeats, Rules, all_rules};
pub(crate) use house::HouseRule;
pub use kind::GameKind;
pub use pallankuli::Pallankuli;
pub(crate) use side::BySide;
pub use side::Side;
pub use state::State;

/// Runs generic code for a game chosen at run time: `with_game!(kind, G => G::default().start())`.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            $crate::rules::GameKind::Pallankuli => {
                type $game = $crate::rules::Pallankuli;
                $body
            }
            $crate::rules::GameKind::Deviyan => {
                type $game = $crate::rules::Deviyan;
                $body
            }
        }
    };
}
pub(crate) use with_game;
