//! What the lessons and the drill put beside the board.

use egui::{Button, Id, Label, RichText, Sense, Ui, vec2};

use crate::app::theme::{Palette, bold, control, space, text_size};
use crate::app::widgets::{self, Icon};

/// These words are read at leisure, so they are larger than the rest, and larger again if there is
/// room.
fn prose_size(ui: &Ui) -> f32 {
    if ui.available_width() > 330.0 { text_size::LARGE_PROSE } else { text_size::PROSE }
}

pub(super) fn prose(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(prose_size(ui))).wrap());
    ui.add_space(space::MEDIUM);
}

#[derive(Clone, Copy)]
pub(super) enum Callout {
    Task,
    Right,
    Wrong,
}

impl Callout {
    pub(super) fn show(self, ui: &mut Ui, text: String) {
        let (palette, size) = (Palette::of(ui.ctx()), prose_size(ui) - 1.0);
        let (icon, colour) = match self {
            Self::Task => (Icon::Play, palette.focus),
            Self::Right => (Icon::Check, palette.good),
            Self::Wrong => (Icon::Close, palette.bad),
        };
        let card = widgets::card(ui).stroke((2.0, colour)).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.horizontal_top(|ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(size, size) * 1.35, Sense::hover());
                icon.paint(ui.painter(), rect, colour);
                ui.add(Label::new(RichText::new(&text).font(bold(size))).wrap());
            });
        });
        // In a small window, new words may be below the edge.
        let (id, words) = (card.response.id, Id::unique(&text));
        if ui.data_mut(|data| data.get_temp(id)) != Some(words) {
            ui.data_mut(|data| data.insert_temp(id, words));
            card.response.scroll_to_me(None);
        }
    }
}

/// The button that goes on. It takes the keyboard focus each time that it becomes the thing to
/// press.
#[derive(Default)]
pub(super) struct NextButton {
    was_due: bool,
}

impl NextButton {
    /// Says whether it was pressed. One that is not `due` works only if the player `may_skip`.
    pub(super) fn show(&mut self, ui: &mut Ui, text: String, due: bool, may_skip: bool) -> bool {
        let response = if due {
            widgets::primary_button(ui, text)
        } else {
            ui.add_enabled(may_skip, Button::new(text).min_size(control::PRIMARY))
        };
        if !ui.is_sizing_pass() {
            if due && !self.was_due {
                response.request_focus();
                ui.ctx().request_repaint();
            }
            self.was_due = due;
        }
        // The second half of a double click on Next must not skip the task that Next has set.
        response.clicked() && (due || !response.double_clicked() && !response.triple_clicked())
    }
}
