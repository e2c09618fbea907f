//! What the pieces leave in view, measured on the drawings themselves.

use super::{Layout, Motion, PieceArrangement, figure};
use crate::rules::deviyan::{COWS, LEOPARDS, LINES, Point, Points, Setup, Triangle};
use crate::rules::{Deviyan, Game, Side};
use crate::scene::{Area, Art, Depict, DiagramStyle, Layer, Pose, Shape, Xy, xy};

/// One of the pieces, `width` pixels wide.
struct Picture {
    art: Art,
    bounds: Area,
    size: [usize; 2],
    pixels: Vec<u8>,
}

impl Picture {
    fn new(art: Art, width: u32) -> Self {
        let (size, pixels) = art.pixels(width).unwrap();
        Self { art, bounds: art.bounds(), size, pixels }
    }

    fn covers(&self, pose: Pose, at: Xy) -> bool {
        let bounds = self.bounds;
        let corner = pose.place(bounds.centre - bounds.reach);
        let Xy { x, y } =
            (at - corner) * (self.size[0] as f32 / (2.0 * bounds.reach.x * pose.scale.x));
        let is_inside =
            (0.0..self.size[0] as f32).contains(&x) && (0.0..self.size[1] as f32).contains(&y);
        is_inside && self.pixels[4 * (y as usize * self.size[0] + x as usize) + 3] > 64
    }

    /// The mean grey of the animal, from 0 to 255.
    fn grey(&self) -> u32 {
        let solid = self.pixels.chunks(4).filter(|rgba| rgba[3] > 240);
        let greys: Vec<_> = solid
            .map(|rgba| {
                (30 * u32::from(rgba[0]) + 59 * u32::from(rgba[1]) + 11 * u32::from(rgba[2])) / 100
            })
            .collect();
        greys.iter().sum::<u32>() / greys.len() as u32
    }
}

fn views() -> [DiagramStyle; 4] {
    [(false, false), (false, true), (true, false), (true, true)]
        .map(|(tilted, flipped)| DiagramStyle { tilted, flipped, ..DiagramStyle::default() })
}

/// Whether a place is hidden by a cow or by a leopard on any of `points`. No position with pieces
/// on only those points can hide more.
fn hidden_by(points: Points, style: &DiagramStyle, pictures: &[Picture; 2]) -> impl Fn(Xy) -> bool {
    let game = Deviyan::default();
    let setup = Setup { leopards: points, cows: points, in_hand: 0, ..Setup::from(&game.start()) };
    let (mut layer, arrangement) = (Layer::default(), PieceArrangement::from(&setup));
    Layout::new(&game, style).draw_arrangement(&mut layer, &arrangement, &Motion::default(), style);
    move |at| {
        layer.shapes().iter().any(|shape| match shape {
            Shape::Sprite { art, pose } => {
                pictures.iter().any(|picture| picture.art == *art && picture.covers(*pose, at))
            }
            _ => false,
        })
    }
}

fn pictures() -> [Picture; 2] {
    Side::BOTH.map(|side| Picture::new(figure(side), 200))
}

#[test]
fn wherever_the_26_pieces_stand_a_fifth_of_every_line_between_two_points_shows() {
    let pictures = pictures();
    for style in views() {
        let layout = Layout::new(&Deviyan::default(), &style);
        let is_hidden = hidden_by(Points::ALL, &style, &pictures);
        for (from, to) in LINES.iter().flat_map(|line| line.points().zip(line.points().skip(1))) {
            let [start, end] = [from, to].map(|point| layout.point(point).centre);
            let hidden: Vec<_> = (0..100_u8)
                .map(|percent| is_hidden(start + (end - start) * (f32::from(percent) / 100.0)))
                .collect();
            let longest = hidden.split(|hidden| *hidden).map(<[bool]>::len).max().unwrap();
            assert!(longest >= 20, "{longest}% of {from}-{to} in {style:?}");
        }
    }
}

#[test]
fn wherever_the_26_pieces_stand_a_free_point_has_clear_ground_round_it() {
    let pictures = pictures();
    for style in views() {
        let layout = Layout::new(&Deviyan::default(), &style);
        for free in Point::all() {
            let is_hidden = hidden_by(Points::ALL.without(free), &style, &pictures);
            // Nearly three times the size of the point's own dot.
            let ground = layout.point(free).scaled(0.6);
            let rim =
                (0..360_u16).step_by(10).map(|angle| Xy::polar(1.0, f32::from(angle).to_radians()));
            let is_clear = !rim.chain([xy(0.0, 0.0)]).any(|offset| is_hidden(ground.at(offset)));
            assert!(is_clear, "{free} in {style:?}");
        }
    }
}

#[test]
fn at_twenty_pixels_and_without_colour_a_cow_is_much_paler_than_a_leopard() {
    for pair in [[figure(COWS), figure(LEOPARDS)], [Art::InkCow, Art::InkLeopard]] {
        let [cow, leopard] = pair.map(|art| Picture::new(art, 20).grey());
        assert!(3 * cow > 4 * leopard, "{pair:?}: {cow} and {leopard}");
    }
}

#[test]
fn a_still_picture_shades_a_den() {
    let (game, style) = (Deviyan::default(), DiagramStyle::default());
    let is_shaded = |leopards: &str| {
        let cows = "c5,c6,c7,d4,d5,d6,d7,e4,e5,e6,e7,e9,f4,f5,f6,f7,g5,g6,g7,g9";
        let position = game.parse_position(&format!("{leopards}/{cows} 0 L 3")).unwrap();
        let north = Triangle::ALL
            .into_iter()
            .find(|triangle| triangle.door() == Point::named("e7").unwrap());
        let ground = Layout::new(&game, &style).triangle(north.unwrap());
        let layer = game.layer(&position, &[], &style);
        let shades = |shape: &Shape| matches!(shape, Shape::Polygon { points, fill: Some(_), .. } if *points == ground);
        layer.shapes().iter().any(shades)
    };
    assert!(is_shaded("e8,f8"));
    assert!(!is_shaded("c3,e8"));
}
