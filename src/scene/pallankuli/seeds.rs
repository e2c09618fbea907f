//! Everything that lies on the board: seeds, numbers and the sower's hand.

use std::f32::consts::PI;

use super::Layout;
use super::arrangement::{Flight, Heap, Marker, SeedArrangement, Slot};
use crate::rules::pallankuli::Hole;
use crate::rules::{GameKind, Side};
use crate::scene::motion::{eased, hop};
use crate::scene::wood::Camera;
use crate::scene::{Art, DiagramStyle, Layer, Pose, Shape, Tone, xy};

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
    /// The seeds that move, and how far each has come. They leave one after another, once the hand
    /// has arrived or the eye has found them.
    fn seeds(&self) -> impl DoubleEndedIterator<Item = (Slot, Slot, f32)> {
        self.flights.iter().enumerate().filter_map(|(index, flight)| {
            let Flight::Seed { from, to } = *flight else { return None };
            let turn = index as f32 / self.flights.len() as f32;
            let (start, length) = match from.0 {
                _ if self.flights.len() == 1 => (0.3, 0.65),
                // A refill is counted out.
                Heap::Reserve(_) => (0.55 * turn, 0.42),
                Heap::Hole(_) | Heap::Hand => (0.3 + 0.22 * turn, 0.45),
            };
            Some((from, to, eased(self.time, start, start + length)))
        })
    }

    /// How near to its place a marker is, from 0 to 1, if it is moving.
    pub(super) fn placed(&self, marker: Marker) -> Option<f32> {
        self.flights.iter().find_map(|flight| match *flight {
            Flight::Placed(moving) if moving == marker => Some(eased(self.time, 0.05, 0.6)),
            Flight::Removed(moving) if moving == marker => {
                // A stick makes way for the seeds, and a pennant follows them.
                let start = if matches!(marker, Marker::Stick(_)) { 0.0 } else { 0.5 };
                Some(1.0 - eased(self.time, start, start + 0.5))
            }
            _ => None,
        })
    }

    /// The seeds in a heap that are not still on their way to it.
    fn settled(&self, arrangement: &SeedArrangement, heap: Heap) -> u8 {
        let flying = self.seeds().filter(|(_, to, share)| to.0 == heap && *share < 1.0);
        arrangement.count(heap) - flying.count() as u8
    }

    /// The seeds that a player would count in a heap, with those that are yet to leave it.
    pub(crate) fn shown(&self, arrangement: &SeedArrangement, heap: Heap) -> u8 {
        let waiting = self.seeds().filter(|(from, _, share)| from.0 == heap && *share == 0.0);
        self.settled(arrangement, heap) + waiting.count() as u8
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
                layer.sprite(self.seed_art((heap, place)), pose((heap, place)));
            }
        };
        // `waiting` seeds still lie on the board, so they go under the hand and the others over it.
        let flights = |layer: &mut Layer, waiting: bool| {
            for (from, to, share) in motion.seeds().rev() {
                if share < 1.0 && waiting == (share == 0.0 && from.0 != Heap::Hand) {
                    let mut pose = pose(from).towards(pose(to), share);
                    pose.scale = pose.scale * (1.0 + 0.3 * hop(share));
                    let art = self.seed_art(if share < 0.5 { from } else { to });
                    layer.sprite(art, pose);
                }
            }
        };
        for side in Side::BOTH {
            self.name_plate(layer, side, arrangement.mover == Some(side) && !style.stopped, style);
            let reserve = Heap::Reserve(side);
            let at = self.tray(side).area.centre + xy(-138.0, 0.0);
            let seeds = motion.shown(arrangement, reserve).to_string();
            layer.add(Shape::fitted_text(at, 42.0, 62.0, self.finish.inlay(), &seeds));
            heap(layer, reserve);
            layer.end_part();
        }
        for hole in Hole::all() {
            heap(layer, Heap::Hole(hole));
            layer.end_part();
        }
        flights(layer, true);
        self.draw_markers(layer, arrangement, motion);
        if let Some(pose) = hand {
            layer.sprite(Art::Hand, pose);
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
}
