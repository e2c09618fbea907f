//! The sticks in blind holes, and the pennants of those who have claimed a Kasi.

use super::arrangement::{Marker, SeedArrangement};
use super::{Layout, Motion};
use crate::rules::Side;
use crate::rules::pallankuli::{Hole, NORTH, SOUTH, letter};
use crate::scene::motion::{hop, scatter};
use crate::scene::wood::{Finish, SHADE};
use crate::scene::{Art, Colour, Fill, Layer, Pose, Ring, Shape, SpotMark, Stroke, Xy, xy};

impl Layout {
    /// Each marker comes from its owner's tray, and goes back there.
    pub(super) fn draw_markers(
        self,
        layer: &mut Layer,
        arrangement: &SeedArrangement,
        motion: &Motion<'_>,
    ) {
        for marker in Marker::all() {
            let Some(share) = motion
                .placed(marker)
                .or(arrangement.has(marker).then_some(1.0))
                .filter(|share| *share > 0.0)
            else {
                continue;
            };
            let travelled = |owner: Side, rest: Pose| {
                let home = Pose::new(xy(rest.at.x, self.tray(owner).area.centre.y), 0.0);
                let pose = home.towards(rest, share);
                Pose { scale: pose.scale * (1.0 + 1.1 * hop(share)), ..pose }
            };
            match marker {
                Marker::Stick(hole) => {
                    let turn = -0.7 + 0.25 * scatter([hole.index() as u32, 0, 9]);
                    let rest = Pose::new(self.hole(hole).centre, 1.0).turned(turn);
                    layer.sprite(Art::Stick, travelled(hole.owner(), rest));
                }
                Marker::Pennant { kasi, claimant } => {
                    let rest = Pose::new(self.pennant_place(kasi, self.hole(kasi), claimant), 1.0);
                    self.draw_pennant(layer, claimant, travelled(claimant, rest));
                }
            }
            layer.end_part();
        }
    }

    /// Shows a claim that a move would make.
    pub(crate) fn mark_claim(self, layer: &mut Layer, kasi: Hole, claimant: Side) {
        let ring = self.hole(kasi);
        layer.mark(ring, SpotMark::Won);
        self.draw_pennant(
            layer,
            claimant,
            Pose::new(self.pennant_place(kasi, ring, claimant), 1.0),
        );
    }

    /// On the rim by the hinge, where no numeral goes: South's on the left and North's on the right.
    pub(super) fn pennant_place(self, kasi: Hole, ring: Ring, claimant: Side) -> Xy {
        let across = if claimant == SOUTH { -0.86 } else { 0.86 };
        ring.at(xy(across, -0.66 * self.outward(kasi.owner())))
    }

    /// It points at its owner and bears the letter of their holes, so its colour is not needed.
    pub(super) fn draw_pennant(self, layer: &mut Layer, claimant: Side, pose: Pose) {
        let outward = self.outward(claimant);
        let corners =
            [xy(-18.0, -18.0), xy(18.0, -18.0), xy(18.0, 11.0), xy(0.0, 29.0), xy(-18.0, 11.0)];
        let points = corners.map(|corner| pose.place(corner.stretched(xy(outward, outward))));
        let (cloth, ink) = match claimant {
            SOUTH if self.finish == Finish::Ink => (Colour::WHITE, Colour::BLACK),
            NORTH if self.finish == Finish::Ink => (Colour::BLACK, Colour::WHITE),
            SOUTH => (Colour::hex(0xffa726), SHADE),
            NORTH => (Colour::hex(0x0f5c7a), Colour::WHITE),
        };
        layer.add(Shape::filled(
            points.map(|point| point + xy(1.5, 3.0)).into(),
            Colour::BLACK.faded(0.4),
        ));
        layer.add(Shape::Polygon {
            points: points.into(),
            fill: Some(Fill::Flat(cloth)),
            stroke: Some(Stroke::new(2.2, ink)),
        });
        layer.add(Shape::text(pose.at, 27.0 * pose.scale.x, ink, letter(claimant)));
    }
}
