//! Backward search over one region, which the leopards never leave.
//!
//! The cows get more than the rules give them: there is no end to their number, they may pass, and
//! they may come and go at any point on the region's edge. So what the leopards hold here they
//! hold on the real board, whatever stands outside. Chains only give the leopards more choice.

use super::pairs::{Pairs, Places};
use crate::engine::deviyan::den::LAST_PLACEMENTS;
use crate::engine::deviyan::den::region::Region;
use crate::rules::deviyan::{COWS, LEOPARDS, Point, Points};
use crate::rules::{BySide, Side};

/// For each arrangement of cows, the pairs of places from which the leopards are never enclosed.
type HeldPairs = Vec<Pairs>;

/// What follows when the leopards take a cow.
#[derive(Clone, Copy)]
pub(super) enum AfterCapture<'a> {
    /// They must do without.
    Barred,
    /// It is the last that they need.
    Wins,
    /// They go on as in this solution, which needs one cow fewer.
    LeadsTo(&'a DenTable),
    /// They go on as before, however many they take.
    Endless,
}

/// What the leopards hold in one region, by the cows in hand and the side to move.
pub(super) struct DenTable(Vec<BySide<HeldPairs>>);

impl DenTable {
    pub(super) fn new(region: &Region, must_capture: bool, capture: AfterCapture<'_>) -> Self {
        let fight = Fight::new(region, must_capture, capture);
        let mut by_hand = vec![fight.after_placement()];
        for in_hand in 1..=usize::from(LAST_PLACEMENTS) {
            let fewer = &by_hand[in_hand - 1][LEOPARDS];
            let cows_move = fight.layer(|cows| fight.before_placement(cows, fewer));
            let leopards_move =
                fight.layer(|cows| fight.before_leopards(cows, in_hand, &cows_move));
            by_hand.push(BySide([leopards_move, cows_move]));
        }
        Self(by_hand)
    }

    /// Whether leopards on these places can never be enclosed.
    pub(super) fn holds(&self, in_hand: u8, mover: Side, leopards: Places, cows: Places) -> bool {
        let held = &self.0[usize::from(in_hand)][mover][usize::from(cows)];
        leopards.count_ones() == 2
            && held.contains(leopards.trailing_zeros() as usize, leopards.ilog2() as usize)
    }
}

/// A jump from inside the region. A place that lies outside is `None`.
struct LocalJump {
    from: usize,
    over: Option<usize>,
    to: Option<usize>,
}

/// The moves of a region, by place, and the rules that they are made under.
struct Fight<'a> {
    all: Places,
    /// The places that have a neighbour outside.
    edge: Places,
    neighbours: Vec<Places>,
    jumps: Vec<LocalJump>,
    must_capture: bool,
    capture: AfterCapture<'a>,
}

impl<'a> Fight<'a> {
    fn new(region: &Region, must_capture: bool, capture: AfterCapture<'a>) -> Self {
        let points = || region.points.iter().copied();
        let place = |point: Point| points().position(|known| known == point);
        let places = |set: Points| set.into_iter().filter_map(place).map(|place| 1 << place).sum();
        let edge = points().filter(|point| !(point.neighbours() & !region.area).is_empty());
        let jumps = points().enumerate().flat_map(|(from, point)| {
            let jumps = point.jumps().iter();
            jumps.map(move |jump| LocalJump { from, over: place(jump.over), to: place(jump.to) })
        });
        Self {
            all: places(region.area),
            edge: places(edge.collect()),
            neighbours: points().map(|point| places(point.neighbours())).collect(),
            jumps: jumps.collect(),
            must_capture,
            capture,
        }
    }

    fn layer(&self, pairs: impl FnMut(Places) -> Pairs) -> HeldPairs {
        (0..=self.all).map(pairs).collect()
    }

    /// Starts from "everything is held" and strikes out what is not, until nothing changes.
    fn after_placement(&self) -> BySide<HeldPairs> {
        let mut held = BySide::from_fn(|_| self.layer(|cows| Pairs::among(self.all & !cows)));
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for cows in (0..=self.all).rev() {
                let index = usize::from(cows);
                if held[LEOPARDS][index] == Pairs::NONE {
                    continue;
                }
                let before = (held[LEOPARDS][index], held[COWS][index]);
                held[LEOPARDS][index] = self.before_leopards(cows, 0, &held[COWS]);
                held[COWS][index] = self.before_step(cows, &held[LEOPARDS]);
                changed |= before != (held[LEOPARDS][index], held[COWS][index]);
            }
        }
        held
    }

    /// The pairs that are in `next` wherever a cow is placed, outside the region included.
    fn before_placement(&self, cows: Places, next: &HeldPairs) -> Pairs {
        each(self.all & !cows)
            .fold(next[usize::from(cows)], |held, to| held & arrival(cows, to, next))
    }

    /// The pairs that are in `next` after any step of a cow, or none.
    fn before_step(&self, cows: Places, next: &HeldPairs) -> Pairs {
        let mut held = next[usize::from(cows)];
        for to in each(self.edge & !cows) {
            held = held & arrival(cows, to, next);
        }
        for from in each(cows) {
            let others = cows & !(1 << from);
            if has(self.edge, from) {
                held = held & next[usize::from(others)];
            }
            for to in each(self.neighbours[from] & !cows) {
                held = held & arrival(others, to, next);
            }
        }
        held
    }

    /// The pairs that have a move into `next`, the layer in which the cows answer.
    fn before_leopards(&self, cows: Places, in_hand: usize, next: &HeldPairs) -> Pairs {
        let free = self.all & !cows;
        let standing = Pairs::among(free);
        let mut by_step = Pairs::NONE;
        for from in each(free) {
            for to in each(self.neighbours[from] & free) {
                by_step = by_step | next[usize::from(cows)].before_move(from, to);
            }
        }
        let (mut by_jump, mut might_jump) = (Pairs::NONE, Pairs::NONE);
        for &LocalJump { from, over, to } in &self.jumps {
            let possible = has(free, from)
                && over.is_none_or(|over| has(cows, over))
                && to.is_none_or(|to| has(free, to));
            match (over, to) {
                _ if !possible => {}
                (Some(over), Some(to)) => {
                    let landed = self.after_capture(cows & !(1 << over), in_hand, next);
                    by_jump = by_jump | landed.before_move(from, to);
                    might_jump = might_jump | standing.before_move(from, to);
                }
                _ => might_jump = might_jump | Pairs::on(from),
            }
        }
        if self.must_capture {
            by_step = by_step.without(might_jump);
        }
        standing & (by_step | by_jump)
    }

    /// The pairs that are held when a capture has left these `cows`.
    fn after_capture(&self, cows: Places, in_hand: usize, same: &HeldPairs) -> Pairs {
        match self.capture {
            AfterCapture::Barred => Pairs::NONE,
            AfterCapture::Wins => Pairs::among(self.all & !cows),
            AfterCapture::LeadsTo(solution) => solution.0[in_hand][COWS][usize::from(cows)],
            AfterCapture::Endless => same[usize::from(cows)],
        }
    }
}

/// The pairs that are in `next` when a cow comes to `to`, and those that stand in its way.
#[inline]
fn arrival(cows: Places, to: usize, next: &HeldPairs) -> Pairs {
    next[usize::from(cows | 1 << to)] | Pairs::on(to)
}

fn has(places: Places, place: usize) -> bool {
    places >> place & 1 == 1
}

fn each(mut places: Places) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
        places &= places - 1;
        Some(place)
    })
}
