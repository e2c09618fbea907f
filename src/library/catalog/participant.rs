//! Who played, as the library tells one player from another.

use std::cmp::Ordering;
use std::sync::Arc;

use crate::engine::Level;
use crate::record::Seats;
use crate::rules::Side;
use crate::text::printable;

/// In bytes. A file may hold megabytes where a name should be.
const LONGEST_NAME: usize = 240;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Participant {
    /// A person who played the computer and gave no name.
    You,
    Named(Name),
    Computer(Level),
    /// One of two people, who gave no name.
    Unknown,
}

impl Participant {
    pub(super) fn of(seats: Seats, side: Side, name: &str) -> Self {
        match (seats[side].level(), Self::person(name)) {
            (Some(level), _) => Self::Computer(level),
            (None, Self::You) if seats.duel().is_none() && seats.far_side() != Some(!side) => {
                Self::Unknown
            }
            (None, person) => person,
        }
    }

    /// The computer's opponent who goes by `name`, which may be empty.
    pub(crate) fn person(name: &str) -> Self {
        let name = printable(&name[..name.floor_char_boundary(LONGEST_NAME)]);
        let spelling = name.split_whitespace().collect::<Vec<_>>().join(" ");
        if spelling.is_empty() {
            return Self::You;
        }
        Self::Named(Name { lowercase: spelling.to_lowercase().into(), spelling: spelling.into() })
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

/// Two names are the same whatever their letter case and spacing.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    spelling: Arc<str>,
    lowercase: Arc<str>,
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.lowercase == other.lowercase
    }
}

impl Eq for Name {}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        self.lowercase.cmp(&other.lowercase)
    }
}
