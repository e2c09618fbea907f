//! What is drawn on a board to say something. Each mark has a shape of its own as well as a colour,
//! and a dark casing that shows on any wood.

use std::f32::consts::TAU;

use super::shape::text_width;
use super::{Area, Colour, Fill, Layer, Shape, Stroke, Xy, xy};

pub(super) const CASING: Colour = Colour::hex(0x1c0e06);
/// On pale wood it is the casing that is seen, so it is over a pixel wide in the smallest window.
pub(super) const CASING_WIDTH: f32 = 2.8;

/// The edge of a hole or the ground round a point, which is an oval when seen from the side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ring {
    pub(crate) centre: Xy,
    pub(crate) radii: Xy,
}

impl Ring {
    pub(crate) fn scaled(self, factor: f32) -> Self {
        Self { radii: self.radii * factor, ..self }
    }

    /// `offset` is in radii.
    pub(crate) fn at(self, offset: Xy) -> Xy {
        self.centre + offset.stretched(self.radii)
    }

    /// In radii: under 1 is inside.
    pub(crate) fn distance(self, point: Xy) -> f32 {
        let offset = point - self.centre;
        xy(offset.x / self.radii.x, offset.y / self.radii.y).length()
    }

    pub(super) fn shape(self, fill: Option<Colour>, stroke: Option<Stroke>) -> Shape {
        Shape::Oval { centre: self.centre, radii: self.radii, fill, stroke }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpotMark {
    /// Under the pointer: a thin ring.
    Hover,
    /// Where a move began: a broken ring.
    Origin,
    /// Where a move ended, or where the sowing is: a ring.
    Arrival,
    /// The piece that is about to move: a ring, filled in.
    Selected,
    /// Seeds that are being won: a broad ring with a glow inside.
    Won,
    /// Where it may go: a dot.
    Target,
    /// Where something is taken: a cross.
    Taken,
    /// Within the leopards' reach: a shaded lozenge.
    Room,
    /// The computer's advice: a double ring.
    Hint,
    /// What a lesson talks about: a ring with four pointers.
    Highlight,
    /// The keyboard's focus: four corners.
    Focus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Plain,
    Played,
    Good,
    Danger,
    Advice,
}

impl Tone {
    pub(super) fn colour(self) -> Colour {
        Colour::hex(match self {
            Self::Plain => 0xfffaf0,
            Self::Played => 0xffd25e,
            Self::Good => 0x8ff0b0,
            Self::Danger => 0xffab96,
            Self::Advice => 0x86dcff,
        })
    }

    /// The casing, then the line itself.
    fn strokes(self, width: f32) -> [Stroke; 2] {
        [Stroke::new(width + 2.0 * CASING_WIDTH, CASING), Stroke::new(width, self.colour())]
    }
}

impl Layer {
    pub(crate) fn mark(&mut self, ring: Ring, mark: SpotMark) {
        let diagonals = [xy(1.0, 1.0), xy(-1.0, 1.0), xy(-1.0, -1.0), xy(1.0, -1.0)];
        let compass = [xy(1.0, 0.0), xy(0.0, 1.0), xy(-1.0, 0.0), xy(0.0, -1.0)];
        match mark {
            SpotMark::Hover => self.ring(ring, 2.5, Tone::Plain),
            SpotMark::Origin => self.broken_ring(ring, Tone::Played),
            SpotMark::Arrival => self.ring(ring, 3.5, Tone::Played),
            SpotMark::Selected => {
                self.add(ring.shape(Some(Tone::Good.colour().faded(0.45)), None));
                self.ring(ring, 4.0, Tone::Good);
            }
            SpotMark::Won => {
                for glow in [0.94, 0.86, 0.76] {
                    let stroke = Stroke::new(
                        2.0 * (1.0 - glow) * ring.radii.x,
                        Tone::Played.colour().faded(0.2),
                    );
                    self.add(ring.scaled(glow).shape(None, Some(stroke)));
                }
                self.ring(ring, 6.5, Tone::Played);
            }
            SpotMark::Target => {
                self.add(ring.scaled(0.68).shape(Some(Tone::Good.colour().faded(0.3)), None));
                self.dot(ring.scaled(0.36), Tone::Good);
            }
            SpotMark::Taken => {
                let stroke = |end: Xy| vec![ring.at(end * 0.42), ring.at(end * -0.42)];
                self.lines(&[stroke(diagonals[0]), stroke(diagonals[1])], 6.0, Tone::Danger);
            }
            SpotMark::Room => {
                let corners = compass.map(|corner| ring.at(corner * 0.8)).to_vec();
                self.add(Shape::filled(corners.clone(), Tone::Played.colour().faded(0.4)));
                self.polygon(&corners, 3.0, Tone::Played);
            }
            SpotMark::Hint => {
                self.ring(ring.scaled(1.08), 4.0, Tone::Advice);
                self.ring(ring.scaled(0.86), 2.0, Tone::Advice);
            }
            SpotMark::Highlight => {
                self.ring(ring, 4.5, Tone::Advice);
                for corner in diagonals {
                    self.arrowhead(
                        ring.at(corner * 0.72),
                        (corner * -1.0).angle(),
                        17.0,
                        Tone::Advice,
                    );
                }
            }
            SpotMark::Focus => {
                let bracket = |corner: Xy| {
                    let arms = [xy(1.1, 0.55), xy(1.1, 1.1), xy(0.55, 1.1)];
                    arms.map(|arm| ring.at(arm.stretched(corner))).to_vec()
                };
                self.lines(&diagonals.map(bracket), 6.0, Tone::Plain);
            }
        }
    }

    /// Tints a convex part of the board, and outlines it.
    pub(crate) fn region(&mut self, corners: Vec<Xy>, tone: Tone) {
        self.add(Shape::filled(corners.clone(), tone.colour().faded(0.3)));
        self.outline(corners, tone);
    }

    /// Draws round a part of the board, such as the mover's tray.
    pub(super) fn outline(&mut self, corners: Vec<Xy>, tone: Tone) {
        self.polygon(&corners, 4.0, tone);
    }

    fn polygon(&mut self, corners: &[Xy], width: f32, tone: Tone) {
        for stroke in tone.strokes(width) {
            self.add(Shape::outlined(corners.to_vec(), stroke));
        }
    }

    /// A few characters on a lozenge.
    pub(crate) fn badge(&mut self, centre: Xy, size: f32, tone: Tone, text: &str) {
        let reach = xy((text_width(text) / 2.0 + 0.3).max(0.68), 0.68) * size;
        // Its edge is broader than a line's, which has two.
        for (beyond, colour) in [(1.3 * CASING_WIDTH, CASING), (0.0, tone.colour())] {
            self.add(Shape::filled(Area { centre, reach }.grown(beyond).outline(size), colour));
        }
        self.add(Shape::text(centre, size, CASING, text));
    }

    /// A few characters on a label whose point is at `tip`, and faces down if `facing` is 1 or up if
    /// it is -1.
    pub(crate) fn tag(&mut self, tip: Xy, facing: f32, size: f32, tone: Tone, text: &str) {
        let half = (text_width(text) / 2.0 + 0.3).max(1.0);
        let corners =
            [xy(0.0, 0.0), xy(-half, -0.5), xy(-half, -1.7), xy(half, -1.7), xy(half, -0.5)];
        self.add(Shape::Polygon {
            points: corners.map(|corner| tip + corner * (size * facing)).into(),
            fill: Some(Fill::Flat(CASING)),
            stroke: Some(Stroke::new(2.2, tone.colour())),
        });
        self.add(Shape::text(tip - xy(0.0, size * facing), size, tone.colour(), text));
    }

    /// A line through `points` with a head at the last.
    pub(crate) fn arrow(&mut self, points: Vec<Xy>, width: f32, tone: Tone) {
        self.magnified_arrow(points, width, 1.0, tone);
    }

    /// The same, with its line and its head both so many times as large.
    pub(crate) fn magnified_arrow(
        &mut self,
        mut points: Vec<Xy>,
        width: f32,
        times: f32,
        tone: Tone,
    ) {
        let [.., before, end] = points.as_mut_slice() else { return };
        let (tip, heading) = (*end, (*end - *before).angle());
        let (width, head) = (width * times, (9.0 + 2.2 * width) * times);
        *end = tip - Xy::polar((head * 0.7).min((tip - *before).length() * 0.9), heading);
        self.lines(&[points], width, tone);
        self.arrowhead(tip, heading, head, tone);
    }

    pub(crate) fn dot(&mut self, ring: Ring, tone: Tone) {
        self.add(ring.shape(Some(tone.colour()), Some(Stroke::new(CASING_WIDTH, CASING))));
    }

    pub(super) fn arrowhead(&mut self, tip: Xy, heading: f32, length: f32, tone: Tone) {
        self.add(Shape::Polygon {
            points: vec![
                tip,
                tip - Xy::polar(length, heading - 0.5),
                tip - Xy::polar(length, heading + 0.5),
            ],
            fill: Some(Fill::Flat(tone.colour())),
            stroke: Some(Stroke::new(CASING_WIDTH, CASING)),
        });
    }

    pub(crate) fn broken_ring(&mut self, ring: Ring, tone: Tone) {
        const DASHES: u8 = 10;
        let dash = |dash: u8| {
            let angles = [0.0, 0.2, 0.4, 0.6]
                .map(|along| (f32::from(dash) + along) * TAU / f32::from(DASHES));
            angles.map(|angle| ring.at(Xy::polar(1.0, angle))).to_vec()
        };
        let [casing, stroke] = tone.strokes(3.0);
        self.add(ring.shape(None, Some(casing)));
        for points in (0..DASHES).map(dash) {
            self.add(Shape::Line { points, stroke });
        }
    }

    fn ring(&mut self, ring: Ring, width: f32, tone: Tone) {
        for stroke in tone.strokes(width) {
            self.add(ring.shape(None, Some(stroke)));
        }
    }

    pub(crate) fn lines(&mut self, lines: &[Vec<Xy>], width: f32, tone: Tone) {
        for stroke in tone.strokes(width) {
            for points in lines {
                self.add(Shape::Line { points: points.clone(), stroke });
            }
        }
    }
}
