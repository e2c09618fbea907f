//! The computer player, and what it can tell a person about a position.
//!
//! ```
//! use std::time::Duration;
//!
//! use pasu::engine::{Engine, Level, Limits, Value};
//! use pasu::rules::{Deviyan, Game, Pallankuli, State};
//!
//! // Pallankuli is solved: the opener can end the first round with 45 seeds.
//! let start = State::new(Pallankuli::default().with_rule("rounds", "1")?);
//! let best = &Pallankuli::analyze(&start, &Limits::default())[0];
//! assert_eq!((best.mv.to_string(), best.value, best.exact), ("S1".into(), Value::Seeds(45), true));
//!
//! // A move in a hurry.
//! let mut hunt = State::new(Deviyan::default());
//! let limits = Limits::default().within(Duration::from_millis(50));
//! let mv = Deviyan::choose(&hunt, Level::STRONGEST, 1, &limits).ok_or("the game is over")?;
//! hunt.play(mv)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub(crate) mod contest;
pub(crate) mod deviyan;
mod level;
mod limits;
pub(crate) mod pallankuli;
pub(crate) mod review;
pub(crate) mod stats;
mod value;

pub use level::Level;
pub use limits::{Limits, Stop};
pub use value::{Candidate, Value};
pub(crate) use value::{Loss, Severity};

use crate::rules::{Game, State};
use crate::text::Message;

/// A game that the computer can play. Only Pasu's own games implement this trait.
#[expect(
    private_bounds,
    reason = "the private half seals the trait and keeps the public API small"
)]
pub trait Engine: Game + Coach {
    /// The computer's move, or `None` if the game is over.
    ///
    /// Unless `limits` cuts the search short, the same seed gives the same move on any machine,
    /// within one release. A search that is cut short still gives the best move found so far.
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Self::Move>;

    /// Every legal move with its value, best first.
    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Self::Move>>;
}

/// The half of [`Engine`] that only Pasu itself uses.
pub(crate) trait Coach: Game {
    /// Why the first of `ranked`, a list from [`Engine::analyze`], is the move to play: "captures
    /// 7".
    fn reason(state: &State<Self>, ranked: &[Candidate<Self::Move>]) -> Message;

    /// What `played` gives away against `best`.
    fn loss(best: &Candidate<Self::Move>, played: &Candidate<Self::Move>) -> Loss;

    /// [`Engine::analyze`] with the modest, fixed budget of work that a review can give each move.
    fn appraise(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Self::Move>>;

    /// The [`Value::Seeds`] that favours neither side, in a game that has seeds.
    fn even_share(&self) -> u8 {
        0
    }
}
