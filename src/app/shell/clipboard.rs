//! Copying and pasting.

use crate::app::action::{Action, Clipping, Origin};
use crate::app::dialogs::{MessageBox, paste_choice};
use crate::app::i18n::tr;
use crate::app::{App, Page};
use crate::formats::{Effect, Meaning, Paste};
use crate::play::Command;
use crate::record::with_record;
use crate::text::Explain;

impl App {
    pub(super) fn copy(&mut self, clipping: Clipping) {
        let Some(session) = &mut self.session else { return };
        self.ctx.copy_text(with_record!(&session.screen.record(), record => match clipping {
            Clipping::Game => record.to_text(),
            Clipping::Moves => record.line_to_text(record.cursor()),
            Clipping::Position => record.position_to_text(record.cursor()),
        }));
        session.screen.tell(tr!("copied"));
    }

    pub(super) fn paste(&mut self, text: &str) {
        if self.paste_post(text) {
            return;
        }
        if let Page::Activity(page) = &mut self.page
            && page.activity.paste(text)
        {
            return;
        }
        let table = self.game().map(|game| (game.screen.record(), game.screen.mode()));
        match Paste::of(text, table.as_ref().map(|(record, mode)| (record, (*mode).into()))) {
            Ok(Paste::Move(mv)) => self.apply(Command::play(mv).into()),
            Ok(Paste::Sure(meaning)) => self.apply(self.action_for(&meaning)),
            Ok(Paste::Unsure(doubt, meanings)) => {
                let choices =
                    meanings.into_iter().map(|meaning| (self.action_for(&meaning), meaning));
                self.dialogs.open(paste_choice(&doubt, choices.collect()));
            }
            Err(fault) => {
                self.dialogs.open(MessageBox::notice(tr!("paste-failed"), &fault.explain()))
            }
        }
    }

    fn action_for(&self, meaning: &Meaning) -> Action {
        match &meaning.effect {
            Effect::Open => Action::Start(self.start_of(meaning.result.clone(), Origin::Unsaved)),
            Effect::Add { from, transcript, .. } => {
                Command::Paste(*from, transcript.clone()).into()
            }
        }
    }
}
