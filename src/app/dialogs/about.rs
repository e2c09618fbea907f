//! What Pasu is.

use egui::{Ui, vec2};

use super::{Dialog, pictures};
use crate::app::action::Cx;
use crate::app::i18n::tr;
use crate::app::widgets;
use crate::rules::GameKind;

pub(crate) struct About;

impl Dialog for About {
    fn title(&self) -> String {
        tr!("about")
    }

    fn only_tells(&self) -> bool {
        true
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let (_, row) = ui.allocate_space(vec2(ui.available_width(), 100.0));
        for (kind, rect) in
            GameKind::ALL.into_iter().zip(widgets::columns(row, GameKind::ALL.len()))
        {
            pictures::game(ui, rect, kind, cx.look());
        }
        widgets::strong(ui, format!("Pasu {}", env!("CARGO_PKG_VERSION")));
        ui.label(tr!("about-text"));
        widgets::note(ui, tr!("about-licence"));
        widgets::note(ui, tr!("about-translations"));
    }
}
