//! Opinions of a position, from a beginner's to the strongest.

use super::score::{COW, Score};
use super::terrain::{exposed, flood, spread};
use crate::rules::deviyan::{COWS, Points, Position};

/// A way to judge a position without looking ahead.
#[derive(Clone)]
pub(crate) enum Judge {
    /// Has no opinion, so that only wins and losses count.
    Blind,
    /// A beginner's: each side likes to be close to the other, and nobody thinks of room.
    Eager,
    /// See [`rule_of_thumb`].
    Thumb,
}

impl Judge {
    /// What the position is worth to its mover.
    #[inline]
    pub(super) fn score(&mut self, position: &Position) -> Score {
        let for_cows = match self {
            Self::Blind => 0,
            Self::Eager => {
                let contact = count(spread(position.leopards) & position.cows);
                return for_mover(position, material(position)) + 10 * contact;
            }
            Self::Thumb => rule_of_thumb(position),
        };
        for_mover(position, for_cows)
    }
}

pub(crate) fn for_mover(position: &Position, for_cows: Score) -> Score {
    if position.mover == COWS { for_cows } else { -for_cows }
}

/// What the cows already taken cost the herd.
pub(crate) fn material(position: &Position) -> Score {
    -COW * Score::from(position.cows_taken())
}

/// What a position is worth to the cows: keep the herd whole and covered, close in, and take away room.
pub(crate) fn rule_of_thumb(position: &Position) -> Score {
    /// Brings the opening to about nought.
    const LEVEL: Score = 300;
    let Position { leopards, cows, .. } = *position;
    let range = flood(leopards, cows);
    let mut near = spread(leopards);
    let steps = count(near & position.free());
    let mut distance = 0;
    while !near.is_empty() && !(cows & !near).is_empty() {
        distance += count(cows & !near);
        near = spread(near);
    }
    LEVEL + material(position) - 5 * count(range) - 4 * steps - 10 * count(exposed(range, cows)) - distance
}

fn count(points: Points) -> Score {
    points.len().into()
}
