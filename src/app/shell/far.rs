//! Sending a turn, and telling a paste from far away from any other.

use egui::Event;

use super::clipboard::Clip;
use super::files::FileUse;
use crate::app::action::{Action, FarAction, FolderUse, Request};
use crate::app::dialogs::{MessageBox, fork_choice};
use crate::app::game::reported_title;
use crate::app::i18n::{language, tr};
use crate::app::{App, Page};
use crate::far::{FarStatus, Post, Reported};
use crate::play::{Command, FarCommand};
use crate::record::with_record;
use crate::text::Explain;

impl App {
    pub(super) fn allows_far(&self, action: &FarAction) -> bool {
        let status = self
            .game()
            .and_then(|game| with_record!(game.screen.record(), record => record.far_status()));
        match action {
            FarAction::CopyMessage | FarAction::CopyPicture => status.is_some(),
            FarAction::Compare => status == Some(FarStatus::Forked),
            _ => true,
        }
    }

    pub(super) fn apply_far(&mut self, action: FarAction) {
        match action {
            FarAction::CopyMessage => self.copy_message(),
            FarAction::CopyPicture => self.copy_turn_picture(),
            FarAction::AskToEnd(reported) => self.ask_to_end(reported),
            FarAction::ChooseFolder => self.choose(FileUse::Folder(FolderUse::Share)),
            FarAction::Compare => {
                if let Some(fork) = self.game().and_then(|game| fork_choice(game.screen.record())) {
                    self.dialogs.open(fork);
                }
            }
        }
    }

    fn ask_to_end(&mut self, reported: Reported) {
        let Some(game) = self.game() else { return };
        let name = with_record!(game.screen.record(), record => {
            record.far_side().map(|there| record.far_name(there))
        });
        if let Some(name) = name {
            let question = MessageBox::new(reported_title(reported, name), tr!("far-end-text"));
            self.dialogs.open(question.risk(tr!("far-end"), FarCommand::Report(reported).into()));
        }
    }

    /// The turn is sent only once its message is on the clipboard.
    fn copy_message(&mut self) {
        let Some(game) = self.session.game() else { return };
        let message = with_record!(game.screen.record(), record => {
            record.far_game().and_then(|far| far.message(far.state.language.unwrap_or(language())))
        });
        if message.is_some_and(|message| self.put_on_clipboard(Clip::Text(message))) {
            self.with_game(|game| game.screen.apply(Command::Far(FarCommand::Send)));
            self.tell(tr!("far-copied"));
        }
    }

    /// Takes a pasted message out of the input, so that it reaches its game past a field or a notice.
    pub(crate) fn intercept_post(&mut self) -> Option<Action> {
        let is_in_the_way = self.dialogs.is_open() || self.ctx.text_edit_focused();
        if !is_in_the_way || self.choosing.is_some() || !self.dialogs.only_tell() {
            return None;
        }
        let text = self.ctx.input_mut(|input| {
            let is_post =
                |event: &mut Event| matches!(event, Event::Paste(text) if Post::is_named_in(text));
            input.events.extract_if(.., is_post).last()
        });
        let Some(Event::Paste(text)) = text else { return None };
        self.dialogs = Default::default();
        Some(Action::Paste(text))
    }

    pub(super) fn paste(&mut self, text: String) {
        let table = self.game().map(|game| game.screen.record());
        match Post::read(&text, table.as_ref()) {
            Ok(Some(post)) => self.apply(Request::Deliver(post).into()),
            Ok(None) if matches!(self.page, Page::Game | Page::Activity(_)) => {
                self.paste_here(&text)
            }
            // Away from any game, it could be the move that one of them awaits.
            Ok(None) => self.apply(Request::FindAwaiting(text).into()),
            Err(fault) => {
                self.dialogs.open(MessageBox::notice(tr!("far-unreadable"), &fault.explain()))
            }
        }
    }
}
