//! Learning by doing: a lesson for each game, and a drill for the eye.

mod drill;
mod lesson;
mod stage;

use egui::{Color32, Label, RichText, Ui};

pub(super) use drill::Drill;
pub(super) use lesson::Lesson;

use super::theme::bold;
use super::widgets;

/// Text that is to be read at leisure, and so is larger than the rest.
fn prose(ui: &mut Ui, text: String) {
    ui.add(Label::new(RichText::new(text).size(16.0)).wrap());
    ui.add_space(4.0);
}

/// What to do, or how it went.
fn callout(ui: &mut Ui, text: String, colour: Color32) {
    let card = widgets::card(ui).stroke((2.0, colour)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(RichText::new(&text).font(bold(15.5))).wrap());
    });
    // In a small window, new words may be below the edge.
    let (id, words) = (card.response.id, egui::Id::unique(&text));
    if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, words), words)) != words {
        card.response.scroll_to_me(None);
    }
}
