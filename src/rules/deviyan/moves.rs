//! A move and its notation.

use std::fmt;
use std::str::FromStr;

use super::{Event, HERD, Point, Symmetry};
use crate::rules::{ParseMoveError, Side};
use crate::text::{excerpt, msg};

/// A placement (`e5`), a step (`e5-e6`), or one or more jumps (`e5xe7`, `e5xe7xg7`).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// Unused places hold the first point of the board, so that equal moves compare equal.
    path: [Point; LONGEST_PATH],
    len: u8,
    jumps: bool,
}

/// A chain can take every cow.
const LONGEST_PATH: usize = HERD as usize + 1;

impl Move {
    #[inline]
    pub(crate) fn place(at: Point) -> Self {
        let mut path = [Point::from_index(0); LONGEST_PATH];
        path[0] = at;
        Self { path, len: 1, jumps: false }
    }

    #[inline]
    pub(crate) fn step(from: Point, to: Point) -> Self {
        let mut mv = Self::place(from);
        (mv.path[1], mv.len) = (to, 2);
        mv
    }

    #[inline]
    pub(crate) fn jump(from: Point, to: Point) -> Self {
        Self { jumps: true, ..Self::step(from, to) }
    }

    /// This jump with one more added, unless it already takes every cow.
    #[inline]
    pub(crate) fn then_jump(mut self, to: Point) -> Option<Self> {
        *self.path.get_mut(usize::from(self.len))? = to;
        self.len += 1;
        Some(self)
    }

    pub(super) fn turned(mut self, turn: Symmetry) -> Self {
        for point in &mut self.path[..usize::from(self.len)] {
            *point = turn.point(*point);
        }
        self
    }

    /// The points that the piece stands on, in order. A placement has one.
    #[inline]
    pub fn path(&self) -> &[Point] {
        &self.path[..usize::from(self.len)]
    }

    /// Whether it takes at least one cow.
    #[inline]
    pub fn is_jump(&self) -> bool {
        self.jumps
    }

    /// Where the piece starts. A placement starts off the board.
    #[inline]
    pub(crate) fn from(&self) -> Option<Point> {
        (self.len > 1).then_some(self.path[0])
    }

    /// Where the piece ends.
    #[inline]
    pub(crate) fn to(&self) -> Point {
        self.path[usize::from(self.len) - 1]
    }

    /// Each leg of the path, as the points it joins.
    pub(crate) fn legs(&self) -> impl Iterator<Item = (Point, Point)> {
        self.path().windows(2).map(|leg| (leg[0], leg[1]))
    }

    /// What happens when `side` plays this move, which must be legal.
    pub(super) fn events(&self, side: Side) -> impl Iterator<Item = Event> {
        let placement = self.from().is_none().then(|| Event::Place { side, at: self.to() });
        placement.into_iter().chain(self.legs().map(
            move |(from, to)| match from.jumped_point(to) {
                Some(over) => Event::Jump { from, over, to },
                None => Event::Step { side, from, to },
            },
        ))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Opening a game writes out every move, so this allocates nothing.
        let mut text = [if self.jumps { b'x' } else { b'-' }; 3 * LONGEST_PATH];
        for (place, point) in text.chunks_mut(3).zip(self.path()) {
            place[..2].copy_from_slice(&point.name().map(|sign| sign as u8));
        }
        f.pad(str::from_utf8(&text[..3 * self.path().len() - 1]).unwrap_or_default())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let malformed = || ParseMoveError::new(msg!("not-a-deviyan-move", text = excerpt(text)));
        let point = |name: &str| {
            Point::named(name).ok_or_else(|| match name.trim().as_bytes() {
                [column, row] if column.is_ascii_alphabetic() && row.is_ascii_digit() => {
                    ParseMoveError::new(msg!("not-a-point", text = name.trim()))
                }
                _ => malformed(),
            })
        };
        if let Some((from, to)) = text.split_once('-') {
            return Ok(Self::step(point(from)?, point(to)?));
        }
        let Some((from, landings)) = text.split_once(['x', 'X']) else {
            return point(text).map(Self::place);
        };
        let start = Self { jumps: true, ..Self::place(point(from)?) };
        landings
            .split(['x', 'X'])
            .try_fold(start, |mv, to| mv.then_jump(point(to)?).ok_or_else(malformed))
    }
}
