//! The computer player: choosing a move, and valuing each.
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

pub(crate) mod book;
pub(crate) mod contest;
pub(crate) mod deviyan;
mod effort;
mod level;
mod limits;
pub(crate) mod pallankuli;
pub(crate) mod stats;
mod value;

pub(crate) use effort::Effort;
pub use level::Level;
pub use limits::{Limits, Stop};
pub use value::{Candidate, Chance, Value};
pub(crate) use value::{Glance, Shortlist};

use crate::rules::{Game, Side, State};

/// Goes up with each release whose values differ, so that a stored review can be told from a new one.
pub(crate) const EDITION: u16 = 2;

/// A game that the computer can play. Only Pasu's own games implement this trait.
#[expect(
    private_bounds,
    reason = "the private half seals the trait and keeps the public API small"
)]
pub trait Engine: Game + Valuer {
    /// The computer's move, or `None` if the game is over.
    ///
    /// Unless `limits` cuts the search short, the same seed gives the same move on any machine,
    /// within one release. A search that is cut short still gives the best move found so far.
    ///
    /// In Deviyan Keliya keep one seed for a whole game, as it sets a level's good and bad stretches.
    fn choose(state: &State<Self>, level: Level, seed: u64, limits: &Limits) -> Option<Self::Move>;

    /// Every legal move with its value, best first.
    fn analyze(state: &State<Self>, limits: &Limits) -> Vec<Candidate<Self::Move>>;
}

/// The half of [`Engine`] that only Pasu itself uses.
pub(crate) trait Valuer: Game {
    /// Whether a level needs one seed for a whole game. Otherwise each move gets its own, so that
    /// two rounds that start alike do not go alike.
    const KEEPS_ITS_SEED: bool = false;

    /// As much of [`Engine::analyze`] as can be searched, which is all of it unless there are
    /// countless chains. With a deadline it uses the time, whatever the effort.
    fn shortlist(state: &State<Self>, effort: Effort, limits: &Limits) -> Shortlist<Self::Move>;

    /// Visits what [`Engine::analyze`] would return, in order, without holding it all.
    fn for_each_candidate(
        _: &State<Self>,
        shortlist: &Shortlist<Self::Move>,
        visit: impl FnMut(&Candidate<Self::Move>),
    ) {
        shortlist.ranked.iter().for_each(visit);
    }

    /// Values `played` and its best rival with [`Effort::GLANCE`]. `None` if the move is illegal.
    fn glance(
        state: &State<Self>,
        played: Self::Move,
        limits: &Limits,
    ) -> Option<Glance<Self::Move>>;

    /// The moves that an opening book calls sound, if it has the position and they are not proved.
    fn book_moves(_state: &State<Self>) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The side that holds a den in `position`: with care it cannot lose, though the game goes on.
    fn den_holder(&self, _position: &Self::Position) -> Option<Side> {
        None
    }

    /// In a game of rounds: who is known to win it all under best play, if the first side ends the
    /// round that `position` is in with that lead.
    fn sure_winner(&self, _position: &Self::Position, _lead: i16) -> Option<Side> {
        None
    }

    /// A legal move, found with no search and without listing countless chains.
    fn any_move(state: &State<Self>) -> Option<Self::Move> {
        state.moves().first().copied()
    }
}
