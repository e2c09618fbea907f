//! Who played, as the library tells one player from another.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::spelling::{searchable, standard};
use crate::engine::Level;
use crate::library::notes::LibraryNotes;
use crate::record::{AnyRecord, Edit, EditError, Seats, is_placeholder, with_record};
use crate::rules::{BySide, Side};
use crate::text::printable;

/// In bytes. A file may hold megabytes where a name should be.
const LONGEST_NAME: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Participant {
    /// A person who played the computer and gave no name.
    You,
    Named(Name),
    Computer(Level),
    /// One of two people, who gave no name.
    Unknown,
}

impl Participant {
    /// Both players of a game.
    pub(super) fn both(
        seats: Seats,
        names: &BySide<String>,
        notes: Option<&LibraryNotes>,
    ) -> BySide<Self> {
        let has_earlier_results = notes.is_some_and(|notes| !notes.earlier.is_empty());
        let is_alone_here = |side: Side| {
            seats.duel().is_some()
                || seats.far_side() == Some(!side)
                || (has_earlier_results && side == Side::First)
        };
        BySide::from_fn(|side| match (seats[side].level(), Self::person(&names[side])) {
            (Some(level), _) => Self::Computer(level),
            (None, Self::You) if !is_alone_here(side) => Self::Unknown,
            (None, person) => person,
        })
    }

    /// The computer's opponent who goes by `name`, which may be empty.
    pub(crate) fn person(name: &str) -> Self {
        let name = printable(&name[..name.floor_char_boundary(LONGEST_NAME)]);
        let spaced = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        // Initials are written both as "A. R. Kumar" and as "A.R.Kumar".
        let key = spaced(&standard(&name)).replace(". ", ".");
        if is_placeholder(&key) {
            return Self::You;
        }
        Self::Named(Name { key, spelling: spaced(&name) })
    }

    /// Whether this is what someone who has typed the start of a name may be looking for.
    pub(crate) fn starts_with(&self, typed: &str) -> bool {
        match (self, Self::person(typed)) {
            (Self::Named(name), Self::Named(start)) => {
                searchable(&name.key).starts_with(&searchable(&start.key))
            }
            _ => typed.trim().is_empty(),
        }
    }

    /// Whether this is someone who has results of their own.
    pub(crate) fn is_person(&self) -> bool {
        matches!(self, Self::You | Self::Named(_))
    }

    pub(crate) fn name(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(&name.spelling),
            _ => None,
        }
    }
}

/// Gives `person` another name in one game. Nothing else changes, and nobody changes seats.
pub(in crate::library) fn rename_person(
    record: &mut AnyRecord,
    person: &Participant,
    name: &str,
) -> Result<(), EditError> {
    let notes = LibraryNotes::take(&mut record.clone());
    with_record!(record, record => {
        let mut info = record.info().clone();
        let players = Participant::both(info.seats, &info.players, notes.as_ref());
        for side in Side::BOTH.into_iter().filter(|side| players[*side] == *person) {
            info.set_seat(side, info.seats[side], name);
        }
        record.apply(Edit::Info(info)).map(drop)
    })
}

/// Two names are the same if they look alike, whatever their letter case and spacing.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Name {
    spelling: String,
    key: String,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key.cmp(&other.key)
    }
}
