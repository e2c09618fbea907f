//! Who plays each side.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::record::Info;
use crate::rules::{BySide, Side};

/// In a game file the computer goes by this name and its level, in every language.
const COMPUTER: &str = "Pasu level ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    #[default]
    Person,
    Computer(Level),
}

pub(crate) type Seats = BySide<Seat>;

impl Seat {
    /// Who a player's name in a game file stands for.
    pub(crate) fn named(name: &str) -> Self {
        let level = name.strip_prefix(COMPUTER).and_then(|number| Level::new(number.parse().ok()?));
        level.map_or(Self::Person, Self::Computer)
    }

    /// The name for a game file, where a person would be called `person`.
    pub(crate) fn name(self, person: &str) -> String {
        self.level().map_or_else(
            || person.trim().to_owned(),
            |level| format!("{COMPUTER}{}", level.number()),
        )
    }

    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Person => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl Seats {
    pub(crate) fn of(info: &Info) -> Self {
        Self::from_fn(|side| Seat::named(info.player(side)))
    }

    /// A person on `side` against the computer.
    pub(crate) fn against(level: Level, side: Side) -> Self {
        Self::from_fn(|seat| if seat == side { Seat::Person } else { Seat::Computer(level) })
    }

    /// The person's side and the computer's level, if there is one of each.
    pub(crate) fn duel(self) -> Option<(Side, Level)> {
        let person = Side::BOTH.into_iter().find(|side| self[*side] == Seat::Person)?;
        Some((person, self[!person].level()?))
    }

    pub(crate) fn has_person(self) -> bool {
        self.0.contains(&Seat::Person)
    }
}
