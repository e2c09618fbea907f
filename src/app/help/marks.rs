//! What the signs and colours on moves, on the review's graph and on the board mean.

use egui::{Color32, RichText, Sense, Ui, Vec2};

use super::heading;
use crate::app::game::badge::{self, badge, mark_colour, mark_name};
use crate::app::i18n::tr;
use crate::app::theme::{Palette, bold, space, text_size};
use crate::record::{Mark, Severity};

pub(super) fn show(ui: &mut Ui) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().interact_size.y = 0.0;

    heading(ui, tr!("review"));
    ui.label(tr!("help-marks-review"));
    ui.horizontal_wrapped(|ui| {
        for severity in [Severity::Slip, Severity::Mistake, Severity::Blunder] {
            if let Some((mark, (_, colour))) =
                Mark::for_fault(severity).zip(badge(severity, palette))
            {
                verdict(ui, mark, colour);
            }
        }
    });
    ui.label(tr!("help-marks-graph"));
    ui.label(tr!("help-marks-score"));

    heading(ui, tr!("page-moves"));
    ui.label(tr!("help-marks-own"));
    for row in Mark::ALL.chunks(3) {
        ui.columns(3, |columns| {
            for (ui, mark) in columns.iter_mut().zip(row) {
                let text = RichText::new(format!("{} {}", mark.sign(), mark_name(*mark)));
                ui.label(text.font(bold(text_size::BODY)).color(mark_colour(*mark, palette)));
            }
        });
    }
    ui.label(tr!("help-marks-gain"));

    heading(ui, tr!("help-keys-board"));
    ui.label(tr!("help-marks-holes"));
    ui.label(tr!("help-marks-points"));
}

fn verdict(ui: &mut Ui, mark: Mark, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(badge::DIAMETER), Sense::hover());
    badge::paint(ui, rect.center(), mark.sign(), colour);
    ui.label(mark_name(mark));
    ui.add_space(space::PANEL);
}
