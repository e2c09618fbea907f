//! Exact knowledge of the positions in which the leopards can never be enclosed.
//!
//! Each table is solved the first time that a position needs it.

mod pairs;
mod region;
mod solver;

use std::sync::OnceLock;

use crate::rules::deviyan::{Deviyan, PAIR, Points, Position, Triangle};
use region::RegionKind;
use solver::{Capture, DenTable, LAST_PLACEMENTS};

/// Both leopards in one triangle or on its door, safe for ever, with every cow placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Den {
    pub(crate) triangle: Triangle,
    /// The cows inside the triangle.
    pub(crate) cows: Points,
}

impl Den {
    /// The den that the leopards hold in a game that is not over.
    pub(crate) fn held(game: &Deviyan, position: &Position) -> Option<Self> {
        let is_den = position.in_hand == 0
            && holds(game, position, RegionKind::Triangle, Quota::Many)
            && game.judge(position).is_none();
        let has_leopard = |triangle: &Triangle| !(triangle.inside() & position.leopards).is_empty();
        let triangle = is_den.then(|| Triangle::ALL.into_iter().find(has_leopard))??;
        Some(Self { triangle, cows: triangle.inside() & position.cows })
    }
}

/// Whether any table proves that the leopards can never be enclosed.
#[inline]
pub(crate) fn leopards_hold(game: &Deviyan, position: &Position) -> bool {
    let quota = match game.kills.saturating_sub(position.taken) {
        ..=1 => Quota::One,
        2 => Quota::Two,
        _ => Quota::Many,
    };
    // Leopards that are apart can always be enclosed by cows that have two to spare.
    holds(game, position, RegionKind::Porch, quota)
        || (quota != Quota::Many && holds(game, position, RegionKind::TwoTriangles, quota))
}

/// Whether they can do so without taking a cow, and so without starting the count of steps again.
pub(crate) fn leopards_hold_in_peace(game: &Deviyan, position: &Position) -> bool {
    holds(game, position, RegionKind::Porch, Quota::Nil)
}

/// The captures that a table reckons with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Quota {
    /// The leopards make none.
    Nil,
    /// The next wins the game.
    One,
    /// The next but one does.
    Two,
    /// None does.
    Many,
}

#[inline]
fn holds(game: &Deviyan, position: &Position, outline: RegionKind, quota: Quota) -> bool {
    position.in_hand <= LAST_PLACEMENTS
        && outline.regions().iter().any(|region| {
            (position.leopards & !region.area).is_empty()
                && position.leopards.len() == PAIR
                && solution(outline, game.must_capture, quota).holds(region, position)
        })
}

fn solution(outline: RegionKind, must_capture: bool, quota: Quota) -> &'static DenTable {
    static SOLUTIONS: [[[OnceLock<DenTable>; 4]; 2]; RegionKind::ALL.len()] =
        [const { [const { [const { OnceLock::new() }; 4] }; 2] }; RegionKind::ALL.len()];
    SOLUTIONS[outline as usize][usize::from(must_capture)][quota as usize].get_or_init(|| {
        let capture = match quota {
            Quota::Nil => Capture::Barred,
            Quota::One => Capture::Wins,
            Quota::Two => Capture::LeadsTo(solution(outline, must_capture, Quota::One)),
            Quota::Many => Capture::Endless,
        };
        DenTable::new(&outline.regions()[0], must_capture, capture)
    })
}
