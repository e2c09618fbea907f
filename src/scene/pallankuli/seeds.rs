//! Everything that lies on the board: seeds, sticks, numbers and the sower's hand.

use std::f32::consts::{PI, TAU};

use super::Layout;
use super::arrangement::{Flight, Heap, SeedArrangement, Slot};
use crate::rules::pallankuli::Hole;
use crate::rules::{GameKind, Side};
use crate::scene::motion::{eased, hop, scatter};
use crate::scene::wood::{Camera, Finish};
use crate::scene::{Art, DiagramStyle, Layer, Pose, Shape, Tone, Xy, xy};

/// A heap is built ring by ring: the seeds in each, and its radius. The first two cover the floor
/// of a hole without overlapping, so that the usual numbers can be judged by eye.
const RINGS: [(u8, f32); 7] =
    [(3, 14.0), (7, 35.0), (5, 23.0), (1, 0.0), (7, 39.0), (5, 28.0), (3, 12.0)];

/// The sower's hand, on its way from one hole to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hand {
    pub(crate) sower: Side,
    /// `None` is the sower's own side of the table.
    pub(crate) from: Option<Hole>,
    pub(crate) to: Option<Hole>,
}

/// One event of a move, part done; by default, none. The arrangement is as the event leaves it.
#[derive(Default)]
pub(crate) struct Motion<'a> {
    pub(crate) flights: &'a [Flight],
    pub(crate) hand: Option<Hand>,
    /// From 0 to 1.
    pub(crate) time: f32,
}

impl Motion<'_> {
    /// Seeds leave one after another, once the hand has arrived or the eye has found them.
    fn progress(&self, flight: usize) -> f32 {
        let turn = flight as f32 / self.flights.len() as f32;
        let (start, length) =
            if self.flights.len() == 1 { (0.3, 0.65) } else { (0.3 + 0.22 * turn, 0.45) };
        eased(self.time, start, start + length)
    }

    /// The seeds in a heap that are not still on their way to it.
    fn settled(&self, arrangement: &SeedArrangement, heap: Heap) -> u8 {
        let flying =
            self.flights.iter().enumerate().filter(|(index, _)| self.progress(*index) < 1.0);
        arrangement.count(heap) - flying.filter(|(_, flight)| flight.to.0 == heap).count() as u8
    }

    /// The seeds that a player would count in a heap, with those that are yet to leave it.
    fn shown(&self, arrangement: &SeedArrangement, heap: Heap) -> u8 {
        let waiting =
            self.flights.iter().enumerate().filter(|(index, _)| self.progress(*index) == 0.0);
        self.settled(arrangement, heap)
            + waiting.filter(|(_, flight)| flight.from.0 == heap).count() as u8
    }
}

impl Layout {
    pub(crate) fn draw_arrangement(
        self,
        layer: &mut Layer,
        arrangement: &SeedArrangement,
        motion: &Motion<'_>,
        style: &DiagramStyle,
    ) {
        let hand = motion.hand.map(|hand| self.hand_pose(hand, motion.time));
        let pose = |slot| self.seed_pose(slot, hand.map(|hand| hand.at).unwrap_or_default());
        let heap = |layer: &mut Layer, heap| {
            for place in 0..motion.settled(arrangement, heap) {
                layer.add(Shape::Sprite {
                    art: self.seed_art((heap, place)),
                    pose: pose((heap, place)),
                });
            }
        };
        // `waiting` seeds still lie on the board, so they go under the hand and the others over it.
        let flights = |layer: &mut Layer, waiting: bool| {
            for (index, flight) in motion.flights.iter().enumerate().rev() {
                let share = motion.progress(index);
                if share < 1.0 && waiting == (share == 0.0 && flight.from.0 != Heap::Hand) {
                    let mut pose = pose(flight.from).towards(pose(flight.to), share);
                    pose.scale = pose.scale * (1.0 + 0.3 * hop(share));
                    let art = self.seed_art(if share < 0.5 { flight.from } else { flight.to });
                    layer.add(Shape::Sprite { art, pose });
                }
            }
        };
        for side in Side::BOTH {
            self.name_plate(layer, side, arrangement.mover == Some(side) && !style.stopped, style);
            let reserve = Heap::Reserve(side);
            let at = self.tray(side).area.centre + xy(-138.0, 0.0);
            layer.add(Shape::text(
                at,
                42.0,
                self.finish.inlay(),
                motion.shown(arrangement, reserve),
            ));
            heap(layer, reserve);
            layer.end_part();
        }
        flights(layer, true);
        for hole in Hole::all() {
            let ring = self.hole(hole);
            heap(layer, Heap::Hole(hole));
            if arrangement.seeds(hole).is_none() {
                let turn = -0.7 + 0.25 * scatter([hole.index() as u32, 0, 9]);
                layer.add(Shape::Sprite {
                    art: Art::Stick,
                    pose: Pose::new(ring.centre, 1.0).turned(turn),
                });
            }
            layer.end_part();
        }
        if let Some(pose) = hand {
            layer.add(Shape::Sprite { art: Art::Hand, pose });
            heap(layer, Heap::Hand);
        }
        flights(layer, false);
    }

    /// A numeral at each open hole.
    pub(crate) fn draw_counts(
        self,
        layer: &mut Layer,
        arrangement: &SeedArrangement,
        motion: &Motion<'_>,
    ) {
        for hole in Hole::all().filter(|hole| arrangement.seeds(*hole).is_some()) {
            let at = self.hole(hole).at(xy(0.74, 0.8 * self.outward(hole.owner())));
            layer.badge(
                at,
                self.lettering(),
                Tone::Plain,
                &motion.shown(arrangement, Heap::Hole(hole)).to_string(),
            );
            layer.end_part();
        }
    }

    /// The mover's tray has a bright rim and a pointer to the name.
    fn name_plate(self, layer: &mut Layer, side: Side, to_move: bool, style: &DiagramStyle) {
        let tray = self.tray(side);
        if to_move {
            layer.outline(tray.rim(Camera::default(), 1.0), Tone::Played);
            layer.arrowhead(tray.area.centre + xy(-376.0, 0.0), 0.0, 20.0, Tone::Played);
        }
        let name = style.name(GameKind::Pallankuli, side);
        layer.add(Shape::fitted_text(
            tray.area.centre + xy(-274.0, 0.0),
            27.0,
            190.0,
            self.finish.inlay(),
            &name,
        ));
        layer.end_part();
    }

    /// The palm stays on the sower's side of the hole, so that the hole can be seen.
    fn hand_pose(self, hand: Hand, time: f32) -> Pose {
        let outward = self.outward(hand.sower);
        let over = |hole: Option<Hole>| match hole {
            Some(hole) => Pose::new(self.hole(hole).centre + xy(38.0, 128.0) * outward, 0.9),
            None => {
                let x = hand.from.or(hand.to).map_or(0.0, |hole| self.hole(hole).centre.x);
                Pose::new(xy(x, self.tray(hand.sower).area.centre.y), 0.0)
            }
        };
        let turn = if outward > 0.0 { -0.3 } else { PI - 0.3 };
        over(hand.from).towards(over(hand.to), eased(time, 0.0, 0.5)).turned(turn)
    }

    /// A slot's place never changes, so a seed stays where it fell.
    fn seed_pose(self, slot: Slot, palm: Xy) -> Pose {
        let (heap, place) = slot;
        let chance = |what| luck(slot, what);
        let heaped = |spread: f32| {
            let (ring, rank, (seeds, radius)) = ring_of(place);
            // Every other place first, so that a ring fills evenly.
            let angle = TAU * f32::from(rank * 2) / f32::from(seeds) + PI * luck((heap, ring), 4);
            (Xy::polar(radius * spread, angle), angle + PI / 2.0 + 0.45 * chance(2))
        };
        let (at, turn) = match heap {
            Heap::Hole(hole) => {
                let (offset, turn) = heaped(1.0);
                (self.hole(hole).centre + offset + xy(0.0, 1.5), turn)
            }
            Heap::Hand => {
                let (offset, turn) = heaped(0.8);
                (palm + offset, turn)
            }
            Heap::Reserve(side) => {
                let trough = self.trough(side);
                let (column, row) = (f32::from(place / 3 % 19), f32::from(place % 3) - 1.0);
                let heaped = f32::from(place / 57 % 2) * 10.0;
                let x = 28.0 - trough.reach.x + column * 23.5 + row.abs() * 9.0 + heaped;
                (trough.centre + xy(x, row * (19.0 - heaped * 0.6)), 0.8 * chance(2))
            }
        };
        Pose::new(at + xy(chance(0), chance(1)) * 1.6, 1.0).turned(turn.rem_euclid(PI))
    }

    fn seed_art(self, slot: Slot) -> Art {
        match self.finish {
            Finish::Jak => Art::Tamarind,
            _ if luck(slot, 3) > 0.0 => Art::CowrieMouth,
            _ => Art::CowrieBack,
        }
    }
}

/// Which ring a place is in, its rank there, and that ring's entry in [`RINGS`].
fn ring_of(mut place: u8) -> (u8, u8, (u8, f32)) {
    let mut ring = 0;
    loop {
        let entry = RINGS[usize::from(ring) % RINGS.len()];
        let Some(beyond) = place.checked_sub(entry.0) else { return (ring, place, entry) };
        (ring, place) = (ring + 1, beyond);
    }
}

fn luck((heap, place): Slot, what: u32) -> f32 {
    let heap = match heap {
        Heap::Hole(hole) => hole.index(),
        Heap::Reserve(side) => Hole::COUNT + side as usize,
        Heap::Hand => Hole::COUNT + 2,
    };
    scatter([heap as u32, place.into(), what])
}
