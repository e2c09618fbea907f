//! Who plays each side.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::rules::{BySide, Side};

/// Among a file's players the computer goes by this name and its level, in every language.
const COMPUTER: &str = "Pasu level ";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Seat {
    #[default]
    Person,
    Computer(Level),
    /// A person who plays by message.
    Far,
}

pub(crate) type Seats = BySide<Seat>;

impl Seat {
    /// A person, and then each level.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        [Self::Person].into_iter().chain(Level::all().map(Self::Computer))
    }

    /// Who a name stands for where nothing else says, as in a file with no `seats`.
    pub(crate) fn implied_by(name: &str) -> Self {
        let level = name.strip_prefix(COMPUTER).and_then(|number| Level::new(number.parse().ok()?));
        level.map_or(Self::Person, Self::Computer)
    }

    /// The name for a game file, where a person would be called `person`.
    pub(crate) fn name(self, person: &str) -> String {
        match self {
            Self::Person | Self::Far => person.trim().to_owned(),
            Self::Computer(level) => format!("{COMPUTER}{}", level.number()),
        }
    }

    pub(crate) fn level(self) -> Option<Level> {
        match self {
            Self::Person | Self::Far => None,
            Self::Computer(level) => Some(level),
        }
    }
}

impl Seats {
    /// A person on `side` against the computer.
    pub(crate) fn against(level: Level, side: Side) -> Self {
        Self::from_fn(|seat| if seat == side { Seat::Person } else { Seat::Computer(level) })
    }

    /// The person's side and the computer's level, if there is one of each.
    pub(crate) fn duel(self) -> Option<(Side, Level)> {
        let person = Side::BOTH.into_iter().find(|side| self[*side] == Seat::Person)?;
        Some((person, self[!person].level()?))
    }

    pub(crate) fn far_side(self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self[*side] == Seat::Far)
    }

    pub(crate) fn has_person(self) -> bool {
        self.0.contains(&Seat::Person)
    }
}
