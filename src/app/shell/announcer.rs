//! Telling a screen reader what has happened.

use egui::accesskit::Live;
use egui::{Id, Rect, Role, Sense, Ui, Vec2};

/// An unseen live region, which a screen reader speaks whenever its text changes.
#[derive(Default)]
pub(crate) struct Announcer {
    text: String,
    /// Whether the text has been shown, so that the next announcement replaces it.
    spoken: bool,
}

impl Announcer {
    pub(crate) fn announce(&mut self, text: &str) {
        let spoken = std::mem::take(&mut self.spoken);
        // A trailing space makes a repeat of the same words a change.
        self.text = match &self.text {
            pending if !spoken && !pending.is_empty() => format!("{pending} {text}"),
            last if last == text => format!("{text} "),
            _ => text.to_owned(),
        };
    }

    pub(crate) fn show(&mut self, ui: &Ui) {
        let id = Id::unique("announcer");
        ui.interact(Rect::from_min_size(ui.max_rect().min, Vec2::splat(1.0)), id, Sense::hover());
        ui.ctx().accesskit_node_builder(id, |node| {
            node.set_role(Role::Status);
            node.set_live(Live::Polite);
            node.set_label(self.text.as_str());
        });
        self.spoken = true;
    }
}
