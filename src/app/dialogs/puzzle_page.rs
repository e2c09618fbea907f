//! Choosing the language of a puzzle's page, whose reader may not share the sender's.

use egui::Ui;

use super::{Dialog, cancel_button, default_button, language_choices};
use crate::app::action::{Action, Cx, Output};
use crate::app::i18n::{language, tr};
use crate::app::widgets;
use crate::text::Language;

pub(crate) struct PuzzlePage {
    language: Option<Language>,
}

impl PuzzlePage {
    pub(crate) fn new() -> Self {
        Self { language: Some(language()) }
    }
}

impl Dialog for PuzzlePage {
    fn title(&self) -> String {
        tr!("puzzle-page")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        ui.label(tr!("puzzle-page-note"));
        widgets::field(ui, tr!("reader-language"), |ui| {
            widgets::choices(ui, &mut self.language, language_choices());
        });
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if default_button(ui, tr!("puzzle-page-save")) {
            cx.act(Action::Export(Output::PuzzlePage(self.language.unwrap_or_default())));
            ui.close();
        }
        cancel_button(ui);
    }
}
