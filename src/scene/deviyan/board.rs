//! The bare board.

use super::layout::PITCH;
use super::{Layout, Stand};
use crate::rules::Side;
use crate::rules::deviyan::{LINES, Point};
use crate::scene::wood::{Finish, Grain, SHADE, SHINE, Slab};
use crate::scene::{Area, Art, Fill, Layer, Pose, Ring, Shape, Stroke, Xy, xy};

/// From the middle of the board to its edge.
pub(super) const REACH: f32 = 380.0;
/// The width of the frame that carries the coordinates.
const FRAME: f32 = 32.0;

impl Layout {
    pub(crate) fn board(self) -> Layer {
        let (mut layer, camera) = (Layer::default(), self.camera());
        let frame = if self.finish.is_wood() { Finish::Rosewood } else { self.finish };
        if self.finish != Finish::Ink {
            self.trays(&mut layer, frame);
        }
        let area = Area { centre: Xy::default(), reach: xy(REACH, REACH) };
        let depth = if self.tilted { 36.0 } else { 16.0 };
        Slab { area, corner: 24.0, depth, grain: Grain::Straight }.draw(&mut layer, camera, frame);
        let field = Slab { area: area.grown(-FRAME), corner: 8.0, depth: 0.0, grain: Grain::Wavy };
        field.inset(&mut layer, camera, self.finish);
        if self.finish.is_wood() {
            self.marquetry(&mut layer);
        }
        self.lines(&mut layer);
        self.coordinates(&mut layer, 23.0);
        layer
    }

    fn trays(self, layer: &mut Layer, finish: Finish) {
        let camera = self.camera();
        for side in Side::BOTH {
            self.tray(side).draw(layer, camera, finish);
            let pen = Slab { area: self.pen(side), corner: 15.0, ..self.tray(side) };
            let (fill, edge) =
                if finish.is_wood() { (0.42, SHINE.faded(0.3)) } else { (0.0, finish.inlay()) };
            layer.add(Shape::Polygon {
                points: pen.rim(camera, 0.0),
                fill: Some(Fill::Flat(SHADE.faded(fill))),
                stroke: Some(Stroke::new(1.5, edge)),
            });
            for width in [3.0, 6.0, 10.0] {
                layer.add(Shape::outlined(
                    pen.rim(camera, 1.0 + width / 2.0),
                    Stroke::new(width, SHADE.faded(0.2)),
                ));
            }
        }
        // A seat for each cow that the leopards need.
        for place in 0..self.kills {
            let Pose { at, scale, .. } = self.pose(Stand::Taken(place));
            let seat = Ring { centre: at, radii: xy(44.0, 16.0).stretched(scale) };
            layer.add(
                seat.shape(
                    Some(SHADE.faded(0.4)),
                    Some(Stroke::new(1.5, finish.inlay().faded(0.5))),
                ),
            );
        }
    }

    /// A darker veneer under the lines, and a lotus in each empty corner.
    fn marquetry(self, layer: &mut Layer) {
        let camera = self.camera();
        let mut veneer = |corners: &[Xy], turn: f32, colour| {
            let pose = Pose::new(Xy::default(), PITCH).turned(turn);
            layer.add(Shape::filled(
                camera.see_all(corners.iter().map(|corner| pose.place(*corner))),
                colour,
            ));
        };
        let quarters = [0.0, 90.0, 180.0, 270.0].map(f32::to_radians);
        veneer(
            &[xy(2.0, 2.0), xy(-2.0, 2.0), xy(-2.0, -2.0), xy(2.0, -2.0)],
            0.0,
            SHADE.faded(0.34),
        );
        for turn in quarters {
            veneer(&[xy(0.0, 2.0), xy(2.0, 4.0), xy(-2.0, 4.0)], turn, SHADE.faded(0.34));
        }
        for turn in quarters {
            let Ring { centre, radii } = camera
                .ring(Pose::new(Xy::default(), PITCH).turned(turn).place(xy(3.35, 3.35)), 1.15);
            layer.sprite(Art::Lotus, Pose { at: centre, scale: radii, turn: 0.0 });
        }
    }

    pub(super) fn lines(self, layer: &mut Layer) {
        let (camera, inlay) = (self.camera(), self.finish.inlay());
        let bed = self.finish.is_wood().then_some(Stroke::new(5.5, SHADE.faded(0.55)));
        for stroke in bed.into_iter().chain([Stroke::new(2.6, inlay)]) {
            for line in LINES {
                let ends = line.points().take(1).chain(line.points().next_back());
                layer.add(Shape::Line {
                    points: camera.see_all(ends.map(|end| self.place(end))),
                    stroke,
                });
            }
        }
        for point in Point::all() {
            let rim = bed.map(|bed| Stroke { width: 1.5, ..bed });
            layer.add(camera.ring(self.place(point), 7.0).shape(Some(inlay), rim));
        }
    }

    pub(super) fn coordinates(self, layer: &mut Layer, size: f32) {
        let camera = self.camera();
        for (letter, index) in ('a'..='i').zip(0_u8..) {
            let Xy { x, y } = self.grid(index.into(), index.into());
            let edge = REACH - FRAME / 2.0;
            let (letter, number) = (letter.to_string(), (index + 1).to_string());
            for (place, name) in
                [(xy(x, edge - 2.0), &letter), (xy(-edge, y), &number), (xy(edge, y), &number)]
            {
                layer.add(Shape::text(
                    camera.see(place),
                    size * camera.zoom(place),
                    self.finish.coordinates(self.faint_coordinates),
                    name,
                ));
            }
        }
    }
}
