//! Where each seed of a heap lies. A slot's place never changes, so a seed stays where it fell.

use std::f32::consts::{PI, TAU};

use super::Layout;
use super::arrangement::{Heap, Slot};
use crate::rules::pallankuli::Hole;
use crate::scene::motion::scatter;
use crate::scene::wood::Finish;
use crate::scene::{Art, Pose, Xy, xy};

/// Seeds in a circle, so far above the floor.
#[derive(Clone, Copy)]
struct Circle {
    seeds: u8,
    radius: f32,
    height: f32,
}

const fn circle(seeds: u8, radius: f32, height: f32) -> Circle {
    Circle { seeds, radius, height }
}

/// A heap is built circle by circle. The first two cover the floor of a hole without overlapping,
/// so that the usual numbers can be judged by eye. Each later line is a coat over the whole mound,
/// wider and higher than the last, so that 40, 80 and 160 seeds look different too.
#[rustfmt::skip]
const MOUND: [Circle; 22] = [
    circle(3, 14.0, 0.0), circle(9, 37.5, 0.0),
    circle(5, 23.0, 0.0), circle(1, 0.0, 0.0),
    circle(7, 39.0, 0.0), circle(5, 28.0, 0.0), circle(3, 12.0, 1.0),
    circle(11, 43.0, 0.0), circle(9, 30.0, 2.0), circle(5, 16.0, 4.0), circle(1, 0.0, 6.0),
    circle(15, 48.0, 1.0), circle(13, 37.0, 4.0), circle(9, 25.0, 7.0), circle(5, 13.0, 10.0),
    circle(1, 0.0, 12.0),
    circle(21, 53.0, 1.0), circle(17, 43.0, 5.0), circle(13, 33.0, 10.0), circle(11, 23.0, 14.0),
    circle(7, 13.0, 17.0), circle(1, 0.0, 20.0),
];

/// The seeds that cover the floor of a tray are three rows of so many.
const COLUMNS: u8 = 19;

impl Layout {
    pub(super) fn seed_pose(self, slot: Slot, palm: Xy) -> Pose {
        let pose = match slot.0 {
            Heap::Hole(hole) => {
                // A Kasi's heap is close-packed, so that its red shows all round.
                let spread = if self.is_kasi(hole) { 0.82 } else { 1.0 };
                in_mound(slot, self.hole(hole).centre + xy(0.0, 1.5), spread)
            }
            Heap::Hand => in_mound(slot, palm, 0.8),
            Heap::Reserve(side) => in_ridge(slot, self.trough(side).centre),
        };
        let astray = xy(luck(slot, 0), luck(slot, 1)) * 1.6;
        Pose { at: pose.at + astray, turn: pose.turn.rem_euclid(PI), ..pose }
    }

    pub(super) fn seed_art(self, slot: Slot) -> Art {
        match self.finish {
            Finish::Jak => Art::Tamarind,
            _ if luck(slot, 3) > 0.0 => Art::CowrieMouth,
            _ => Art::CowrieBack,
        }
    }
}

/// What lies higher is nearer the eye.
fn raised(at: Xy, height: f32) -> Pose {
    Pose::new(at - xy(0.0, height * 0.6), 1.0 + height / 70.0)
}

fn in_mound(slot @ (heap, place): Slot, centre: Xy, spread: f32) -> Pose {
    let (index, rank, Circle { seeds, radius, height }) = circle_of(place);
    // Places are skipped at first, so that a circle fills evenly.
    let step = if seeds % 3 == 0 { rank % 3 * (seeds / 3) + rank / 3 } else { rank * 2 };
    let angle = TAU * f32::from(step) / f32::from(seeds) + PI * luck((heap, index), 4);
    // Seeds against the wall lean the same way, to make room. Those on the mound lie as they fall.
    let lean = match index {
        0 => 0.45 * luck(slot, 2),
        1 => 0.6 + 0.22 * luck(slot, 2),
        _ => 1.1 * luck(slot, 2),
    };
    raised(centre + Xy::polar(radius * spread, angle), height).turned(angle + PI / 2.0 + lean)
}

/// Which circle a place is in, its rank there, and that circle.
fn circle_of(mut place: u8) -> (u8, u8, Circle) {
    let mut index = 0;
    loop {
        let circle = MOUND[usize::from(index) % MOUND.len()];
        let Some(beyond) = place.checked_sub(circle.seeds) else { return (index, place, circle) };
        (index, place) = (index + 1, beyond);
    }
}

/// A tray fills from one end, and then again on top.
fn in_ridge(slot @ (_, place): Slot, centre: Xy) -> Pose {
    let (coat, column, row) = (place / 3 / COLUMNS, place / 3 % COLUMNS, place % 3);
    let (shift, breadth, height) = match coat {
        0 => (0.0, 19.0, 0.0),
        1 => (10.0, 13.0, 4.0),
        _ => (3.0, 21.0, 11.0),
    };
    // The middle row comes last, as the crest.
    let across = [-1.0, 1.0, 0.0_f32][usize::from(row)];
    let along = (f32::from(column) - 9.35) * 23.5 + across.abs() * 9.0 + shift;
    let height = height * (1.0 - 0.5 * across.abs());
    raised(centre + xy(along, across * breadth), height).turned(0.8 * luck(slot, 2))
}

fn luck((heap, place): Slot, what: u32) -> f32 {
    let heap = match heap {
        Heap::Hole(hole) => hole.index(),
        Heap::Reserve(side) => Hole::COUNT + side as usize,
        Heap::Hand => Hole::COUNT + 2,
    };
    scatter([heap as u32, place.into(), what])
}
