//! The bare board.

use std::f32::consts::PI;

use super::Layout;
use super::layout::{CENTRE, PITCH, ROW};
use crate::rules::Side;
use crate::rules::pallankuli::Hole;
use crate::scene::wood::{Camera, Finish, Grain, SHADE, SHINE, Slab};
use crate::scene::{Area, Art, Layer, Pose, Ring, Shape, Stroke, Xy, xy};

const BOARD: Slab = Slab {
    area: Area { centre: CENTRE, reach: xy(484.0, 192.0) },
    corner: 84.0,
    depth: 20.0,
    grain: Grain::Wavy,
};
/// From the hinge line to the names of the holes.
const LABELS: f32 = 153.0;

impl Layout {
    pub(crate) fn board(self) -> Layer {
        let mut layer = Layer::default();
        let plain = Stroke::new(3.0, self.finish.inlay());
        BOARD.draw(&mut layer, Camera::default(), self.finish);
        if self.finish.is_wood() {
            carve_border(&mut layer);
            hinge(&mut layer);
        }
        for side in Side::BOTH {
            self.tray(side).draw(&mut layer, Camera::default(), self.finish);
            let trough = self.trough(side);
            match self.finish {
                // On paper the whole tray holds seeds.
                Finish::Ink => {}
                Finish::Contrast => {
                    layer.add(Shape::outlined(trough.outline(trough.reach.y), plain))
                }
                _ => layer.sprite(Art::Trough, Pose::new(trough.centre, 1.0)),
            }
            self.show_direction(&mut layer, side);
        }
        for hole in Hole::all() {
            let ring = self.hole(hole);
            if self.finish.is_wood() {
                let art = if self.is_kasi(hole) { Art::Kasi } else { Art::Hollow };
                layer.sprite(art, Pose::new(ring.centre, 1.0));
            } else {
                self.outline_hole(&mut layer, hole, ring, plain);
            }
            let label = xy(ring.centre.x, CENTRE.y + LABELS * self.outward(hole.owner()));
            let colour = self.finish.coordinates(self.faint_coordinates);
            layer.add(Shape::text(label, self.lettering(), colour, hole));
        }
        layer
    }

    /// A hole in plain lines. A Kasi has a collar of petals.
    pub(super) fn outline_hole(self, layer: &mut Layer, hole: Hole, ring: Ring, stroke: Stroke) {
        const PETALS: u8 = 16;
        layer.add(ring.shape(None, Some(stroke)));
        if self.is_kasi(hole) {
            let point = |step: u8| {
                let petal = f32::from(step) / 8.0;
                let reach = 1.0 + 0.16 * (PI * petal).sin().abs();
                ring.at(Xy::polar(reach, 2.0 * PI * petal / f32::from(PETALS)))
            };
            let fine = Stroke { width: 0.7 * stroke.width, ..stroke };
            layer.add(Shape::outlined((0..8 * PETALS).map(point).collect(), fine));
        }
    }

    /// A dart between each two names in a row, and an arrow round the end to the other row.
    fn show_direction(self, layer: &mut Layer, side: Side) {
        let colour = self.finish.inlay().faded(if self.finish.is_wood() { 0.7 } else { 1.0 });
        let mut dart = |at: Xy, heading: f32| {
            let corners = [xy(7.0, 0.0), xy(-5.0, 5.5), xy(-5.0, -5.5)];
            layer.add(Shape::filled(
                corners.map(|corner| Pose::new(at, 1.0).turned(heading).place(corner)).into(),
                colour,
            ));
        };
        let facing = xy(self.onward(side), self.outward(side));
        for gap in 0..Hole::ROW - 1 {
            let at = xy((f32::from(gap) - 2.5) * PITCH, LABELS).stretched(facing);
            dart(CENTRE + at, xy(facing.x, 0.0).angle());
        }
        let bend = |step: i8| {
            let swing = Xy::polar(ROW, f32::from(step) * PI / -40.0);
            CENTRE + (xy(3.0 * PITCH + 2.0, 0.0) + swing).stretched(facing)
        };
        dart(bend(6), (bend(7) - bend(5)).angle());
        layer.add(Shape::Line {
            points: (-6..=6).map(bend).collect(),
            stroke: Stroke::new(2.5, colour),
        });
    }
}

/// A band of chip carving between two grooves.
fn carve_border(layer: &mut Layer) {
    const CHIP: f32 = 13.0;
    for inset in [8.0, 22.0] {
        BOARD.groove(layer, Camera::default(), inset);
    }
    let path = BOARD.rim(Camera::default(), 15.0);
    let legs =
        || path.iter().zip(path.iter().cycle().skip(1)).map(|(from, to)| (*from, *to - *from));
    let length: f32 = legs().map(|(_, leg)| leg.length()).sum();
    let spacing = length / (length / CHIP).round();
    let mut along = spacing / 2.0;
    for (from, leg) in legs() {
        while along < leg.length() {
            let chip = Pose::new(from + leg * (along / leg.length()), 1.0).turned(leg.angle());
            let corners =
                [xy(6.0, 0.0), xy(0.0, 4.5), xy(-6.0, 0.0), xy(0.0, -4.5)].map(|at| chip.place(at));
            layer.add(Shape::filled(corners.map(|at| at + xy(0.0, 1.3)).into(), SHINE.faded(0.35)));
            layer.add(Shape::filled(corners.into(), SHADE.faded(0.62)));
            along += spacing;
        }
        along -= leg.length();
    }
}

/// The board folds along its middle, to keep the seeds in.
fn hinge(layer: &mut Layer) {
    for (drop, stroke) in
        [(2.0, Stroke::new(1.5, SHINE.faded(0.3))), (0.0, Stroke::new(2.6, SHADE.faded(0.8)))]
    {
        let ends = [-1.0, 1.0].map(|end| CENTRE + xy(end * BOARD.area.reach.x, drop));
        layer.add(Shape::Line { points: ends.into(), stroke });
    }
    for gap in [-2.5, 2.5] {
        layer.sprite(Art::Hinge, Pose::new(CENTRE + xy(gap * PITCH, 0.0), 1.0));
    }
    for gap in [-1.5, -0.5, 0.5, 1.5] {
        layer.sprite(Art::Lotus, Pose::new(CENTRE + xy(gap * PITCH, 0.0), 0.42));
    }
}
