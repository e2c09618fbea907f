//! Points and sets of points.

use std::fmt;
use std::ops::{BitAnd, BitOr, Not};

use crate::text::Arg;

/// One of the 49 points, such as `e5`. Points sort alphabetically.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point(u8);

impl Point {
    pub(crate) const COUNT: usize = 49;

    /// Every point, in alphabetical order.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// The point with this name, in either letter case.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let [column, row] = name.trim().as_bytes() else { return None };
        Self::at(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
    }

    /// Its place in [`Point::all`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: u8) -> Self {
        debug_assert!((index as usize) < Self::COUNT);
        Self(index)
    }

    pub(super) fn name(self) -> [char; 2] {
        [b'a' + self.column(), b'1' + self.row()].map(char::from)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_iter(self.name()))
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Point> for Arg {
    fn from(point: Point) -> Self {
        point.to_string().into()
    }
}

/// A set of points, a bit to each. `!points` is all the others.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Points(pub(crate) u64);

impl Points {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const ALL: Self = Self((1 << Point::COUNT) - 1);

    #[inline]
    pub(crate) const fn with(self, point: Point) -> Self {
        Self(self.0 | 1 << point.0)
    }

    #[inline]
    pub(crate) const fn without(self, point: Point) -> Self {
        Self(self.0 & !(1 << point.0))
    }

    #[inline]
    pub(crate) fn contains(self, point: Point) -> bool {
        (self.0 >> point.0) & 1 != 0
    }

    #[inline]
    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) fn len(self) -> u8 {
        self.0.count_ones() as u8
    }
}

impl BitAnd for Points {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Points {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Points {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ Self::ALL.0)
    }
}

/// The points of a set, in alphabetical order.
pub(crate) struct PointsIter(u64);

impl Iterator for PointsIter {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let point = (self.0 != 0).then(|| Point(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(point)
    }
}

impl IntoIterator for Points {
    type Item = Point;
    type IntoIter = PointsIter;

    #[inline]
    fn into_iter(self) -> PointsIter {
        PointsIter(self.0)
    }
}

impl FromIterator<Point> for Points {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::NONE, Self::with)
    }
}

/// As in a position: `c5,e5`, or `-` for none.
impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.into_iter().map(|point| point.to_string()).collect();
        f.pad(&if names.is_empty() { "-".to_owned() } else { names.join(",") })
    }
}

impl fmt::Debug for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
