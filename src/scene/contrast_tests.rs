//! Every mark can be seen on every board, as small as the smallest window draws it.

use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};
use resvg::usvg::Options;

use super::*;
use crate::record::{Pen, Spot};
use crate::rules::deviyan::Point;
use crate::rules::pallankuli::Hole;
use crate::rules::{Deviyan, Pallankuli};

/// Pixels to a unit of the scene.
const SCALE: f32 = 0.5;
/// What WCAG asks of a graphic against what lies next to it.
const LEAST_CONTRAST: f32 = 3.0;

type Draw = Box<dyn Fn(&mut Layer, Ring)>;

fn marks() -> Vec<(String, Draw)> {
    use SpotMark::*;
    let mut all: Vec<(String, Draw)> = Vec::new();
    for mark in [Hover, Origin, Arrival, Selected, Won, Target, Taken, Room, Hint, Highlight, Focus]
    {
        all.push((format!("{mark:?}"), Box::new(move |layer, ring| layer.mark(ring, mark))));
    }
    for tone in [Tone::Plain, Tone::Played, Tone::Good, Tone::Danger, Tone::Advice] {
        let outline = move |layer: &mut Layer, ring: Ring| {
            layer.outline(Area { centre: ring.centre, reach: ring.radii }.outline(8.0), tone);
        };
        let arrow = move |layer: &mut Layer, ring: Ring| {
            layer.arrow(vec![ring.at(xy(-1.0, 0.0)), ring.at(xy(1.0, 0.0))], 4.0, tone);
        };
        let badge = move |layer: &mut Layer, ring: Ring| layer.badge(ring.centre, 21.0, tone, "!");
        all.push((format!("{tone:?} outline"), Box::new(outline)));
        all.push((format!("{tone:?} arrow"), Box::new(arrow)));
        all.push((format!("{tone:?} badge"), Box::new(badge)));
    }
    for pen in [Pen::Green, Pen::Red, Pen::Blue, Pen::Yellow] {
        let spot = Spot::Point(Point::named("e5").unwrap());
        let circle = [Drawing { pen, from: spot, to: spot }];
        let draw = move |layer: &mut Layer, ring| layer.add_drawings(&circle, |_| Some(ring));
        all.push((format!("{pen:?} pen"), Box::new(draw)));
    }
    all
}

fn styles() -> impl Iterator<Item = DiagramStyle> {
    let plain = DiagramStyle::default;
    let woods = SeedStyle::ALL.map(|seeds| DiagramStyle { seeds, ..plain() });
    woods.into_iter().chain([DiagramStyle { high_contrast: true, ..plain() }])
}

fn picture(scene: &Scene) -> Pixmap {
    raster::render(&scene.to_svg(), &Options::default(), (scene.size.x * SCALE) as u32).unwrap()
}

fn luminance(pixel: PremultipliedColorU8) -> f32 {
    let [red, green, blue] = [pixel.red(), pixel.green(), pixel.blue()].map(|channel| {
        let share = f32::from(channel) / 255.0;
        if share < 0.04045 { share / 12.92 } else { ((share + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// Whether a mark crosses the way from `from` to `to`, and stands out from most of what lies along it.
fn stands_out([bare, marked]: [&Pixmap; 2], from: Xy, to: Xy) -> bool {
    let along = |picture: &Pixmap| -> Vec<f32> {
        let places =
            (0..=60_u8).map(|step| (from + (to - from) * (f32::from(step) / 60.0)) * SCALE);
        places
            .map(|at| luminance(picture.pixel(at.x as u32, at.y as u32).unwrap()) + 0.05)
            .collect()
    };
    let (mut ground, mut mark) = (along(bare), along(marked));
    let mut before = ground.iter();
    mark.retain(|after| Some(after) != before.next());
    ground.sort_by(f32::total_cmp);
    let ground = ground[ground.len() / 2];
    mark.iter().any(|mark| mark.max(ground) / mark.min(ground) >= LEAST_CONTRAST)
}

/// Draws each mark on one of `rings`, looks for it in eight directions, and names those not found.
fn faint_marks(marks: &[(String, Draw)], board: &Scene, rings: &[Ring]) -> Vec<String> {
    let (bare, mut faint) = (picture(board), Vec::new());
    for marks in marks.chunks(rings.len()) {
        let mut scene = board.clone();
        marks.iter().zip(rings).for_each(|((_, draw), ring)| draw(&mut scene.layer, *ring));
        let marked = picture(&scene);
        for ((name, _), ring) in marks.iter().zip(rings) {
            let is_faint = |eighth: &u8| {
                let heading = Xy::polar(1.5, (45.0 * f32::from(*eighth) + 32.0).to_radians());
                !stands_out([&bare, &marked], ring.centre, ring.at(heading))
            };
            // These two have gaps by design.
            let allowed = if matches!(name.as_str(), "Focus" | "Origin") { 4 } else { 0 };
            faint.extend(((0..8).filter(is_faint).count() > allowed).then(|| name.clone()));
        }
    }
    faint
}

#[test]
fn every_mark_stands_out_on_every_pallankuli_board() {
    let game = Pallankuli::default();
    for style in styles() {
        let layout = pallankuli::Layout::new(&game, &style);
        let apart: Vec<_> = Hole::all().filter(|hole| hole.number() % 2 == 1).collect();
        let rings: Vec<_> = apart.into_iter().map(|hole| layout.hole(hole)).collect();
        let board = Scene { layer: Layer::default(), ..game.diagram(&game.start(), &[], &style) };
        assert_eq!(faint_marks(&marks(), &board, &rings), [""; 0], "{style:?}");
    }
}

#[test]
fn every_mark_stands_out_on_every_deviyan_board() {
    let game = Deviyan::default();
    for (tilted, high_contrast) in [(false, false), (true, false), (false, true)] {
        let style = DiagramStyle { tilted, high_contrast, ..DiagramStyle::default() };
        let layout = deviyan::Layout::new(&game, &style);
        let apart = Point::all().filter(|point| point.column() % 2 == 0 && point.row() % 2 == 0);
        let rings: Vec<_> = apart.map(|point| layout.point(point)).collect();
        let board = game.diagram(&game.start(), &[], &style);
        assert_eq!(faint_marks(&marks(), &board, &rings), [""; 0], "{style:?}");
    }
}

#[test]
fn the_movers_tray_stands_out_with_either_kind_of_seed() {
    let game = Pallankuli::default();
    for style in styles() {
        let [waiting, to_move] = ["N", "S"].map(|mover| {
            let position = format!("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0-0 {mover} S");
            picture(&game.diagram(&game.parse_position(&position).unwrap(), &[], &style))
        });
        // Across the far edge of South's tray, on the wood and not on the paper beyond it.
        for x in [160.0, 250.0, 340.0] {
            let is_seen = stands_out([&waiting, &to_move], xy(x, 546.0), xy(x, 556.0));
            assert!(is_seen, "at {x} in {style:?}");
        }
    }
}

#[test]
fn gold_with_no_casing_would_be_lost_on_the_pale_board() {
    let game = Pallankuli::default();
    let style = DiagramStyle { seeds: SeedStyle::Tamarind, ..DiagramStyle::default() };
    let gold = Stroke::new(3.5, Tone::Played.colour());
    let draw: Draw = Box::new(move |layer, ring| layer.add(ring.shape(None, Some(gold))));
    let hole = pallankuli::Layout::new(&game, &style).hole("S4".parse().unwrap());
    let board = Scene { layer: Layer::default(), ..game.diagram(&game.start(), &[], &style) };
    assert_eq!(faint_marks(&[("gold".to_owned(), draw)], &board, &[hole]), ["gold"]);
}
