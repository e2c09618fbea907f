//! The positions one move on, and the order in which to try them.

use std::cmp::Reverse;

use super::chains;
use super::network::{Lures, ONE};
use super::terrain::Threats;
use crate::rules::deviyan::{COWS, Deviyan, LEOPARDS, Move, Point, Position};

/// A move as the search sees it: by the position that it leads to.
#[derive(Clone, Copy)]
pub(super) struct Child {
    pub(super) position: Position,
    /// A placement starts where it ends.
    pub(super) from: Point,
    pub(super) to: Point,
    /// Its place among its siblings as generated, by which the table remembers it.
    pub(super) number: u16,
    /// About nought for the quiet move that looks best, and [`ONE`] less for one that is *e* times
    /// less likely to be so.
    pub(super) promise: i32,
}

impl Child {
    #[inline]
    fn new(mv: Move, position: Position) -> Self {
        Self { position, from: mv.from().unwrap_or(mv.to()), to: mv.to(), number: 0, promise: 0 }
    }
}

/// Appends the children of `position`, and says whether they are all there: see [`chains`].
#[inline]
pub(super) fn push_all(game: &Deviyan, position: &Position, stack: &mut Vec<Child>) -> bool {
    let start = stack.len();
    let complete =
        chains::for_each_move(game, position, |mv, next| stack.push(Child::new(mv, next)));
    if game.chains && position.mover == LEOPARDS {
        merge_chains(stack, start);
    }
    for (child, number) in stack[start..].iter_mut().zip(0..=u16::MAX) {
        child.number = number;
    }
    complete
}

/// Appends the leopards' jumps, those that take most first.
#[inline]
pub(super) fn push_jumps(game: &Deviyan, position: &Position, stack: &mut Vec<Child>) {
    let start = stack.len();
    chains::for_each_jump(game, position, &mut |mv, next| stack.push(Child::new(mv, next)));
    if game.chains {
        merge_chains(stack, start);
    }
}

/// Appends the cows' moves that meet a threat.
#[inline]
pub(super) fn push_rescues(position: &Position, threats: Threats, stack: &mut Vec<Child>) {
    let mut push =
        |from, to, position| stack.push(Child { position, from, to, number: 0, promise: 0 });
    for to in threats.landings {
        if position.must_place() {
            push(to, to, position.after_placement(to));
        } else {
            for from in to.neighbours() & position.cows & !threats.cows {
                push(from, to, position.after_step(from, to));
            }
        }
    }
    if !position.must_place() {
        for from in threats.cows {
            for to in from.neighbours() & position.free() {
                push(from, to, position.after_step(from, to));
            }
        }
    }
}

fn merge_chains(stack: &mut Vec<Child>, start: usize) {
    let mut children = stack.split_off(start);
    children.sort_by_key(|Child { position, .. }| {
        (Reverse(position.taken), position.cows.0, position.leopards.0)
    });
    children.dedup_by_key(|child| child.position);
    stack.append(&mut children);
}

/// Moves the most promising of `children` to the front, and returns it.
#[inline]
pub(super) fn pick(children: &mut [Child]) -> Child {
    // With the place in the low half of one number, finding the greatest takes no branches.
    let rank = |(child, place): (&Child, i64)| (i64::from(child.promise) << 32) - place;
    let best = children.iter().zip(0..).map(rank).max().unwrap_or(0);
    children.swap(0, best.wrapping_neg() as u32 as usize);
    children[0]
}

/// How well each move has done elsewhere in this search, by side, start and end.
pub(super) struct History(Box<[[[i16; Point::COUNT]; Point::COUNT]; 2]>);

impl History {
    /// Merit stays within this, either way.
    const RANGE: i32 = 1 << 13;
    /// The most that merit adds to a move's promise.
    const SWAY: i32 = 2 * ONE;
    /// The promise of a capture or a rescue, which no quiet move reaches.
    pub(super) const URGENT: i32 = 4 * Self::RANGE;

    pub(super) fn new() -> Self {
        Self(Box::new([[[0; Point::COUNT]; Point::COUNT]; 2]))
    }

    /// Sets the promise of each child of `parent`.
    #[inline]
    pub(super) fn rate(
        &self,
        parent: &Position,
        threats: Threats,
        lures: &Lures,
        children: &mut [Child],
    ) {
        let merits = &self.0[parent.mover as usize];
        let best = children.iter().map(|child| lures.of(child.from, child.to)).max().unwrap_or(0);
        for child in children {
            let urgency = match parent.mover {
                COWS => i32::from(threats.met_by(child.from, child.to)),
                LEOPARDS => i32::from(child.position.taken - parent.taken),
            };
            let merit =
                i32::from(merits[child.from.index()][child.to.index()]) * Self::SWAY / Self::RANGE;
            child.promise =
                urgency * 2 * Self::URGENT + lures.of(child.from, child.to) - best + merit;
        }
    }

    /// Rewards the last of `tried`, which refuted the move before it, at the cost of the others.
    pub(super) fn reward(&mut self, parent: &Position, tried: &[Child], depth: i32) {
        let bonus = (16 * depth * depth).min(Self::RANGE / 4);
        for (child, place) in tried.iter().rev().zip(0..) {
            let merit = &mut self.0[parent.mover as usize][child.from.index()][child.to.index()];
            let change = if place == 0 { bonus } else { -bonus };
            *merit += (change - i32::from(*merit) * bonus / Self::RANGE) as i16;
        }
    }
}
