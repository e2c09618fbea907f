//! What the network is told about a position: the board as each leopard sees it, and a few counts.

use std::sync::LazyLock;

use super::terrain::{exposed, flood};
use crate::rules::deviyan::{COWS, HERD, Point, Points, Position, Symmetry};

/// The kinds of point that differ however the board is turned.
const POSTS: usize = 10;
pub(super) const PLANES: usize = 4;
/// How many values each of [`Features::counts`] can have. Larger ones count as the largest.
const COUNT_VALUES: [u8; 4] = [HERD + 1, 8, 36, 2];
const PLANE_INPUTS: usize = POSTS * PLANES * Point::COUNT;

/// The inputs to the network, each of which is on or off.
pub(crate) const INPUTS: usize =
    PLANE_INPUTS + (COUNT_VALUES[0] + COUNT_VALUES[1] + COUNT_VALUES[2] + COUNT_VALUES[3]) as usize;

/// For a leopard on each point, the input of every point in the first plane.
///
/// The board is turned to put the leopard on the first point of its kind, so that what is learnt in
/// one corner holds in all four.
static FIRST_INPUTS: LazyLock<Vec<[u16; Point::COUNT]>> = LazyLock::new(|| {
    let turn = |post| {
        Symmetry::all().min_by_key(|turn| turn.point(post)).unwrap_or_else(|| unreachable!())
    };
    let posts: Vec<_> = Point::all().filter(|&post| turn(post).point(post) == post).collect();
    let inputs = |post: Point| {
        let turn = turn(post);
        let first = posts.partition_point(|&kind| kind < turn.point(post)) * PLANES * Point::COUNT;
        std::array::from_fn(|index| {
            (first + turn.point(Point::from_index(index as u8)).index()) as u16
        })
    };
    Point::all().map(inputs).collect()
});

/// The board as one leopard sees it.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub(super) post: Point,
    /// The cows, the points that it can walk to, the cows that it could jump from there, and both
    /// leopards.
    pub(super) planes: [Points; PLANES],
}

impl View {
    /// Calls `visit` with the input of each point in `planes`, as seen from `post`.
    #[inline]
    pub(super) fn for_each_input(
        post: Point,
        planes: [Points; PLANES],
        mut visit: impl FnMut(usize),
    ) {
        let first = &FIRST_INPUTS[post.index()];
        for (plane, points) in planes.into_iter().enumerate() {
            for point in points {
                visit(usize::from(first[point.index()]) + plane * Point::COUNT);
            }
        }
    }
}

pub(crate) struct Features {
    pub(super) views: [View; 2],
    /// The inputs for the cows in hand, the cows taken, the leopards' room and the side to move.
    pub(super) counts: [usize; COUNT_VALUES.len()],
}

impl Features {
    /// `None` before the first leopard is placed. Until the second is, both views are the first
    /// one's.
    #[inline]
    pub(crate) fn of(position: &Position) -> Option<Self> {
        let Position { leopards, cows, .. } = *position;
        let mut posts = leopards.into_iter();
        let first = posts.next()?;
        let view = |post| {
            let range = flood(Points::NONE.with(post), cows);
            View { post, planes: [cows, range, exposed(range, cows), leopards] }
        };
        let (one, post) = (view(first), posts.next().unwrap_or(first));
        let other = if one.planes[1].contains(post) { View { post, ..one } } else { view(post) };
        let room = (one.planes[1] | other.planes[1]).len();
        let values = [position.in_hand, position.taken, room, u8::from(position.mover == COWS)];
        let mut next = PLANE_INPUTS;
        let counts = std::array::from_fn(|count| {
            let input = next + usize::from(values[count].min(COUNT_VALUES[count] - 1));
            next += usize::from(COUNT_VALUES[count]);
            input
        });
        Some(Self { views: [one, other], counts })
    }

    /// The inputs that are on for each leopard.
    #[cfg(feature = "lab")]
    pub(crate) fn inputs(&self) -> [Vec<usize>; 2] {
        self.views.map(|view| {
            let mut inputs = Vec::with_capacity(96);
            inputs.extend(self.counts);
            View::for_each_input(view.post, view.planes, |input| inputs.push(input));
            inputs
        })
    }
}
