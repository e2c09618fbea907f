//! The sign that marks a move which was not the best.

use egui::{Align2, Color32, Pos2, Ui, vec2};

use crate::app::theme::{Palette, bold, text_size};
use crate::engine::Severity;

/// The sign and the colour of a move that was not the best.
pub(super) fn badge(severity: Severity, palette: &Palette) -> Option<(&'static str, Color32)> {
    match severity {
        Severity::None => None,
        Severity::Slip => Some(("?!", palette.weak)),
        Severity::Mistake => Some(("?", palette.warning)),
        Severity::Blunder => Some(("??", palette.bad)),
    }
}

/// Paints a verdict's badge to the right of `left`, and returns where the next thing can go.
pub(crate) fn paint_severity(ui: &Ui, left: Pos2, severity: Severity) -> f32 {
    let palette = Palette::of(ui.ctx());
    let Some((sign, colour)) = badge(severity, palette) else { return left.x };
    let centre = left + vec2(9.0, 0.0);
    ui.painter().circle_filled(centre, 9.0, colour);
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, bold(text_size::TINY), palette.card);
    left.x + 23.0
}
