//! Parts of the board that are small enough to solve.

use std::sync::LazyLock;

use crate::rules::deviyan::{Point, Points, Triangle};

const TRIANGLE: [&str; 7] = ["c5", "b4", "b5", "b6", "a3", "a5", "a7"];
const PORCH: [&str; 5] = ["c4", "c6", "d4", "d5", "d6"];

/// The shape of a region, wherever on the board it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RegionKind {
    /// A triangle and its door.
    Triangle,
    /// The same with the five points round the door.
    Porch,
    /// Two triangles and their doors. No step joins them, so it does not matter which two.
    TwoTriangles,
}

impl RegionKind {
    pub(crate) const ALL: [Self; 3] = [Self::Triangle, Self::Porch, Self::TwoTriangles];

    /// Every region of this shape. The first is the one that is solved.
    #[inline]
    pub(crate) fn regions(self) -> &'static [Region] {
        static REGIONS: LazyLock<[Vec<Region>; 3]> =
            LazyLock::new(|| RegionKind::ALL.map(RegionKind::find_regions));
        &REGIONS[self as usize]
    }

    fn find_regions(self) -> Vec<Region> {
        use Triangle::{East, North, South, West};
        let triangle = |at: Triangle| TRIANGLE.map(|name| at.twin_of(name)).into_iter();
        let porch = |at: Triangle| triangle(at).chain(PORCH.map(|name| at.twin_of(name)));
        let couples = [
            (West, East),
            (South, North),
            (West, South),
            (South, East),
            (East, North),
            (North, West),
        ];
        match self {
            Self::Triangle => Triangle::ALL.map(|at| Region::new(triangle(at))).into(),
            Self::Porch => Triangle::ALL.map(|at| Region::new(porch(at))).into(),
            Self::TwoTriangles => {
                couples.map(|(one, other)| Region::new(triangle(one).chain(triangle(other)))).into()
            }
        }
    }
}

/// Some points of the board.
pub(crate) struct Region {
    pub(crate) points: Vec<Point>,
    pub(crate) area: Points,
}

impl Region {
    fn new(points: impl Iterator<Item = Point>) -> Self {
        let points: Vec<_> = points.collect();
        Self { area: points.iter().copied().collect(), points }
    }
}
