//! Telling a screen reader what has happened.

use egui::accesskit::Live;
use egui::{Context, Id, Rect, Role, Sense, Ui, Vec2};

/// An unseen live region, which a screen reader speaks whenever its text changes.
#[derive(Default)]
pub(crate) struct Announcer {
    /// For an Orca too old to hear a live region, which does speak a new description of whatever has
    /// the focus. A later Orca passes over a description that is much like the last.
    pub(crate) describes_focus: bool,
    text: String,
    /// Whether the text has been shown, so that the next announcement replaces it.
    spoken: bool,
    /// What had the focus in the last frame.
    focus: Option<Id>,
    description: Description,
}

/// How far the text has come as the description of what has the focus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Description {
    /// It waits for the focus to stand still, or the screen reader would not yet be listening there.
    Due,
    Given,
    /// The focus has moved on.
    #[default]
    Past,
}

impl Announcer {
    pub(crate) fn announce(&mut self, text: &str) {
        let spoken = std::mem::take(&mut self.spoken);
        self.description = Description::Due;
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
            node.set_live(if self.describes_focus { Live::Off } else { Live::Polite });
            node.set_label(self.text.as_str());
        });
        ui.ctx().accesskit_node_builder(egui::accesskit_root_id(), |root| root.set_label("Pasu"));
        self.spoken = true;
        if self.describes_focus && ui.ctx().has_accesskit_node(id) {
            self.describe_focus(ui.ctx());
        }
    }

    fn describe_focus(&mut self, ctx: &Context) {
        let widget = ctx.memory(|memory| memory.focused()).filter(|id| ctx.has_accesskit_node(*id));
        let focus = widget.unwrap_or_else(egui::accesskit_root_id);
        let has_moved = self.focus.replace(focus) != Some(focus);
        match (self.description, has_moved) {
            (Description::Due, true) => ctx.request_repaint(),
            (Description::Due | Description::Given, false) => {
                ctx.accesskit_node_builder(focus, |node| node.set_description(self.text.as_str()));
                self.description = Description::Given;
            }
            (Description::Given, true) | (Description::Past, _) => {
                self.description = Description::Past
            }
        }
    }
}
