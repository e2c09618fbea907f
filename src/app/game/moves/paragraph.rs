//! Painting a paragraph, and what can be done with its moves.

use egui::{
    Color32, CursorIcon, Pos2, Rect, Response, Role, Sense, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::flow::{Content, Flow, INDENT, Piece, ROW, Sign};
use crate::app::action::{Cx, shortcuts};
use crate::app::facts::Playable;
use crate::app::game::study::badge;
use crate::app::game::words;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, control, radius, space};
use crate::app::widgets::{self, Icon};
use crate::play::{Command, Mode, Opening, Table};
use crate::record::NodeId;

/// Returns where to open the menu of a move, if one is asked for.
pub(super) fn show<G: Playable>(
    ui: &Ui,
    rect: Rect,
    flow: Flow,
    table: &Table<G>,
    under_way: bool,
    cx: &mut Cx<'_>,
) -> Option<Pos2> {
    let palette = Palette::of(ui.ctx());
    margin(ui, rect, &flow, table, cx);
    let mut menu_at = None;
    for Piece { node, rect: place, content } in flow.pieces {
        let place = place.translate(rect.min.to_vec2());
        if !ui.is_rect_visible(place) {
            continue;
        }
        let (text, colour, kind) = match content {
            Content::Move(mut signs) => {
                if under_way && node == table.cursor() {
                    signs.retain(|sign| !matches!(sign, Sign::Seeds(..)));
                }
                let response = sense_move(ui, place, table, node);
                describe_move(ui, &response, &signs, flow.levels);
                paint_move(ui, &response, signs, table, node, flow.levels > 0);
                let by_key =
                    response.clicked() && !response.clicked_by(egui::PointerButton::Primary);
                if response.secondary_clicked() || (by_key && node == table.cursor()) {
                    menu_at = Some(place.left_bottom());
                }
                if response.clicked() || response.secondary_clicked() {
                    cx.act(Command::Follow(node));
                }
                continue;
            }
            Content::Result(_) if under_way && node == table.cursor() => continue,
            Content::Result(text) => (text, palette.weak, "result"),
            Content::Comment(text) => (text, palette.comment, "comment"),
        };
        let label = ui.interact(place, ui.scope_id().with((node, kind)), Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, text.text()));
        ui.painter().galley(place.min, text, colour);
    }
    menu_at
}

/// A rule for each level of variation, and the button that folds one where it begins.
fn margin<G: Playable>(ui: &Ui, rect: Rect, flow: &Flow, table: &Table<G>, cx: &mut Cx<'_>) {
    let Some(own_level) = flow.levels.checked_sub(1) else { return };
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let x = |level: usize| rect.left() + (level as f32 + 0.5) * INDENT;
    let opens = flow.opening != Opening::Continuation;
    for level in 0..=own_level {
        let top = rect.top() + if opens && level == own_level { ROW } else { 0.0 };
        if rect.bottom() - top >= ROW {
            painter.vline(x(level), top..=rect.bottom(), (1.0, palette.outline));
        }
    }
    if !opens {
        return;
    }

    let centre = pos2(x(own_level), rect.top() + ROW / 2.0);
    let place = Rect::from_center_size(centre, vec2(INDENT, ROW));
    let button = ui.interact(place, ui.scope_id().with((flow.first, "fold")), Sense::CLICK);
    let is_folded = flow.opening == Opening::FoldedVariation;
    let name = || {
        let step = words::numbered_step(table.record(), flow.first);
        if is_folded { tr!("unfold", step = step) } else { tr!("fold", step = step) }
    };
    button.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
    if button.hovered() {
        painter.rect_filled(place, radius::SMALL, palette.hover);
    }
    let icon = if is_folded { Icon::Next } else { Icon::Unfolded };
    let is_current = table.line().holds(table.record(), flow.first);
    let colour = if is_current { palette.accent } else { palette.weak };
    icon.paint(painter, Rect::from_center_size(centre, Vec2::splat(control::SMALL_ICON)), colour);
    let button = button.on_hover_cursor(CursorIcon::PointingHand);
    if button.on_hover_ui(|ui| drop(ui.label(name()))).clicked() {
        cx.act(match table.mode() {
            Mode::Study => Command::ToggleFoldAt(flow.first),
            // Here a variation is unfolded for as long as it is followed.
            _ if is_folded => Command::Follow(flow.first),
            _ => Command::Follow(table.record().parent(flow.first).unwrap_or(flow.first)),
        });
    }
}

fn sense_move<G: Playable>(ui: &Ui, rect: Rect, table: &Table<G>, node: NodeId) -> Response {
    // Tab stops once, on the move shown. The arrow keys do the rest, and the focus goes along.
    let is_shown = node == table.cursor();
    let response = if is_shown {
        ui.interact(rect, shortcuts::history_id(), Sense::click())
    } else {
        ui.interact(rect, ui.scope_id().with(node), Sense::CLICK)
    };
    if response.has_focus() {
        let keys = egui::EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        widgets::keep_arrows(ui, &response, keys);
    }
    let name = || words::numbered_step(table.record(), node);
    response.widget_info(|| WidgetInfo::selected(Role::ListBoxOption, true, is_shown, name()));
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// Tells a screen reader what a move's name does not.
fn describe_move(ui: &Ui, response: &Response, signs: &[Sign], level: usize) {
    if !ui.ctx().has_accesskit_node(response.id) {
        return;
    }
    let seeds = signs.iter().filter_map(|sign| match sign {
        Sign::Seeds(text, _) => Some(text.text().to_owned()),
        _ => None,
    });
    let depth = (level > 0).then(|| tr!("variation-level", level = level));
    let remarks = seeds.chain(depth).collect::<Vec<_>>().join(", ");
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(remarks));
}

fn paint_move<G: Playable>(
    ui: &Ui,
    response: &Response,
    signs: Vec<Sign>,
    table: &Table<G>,
    node: NodeId,
    in_variation: bool,
) {
    let (palette, painter, rect) = (Palette::of(ui.ctx()), ui.painter(), response.rect);
    let on_line = table.line().holds(table.record(), node);
    let ink = match table.record().mark(node) {
        Some(mark) => badge::mark_colour(mark, palette),
        None if on_line => palette.text,
        None => palette.weak,
    };
    let (fill, ink, faint) = if node == table.cursor() {
        (palette.accent, palette.on_accent, palette.on_accent)
    } else if on_line && in_variation {
        (palette.selected, ink, palette.weak)
    } else if response.hovered() {
        (palette.hover, ink, palette.weak)
    } else {
        (Color32::TRANSPARENT, ink, palette.weak)
    };
    if fill != Color32::TRANSPARENT {
        painter.rect_filled(rect.shrink2(vec2(0.0, space::HAIR)), radius::SMALL, fill);
    }
    widgets::focus_ring(ui, response);

    let mut x = rect.left() + space::SMALL;
    for sign in signs {
        let place = Rect::from_x_y_ranges(x..=x + sign.width(), rect.y_range());
        let square = |side| Rect::from_center_size(place.center(), Vec2::splat(side));
        x = place.right();
        match sign {
            Sign::Number(text) => painter.galley(place.min + vec2(0.0, space::HAIR), text, faint),
            Sign::Token(side) => G::paint_token(painter, square(control::ICON), side),
            Sign::Name(text) => painter.galley(place.min, text, ink),
            Sign::Seeds(text, colour) => {
                let colour = if node == table.cursor() { ink } else { colour };
                painter.galley(place.min + vec2(space::SMALL, space::HAIR), text, colour)
            }
            Sign::Verdict(sign, colour) => {
                badge::paint(ui, place.center() + vec2(space::HAIR, 0.0), sign, colour)
            }
            Sign::Pen => Icon::Pen.paint(painter, square(control::SMALL_ICON), faint),
        }
    }
}
