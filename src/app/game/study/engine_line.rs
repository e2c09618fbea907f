//! The moves of an engine's line. Pointing at one shows the position after it, and a click plays
//! the line in as far as that.

use egui::{Color32, CursorIcon, Key, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, radius, regular, space, text_size};
use crate::app::widgets;
use crate::play::Command;

/// How many moves of a line are pointed at, and with what.
#[derive(Clone, Copy)]
pub(super) enum Reach {
    Pointer(usize),
    Keyboard(usize),
}

/// Shows the first move in `head`, and as many more as fit in `tail`.
pub(super) fn show<M: ToString>(
    ui: &Ui,
    [head, tail]: [Rect; 2],
    line: &[M],
    cx: &mut Cx<'_>,
) -> Option<Reach> {
    let palette = Palette::of(ui.ctx());
    let names: Vec<_> = line.iter().map(ToString::to_string).collect();
    let id = ui.scope_id().with(names.first()?);
    let (mut moves, mut next) = (Vec::new(), head.min);
    for (index, name) in names.iter().enumerate() {
        let font = if index == 0 { bold } else { regular };
        let text =
            ui.painter().layout_no_wrap(name.clone(), font(text_size::NOTE), Color32::PLACEHOLDER);
        let rect = Rect::from_min_size(next, vec2(text.size().x + space::LARGE, head.height()));
        if index > 0 && rect.right() > tail.right() {
            break;
        }
        next = if index == 0 { tail.min } else { rect.right_top() };
        // Tab stops once in each line.
        let sense = if index == 0 { Sense::click() } else { Sense::CLICK };
        let response = ui.interact(rect, id.with(index), sense);
        moves.push((response.on_hover_cursor(CursorIcon::PointingHand), text));
    }

    let by_keys = reach_by_keys(ui, &moves[0].0, moves.len());
    let hovered = moves.iter().position(|(response, _)| response.hovered()).map(|index| index + 1);
    let reach = hovered.or(by_keys).unwrap_or(0);
    for (index, (response, text)) in moves.into_iter().enumerate() {
        if index < reach {
            ui.painter().rect_filled(response.rect, radius::SMALL, palette.selected);
        }
        let colour = if index < reach.max(1) { palette.text } else { palette.weak };
        ui.painter().galley(response.rect.center() - text.size() / 2.0, text, colour);
        widgets::focus_ring(ui, &response);
        let length = by_keys.filter(|_| index == 0).unwrap_or(index + 1);
        let name = || tr!("play-line", moves = names[..length].join(" "));
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name()));
        cx.on_click(&response, Command::play_line(&line[..length]));
    }
    hovered.map(Reach::Pointer).or(by_keys.map(Reach::Keyboard))
}

/// While the first move has the focus, Left and Right go along the line.
fn reach_by_keys(ui: &Ui, first: &Response, moves: usize) -> Option<usize> {
    if !first.has_focus() {
        return None;
    }
    let keys = egui::EventFilter { horizontal_arrows: true, ..Default::default() };
    widgets::keep_arrows(ui, first, keys);
    let before = ui.data(|data| data.get_temp(first.id)).filter(|_| !first.gained_focus());
    let presses = |key| ui.input(|input| input.num_presses(key));
    let reach: usize = before.unwrap_or(1) + presses(Key::ArrowRight);
    let reach = reach.saturating_sub(presses(Key::ArrowLeft)).clamp(1, moves);
    ui.data_mut(|data| data.insert_temp(first.id, reach));
    Some(reach)
}
