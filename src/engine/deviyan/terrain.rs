//! The lie of the land: where the leopards can go, and which cows they can get at.

use std::sync::LazyLock;

use crate::rules::deviyan::{Point, Points, Position};

/// A set of points is looked up this many bits at a time.
const CHUNK: usize = 7;

struct Tables {
    /// For each chunk of a set, the neighbours of the points in it.
    neighbours: [[Points; 1 << CHUNK]; Point::COUNT / CHUNK],
    /// For each point, the pairs of points that it lies between. Unused places are empty.
    flanks: [[Points; 4]; Point::COUNT],
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    let neighbours = std::array::from_fn(|chunk| {
        std::array::from_fn(|bits| {
            let points = Points((bits as u64) << (chunk * CHUNK));
            points.into_iter().flat_map(Point::neighbours).collect()
        })
    });
    let mut flanks = [[Points::NONE; 4]; Point::COUNT];
    for from in Point::all() {
        for jump in from.jumps().iter().filter(|jump| from < jump.to) {
            if let Some(pair) = flanks[jump.over.index()].iter_mut().find(|pair| pair.is_empty()) {
                *pair = Points::NONE.with(from).with(jump.to);
            }
        }
    }
    Tables { neighbours, flanks }
});

/// `points` and their neighbours.
#[inline(always)]
pub(crate) fn spread(points: Points) -> Points {
    let (mut all, mut rest) = (points, points.0);
    for table in &TABLES.neighbours {
        all = all | table[rest as usize % (1 << CHUNK)];
        rest >>= CHUNK;
    }
    all
}

/// The points that can be reached from `start` by steps, while the cows stand still.
#[inline(always)]
pub(crate) fn flood(start: Points, cows: Points) -> Points {
    let mut reached = start;
    loop {
        let wider = spread(reached) & !cows;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

/// The fewest steps from a point to any of `goal`, on an empty board.
pub(crate) fn steps_between(from: Point, goal: Points) -> u8 {
    let rings = std::iter::successors(Some(Points::NONE.with(from)), |&near| Some(spread(near)));
    rings.take(Point::COUNT).take_while(|&near| (near & goal).is_empty()).count() as u8
}

/// The free points that the leopards can walk to.
pub(crate) fn room(position: &Position) -> Points {
    flood(position.leopards, position.cows) & position.free()
}

/// The cows that a leopard could jump from somewhere in `range`.
#[inline(always)]
pub(crate) fn exposed(range: Points, cows: Points) -> Points {
    let flanks = &TABLES.flanks;
    let mut exposed = 0;
    for cow in spread(range) & cows {
        let mut open = false;
        for &pair in &flanks[cow.index()] {
            open |= (pair & cows).is_empty() & !(pair & range).is_empty();
        }
        exposed |= u64::from(open) << cow.index();
    }
    Points(exposed)
}

/// The jumps that the leopards have, or would have if it were their move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Threats {
    pub(crate) cows: Points,
    pub(super) landings: Points,
}

impl Threats {
    #[inline]
    pub(crate) fn in_position(position: &Position) -> Self {
        let (mut cows, mut landings, free) = (0, 0, position.free());
        for jump in position.leopards.into_iter().flat_map(Point::jumps) {
            let open = u64::from(position.cows.contains(jump.over) & free.contains(jump.to));
            cows |= open << jump.over.index();
            landings |= open << jump.to.index();
        }
        Self { cows: Points(cows), landings: Points(landings) }
    }

    #[inline]
    pub(super) fn any(self) -> bool {
        !self.cows.is_empty()
    }

    /// Whether a cow's move takes a threatened cow away or blocks a landing.
    #[inline]
    pub(super) fn met_by(self, from: Point, to: Point) -> bool {
        self.cows.contains(from) | self.landings.contains(to)
    }
}
