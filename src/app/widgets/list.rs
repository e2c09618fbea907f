//! Rows and cards that are pressed as a whole, and paint their own contents.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, CursorIcon, FontId, Id, Rect, Response, Role, Sense, StrokeKind, Ui,
    WidgetInfo,
};

use super::focus_ring;
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, radius, space, text_size};
use crate::library::Tally;

/// Makes `rect` a button, which a screen reader calls `name`, and tints it under the pointer.
pub(crate) fn pressable(ui: &Ui, rect: Rect, id: Id, name: &str) -> Response {
    let response = ui.interact(rect, id, Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if response.contains_pointer() {
        ui.painter().rect_filled(rect, radius::CONTROL, Palette::of(ui.ctx()).hover);
    }
    focus_ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// One line, which ends in an ellipsis if it is longer than `rect` is wide.
pub(crate) fn paint_line(
    ui: &Ui,
    rect: Rect,
    align: Align2,
    text: &str,
    font: FontId,
    colour: Color32,
) {
    let mut job = LayoutJob::simple_singleline(super::clipped(text).to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(align.align_size_within_rect(galley.size(), rect).min, galley, colour);
}

/// A tally as a screen reader has it.
pub(crate) fn tally_text(Tally { won, drawn, lost }: Tally) -> String {
    tr!("tally-text", won = won, drawn = drawn, lost = lost)
}

/// Wins, draws and losses from left to right, each with its number and room enough for that.
pub(crate) fn paint_tally(ui: &Ui, rect: Rect, tally: Tally) {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    if tally.games() == 0 {
        painter.rect_stroke(rect, radius::SMALL, (1.0, palette.line), StrokeKind::Inside);
        return;
    }
    let parts = [(tally.won, palette.good), (tally.drawn, palette.weak), (tally.lost, palette.bad)];
    let number = |(count, colour): (u32, Color32)| {
        let text = painter.layout_no_wrap(count.to_string(), bold(text_size::SMALL), palette.card);
        (text.size().x + 2.0 * space::MEDIUM, count, colour, text)
    };
    let parts: Vec<_> = parts.into_iter().filter(|(count, _)| *count > 0).map(number).collect();
    let needed: f32 = parts.iter().map(|(least, ..)| least + space::TINY).sum();
    let spare = (rect.width() + space::TINY - needed).max(0.0);
    let mut left = rect.left();
    for (least, count, colour, text) in parts {
        let width = least + spare * count as f32 / tally.games() as f32;
        let part = rect.with_min_x(left).with_max_x(left + width);
        painter.rect_filled(part, radius::SMALL, colour);
        painter.galley(part.center() - text.size() / 2.0, text, palette.card);
        left = part.right() + space::TINY;
    }
}
