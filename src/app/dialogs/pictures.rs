//! The drawings on the cards of the dialogs, in the colours of the theme.

use std::f32::consts::{PI, TAU};

use egui::{Align2, Color32, CornerRadius, Painter, Pos2, Rect, Shape, Ui, Vec2, vec2};

use crate::app::board::{HasBoard, Look, Speed, paint_holes, paint_miniature};
use crate::app::facts::Playable;
use crate::app::i18n::own_name;
use crate::app::theme::{Palette, Theme, bold};
use crate::app::widgets::Icon;
use crate::rules::deviyan::{COWS, CountFrom, LEOPARDS};
use crate::rules::{Deviyan, Game, GameKind, Pallankuli, Side, with_game};
use crate::text::Language;

/// A drawing whose origin is the middle of its card's picture, and which is 40 units high.
struct Vignette<'a> {
    painter: &'a Painter,
    palette: &'static Palette,
    centre: Pos2,
    unit: f32,
}

impl<'a> Vignette<'a> {
    fn new(ui: &'a Ui, rect: Rect, width: f32) -> Self {
        let unit = (rect.size() / vec2(width, 40.0)).min_elem();
        Self { painter: ui.painter(), palette: Palette::of(ui.ctx()), centre: rect.center(), unit }
    }

    fn at(&self, x: f32, y: f32) -> Pos2 {
        self.centre + vec2(x, y) * self.unit
    }

    fn area(&self, [left, top, right, bottom]: [f32; 4]) -> Rect {
        Rect::from_min_max(self.at(left, top), self.at(right, bottom))
    }

    fn block(&self, edges: [f32; 4], corner: f32, colour: Color32) {
        self.painter.rect_filled(self.area(edges), corner * self.unit, colour);
    }

    fn dot(&self, x: f32, y: f32, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.at(x, y), radius * self.unit, colour);
    }

    fn line(&self, points: impl IntoIterator<Item = (f32, f32)>, width: f32, colour: Color32) {
        let points = points.into_iter().map(|(x, y)| self.at(x, y)).collect();
        self.painter.add(Shape::line(points, (width * self.unit, colour)));
    }

    /// The upper half of an ellipse.
    fn arch(&self, x: f32, y: f32, reach: Vec2, colour: Color32) {
        let point = |step: u8| Vec2::angled(f32::from(step) * PI / 16.0) * reach;
        self.line((0..=16).map(point).map(|at| (x + at.x, y - at.y)), 1.6, colour);
    }

    fn number(&self, x: f32, y: f32, number: impl ToString) {
        let font = bold((12.0 * self.unit).round());
        self.painter.text(self.at(x, y), Align2::CENTER_CENTER, number, font, self.palette.text);
    }

    fn infinity(&self, x: f32, y: f32, reach: f32, colour: Color32) {
        let angles = (0..=33_u8).map(|step| f32::from(step) * TAU / 32.0);
        let point = |angle: f32| (x + reach * angle.sin(), y + 0.42 * reach * (2.0 * angle).sin());
        self.line(angles.map(point), reach / 4.5, colour);
    }

    fn person(&self, x: f32, colour: Color32) {
        self.dot(x, -8.0, 6.5, colour);
        let shoulder = (10.0 * self.unit) as u8;
        let corners = CornerRadius { nw: shoulder, ne: shoulder, sw: 2, se: 2 };
        self.painter.rect_filled(self.area([x - 11.0, 0.5, x + 11.0, 15.0]), corners, colour);
    }

    fn computer(&self, x: f32, colour: Color32) {
        self.block([x - 14.0, -13.0, x + 14.0, 8.0], 3.0, colour);
        self.block([x - 11.5, -10.5, x + 11.5, 5.5], 1.5, self.palette.card);
        self.block([x - 2.0, 7.0, x + 2.0, 13.0], 0.0, colour);
        self.block([x - 8.0, 12.5, x + 8.0, 15.0], 1.0, colour);
        for eye in [-4.5, 4.5] {
            self.dot(x + eye, -5.0, 1.6, colour);
        }
        self.arch(x, -1.0, vec2(4.5, -3.2), colour);
    }

    fn letter(&self, x: f32, colour: Color32) {
        self.block([x - 11.0, -8.0, x + 11.0, 8.0], 2.0, colour);
        self.line([(x - 9.0, -5.5), (x, 1.5), (x + 9.0, -5.5)], 1.6, self.palette.card);
    }
}

/// One of the two who play.
#[derive(Clone, Copy)]
pub(super) enum PlayerIcon {
    Person,
    Computer,
    /// Someone whose moves come by message.
    Letter,
}

pub(super) fn players(ui: &Ui, rect: Rect, figures: [PlayerIcon; 2]) {
    let sketch = Vignette::new(ui, rect, 68.0);
    let places = [(-16.0, sketch.palette.accent), (16.0, sketch.palette.comment)];
    for (figure, (x, colour)) in figures.into_iter().zip(places) {
        match figure {
            PlayerIcon::Person => sketch.person(x, colour),
            PlayerIcon::Computer => sketch.computer(x, colour),
            PlayerIcon::Letter => {
                sketch.letter(x + 4.0, colour);
                for (y, length) in [(-4.5, 6.0), (0.0, 9.0), (4.5, 6.0)] {
                    sketch.line([(x - 9.5 - length, y), (x - 9.5, y)], 1.4, colour);
                }
            }
        }
    }
}

/// A ring for each round, or one that never ends.
pub(super) fn rounds(ui: &Ui, rect: Rect, rounds: Option<u8>) {
    let sketch = Vignette::new(ui, rect, 124.0);
    let Some(rounds) = rounds else {
        return sketch.infinity(0.0, 2.0, 26.0, sketch.palette.accent);
    };
    for round in 0..rounds {
        let x = (f32::from(round) - f32::from(rounds - 1) / 2.0) * 21.0;
        let stroke = (4.5 * sketch.unit, sketch.palette.accent);
        sketch.painter.circle_stroke(sketch.at(x, 2.0), 4.8 * sketch.unit, stroke);
    }
}

pub(super) fn game(ui: &Ui, rect: Rect, kind: GameKind, look: Look) {
    with_game!(kind, G => {
        let game = G::default();
        if let Ok(position) = game.parse_position(G::PICTURE) {
            paint_miniature(ui, rect, &game, &position, Look { counts: false, ..look });
        }
    });
}

pub(super) fn side(ui: &Ui, rect: Rect, kind: GameKind, side: Side) {
    with_game!(kind, G => G::paint_token(ui.painter(), rect, side));
}

/// Holes as they are dealt, and the way that the seeds go.
pub(super) fn pallankuli_rules(ui: &Ui, rect: Rect, game: &Pallankuli, look: Look) {
    paint_holes(ui, rect, game, &game.start(), Look { counts: false, ..look });
    let sketch = Vignette::new(ui, rect, 104.0);
    let way = if game.anticlockwise { 1.0 } else { -1.0 };
    // It lies on the wood, which is dark in every theme.
    let ivory = Palette::LIGHT.on_accent;
    sketch.line([(-24.0 * way, 15.0), (24.0 * way, 15.0)], 1.5, ivory);
    sketch.line([(19.5 * way, 12.0), (24.5 * way, 15.0), (19.5 * way, 18.0)], 1.5, ivory);
}

/// A leopard's jump or chain of jumps with the cows to take, and the time that the cows have.
pub(super) fn deviyan_rules(ui: &Ui, rect: Rect, game: &Deviyan) {
    let sketch = Vignette::new(ui, rect, 172.0);
    let Palette { accent, weak, .. } = *sketch.palette;
    Deviyan::paint_token(ui.painter(), sketch.area([-72.0, -12.0, -42.0, 18.0]), LEOPARDS);
    let cows: &[f32] = if game.chains { &[-28.0, -2.0] } else { &[-26.0] };
    for &x in cows {
        Deviyan::paint_token(ui.painter(), sketch.area([x - 10.0, -2.0, x + 10.0, 18.0]), COWS);
        sketch.arch(x, 0.0, vec2(13.0, 14.0), if game.must_capture { accent } else { weak });
    }
    if game.must_capture {
        sketch.number(-43.0, -13.0, "!");
    }
    sketch.number(cows[cows.len() - 1] + 24.0, 9.0, format!("×{}", game.kills));
    let glass =
        [(55.0, -16.0), (62.0, -16.0), (48.0, 2.0), (62.0, 2.0), (48.0, -16.0), (55.0, -16.0)];
    sketch.line(glass, 1.6, weak);
    match game.patience {
        Some(steps) => sketch.number(55.0, 12.0, steps),
        None => sketch.infinity(55.0, 12.0, 8.0, sketch.palette.text),
    }
    if game.patience.is_some() && game.count_from == CountFrom::Capture {
        Icon::Retry.paint(ui.painter(), sketch.area([63.0, -13.0, 75.0, -1.0]), weak);
    }
}

/// The first letter of a language's own name, or for the system's language a computer.
pub(super) fn language(ui: &Ui, rect: Rect, language: Option<Language>) {
    let sketch = Vignette::new(ui, rect, 40.0);
    let Some(language) = language else { return sketch.computer(0.0, sketch.palette.accent) };
    let letter: String = own_name(language).chars().take(1).collect();
    let font = bold((0.8 * rect.height()).round());
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, letter, font, sketch.palette.accent);
}

pub(super) fn text_size(ui: &Ui, rect: Rect, percent: u16) {
    let font = bold((rect.height() * f32::from(percent) / 200.0).round());
    ui.painter().text(
        rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        "A",
        font,
        Palette::of(ui.ctx()).accent,
    );
}

/// More arrowheads for more speed, and for no time at all a leap to the end.
pub(super) fn speed(ui: &Ui, rect: Rect, speed: Speed) {
    let sketch = Vignette::new(ui, rect, 100.0);
    let heads: u8 = match speed {
        Speed::Slow => 1,
        Speed::Normal => 2,
        Speed::Fast | Speed::Instant => 3,
    };
    for head in 0..heads {
        let x = (f32::from(head) - f32::from(heads) / 2.0) * 19.0;
        sketch.line([(x, -11.0), (x + 13.0, 2.0), (x, 15.0)], 5.0, sketch.palette.accent);
    }
    if speed == Speed::Instant {
        sketch.line([(32.0, -12.0), (32.0, 16.0)], 5.0, sketch.palette.accent);
    }
}

/// A window in small. The automatic theme is half of each.
pub(super) fn theme(ui: &Ui, rect: Rect, theme: Theme) {
    let palettes = match theme {
        Theme::System => [&Palette::LIGHT, &Palette::DARK],
        Theme::Light => [&Palette::LIGHT; 2],
        Theme::Dark => [&Palette::DARK; 2],
        Theme::HighContrast => [&Palette::HIGH_CONTRAST; 2],
    };
    let halves: [Rect; 2] = rect.split_left_right_at_x(rect.center().x.round()).into();
    for (palette, half) in palettes.into_iter().zip(halves) {
        let painter = &ui.painter().with_clip_rect(half);
        painter.rect_filled(rect, 0.0, palette.background);
        let sketch = Vignette { painter, ..Vignette::new(ui, rect, 66.0) };
        sketch.block([-27.0, -15.0, 27.0, 15.0], 3.5, palette.outline);
        sketch.block([-26.0, -14.0, 26.0, 14.0], 3.0, palette.card);
        sketch.block([-20.0, -9.0, 12.0, -6.0], 1.5, palette.text);
        sketch.block([-20.0, -3.0, 20.0, -1.0], 1.0, palette.weak);
        sketch.block([3.0, 3.5, 20.0, 10.0], 2.0, palette.accent);
    }
}
