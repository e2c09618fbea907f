//! What Pasu is.

use egui::Ui;

use super::Dialog;
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::widgets;

pub(crate) struct About;

impl Dialog for About {
    fn title(&self) -> String {
        tr!("about")
    }

    fn body(&mut self, ui: &mut Ui, _: &mut Cx<'_>) {
        widgets::strong(ui, format!("Pasu {}", env!("CARGO_PKG_VERSION")));
        ui.label(tr!("about-text"));
        widgets::note(ui, tr!("about-licence"));
        widgets::note(ui, tr!("about-translations"));
    }
}
