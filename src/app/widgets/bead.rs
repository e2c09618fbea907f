//! The round mark of one step among several.

use egui::{Align2, Pos2, Rect, Ui, Vec2};

use super::Icon;
use crate::app::theme::{Palette, bold, text_size};

/// Its radius.
pub(crate) const BEAD: f32 = 11.0;

/// A tick if the step is done and otherwise its number, filled in if it is the current one.
pub(crate) fn paint_bead(ui: &Ui, centre: Pos2, number: usize, is_done: bool, is_current: bool) {
    let palette = Palette::of(ui.ctx());
    let (fill, edge, ink) = match is_done {
        _ if is_current => (palette.accent, palette.accent, palette.on_accent),
        true => (palette.card, palette.good, palette.good),
        false => (palette.card, palette.outline, palette.weak),
    };
    ui.painter().circle(centre, BEAD - 0.75, fill, (1.5, edge));
    if is_done {
        let square = Rect::from_center_size(centre, Vec2::splat(BEAD * 1.3));
        Icon::Check.paint(ui.painter(), square, ink);
    } else {
        ui.painter().text(centre, Align2::CENTER_CENTER, number, bold(text_size::TINY), ink);
    }
}
