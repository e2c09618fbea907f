//! Which game: the names that files and the command line use.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Side, UnknownGame};
use crate::text::{Message, Who};

/// One of Pasu's games, whatever the house rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GameKind {
    /// The Tamil sowing game.
    Pallankuli,
    /// Sri Lanka's cows and leopards.
    Deviyan,
}

impl GameKind {
    /// A message code gives a game by its place here, so a new one goes last.
    pub(crate) const ALL: [Self; 2] = [Self::Pallankuli, Self::Deviyan];

    /// What files and the command line call a side: `south`, `north`, `leopards` or `cows`.
    pub fn side_name(self, side: Side) -> &'static str {
        match (self, side) {
            (Self::Pallankuli, Side::First) => "south",
            (Self::Pallankuli, Side::Second) => "north",
            (Self::Deviyan, Side::First) => "leopards",
            (Self::Deviyan, Side::Second) => "cows",
        }
    }

    /// The game's name, for a player.
    pub(crate) fn title(self) -> Message {
        Message::new(format!("game-{self}"))
    }

    /// A side, as a sentence speaks of it. `PlayerNames` can then put its player in its place.
    pub(crate) fn who(self, side: Side) -> Who {
        match (self, side) {
            (Self::Pallankuli, Side::First) => Who::South,
            (Self::Pallankuli, Side::Second) => Who::North,
            (Self::Deviyan, Side::First) => Who::Leopards,
            (Self::Deviyan, Side::Second) => Who::Cows,
        }
    }

    /// A side's name, for a label.
    pub(crate) fn side_title(self, side: Side) -> Message {
        self.who(side).title()
    }

    /// The accepted spellings, the usual one first.
    pub(crate) fn spellings(self) -> [&'static str; 2] {
        match self {
            Self::Pallankuli => ["pallankuli", "pallanguzhi"],
            Self::Deviyan => ["deviyan", "diviyan"],
        }
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.spellings()[0])
    }
}

impl FromStr for GameKind {
    type Err = UnknownGame;

    fn from_str(text: &str) -> Result<Self, UnknownGame> {
        Self::ALL
            .into_iter()
            .find(|kind| kind.spellings().iter().any(|name| text.trim().eq_ignore_ascii_case(name)))
            .ok_or_else(|| UnknownGame::new(text))
    }
}
