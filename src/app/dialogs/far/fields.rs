//! What New Game asks about a game by message.

use egui::{ComboBox, Ui};

use crate::app::i18n::{language, own_name, tr};
use crate::record::Record;
use crate::rules::{Game, Side};
use crate::text::Language;

pub(crate) struct FarFields {
    pub(crate) language: Language,
    pub(crate) hints: bool,
}

impl FarFields {
    pub(crate) fn new() -> Self {
        Self { language: language(), hints: false }
    }

    pub(crate) fn apply<G: Game>(&self, record: &mut Record<G>, here: Side) {
        record.begin_far(here, self.hints);
        record.set_far_language(self.language);
    }
}

/// A choice of the language that the other player reads.
pub(crate) fn reader_language(ui: &mut Ui, chosen: &mut Language) {
    let list =
        ComboBox::from_id_salt("reader's language").width(0.0).selected_text(own_name(*chosen));
    let list = list.show_ui(ui, |ui| {
        for language in Language::ALL {
            ui.selectable_value(chosen, language, own_name(language));
        }
    });
    ui.ctx().accesskit_node_builder(list.response.id, |node| node.set_label(tr!("far-language")));
    list.response.on_hover_text(tr!("far-language"));
}
