//! Above the board, while a puzzle is being made: its answer, and what the engine makes of that.

use egui::{Align, Label, Panel, RichText, Sides, Ui, vec2};

use crate::app::action::Cx;
use crate::app::facts::Playable;
use crate::app::i18n::{sentence, tr};
use crate::app::theme::{Palette, bold, margin, regular, space, text_size};
use crate::app::widgets;
use crate::coach::puzzles::AnswerStatus;
use crate::play::{Command, Table};

/// Two lines.
const OPINION_HEIGHT: f32 = 38.0;

pub(crate) fn answer_strip<G: Playable>(ui: &mut Ui, table: &Table<G>, cx: &mut Cx<'_>) {
    let Some(check) = table.answer_check() else { return };
    let palette = Palette::of(ui.ctx());
    let answer = tr!("author-answer", moves = widgets::clipped(&check.answer));
    let (status, colour) = match &check.status {
        AnswerStatus::NoAnswer => (tr!("author-no-answer"), palette.warning),
        AnswerStatus::Checking => (tr!("author-checking"), palette.weak),
        AnswerStatus::Agrees => (tr!("author-agreed"), palette.good),
        AnswerStatus::Objects(why) => (sentence(why), palette.bad),
    };
    let frame = widgets::panel(ui).inner_margin(margin(space::PANEL, space::SMALL));
    Panel::top("answer").resizable(false).frame(frame).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let answer = Label::new(RichText::new(answer).font(bold(text_size::BODY))).truncate();
        let can_change = table.allows(&Command::MakeMainLine);
        let (_, change) = Sides::new().shrink_left().show(
            ui,
            |ui| ui.add(answer),
            |ui| can_change && ui.button(tr!("author-use-line")).clicked(),
        );
        if change {
            cx.act(Command::MakeMainLine);
        }
        // Its height is fixed, so that the board stays still when the engine speaks.
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), OPINION_HEIGHT));
        let font = regular(text_size::NOTE);
        widgets::fitted_text(ui, rect, &status, font, colour, Align::Min);
    });
}
