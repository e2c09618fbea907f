//! Opinions of a position, from a beginner's to the strongest.

use super::network::{Forecaster, Lures, Network, ONE};
use super::score::{BOLDEST, COW, Score};
use super::terrain::{exposed, flood, spread};
use crate::rules::deviyan::{COWS, Deviyan, HERD, Point, Points, Position};

/// A way to judge a position without looking ahead.
#[derive(Clone)]
pub(crate) enum Judge {
    /// Has no opinion, so that only wins and losses count.
    Blind,
    /// A beginner's way with the leopards: lurk in tight spots beside the cows, with no thought of
    /// escape.
    Prowler,
    /// See [`rule_of_thumb`].
    Thumb,
    /// A network's forecast.
    Learnt(Forecaster),
}

impl Judge {
    pub(crate) fn learnt() -> Self {
        Self::Learnt(Forecaster::new(Network::built_in()))
    }

    /// This judge for a search from `root`, or the rule of thumb where this one is no use.
    pub(super) fn suited_to(&self, root: &Position) -> &Self {
        match self {
            // Leopards that lurk in a corner from the start are enclosed before there is a game.
            Self::Prowler if root.in_hand > HERD / 2 => &Self::Thumb,
            // The network has seen no game go on past the usual number of kills.
            Self::Learnt(_) if root.cows_taken() >= Deviyan::default().kills => &Self::Thumb,
            _ => self,
        }
    }

    /// What the position is worth to its mover.
    #[inline]
    pub(super) fn score(&mut self, position: &Position) -> Score {
        let for_cows = match self {
            Self::Blind => 0,
            Self::Prowler => {
                let beside = spread(position.leopards);
                material(position) - 4 * count(beside & position.cows)
                    + 16 * count(beside & position.free())
            }
            Self::Thumb => rule_of_thumb(position),
            Self::Learnt(forecaster) => forecaster.forecast(position).clamp(-BOLDEST, BOLDEST),
        };
        for_mover(position, for_cows)
    }

    /// How good the mover's moves look, before any is tried.
    #[inline]
    pub(super) fn lures(&mut self, position: &Position) -> Lures {
        if let Self::Learnt(forecaster) = self {
            return forecaster.lures(position);
        }
        // Cows do most good near the leopards.
        let mut lures = [[0; Point::COUNT]; 2];
        if position.mover == COWS {
            let close = spread(position.leopards);
            for point in close.into_iter().chain(spread(close)) {
                lures[1][point.index()] += ONE / 8;
            }
        }
        Lures(lures)
    }
}

pub(crate) fn for_mover(position: &Position, for_cows: Score) -> Score {
    if position.mover == COWS { for_cows } else { -for_cows }
}

/// What the cows already taken cost the herd.
fn material(position: &Position) -> Score {
    -COW * Score::from(position.cows_taken())
}

/// What a position is worth to the cows: keep the herd whole and covered, close in, and take away
/// room.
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
    LEVEL + material(position)
        - 5 * count(range)
        - 4 * steps
        - 10 * count(exposed(range, cows))
        - distance
}

fn count(points: Points) -> Score {
    points.len().into()
}
