//! What a record says about itself.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{GameId, RulesName, Seat, Seats};
use crate::record::Goal;
use crate::rules::{BySide, Side};

/// The tag of a game that was played with the coach's help.
const COACHED: &str = "Coached";
/// The tag that carries a game's id in a text.
const ID: &str = "PasuId";

/// Who played, when, and what the game is called. An empty text is one that was not given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    pub(crate) players: BySide<String>,
    pub(crate) seats: Seats,
    pub(crate) rules_name: Option<RulesName>,
    /// What else a text said of the game, such as its `Site`, by the name of each tag.
    pub(crate) tags: BTreeMap<String, String>,
    /// When the game was played. Pasu writes `2026-01-31`, and keeps whatever a file says.
    pub date: Option<String>,
    /// A name for the game.
    pub title: String,
    /// Set if the game is a puzzle, whose main line is the solution.
    pub puzzle: Option<Puzzle>,
}

impl Info {
    /// The name of the player of a side.
    pub fn player(&self, side: Side) -> &str {
        &self.players[side]
    }

    /// Names the player of a side.
    pub fn set_player(&mut self, side: Side, name: impl Into<String>) {
        self.players[side] = name.into();
        self.seats[side] = Seat::implied_by(&self.players[side]);
    }

    pub(crate) fn is_coached(&self) -> bool {
        self.tags.contains_key(COACHED)
    }

    pub(crate) fn coached(mut self) -> Self {
        self.tags.insert(COACHED.to_owned(), "true".to_owned());
        self
    }

    pub(crate) fn with_id(mut self, id: GameId) -> Self {
        self.tags.insert(ID.to_owned(), id.to_string());
        self
    }

    pub(super) fn take_id(self: &mut Arc<Self>) -> Option<GameId> {
        let id = self.tags.get(ID)?.clone().try_into().ok()?;
        Arc::make_mut(self).tags.remove(ID);
        Some(id)
    }

    /// Seats the computer on a side, or a person who is called `name`, whatever that is.
    pub(crate) fn set_seat(&mut self, side: Side, seat: Seat, name: &str) {
        self.players[side] = seat.name(name);
        self.seats[side] = seat;
    }
}

/// What makes a game a puzzle: it opens at its start, with the moves hidden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// How hard it is, from 1 for the easiest. 0 is ungraded.
    pub grade: u8,
    /// `None` leaves it to the answer: to win if that wins, or else to find the best move.
    pub(crate) goal: Option<Goal>,
}
