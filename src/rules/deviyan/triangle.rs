//! The four triangles, each with its one way in.

use std::sync::LazyLock;

use super::{Point, Points, Symmetry};
use crate::text::Message;

/// A triangle, named for its side of the board: north has row 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Triangle {
    West,
    South,
    East,
    North,
}

/// The door and the inside of each triangle.
static PARTS: LazyLock<[(Point, Points); 4]> = LazyLock::new(|| {
    Triangle::ALL.map(|triangle| {
        let inside = ["b4", "b5", "b6", "a3", "a5", "a7"].map(|name| triangle.twin_of(name));
        (triangle.twin_of("c5"), inside.into_iter().collect())
    })
});

impl Triangle {
    /// Each is a quarter turn on from the one before.
    pub(crate) const ALL: [Self; 4] = [Self::West, Self::South, Self::East, Self::North];

    /// The point of the square through which every way in passes.
    #[inline]
    pub(crate) fn door(self) -> Point {
        PARTS[self as usize].0
    }

    /// The six points behind the door.
    #[inline]
    pub(crate) fn inside(self) -> Points {
        PARTS[self as usize].1
    }

    /// The point that is to this triangle what the named one is to the west triangle.
    pub(crate) fn twin_of(self, name: &'static str) -> Point {
        let point = Point::named(name).expect("the name is a point's");
        Symmetry::quarter_turns(self as u8).point(point)
    }

    /// As in "the north door".
    pub(crate) fn door_name(self) -> Message {
        Message::new(format!("door-{}", self.key()))
    }

    /// As in "the north triangle".
    pub(crate) fn name(self) -> Message {
        Message::new(format!("triangle-{}", self.key()))
    }

    fn key(self) -> &'static str {
        ["west", "south", "east", "north"][self as usize]
    }
}
