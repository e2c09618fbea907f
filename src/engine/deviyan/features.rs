//! What the network is told about a position: the board as each leopard sees it, a few counts, and
//! the state of the fight for each door.

use std::sync::LazyLock;

use super::doors::CROWDED;
use super::terrain::{exposed, flood, steps_between};
use crate::rules::deviyan::{COWS, HERD, Point, Points, Position, Symmetry, Triangle};

/// The kinds of point that differ however the board is turned.
const POSTS: usize = 10;
pub(super) const PLANES: usize = 4;
/// Every point, as seen from every kind of post.
pub(super) const SIGHTS: usize = POSTS * Point::COUNT;
const PLANE_INPUTS: usize = PLANES * SIGHTS;

/// How many values the cows in hand, the cows taken, the leopards' room and the side to move can
/// have. Larger ones count as the largest.
const COUNT_VALUES: [u8; 4] = [HERD + 1, 8, 36, 2];
const COUNT_INPUTS: usize =
    (COUNT_VALUES[0] + COUNT_VALUES[1] + COUNT_VALUES[2] + COUNT_VALUES[3]) as usize;

/// A leopard is this many steps from the inside of a triangle, at the most that is told apart.
const FAR: usize = 4;
/// What stands for the steps when it cannot walk there at all.
const CUT_OFF: usize = FAR + 1;
/// The pairs of steps for two leopards, in either order.
const APPROACHES: usize = (CUT_OFF + 1) * (CUT_OFF + 2) / 2;
/// The numbers of cows in a triangle that are told apart.
const CROWDS: usize = CROWDED as usize + 1;
/// Each stage of the placement begins when the cows in hand fall below one of these.
const STAGES: [u8; 4] = [1, 3, 6, 11];
const DOOR_INPUTS: usize = (STAGES.len() + 1) * CROWDS * APPROACHES;

/// The inputs to the network, each of which is on or off.
pub(crate) const INPUTS: usize = PLANE_INPUTS + COUNT_INPUTS + DOOR_INPUTS;

/// What depends only on the point that a leopard stands on.
struct Vantage {
    /// The number of each point among the [`SIGHTS`]. The board is turned to put the leopard on the
    /// first point of its kind, so that what is learnt in one corner holds in all four.
    sights: [u16; Point::COUNT],
    /// The steps into each triangle on an empty board, up to [`FAR`].
    steps: [u8; 4],
}

static VANTAGES: LazyLock<Vec<Vantage>> = LazyLock::new(|| {
    let turn = |post| {
        Symmetry::all().min_by_key(|turn| turn.point(post)).expect("there are eight symmetries")
    };
    let kinds: Vec<_> = Point::all().filter(|&post| turn(post).point(post) == post).collect();
    let describe = |post: Point| {
        let turn = turn(post);
        let first = kinds.partition_point(|&kind| kind < turn.point(post)) * Point::COUNT;
        let sight = |index| (first + turn.point(Point::from_index(index as u8)).index()) as u16;
        let steps = |triangle: Triangle| steps_between(post, triangle.inside()).min(FAR as u8);
        Vantage { sights: std::array::from_fn(sight), steps: Triangle::ALL.map(steps) }
    };
    Point::all().map(describe).collect()
});

/// The board as one leopard sees it.
#[derive(Clone, Copy)]
pub(crate) struct LeopardView {
    pub(super) post: Point,
    /// The cows, the points that it can walk to, the cows that it could jump from there, and both
    /// leopards.
    pub(super) planes: [Points; PLANES],
}

impl LeopardView {
    #[inline(always)]
    fn new(post: Point, position: &Position) -> Self {
        let Position { leopards, cows, .. } = *position;
        let range = flood(Points::NONE.with(post), cows);
        Self { post, planes: [cows, range, exposed(range, cows), leopards] }
    }

    #[inline(always)]
    fn range(&self) -> Points {
        self.planes[1]
    }

    #[inline(always)]
    fn steps_into(&self, triangle: Triangle) -> usize {
        let steps = usize::from(VANTAGES[self.post.index()].steps[triangle as usize]);
        if steps == 0 || self.range().contains(triangle.door()) { steps } else { CUT_OFF }
    }

    /// Calls `visit` with the input of each point in `planes`, as seen from `post`.
    #[inline(always)]
    pub(super) fn for_each_input(
        post: Point,
        planes: [Points; PLANES],
        mut visit: impl FnMut(usize),
    ) {
        let sights = &VANTAGES[post.index()].sights;
        for (plane, points) in planes.into_iter().enumerate() {
            for point in points {
                visit(plane * SIGHTS + usize::from(sights[point.index()]));
            }
        }
    }
}

pub(crate) struct Features {
    pub(super) views: [LeopardView; 2],
    /// The inputs that both views have: the counts, then the doors.
    pub(crate) shared: [usize; COUNT_VALUES.len() + Triangle::ALL.len()],
}

impl Features {
    /// `None` before the first leopard is placed. Until the second is, both views are the first
    /// one's.
    #[inline(always)]
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let mut posts = position.leopards.into_iter();
        let one = LeopardView::new(posts.next()?, position);
        let post = posts.next().unwrap_or(one.post);
        let other = if one.range().contains(post) {
            LeopardView { post, ..one }
        } else {
            LeopardView::new(post, position)
        };

        let mut shared = [0; _];
        let room = (one.range() | other.range()).len();
        let counts = [position.in_hand, position.taken, room, u8::from(position.mover == COWS)];
        let mut first = PLANE_INPUTS;
        for (place, values) in COUNT_VALUES.into_iter().enumerate() {
            shared[place] = first + usize::from(counts[place].min(values - 1));
            first += usize::from(values);
        }
        let stage = STAGES.iter().filter(|&&limit| position.in_hand >= limit).count();
        for triangle in Triangle::ALL {
            let cows = usize::from((triangle.inside() & position.cows).len().min(CROWDED));
            let steps = (one.steps_into(triangle), other.steps_into(triangle));
            let (near, far) = (steps.0.min(steps.1), steps.0.max(steps.1));
            let approach = far * (far + 1) / 2 + near;
            shared[counts.len() + triangle as usize] =
                first + (stage * CROWDS + cows) * APPROACHES + approach;
        }
        Some(Self { views: [one, other], shared })
    }

    /// The number of a point among the [`SIGHTS`], for each leopard.
    #[inline(always)]
    pub(crate) fn sights(&self, point: Point) -> [usize; 2] {
        let sight =
            |view: &LeopardView| usize::from(VANTAGES[view.post.index()].sights[point.index()]);
        [sight(&self.views[0]), sight(&self.views[1])]
    }

    /// Calls `visit` with each input that is on for one leopard alone.
    #[cfg(feature = "lab")]
    #[inline]
    pub(crate) fn for_each_own_input(&self, leopard: usize, visit: impl FnMut(usize)) {
        let LeopardView { post, planes } = self.views[leopard];
        LeopardView::for_each_input(post, planes, visit);
    }
}
