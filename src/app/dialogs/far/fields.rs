//! What New Game asks about a game by message.

use egui::{ComboBox, Ui};

use crate::app::i18n::{language, tr};
use crate::app::widgets;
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
        widgets::language_list(ui, ComboBox::from_id_salt("reader's language").width(0.0), chosen);
    ui.ctx().accesskit_node_builder(list.id, |node| node.set_label(tr!("far-language")));
    list.on_hover_text(tr!("far-language"));
}
