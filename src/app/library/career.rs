//! The graph of how well a person has played, game by game. A click opens that game.

use std::sync::Arc;

use egui::{Align2, Color32, Pos2, Rect, Role, Sense, Shape, Ui, WidgetInfo, lerp, pos2, vec2};

use super::words;
use crate::app::action::Cx;
use crate::app::i18n::{self, tr};
use crate::app::theme::{Palette, regular, space, text_size};
use crate::app::widgets::{self, paint_line};
use crate::library::{Batch, Entry, Participant, PlayerResult};
use crate::rules::GameKind;
use crate::session::Request;

/// The latest, and as many as can be told apart.
const MOST_GAMES: usize = 100;
/// The games that each point of a curve is the mean of.
const SMOOTHING: usize = 5;

/// A finished game, as it went for one of its players.
struct CareerGame {
    entry: Arc<Entry>,
    result: PlayerResult,
    accuracy: Option<u8>,
}

fn career(person: &Participant, kind: GameKind, cx: &Cx<'_>) -> Vec<CareerGame> {
    let played = |entry: Arc<Entry>| {
        let (side, result) = (entry.side_of(person)?, entry.result_of(person)?);
        Some(CareerGame { result, accuracy: entry.summary.accuracy[side], entry })
    };
    cx.catalog.career(person, kind, MOST_GAMES).into_iter().filter_map(played).collect()
}

pub(super) fn show(
    ui: &mut Ui,
    person: &Participant,
    kind: GameKind,
    may_review: bool,
    cx: &mut Cx<'_>,
) {
    let games = career(person, kind, cx);
    if games.is_empty() {
        widgets::note(ui, tr!("people-no-games"));
        return;
    }
    graph(ui, &games, cx);
    let palette = Palette::of(ui.ctx());
    ui.horizontal_wrapped(|ui| {
        key(ui, tr!("people-accuracy"), palette.focus);
        key(ui, tr!("people-score"), palette.accent);
        let unreviewed = games.iter().rev().filter(|game| !game.entry.summary.is_reviewed());
        let paths: Vec<_> = unreviewed.map(|game| game.entry.path.clone()).collect();
        let button = egui::Button::new(tr!("people-review", count = paths.len()));
        if !paths.is_empty()
            && ui.add_enabled(may_review, button).on_hover_text(tr!("people-review-note")).clicked()
        {
            cx.act(Request::Begin(Batch::Review(paths)));
        }
    });
}

fn key(ui: &mut Ui, text: String, colour: Color32) {
    let (_, rect) = ui.allocate_space(vec2(space::WIDE, space::WIDE));
    ui.painter().hline(rect.x_range(), rect.center().y, (3.0, colour));
    ui.add(egui::Label::new(egui::RichText::new(text).size(text_size::NOTE).weak()).extend());
    ui.add_space(space::LARGE);
}

/// Each value becomes the mean of the last few.
fn smoothed(points: &[Pos2]) -> Vec<Pos2> {
    let mean = |end: usize| {
        let last = &points[(end + 1).saturating_sub(SMOOTHING)..=end];
        pos2(points[end].x, last.iter().map(|point| point.y).sum::<f32>() / last.len() as f32)
    };
    (0..points.len()).map(mean).collect()
}

fn graph(ui: &mut Ui, games: &[CareerGame], cx: &mut Cx<'_>) {
    let palette = Palette::of(ui.ctx());
    let height = (ui.ctx().content_rect().height() * 0.34).clamp(160.0, 480.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, tr!("people-graph", count = games.len()))
    });
    let plot = axes(ui, rect, games);
    let x = |index: usize| lerp(plot.x_range(), (index as f32 + 0.5) / games.len() as f32);
    let at = |index, percent: u8| {
        pos2(x(index), lerp(plot.bottom()..=plot.top(), f32::from(percent) / 100.0))
    };

    let numbered = || games.iter().enumerate();
    let scores: Vec<_> = numbered().map(|(index, game)| at(index, game.result.percent())).collect();
    let accuracies: Vec<_> =
        numbered().filter_map(|(index, game)| Some(at(index, game.accuracy?))).collect();
    let (painter, scores) = (ui.painter(), smoothed(&scores));
    painter.extend(scores.last().map(|point| Shape::circle_filled(*point, 3.5, palette.accent)));
    painter.add(Shape::line(scores, (2.0, palette.accent)));
    painter.add(Shape::line(smoothed(&accuracies), (2.5, palette.focus)));
    painter.extend(accuracies.iter().map(|point| Shape::circle_filled(*point, 3.0, palette.focus)));

    let Some(pointer) = response.hover_pos() else { return };
    let index = ((pointer.x - plot.left()) / plot.width() * games.len() as f32) as usize;
    let index = index.min(games.len() - 1);
    let CareerGame { entry, accuracy, .. } = &games[index];
    painter.vline(x(index), plot.y_range(), (1.0, palette.weak));
    if response.clicked() {
        cx.act(Request::OpenKept(entry.address(), None));
    }
    let accuracy = accuracy.map(|percent| tr!("library-accuracy-of", percent = percent));
    let lines: Vec<_> = [words::name(entry), i18n::date(&entry.date), words::result(entry)]
        .into_iter()
        .chain(words::help(entry))
        .chain(accuracy)
        .collect();
    response.on_hover_text_at_pointer(lines.join("\n"));
}

/// Paints the grid and its labels, and returns the part of `rect` that is left for the curves.
fn axes(ui: &Ui, rect: Rect, games: &[CareerGame]) -> Rect {
    const SCALE_WIDTH: f32 = 44.0;
    let (palette, font) = (Palette::of(ui.ctx()), regular(text_size::TINY));
    let plot = Rect::from_min_max(
        rect.min + vec2(SCALE_WIDTH, space::LARGE),
        rect.max - vec2(0.0, text_size::HEADING),
    );
    for percent in [0_u8, 25, 50, 75, 100] {
        let y = lerp(plot.bottom()..=plot.top(), f32::from(percent) / 100.0);
        ui.painter().hline(plot.x_range(), y, (1.0, palette.line));
        let (place, text) =
            (pos2(plot.left() - space::MEDIUM, y), tr!("percent", number = percent));
        ui.painter().text(place, Align2::RIGHT_CENTER, text, font.clone(), palette.weak);
    }
    for (game, corner) in
        [(games.first(), Align2::LEFT_BOTTOM), (games.last(), Align2::RIGHT_BOTTOM)]
    {
        let day = game.map(|game| i18n::date(&game.entry.date)).unwrap_or_default();
        paint_line(ui, rect.with_min_x(plot.left()), corner, &day, font.clone(), palette.weak);
    }
    plot
}
