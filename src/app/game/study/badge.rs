//! The signs, names and colours of good and bad moves.

use egui::{Align2, Color32, Pos2, Ui};

use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, control, text_size};
use crate::record::{Mark, Severity};

pub(crate) const DIAMETER: f32 = control::ICON;

/// The sign and the colour of a move that a review found not to be the best.
pub(crate) fn badge(severity: Severity, palette: &Palette) -> Option<(&'static str, Color32)> {
    let mark = Mark::for_fault(severity)?;
    let colour = if severity == Severity::Slip { palette.weak } else { mark_colour(mark, palette) };
    Some((mark.sign(), colour))
}

pub(crate) fn mark_name(mark: Mark) -> String {
    match mark {
        Mark::Brilliant => tr!("mark-brilliant"),
        Mark::Good => tr!("mark-good"),
        Mark::Interesting => tr!("mark-interesting"),
        Mark::Dubious => tr!("mark-dubious"),
        Mark::Mistake => tr!("mark-mistake"),
        Mark::Blunder => tr!("mark-blunder"),
    }
}

pub(crate) fn mark_colour(mark: Mark, palette: &Palette) -> Color32 {
    match mark {
        Mark::Brilliant | Mark::Good => palette.good,
        Mark::Interesting => palette.focus,
        Mark::Dubious | Mark::Mistake => palette.warning,
        Mark::Blunder => palette.bad,
    }
}

pub(crate) fn paint(ui: &Ui, centre: Pos2, sign: &str, colour: Color32) {
    let card = Palette::of(ui.ctx()).card;
    ui.painter().circle_filled(centre, DIAMETER / 2.0, colour);
    ui.painter().text(centre, Align2::CENTER_CENTER, sign, bold(text_size::TINY), card);
}
