//! Positions as they are searched for.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use crate::record::{NodeId, Record};
use crate::rules::{Game, GameKind, PositionError, all_rules, with_game};

/// A digest of a board and whose move it is, whatever the round or the count of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PositionKey(pub(in crate::library) u64);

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

/// A position and those that are the same with the board turned or mirrored, in the order of
/// [`Rules::images`](crate::rules::Rules::images).
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PositionImages(pub(super) Vec<PositionKey>);

impl PositionImages {
    pub(crate) fn of<G: Game>(position: &G::Position) -> Self {
        Self(G::images(position).iter().map(PositionKey::of::<G>).collect())
    }

    /// Where the first of them is.
    pub(super) fn place_in(&self, positions: &[PositionKey]) -> Option<usize> {
        let reached = self.0.iter().filter(|image| positions.contains(image));
        reached.filter_map(|image| positions.iter().position(|other| other == image)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Pallankuli;

    #[test]
    fn a_position_is_found_under_any_rules_even_where_two_write_it_alike() {
        // Seven seeds to a hole make 98, and so do eight with Kasis.
        let (seven, eight) = (
            Pallankuli { seeds: 7, ..Pallankuli::CLASSIC },
            Pallankuli { seeds: 8, ..Pallankuli::SMALL_KASI },
        );
        for (game, text) in [
            (seven, "8,8,8,1,8,8,8/8,8,8,1,8,8,8 0-0 S S"),
            (eight, "8,8,8,1,8,8,8/8,8,8,1,8,8,8 0-0 S S"),
            (Pallankuli::KASI, "0,0,2,127sn,0,0,3/1,0,x,4,x,x,x 5-4 S S"),
        ] {
            let key = PositionKey::of::<Pallankuli>(&game.parse_position(text).unwrap());
            assert_eq!(PositionKey::parse(text), Ok(key), "{text}");
        }
    }
}
