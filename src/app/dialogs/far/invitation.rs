//! The first message of a game that the reader does not have.

use std::sync::Arc;

use egui::{Label, Sense, Ui, vec2};

use crate::app::action::{Action, Cx};
use crate::app::board::paint_cursor;
use crate::app::dialogs::{Dialog, cancel_button, default_button, rules_title};
use crate::app::i18n::{say, tr};
use crate::app::theme::space;
use crate::app::widgets;
use crate::far::Letter;
use crate::record::{AnyRecord, with_record};
use crate::session::Request;
use crate::text::Who;

const PICTURE_HEIGHT: f32 = 170.0;

pub(crate) struct Invitation {
    letter: Arc<Letter>,
    /// The game as the reader would have it.
    preview: AnyRecord,
    /// What to do if the reader is the one who wrote it.
    as_sender: Option<Action>,
    hints: bool,
    announced: bool,
}

impl Invitation {
    pub(crate) fn new(letter: Arc<Letter>, preview: AnyRecord, as_sender: Option<Action>) -> Self {
        Self { letter, preview, as_sender, hints: false, announced: false }
    }

    fn sender(&self) -> Who {
        with_record!(&self.preview, record => record.far_name(self.letter.sender))
    }
}

impl Dialog for Invitation {
    fn title(&self) -> String {
        tr!("far-says-invites", name = self.sender())
    }

    fn body(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        let Letter { kind, sender, names, .. } = &*self.letter;
        let (picture, _) =
            ui.allocate_exact_size(vec2(ui.available_width(), PICTURE_HEIGHT), Sense::hover());
        let rules = with_record!(&self.preview, record => {
            paint_cursor(ui, picture, record, Some(!*sender), cx.look());
            rules_title(record.game(), record.rules_name())
        });
        ui.add_space(space::SMALL);
        let game = format!("{} · {rules}", say(&kind.title()));
        widgets::strong(ui, &game);
        let side = match names[!*sender].as_str() {
            "" => tr!("far-your-side", side = kind.who(!*sender)),
            name => tr!("far-your-side-named", side = kind.who(!*sender), name = name),
        };
        ui.add(Label::new(&side).wrap());
        if self.letter.offers_hints() {
            ui.add(Label::new(tr!("far-hints-asked", name = self.sender())).wrap());
            ui.checkbox(&mut self.hints, tr!("far-hints-agree"));
        } else {
            widgets::note(ui, tr!("far-hints-off"));
        }
        if !std::mem::replace(&mut self.announced, true) {
            cx.act(Action::Announce(format!("{} {game}. {side}", self.title())));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, cx: &mut Cx<'_>) {
        if default_button(ui, tr!("far-accept")) {
            cx.act(Request::Accept { letter: self.letter.clone(), hints: self.hints });
        }
        if let Some(action) = &self.as_sender
            && ui.button(tr!("far-i-am", name = self.sender().title())).clicked()
        {
            cx.act(action.clone());
            ui.close();
        }
        cancel_button(ui);
    }
}
