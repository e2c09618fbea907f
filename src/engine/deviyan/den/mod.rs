//! Exact knowledge of the positions in which the leopards can never be enclosed.
//!
//! `deviyan-lab dens` solves the tables, and they are read here just as it wrote them.

pub(crate) mod region;

use crate::rules::Side;
use crate::rules::deviyan::{Deviyan, Point, Points, Position, Triangle};
use region::RegionKind;

/// Positions are solved with up to this many cows in hand. No den survives more.
pub(crate) const LAST_PLACEMENTS: u8 = 4;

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
pub(crate) enum Quota {
    /// The leopards make none.
    Nil,
    /// The next wins the game.
    One,
    /// The next but one does.
    Two,
    /// None does.
    Many,
}

impl Quota {
    pub(crate) const ALL: [Self; 4] = [Self::Nil, Self::One, Self::Two, Self::Many];
}

/// What one table is about.
#[derive(Clone, Copy)]
pub(crate) struct Case {
    pub(crate) outline: RegionKind,
    pub(crate) must_capture: bool,
    pub(crate) quota: Quota,
    pub(crate) in_hand: u8,
    pub(crate) mover: Side,
}

impl Case {
    const HANDS: usize = LAST_PLACEMENTS as usize + 1;
    pub(crate) const COUNT: usize = RegionKind::ALL.len() * 2 * Quota::ALL.len() * Self::HANDS * 2;

    #[inline]
    pub(crate) fn index(self) -> usize {
        let rules = self.outline as usize * 2 + usize::from(self.must_capture);
        let fight = rules * Quota::ALL.len() + self.quota as usize;
        (fight * Self::HANDS + usize::from(self.in_hand)) * 2 + self.mover as usize
    }
}

/// All the tables as one decision diagram, in 16-bit little-endian numbers: the first node of each
/// [`Case`], then for each node the next one if a point is free, has a cow, or has a leopard. A walk
/// over the points of a region ends at [`HELD`] or at the node before it.
static DIAGRAM: &[[u8; 2]] = include_bytes!("tables.bin").as_chunks().0;
pub(crate) const HELD: u16 = 1;

#[inline]
fn holds(game: &Deviyan, position: &Position, outline: RegionKind, quota: Quota) -> bool {
    let Position { leopards, cows, in_hand, mover, .. } = *position;
    if in_hand > LAST_PLACEMENTS {
        return false;
    }
    let case = Case { outline, must_capture: game.must_capture, quota, in_hand, mover };
    let read = |index: usize| u16::from_le_bytes(DIAGRAM[index]);
    let follow = |node: u16, &point: &Point| {
        let branch = usize::from(cows.contains(point)) + 2 * usize::from(leopards.contains(point));
        read(Case::COUNT + 3 * usize::from(node) + branch)
    };
    outline.regions().iter().any(|region| {
        (leopards & !region.area).is_empty()
            && region.points.iter().fold(read(case.index()), follow) == HELD
    })
}
