//! Getting on with a hunt that has stalled.
//!
//! A pen can look nearly closed and yet not close, while the spare cows have endless idle steps. So
//! the longer the leopards have been in a pen, the less the cows think of it, until they try another.

use super::score::Score;
use super::terrain::flood;
use crate::rules::deviyan::{Points, Position};

/// The plies that the cows spend on a pen before they begin to tire of it.
const GRACE: Score = 6;
/// What each further ply takes off its worth.
const TEDIUM: Score = 5;
/// The plies of the game that count.
const MEMORY: usize = 400;

/// The pens that the cows have tired of, each with what that takes off its worth.
#[derive(Clone, Default)]
pub(super) struct StalePens(Vec<(Points, Score)>);

impl StalePens {
    /// `earlier` is the game since the last placement or capture.
    pub(super) fn after(earlier: &[Position]) -> Self {
        let mut pens: Vec<_> = earlier.iter().rev().take(MEMORY).map(pen).collect();
        pens.sort_unstable_by_key(|pen| pen.0);
        let tedium = |stay: &[Points]| (stay[0], TEDIUM * (stay.len() as Score - GRACE));
        Self(pens.chunk_by(Points::eq).map(tedium).filter(|&(_, cost)| cost > 0).collect())
    }

    #[inline]
    pub(super) fn cost(&self, position: &Position) -> Score {
        if self.0.is_empty() {
            return 0;
        }
        let pen = pen(position);
        self.0.iter().find(|(stale, _)| *stale == pen).map_or(0, |&(_, cost)| cost)
    }
}

fn pen(position: &Position) -> Points {
    flood(position.leopards, position.cows)
}
