//! The head of the sidebar: the round or the phase, and a card for each player. It is there in every
//! mode, and tells what is on the board at this moment.

use egui::{Align, Label, Layout, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Playable;
use super::players::{name, name_or_side};
use super::presenter::Presenter;
use super::words::told;
use crate::app::action::Cx;
use crate::app::dialogs::{rules_title, short_rules_title};
use crate::app::facts::{HoleKind, Standing};
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, is_cramped, margin, radius, space, text_size};
use crate::app::{faces, widgets};
use crate::play::{Mode, Table};
use crate::record::NodeId;
use crate::rules::{Outcome, Side};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CardSize {
    /// The name, and what the side has.
    Brief,
    /// Also who the player is, and how near to winning.
    Full,
}

pub(super) fn show<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    presenter: &Presenter<G>,
    size: CardSize,
    cx: &Cx<'_>,
) {
    let (position, counts) = presenter.on_board(table, cx.look());
    let (game, node) = (table.record().game(), presenter.shown(table));
    let show_card = |ui: &mut Ui, side| {
        let mut standing = game.standing(&position, &counts, side, presenter.is_flipped());
        standing.outlook.take_if(|_| table.record().outcome(node).is_some());
        card(ui, table, node, side, &standing, size);
    };
    stage(ui, table, &position);
    let [first, second] = presenter.sides();
    if ui.available_width() > 1.8 * control::NAMED_BUTTON {
        ui.columns_const(|[left, right]| {
            show_card(left, first);
            show_card(right, second);
        });
    } else {
        show_card(ui, first);
        show_card(ui, second);
    }
}

fn stage<G: Playable>(ui: &mut Ui, table: &Table<G>, position: &G::Position) {
    let (record, game) = (table.record(), table.record().game());
    let aside =
        |text: &str| Label::new(RichText::new(text).size(text_size::NOTE).weak()).truncate();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if table.mode() != Mode::Puzzle && !record.info().title.is_empty() {
            ui.add(aside(widgets::clipped(&record.info().title)));
        }
        let (stage, size) = match table.mode() {
            Mode::Play if !is_cramped(ui.ctx()) => (game.stage(position), text_size::SUBHEADING),
            Mode::Study => (game.stage_in_full(position), text_size::NOTE),
            Mode::Play | Mode::Puzzle => (game.stage(position), text_size::NOTE),
        };
        ui.label(RichText::new(say(&table.player_names().name(&stage))).font(bold(size)));
        if table.mode() == Mode::Play && !is_cramped(ui.ctx()) {
            let rules = short_rules_title(game, record.rules_name());
            ui.add(aside(&rules)).on_hover_text(rules_title(game, None));
        }
    });
}

fn status<G: Playable>(table: &Table<G>, node: NodeId, side: Side) -> Option<String> {
    match table.record().outcome(node) {
        Some(outcome) => (outcome == Outcome::Win(side)).then(|| tr!("status-winner")),
        None => (table.mover_at(node) == side).then(|| tr!("status-to-move")),
    }
}

/// A player's side, where their name does not give it, and the computer's level.
fn subtitle<G: Playable>(table: &Table<G>, side: Side) -> String {
    let side_title = name(table, side).map(|_| say(&G::KIND.side_title(side)));
    let level = table.seats()[side].level().map(|it| tr!("library-level", level = it.number()));
    Vec::from_iter(level.into_iter().chain(side_title)).join(" · ")
}

/// The mover's card has a heavy edge, whose extra width comes from the margin so that nothing moves.
fn card<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    node: NodeId,
    side: Side,
    standing: &Standing,
    size: CardSize,
) {
    let (palette, status) = (Palette::of(ui.ctx()), status(table, node, side));
    let (edge, colour) = if status.is_some() { (2.0, palette.accent) } else { (1.0, palette.line) };
    let (padding, token, name_size) = match size {
        CardSize::Brief => (vec2(space::LARGE, space::SMALL), control::TEXT_ROW, text_size::NOTE),
        CardSize::Full => (vec2(space::PANEL, space::LARGE), 38.0, text_size::BODY),
    };
    let frame = widgets::card(ui).stroke((edge, colour));
    let card = frame.inner_margin(margin(padding.x - edge, padding.y - edge)).show(ui, |ui| {
        let gap = if size == CardSize::Full { space::SMALL } else { 0.0 };
        ui.spacing_mut().item_spacing = vec2(space::MEDIUM, gap);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_top(|ui| {
            let (place, _) = ui.allocate_exact_size(Vec2::splat(token), Sense::hover());
            match table.seats()[side].level() {
                Some(level) => faces::paint(ui.painter(), place, level),
                None => G::paint_token(ui.painter(), place, side),
            }
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = RichText::new(name_or_side(table, side)).font(bold(name_size));
                let score = RichText::new(standing.score.as_ref().map(say).unwrap_or_default());
                row(ui, name, score.font(bold(text_size::NOTE)));
                if size == CardSize::Full {
                    let status = RichText::new(status.clone().unwrap_or_default());
                    let status = status.font(bold(text_size::SMALL)).color(palette.accent);
                    row(ui, RichText::new(subtitle(table, side)).small().weak(), status);
                }
            });
        });
        for holding in &standing.holdings {
            ui.add(Label::new(RichText::new(say(holding)).size(text_size::NOTE)).wrap());
        }
        if size == CardSize::Full {
            show_standing(ui, table, standing);
        }
    });
    // A screen reader cannot see the heavy edge.
    let details = [say(&G::KIND.side_title(side))].into_iter().chain(status);
    let details = details.collect::<Vec<_>>().join(" · ");
    card.response.widget_info(|| WidgetInfo::labeled(Role::Group, true, &details));
    if size == CardSize::Brief {
        card.response.on_hover_text(details);
    }
}

fn show_standing<G: Playable>(ui: &mut Ui, table: &Table<G>, standing: &Standing) {
    const BAR: f32 = 7.0;
    let palette = Palette::of(ui.ctx());
    if !standing.row.is_empty() {
        show_row(ui, &standing.row);
    }
    if let Some(progress) = standing.progress {
        let (_, bar) = ui.allocate_space(vec2(ui.available_width(), BAR));
        let done = bar.with_max_x(bar.left() + bar.width() * progress);
        let colour = if progress < 1.0 { palette.accent } else { palette.good };
        ui.painter().rect_filled(bar, radius::SMALL, palette.line.gamma_multiply(0.7));
        ui.painter().rect_filled(done, radius::SMALL, colour);
    }
    ui.label(RichText::new(standing.outlook.as_ref().map(say).unwrap_or_default()).small());
    for claim in &standing.claims {
        let claim = RichText::new(told(table, claim)).font(bold(text_size::SMALL));
        ui.label(claim.color(palette.accent));
    }
}

/// A side's holes in small: a ring for each, a stick where one is blind, and a Kasi as a diamond.
fn show_row(ui: &mut Ui, row: &[HoleKind]) {
    const HOLE: f32 = 18.0;
    let palette = Palette::of(ui.ctx());
    let (_, strip) = ui.allocate_space(vec2(ui.available_width(), HOLE));
    let (painter, reach) = (ui.painter(), HOLE / 2.0 - space::TINY);
    for (kind, place) in row.iter().zip(0_u8..) {
        let corner = strip.min + vec2(f32::from(place) * (HOLE + space::TINY), 0.0);
        let at = Rect::from_min_size(corner, Vec2::splat(HOLE)).center();
        match *kind {
            HoleKind::Open => painter.circle(at, reach, palette.selected, (1.2, palette.weak)),
            HoleKind::Blind => {
                painter.circle_stroke(at, reach, (1.0, palette.line));
                let half = vec2(reach, -reach) * 0.85;
                painter.line_segment([at - half, at + half], (2.5, palette.accent))
            }
            HoleKind::Kasi => {
                let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT];
                let corners = corners.map(|way| at + way * (reach + space::HAIR));
                painter.add(egui::Shape::closed_line(corners.into(), (1.2, palette.accent)))
            }
        };
    }
}

fn row(ui: &mut Ui, left: RichText, right: RichText) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(right);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                ui.add(Label::new(left).truncate())
            });
        });
    });
}
