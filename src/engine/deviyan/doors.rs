//! The fight for the doors, in the terms that a player would use.

use super::terrain::{flood, steps_between};
use crate::rules::deviyan::{Deviyan, Points, Position, Triangle};

/// With this many cows in it, a triangle is no safe den.
pub(crate) const CROWDED: u8 = 3;

/// Whether a triangle could still be a den: it has few cows, and both leopards can walk into it.
pub(crate) fn is_open(game: &Deviyan, position: &Position, triangle: Triangle) -> bool {
    let can_enter = |leopard| {
        let range = flood(Points::NONE.with(leopard), position.cows);
        !(range & triangle.inside()).is_empty()
    };
    // Leopards that must take what is offered can be drawn out of any den.
    !game.must_capture
        && (triangle.inside() & position.cows).len() < CROWDED
        && position.leopards.into_iter().all(can_enter)
}

/// The steps that the leopards need between them to be inside a triangle, were no cow in the way.
pub(crate) fn steps_into(position: &Position, triangle: Triangle) -> u8 {
    position.leopards.into_iter().map(|from| steps_between(from, triangle.inside())).sum()
}

/// The steps that they need between them to be in the square, were no cow in the way.
pub(super) fn steps_out(position: &Position) -> u8 {
    let square =
        Triangle::ALL.into_iter().fold(Points::ALL, |rest, triangle| rest & !triangle.inside());
    position.leopards.into_iter().map(|from| steps_between(from, square)).sum()
}

/// The triangle that the leopards are nearest to.
pub(crate) fn nearest(position: &Position) -> Triangle {
    let nearest = Triangle::ALL.into_iter().min_by_key(|&triangle| steps_into(position, triangle));
    nearest.unwrap_or(Triangle::North)
}

/// The open triangle that the leopards are nearest to, if they are near enough for it to matter.
pub(crate) fn at_stake(game: &Deviyan, position: &Position) -> Option<Triangle> {
    const NEAR: u8 = 7;
    let open = Triangle::ALL.into_iter().filter(|&triangle| is_open(game, position, triangle));
    let nearest = open.min_by_key(|&triangle| steps_into(position, triangle))?;
    (steps_into(position, nearest) <= NEAR).then_some(nearest)
}
