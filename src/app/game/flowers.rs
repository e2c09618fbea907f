//! A win is met with flowers: a shower of petals, and a garland of marigolds and mango leaves such
//! as hangs over a door on a feast day.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use egui::emath::Rot2;
use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, Vec2, pos2, vec2};

const MARIGOLD: Color32 = Color32::from_rgb(0xF0, 0x86, 0x12);
const YELLOW: Color32 = Color32::from_rgb(0xFB, 0xC4, 0x2B);
const ROSE: Color32 = Color32::from_rgb(0xD9, 0x36, 0x55);
const JASMINE: Color32 = Color32::from_rgb(0xFF, 0xFC, 0xF0);
const LEAF: Color32 = Color32::from_rgb(0x3F, 0x86, 0x3A);
const EDGE: Color32 = Color32::from_black_alpha(50);

/// How long the shower lasts, after which the window rests.
pub(super) const SHOWER: Duration = Duration::from_millis(3400);
const PETALS: u16 = 130;

pub(super) const GARLAND_HEIGHT: f32 = 24.0;

/// The petals over `rect`, when they have been falling for `time`.
pub(super) fn shower(ui: &Ui, rect: Rect, time: Duration) {
    let (painter, time) = (ui.painter_at(rect), time.div_duration_f32(SHOWER));
    let size = (rect.height() / 60.0).max(7.0);
    for (petal, colour) in
        (0..PETALS).zip([MARIGOLD, YELLOW, JASMINE, ROSE, MARIGOLD].iter().cycle())
    {
        // Multiples of irrational numbers spread evenly, and never fall into rows.
        let [across, start, pace, phase] = [0.754_878, 0.569_84, 0.414_214, 0.732_051]
            .map(|step| (f32::from(petal) * step).fract());
        let fallen = (time - 0.35 * start * start) / (0.45 + 0.2 * pace);
        if (0.0..1.0).contains(&fallen) {
            let swing = TAU * (phase + 1.5 * fallen);
            let at = rect.lerp_inside(vec2(across, fallen)) + vec2(2.2 * size * swing.sin(), -size);
            let reach =
                vec2(size * (0.3 + 0.4 * (1.3 * swing).cos().abs()), size) * (0.75 + 0.5 * pace);
            let strength = (6.0 * (1.0 - fallen)).min(1.0);
            let colours = [*colour, EDGE].map(|colour| colour.gamma_multiply(strength));
            leaf(&painter, at, reach, TAU * phase + swing.cos(), colours);
        }
    }
    ui.ctx().request_repaint();
}

/// Hangs in loops from the top of `rect`.
pub(super) fn garland(painter: &Painter, rect: Rect) {
    const LOOP: f32 = 74.0;
    const FLOWERS: u8 = 9;
    let loops = (rect.width() / LOOP).round().max(1.0);
    let along = |turns: f32| rect.left() + rect.width() * turns / loops;
    for knot in 0..=loops as u8 {
        let top = pos2(along(knot.into()), rect.top());
        for turn in [-0.5, 0.5, 0.0] {
            let at = top + Rot2::from_angle(turn) * vec2(0.0, 12.0);
            leaf(painter, at, vec2(3.6, 11.0), turn, [LEAF, EDGE]);
        }
    }
    for flower in 0..=loops as u16 * u16::from(FLOWERS) {
        let turns = f32::from(flower) / f32::from(FLOWERS);
        let at = pos2(along(turns), rect.top() + 12.0 * (PI * turns).sin().abs());
        let (outer, inner) = if flower % 3 == 0 { (YELLOW, MARIGOLD) } else { (MARIGOLD, YELLOW) };
        for step in 0..7_u8 {
            let way = Vec2::angled(turns + TAU * f32::from(step) / 7.0);
            painter.circle_filled(at + 3.2 * way, 2.3, outer);
        }
        painter.circle_filled(at, 1.9, inner);
    }
}

/// A leaf or a petal, pointed at both ends. `colours` are its fill and its edge.
fn leaf(painter: &Painter, at: Pos2, reach: Vec2, turn: f32, [fill, edge]: [Color32; 2]) {
    let outline = (0..12_u8).map(|step| {
        let Vec2 { x, y } = Vec2::angled(TAU * f32::from(step) / 12.0);
        at + Rot2::from_angle(turn) * (vec2(x * (0.6 + 0.4 * x.abs()), y) * reach)
    });
    painter.add(Shape::convex_polygon(outline.collect(), fill, Stroke::new(0.6, edge)));
}
