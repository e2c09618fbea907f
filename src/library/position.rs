//! Positions as they are searched for.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::record::{NodeId, Record};
use crate::rules::{Game, GameKind, PositionError, all_rules, with_game};

/// A digest of a board and whose move it is, whatever the round or the count of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionKey(pub(super) u64);

impl PositionKey {
    pub(crate) fn of<G: Game>(position: &G::Position) -> Self {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        Self(hasher.hash_one((G::KIND, G::timeless(position))))
    }

    /// Reads a position of any game, which must be possible under some house rules.
    pub(crate) fn parse(text: &str) -> Result<Self, PositionError> {
        // Only Pallankuli's notation starts with a number of seeds or a blind hole.
        let is_sown = text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == 'x');
        let kind = if is_sown { GameKind::Pallankuli } else { GameKind::Deviyan };
        with_game!(kind, G => Self::parse_as::<G>(text))
    }

    fn parse_as<G: Game>(text: &str) -> Result<Self, PositionError> {
        let position = G::default().parse_position(text).or_else(|error| {
            all_rules::<G>().iter().find_map(|game| game.parse_position(text).ok()).ok_or(error)
        })?;
        Ok(Self::of::<G>(&position))
    }

    /// The first node with this position, on the main line if it is there.
    pub(crate) fn find_in<G: Game>(self, record: &Record<G>) -> Option<NodeId> {
        let mut nodes = record.main_line().chain(record.nodes());
        nodes.find(|node| Self::of::<G>(record.position(*node)) == self)
    }
}
