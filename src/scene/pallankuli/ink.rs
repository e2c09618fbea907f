//! A position for a worksheet, in thin lines and dots.

use std::f32::consts::TAU;

use super::Layout;
use crate::rules::pallankuli::{Hole, Position};
use crate::rules::{GameKind, Side};
use crate::scene::{Area, Colour, Layer, Pose, Ring, Scene, Shape, Stroke, Xy, xy};
use crate::text::Language;

const SIZE: Xy = xy(1000.0, 520.0);
const PITCH: f32 = 132.0;
const HOLE: Xy = xy(58.0, 58.0);
const LINE: Stroke = Stroke::new(2.5, Colour::BLACK);
/// A larger heap is written as a number.
const MOST_DOTS: u8 = 9;

impl Layout {
    pub(super) fn in_ink(self, position: &Position, language: Language) -> Scene {
        let (mut layer, middle) = (Layer::default(), SIZE * 0.5);
        let board = Area { centre: middle, reach: xy(484.0, 148.0) };
        layer.add(Shape::outlined(board.outline(70.0), LINE));
        for side in Side::BOTH {
            let (outward, onward) = (self.outward(side), self.onward(side));
            let name = GameKind::Pallankuli.side_title(side).in_language(language);
            let reserve = format!("{name} · {}", position.reserve(side));
            layer.add(Shape::text(middle + xy(0.0, 232.0 * outward), 34.0, Colour::BLACK, reserve));
            for hole in Hole::row(side) {
                let along = (f32::from(hole.number()) - 4.0) * PITCH * onward;
                let ring = Ring { centre: middle + xy(along, 68.0 * outward), radii: HOLE };
                self.outline_hole(&mut layer, hole, ring, LINE);
                fill_hole(&mut layer, ring, position.seeds(hole));
                let label = middle + xy(along, 178.0 * outward);
                layer.add(Shape::text(label, 32.0, Colour::BLACK, hole));
                if hole.number() < Hole::ROW {
                    layer.add(chevron(label + xy(PITCH / 2.0 * onward, 0.0), onward));
                }
            }
        }
        for kasi in Side::BOTH.map(Hole::middle) {
            let centre = middle + xy(0.0, 68.0 * self.outward(kasi.owner()));
            for claimant in Side::BOTH.into_iter().filter(|side| position.claims(kasi)[*side]) {
                let at = self.pennant_place(kasi, Ring { centre, radii: HOLE }, claimant);
                self.draw_pennant(&mut layer, claimant, Pose::new(at, 1.0));
            }
        }
        Scene { size: SIZE, board: Layer::default(), layer, cast: &[] }
    }
}

/// `None` is a blind hole, which has a stick across it.
fn fill_hole(layer: &mut Layer, ring: Ring, seeds: Option<u8>) {
    match seeds {
        None => {
            let points = vec![ring.at(xy(-0.85, 0.85)), ring.at(xy(0.85, -0.85))];
            layer.add(Shape::Line { points, stroke: Stroke { width: 6.0, ..LINE } });
        }
        Some(seeds @ 0..=MOST_DOTS) => {
            for offset in dots(seeds) {
                let dot = Ring { centre: ring.at(offset), radii: xy(9.5, 9.5) };
                layer.add(dot.shape(Some(Colour::BLACK), None));
            }
        }
        Some(seeds) => layer.add(Shape::text(ring.centre, 52.0, Colour::BLACK, seeds)),
    }
}

/// Where that many seeds lie, in radii: in a circle, round one more if they are odd, as on a die.
fn dots(seeds: u8) -> impl Iterator<Item = Xy> {
    let has_middle = seeds % 2 == 1 && seeds != 3;
    let around = seeds - u8::from(has_middle);
    let radius = if seeds <= 3 { 0.36 } else { 0.58 };
    let angle = move |dot: u8| TAU * ((f32::from(dot) + 0.5) / f32::from(around) + 0.25);
    (0..around).map(move |dot| Xy::polar(radius, angle(dot))).chain(has_middle.then(Xy::default))
}

/// Points the way that seeds travel.
fn chevron(at: Xy, onward: f32) -> Shape {
    let pose = Pose::new(at, onward);
    let points = [xy(-6.0, -10.0), xy(6.0, 0.0), xy(-6.0, 10.0)].map(|point| pose.place(point));
    Shape::Line { points: points.into(), stroke: LINE }
}
