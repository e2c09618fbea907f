//! Showing what the session has to say.

use super::files::FileUse;
use crate::app::action::Action;
use crate::app::dialogs::{Invitation, MessageBox, reply_choice};
use crate::app::i18n::{language, say};
use crate::app::library::GameChoice;
use crate::app::{App, Page};
use crate::session::{Question, SessionEvent};

impl App {
    pub(crate) fn hear_session(&mut self) {
        for event in self.session.take_events() {
            self.ctx.request_repaint();
            match event {
                SessionEvent::ShowGame => self.show_game(),
                SessionEvent::Tell(news) => self.tell(say(&news)),
                SessionEvent::Warn(warning) => {
                    self.with_game(|game| game.screen.warn(say(&warning)))
                }
                SessionEvent::Announce(news) => self.announcer.announce(&say(&news)),
                SessionEvent::Ask(question) => self.dialogs.open(message_box(question)),
                SessionEvent::ChooseFile(then) => self.choose(FileUse::Save(then)),
                SessionEvent::ChooseGame(path, games) => {
                    self.dialogs.open(GameChoice { path, games })
                }
                SessionEvent::UsedFile(path) => self.profile.remember_file(path),
                SessionEvent::Invite { letter, preview, as_sender } => {
                    self.dialogs.open(Invitation::new(
                        letter,
                        preview,
                        as_sender.map(Action::from),
                    ));
                }
                SessionEvent::Awaiting(text, games) => match reply_choice(&text, games.into_iter())
                {
                    Some(choice) => self.dialogs.open(choice),
                    None => self.paste_here(&text),
                },
                SessionEvent::BatchEnded(batch, report) => self.report_batch(&batch, &report),
                SessionEvent::MayQuit => self.close_window(),
            }
        }
    }

    pub(super) fn show_game(&mut self) {
        self.page = Page::Game;
        self.click_shield.raise(&self.ctx);
    }

    /// Says something under the board, or under the list of games.
    pub(super) fn tell(&mut self, news: String) {
        if matches!(self.page, Page::Library) {
            self.announcer.announce(&news);
            return self.library_page.tell(news);
        }
        self.with_game(|game| game.screen.tell(news));
    }
}

fn message_box(question: Question) -> MessageBox {
    let mut shown = MessageBox::new(say(&question.title), question.text(language()));
    if let Some((answer, request)) = question.safe {
        shown = shown.answer(say(&answer), request.into());
    }
    if let Some((answer, request)) = question.risky {
        shown = shown.risk(say(&answer), request.into());
    }
    shown
}
