//! The players' cards in the sidebar.

use egui::{
    Align, Frame, Label, Layout, Rect, Response, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2,
};

use super::Playable;
use super::facts::{HoleKind, Standing};
use super::players::{name, name_or_side};
use super::words::told;
use crate::app::i18n::{say, tr};
use crate::app::theme::{Palette, bold, control, margin, radius, space, text_size};
use crate::app::widgets;
use crate::play::Table;
use crate::record::NodeId;
use crate::rules::{Outcome, Side};

fn status<G: Playable>(table: &Table<G>, node: NodeId, side: Side) -> Option<String> {
    match table.record().outcome(node) {
        Some(outcome) => (outcome == Outcome::Win(side)).then(|| tr!("status-winner")),
        None => (table.mover_at(node) == side).then(|| tr!("status-to-move")),
    }
}

/// Both players at `node` in a line each, side by side where there is room.
pub(super) fn in_brief<G: Playable>(ui: &mut Ui, table: &Table<G>, node: NodeId, sides: [Side; 2]) {
    if ui.available_width() > 1.5 * control::NAMED_BUTTON {
        ui.columns_const(|[left, right]| {
            brief_card(left, table, node, sides[0]);
            brief_card(right, table, node, sides[1]);
        });
    } else {
        sides.into_iter().for_each(|side| brief_card(ui, table, node, side));
    }
}

pub(super) fn brief_card<G: Playable>(ui: &mut Ui, table: &Table<G>, node: NodeId, side: Side) {
    let (record, status) = (table.record(), status(table, node, side));
    let (number, unit) = record.game().tally(record.position(node), side);
    let card = card_frame(ui, status.is_some(), vec2(space::LARGE, space::SMALL)).show(ui, |ui| {
        ui.spacing_mut().interact_size.y = control::TEXT_ROW;
        ui.horizontal(|ui| {
            let (token, _) = ui.allocate_exact_size(Vec2::splat(control::TEXT_ROW), Sense::hover());
            G::paint_token(ui.painter(), token, side);
            let name = RichText::new(name_or_side(table, side)).font(bold(text_size::NOTE));
            // Numbers that count different things would read as a score. The trays show them.
            let are_alike = unit == record.game().tally(record.position(node), !side).1;
            let count = if are_alike { number.to_string() } else { String::new() };
            row(ui, name, RichText::new(count).font(bold(text_size::BODY)));
        });
    });
    describe(card.response, table, node, side);
}

/// Gives a card, for a screen reader and the pointer, what is otherwise only drawn on the tray.
fn describe<G: Playable>(card: Response, table: &Table<G>, node: NodeId, side: Side) {
    let (number, unit) = table.record().game().tally(table.record().position(node), side);
    let details = [say(&G::KIND.side_title(side)), format!("{number} {}", say(&unit))];
    let details = details.into_iter().chain(status(table, node, side));
    let details = details.collect::<Vec<_>>().join(" · ");
    card.widget_info(|| WidgetInfo::labeled(Role::Label, true, &details));
    card.on_hover_text(details);
}

/// A heavy edge takes its extra width from the margin, so that nothing moves.
fn card_frame(ui: &Ui, is_heavy: bool, padding: Vec2) -> Frame {
    let palette = Palette::of(ui.ctx());
    let (edge, colour) = if is_heavy { (2.0, palette.accent) } else { (1.0, palette.line) };
    widgets::card(ui)
        .stroke((edge, colour))
        .inner_margin(margin(padding.x - edge, padding.y - edge))
}

/// A player's card at `node`. The mover's has a heavy edge and says so.
pub(super) fn card<G: Playable>(
    ui: &mut Ui,
    table: &Table<G>,
    node: NodeId,
    side: Side,
    flipped: bool,
) {
    const TOKEN: f32 = 34.0;
    let (palette, record) = (Palette::of(ui.ctx()), table.record());
    let status = status(table, node, side);
    let side_title = name(table, side).map(|_| say(&G::KIND.side_title(side)));
    // Two computers may already go by their levels.
    let is_named_by_level = side_title.is_some() && !table.seats().has_person();
    let level = table.seats()[side].level().filter(|_| !is_named_by_level);
    let about = level.map(|level| say(&level.title())).or(side_title).unwrap_or_default();
    let mut standing = record.game().standing(record.position(node), side, flipped);
    standing.outlook.take_if(|_| record.outcome(node).is_some());

    let card = card_frame(ui, status.is_some(), vec2(space::PANEL, space::LARGE)).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(space::LARGE, space::SMALL);
        ui.spacing_mut().interact_size.y = 0.0;
        ui.horizontal_top(|ui| {
            let (token, _) = ui.allocate_exact_size(Vec2::splat(TOKEN), Sense::hover());
            G::paint_token(ui.painter(), token.translate(vec2(0.0, space::TINY)), side);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let name = RichText::new(name_or_side(table, side)).font(bold(text_size::BODY));
                ui.add(Label::new(name).truncate());
                let status = RichText::new(status.unwrap_or_default()).font(bold(text_size::SMALL));
                row(ui, RichText::new(about).small().weak(), status.color(palette.accent));
            });
        });
        show_standing(ui, table, &standing);
    });
    describe(card.response, table, node, side);
}

fn show_standing<G: Playable>(ui: &mut Ui, table: &Table<G>, standing: &Standing) {
    const BAR: f32 = 7.0;
    let palette = Palette::of(ui.ctx());
    let (_, bar) = ui.allocate_space(vec2(ui.available_width(), BAR));
    let done = bar.with_max_x(bar.left() + bar.width() * standing.progress);
    let colour = if standing.progress < 1.0 { palette.accent } else { palette.good };
    ui.painter().rect_filled(bar, radius::SMALL, palette.line.gamma_multiply(0.7));
    ui.painter().rect_filled(done, radius::SMALL, colour);
    if let Some(outlook) = &standing.outlook {
        ui.label(RichText::new(say(outlook)).small());
    }
    if !standing.row.is_empty() {
        show_row(ui, &standing.row);
    }
    for claim in &standing.claims {
        let claim = RichText::new(told(table, claim)).font(bold(text_size::SMALL));
        ui.label(claim.color(palette.accent));
    }
    for note in &standing.notes {
        ui.label(RichText::new(say(note)).small().weak());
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
