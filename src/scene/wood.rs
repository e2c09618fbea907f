//! Slabs of wood, and the camera that looks at them.

use super::motion::scatter;
use super::{Area, Colour, Fill, Layer, Ring, Shape, Stroke, Xy, xy};

/// What a board is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Finish {
    Rosewood,
    Teak,
    /// Pale, for dark seeds.
    Jak,
    /// White on black.
    Contrast,
    /// Black on white.
    Ink,
}

struct Timber {
    light: Colour,
    dark: Colour,
    grain: Colour,
    side: Colour,
}

impl Finish {
    fn timber(self) -> Option<Timber> {
        let [light, dark, grain, side] = match self {
            Self::Rosewood => [0x97502a, 0x74361b, 0x351206, 0x4a200f],
            Self::Teak => [0x8d5a30, 0x774522, 0x3a1c09, 0x4a2811],
            Self::Jak => [0xe6b468, 0xd0954a, 0x8a4f1a, 0x8f5a24],
            Self::Contrast | Self::Ink => return None,
        }
        .map(Colour::hex);
        Some(Timber { light, dark, grain, side })
    }

    pub(super) fn is_wood(self) -> bool {
        self.timber().is_some()
    }

    /// Faint coordinates can still be read, since captions name holes and points.
    pub(super) fn coordinates(self, faint: bool) -> Colour {
        if faint { self.inlay().faded(0.5) } else { self.inlay() }
    }

    /// The colour of lines and lettering.
    pub(super) fn inlay(self) -> Colour {
        match self {
            Self::Rosewood | Self::Teak => Colour::hex(0xfbe9c0),
            Self::Jak => Colour::hex(0x42200a),
            Self::Contrast => Colour::WHITE,
            Self::Ink => Colour::BLACK,
        }
    }
}

/// Turns places on the table into places in the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Camera {
    /// Where the table's origin appears.
    pub(super) origin: Xy,
    /// In radians from straight above.
    pub(super) tilt: f32,
}

impl Camera {
    /// From the eye to the origin.
    const DISTANCE: f32 = 1900.0;

    /// How much larger things look at `place` than at the origin.
    pub(super) fn zoom(self, place: Xy) -> f32 {
        Self::DISTANCE / (Self::DISTANCE - place.y * self.tilt.sin())
    }

    pub(super) fn see(self, place: Xy) -> Xy {
        self.origin + xy(place.x, place.y * self.tilt.cos()) * self.zoom(place)
    }

    pub(super) fn see_all(self, places: impl IntoIterator<Item = Xy>) -> Vec<Xy> {
        places.into_iter().map(|place| self.see(place)).collect()
    }

    /// A small circle on the table.
    pub(super) fn ring(self, centre: Xy, radius: f32) -> Ring {
        let zoom = self.zoom(centre);
        Ring { centre: self.see(centre), radii: xy(1.0, self.tilt.cos() * zoom) * (radius * zoom) }
    }
}

/// A piece of wood with rounded corners, lit from the far side.
#[derive(Clone, Copy)]
pub(super) struct Slab {
    pub(super) area: Area,
    pub(super) corner: f32,
    /// How much of its near side shows.
    pub(super) depth: f32,
    pub(super) grain: Grain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    Straight,
    Wavy,
}

impl Slab {
    pub(super) fn draw(self, layer: &mut Layer, camera: Camera, finish: Finish) {
        let face = self.rim(camera, 0.0);
        let Some(timber) = finish.timber() else {
            let ground = if finish == Finish::Ink { Colour::WHITE } else { Colour::BLACK };
            let stroke = Some(Stroke::new(3.0, finish.inlay()));
            return layer.add(Shape::Polygon {
                points: face,
                fill: Some(Fill::Flat(ground)),
                stroke,
            });
        };
        let lowered =
            |points: &[Xy], by: f32| points.iter().map(|point| *point + xy(0.0, by)).collect();
        for spread in 1..=7_u8 {
            let stroke = Stroke::new(f32::from(spread) * 3.2, SHADE.faded(0.05));
            layer.add(Shape::outlined(lowered(&self.rim(camera, 2.0), self.depth + 3.0), stroke));
        }
        // The near side is a stack of outlines, darker towards the table.
        let plies = (self.depth / 2.0).ceil() as u8;
        for ply in (1..=plies).rev() {
            let share = f32::from(ply) / f32::from(plies);
            let shade = |channel: u8| (f32::from(channel) * (1.15 - 0.5 * share)) as u8;
            let [red, green, blue, alpha] = timber.side.0;
            let stroke = Stroke::new(5.0, Colour([shade(red), shade(green), shade(blue), alpha]));
            layer.add(Shape::outlined(lowered(&self.rim(camera, 2.0), self.depth * share), stroke));
        }
        self.face(layer, camera, &timber);
        layer.add(Shape::outlined(face, Stroke::new(1.6, timber.side)));
    }

    /// A panel of another wood, let into a slab.
    pub(super) fn inset(self, layer: &mut Layer, camera: Camera, finish: Finish) {
        let Some(timber) = finish.timber() else { return };
        self.face(layer, camera, &timber);
        layer.add(Shape::outlined(self.rim(camera, 0.0), Stroke::new(2.5, timber.grain)));
    }

    /// A line cut `inset` inside the edge.
    pub(super) fn groove(self, layer: &mut Layer, camera: Camera, inset: f32) {
        let cut = self.rim(camera, inset);
        let lit = cut.iter().map(|point| *point + xy(0.0, 1.4)).collect();
        layer.add(Shape::outlined(lit, Stroke::new(1.4, SHINE.faded(0.3))));
        layer.add(Shape::outlined(cut, Stroke::new(1.8, SHADE.faded(0.6))));
    }

    pub(super) fn rim(self, camera: Camera, inset: f32) -> Vec<Xy> {
        camera.see_all(self.area.grown(-inset).outline(self.corner - inset))
    }

    fn face(self, layer: &mut Layer, camera: Camera, timber: &Timber) {
        let fill = Some(Fill::Shaded(timber.light, timber.dark));
        layer.add(Shape::Polygon { points: self.rim(camera, 0.0), fill, stroke: None });
        self.grain(layer, camera, timber);
        for (inset, width, opacity) in [(2.0, 3.0, 0.2), (3.5, 6.0, 0.07)] {
            layer.add(Shape::outlined(
                self.rim(camera, inset),
                Stroke::new(width, SHINE.faded(opacity)),
            ));
        }
    }

    /// Broad bands of colour, then fine lines, all following the same slow waves along the slab.
    fn grain(self, layer: &mut Layer, camera: Camera, timber: &Timber) {
        let Area { centre, reach } = self.area;
        let upright = reach.y > reach.x;
        let (length, breadth) = if upright { (reach.y, reach.x) } else { (reach.x, reach.y) };
        let plank = (centre.x + 3.0 * centre.y).abs() as u32;
        let phase = scatter([plank, 0, 0]) * 9.0;
        for (pass, (spacing, widest, strongest)) in (0..).zip([(13.0, 17.0, 0.13), (3.6, 1.5, 0.3)])
        {
            for line in 0..(2.0 * breadth / spacing) as u32 {
                let chance = |what: u32| scatter([plank + pass, line, what]);
                let width = widest * (0.65 + 0.35 * chance(0));
                let across = (line as f32 + 0.5 + 0.6 * chance(1)) * spacing - breadth;
                let margin = breadth - across.abs() - width / 2.0;
                if margin < 1.0 {
                    continue;
                }
                // A line stops short of a rounded corner, and the waves die down towards the edge.
                let into_corner = (self.corner - margin).max(0.0);
                let end = length - self.corner + (self.corner.powi(2) - into_corner.powi(2)).sqrt();
                let sway = (margin / (self.corner + 20.0)).min(1.0).powi(2);
                let (steps, sway) =
                    if self.grain == Grain::Wavy { (12_i8, sway) } else { (1, 0.0) };
                let points = (-steps..=steps).map(|step| {
                    let along = f32::from(step) / f32::from(steps) * (end - 1.0);
                    let wave = 9.0 * (along / 170.0 + across / 75.0 + phase).sin()
                        + 3.5 * (along / 63.0 - across / 41.0 + 2.0 * phase).sin()
                        + 0.9 * (along / 45.0 + 9.0 * chance(2)).sin();
                    let across = across + wave * sway;
                    centre + if upright { xy(across, along) } else { xy(along, across) }
                });
                let colour = if chance(3) > 0.5 { SHINE.faded(0.45) } else { timber.grain };
                let stroke = Stroke::new(width, colour.faded(strongest * (0.6 + 0.4 * chance(4))));
                layer.add(Shape::Line { points: camera.see_all(points), stroke });
            }
        }
    }
}

/// Light on a polished edge.
pub(super) const SHINE: Colour = Colour::hex(0xffd9a0);
/// The dark of a cut.
pub(super) const SHADE: Colour = Colour::hex(0x200c03);
