//! A question or a notice, and what each answer does.

use egui::Ui;

use super::{Dialog, default_button};
use crate::app::action::{Action, Cx};
use crate::app::i18n::{sentence, tr};
use crate::app::widgets::take_first_focus;
use crate::text::Message;

pub(crate) struct MessageBox {
    title: String,
    text: String,
    /// The answer that Enter gives. It never loses anything.
    default: Option<(String, Action)>,
    others: Vec<(String, Action)>,
    /// The name of the button that does nothing.
    dismissal: String,
    announced: bool,
}

impl MessageBox {
    pub(crate) fn new(title: String, text: String) -> Self {
        Self {
            title,
            text,
            default: None,
            others: Vec::new(),
            dismissal: tr!("cancel"),
            announced: false,
        }
    }

    /// Says what went wrong, and why.
    pub(crate) fn notice(title: String, cause: &Message) -> Self {
        Self::new(title, sentence(cause))
    }

    pub(crate) fn answer(self, text: String, action: Action) -> Self {
        Self { default: Some((text, action)), ..self }
    }

    /// Something to do next, where nothing has been asked.
    pub(crate) fn offer(self, text: String, action: Action) -> Self {
        Self { dismissal: tr!("close"), ..self.answer(text, action) }
    }

    /// An answer that loses something, and so must be chosen on purpose.
    pub(crate) fn risk(mut self, text: String, action: Action) -> Self {
        self.others.push((text, action));
        self
    }
}

impl Dialog for MessageBox {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn only_tells(&self) -> bool {
        self.default.is_none() && self.others.is_empty()
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        ui.label(&self.text);
        if !std::mem::replace(&mut self.announced, true) {
            cx.act(Action::Announce(format!("{} {}", self.title, self.text)));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if self.only_tells() {
            default_button(ui, tr!("close"));
            return;
        }
        let default =
            self.default.iter().filter(|(text, _)| default_button(ui, text.clone())).last();
        let other = self.others.iter().filter(|(text, _)| ui.button(text).clicked()).last();
        let cancel = ui.button(&self.dismissal);
        if cancel.clicked() {
            ui.close();
        }
        if self.default.is_none() {
            take_first_focus(ui, &cancel);
        }
        if let Some((_, action)) = default.or(other) {
            cx.act(action.clone());
            ui.close();
        }
    }
}
