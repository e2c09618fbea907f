//! A person's arrows and circles. They are bolder than any mark of the program's, and have a white
//! edge inside the dark casing.

use super::marks::{CASING, CASING_WIDTH};
use super::{Colour, Fill, Layer, Ring, Shape, Stroke, Xy};
use crate::record::{Drawing, Pen, Spot};

const EDGE: Colour = Colour::WHITE;
const EDGE_WIDTH: f32 = 2.4;
const CIRCLE_WIDTH: f32 = 6.0;
const SHAFT_WIDTH: f32 = 12.0;
const HEAD_LENGTH: f32 = 36.0;
/// In radians, from the shaft to each side of the head.
const HEAD_SPREAD: f32 = 0.58;

pub(crate) fn ink(pen: Pen) -> Colour {
    Colour::hex(match pen {
        Pen::Green => 0x15a040,
        Pen::Red => 0xe0201c,
        Pen::Blue => 0x1668e8,
        Pen::Yellow => 0xf5b800,
    })
}

impl Layer {
    /// `ring` says where a spot is, if it is on this board. Arrows lie over circles.
    pub(super) fn add_drawings(
        &mut self,
        drawings: &[Drawing],
        ring: impl Fn(Spot) -> Option<Ring>,
    ) {
        let circles = drawings.iter().filter(|drawing| drawing.is_circle());
        for drawing in circles.chain(drawings.iter().filter(|drawing| !drawing.is_circle())) {
            let Some((from, to)) = ring(drawing.from).zip(ring(drawing.to)) else { continue };
            self.end_part();
            if drawing.is_circle() {
                self.drawn_circle(to, ink(drawing.pen));
            } else {
                self.drawn_arrow(from, to, ink(drawing.pen));
            }
        }
    }

    fn drawn_circle(&mut self, ring: Ring, ink: Colour) {
        for stroke in edged(CIRCLE_WIDTH, ink) {
            self.add(ring.shape(None, Some(stroke)));
        }
    }

    fn drawn_arrow(&mut self, from: Ring, to: Ring, ink: Colour) {
        let heading = (to.centre - from.centre).angle();
        let (tail, tip) = (from.at(Xy::polar(0.3, heading)), to.at(Xy::polar(-0.1, heading)));
        let head = HEAD_LENGTH.min((tip - tail).length());
        let barb = |turn| tip - Xy::polar(head, heading + turn);
        let corners = vec![tip, barb(-HEAD_SPREAD), barb(HEAD_SPREAD)];
        let shaft = vec![tail, tip - Xy::polar(head * 0.7, heading)];
        for (along, round) in edged(SHAFT_WIDTH, ink).into_iter().zip(edged(0.0, ink)) {
            self.add(Shape::Line { points: shaft.clone(), stroke: along });
            self.add(Shape::Polygon {
                points: corners.clone(),
                fill: Some(Fill::Flat(round.colour)),
                stroke: Some(round),
            });
        }
    }
}

/// The casing, the edge, then the line itself.
fn edged(width: f32, ink: Colour) -> [Stroke; 3] {
    [(CASING_WIDTH + EDGE_WIDTH, CASING), (EDGE_WIDTH, EDGE), (0.0, ink)]
        .map(|(beyond, colour)| Stroke::new(width + 2.0 * beyond, colour))
}
