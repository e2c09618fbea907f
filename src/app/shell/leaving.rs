//! Leaving a game, for another or by quitting, with nothing lost unasked.

use egui::ViewportCommand;

use super::session::Session;
use crate::app::action::{Action, Origin, Output, Start};
use crate::app::dialogs::MessageBox;
use crate::app::i18n::tr;
use crate::app::{App, Page};
use crate::play::Document;
use crate::record::AnyRecord;

impl App {
    pub(super) fn start(&mut self, start: Box<Start>) {
        let path = match &start.origin {
            Origin::File(document) => document.path.clone(),
            _ => None,
        };
        // Opening a file again is asking for what it holds now.
        let is_reload = |session: &Session| {
            path.is_some() && session.document.path == path && !session.is_edited()
        };
        if self.session.as_ref().is_some_and(is_reload) || !self.has_only_copy() {
            return self.replace(*start);
        }
        // The save may be to the very file that is being opened, so read it afresh.
        let after_saving = path.map_or_else(|| Action::Replace(start.clone()), Action::OpenPath);
        self.ask_to_save(after_saving, Action::Replace(start));
    }

    pub(super) fn replace(&mut self, start: Start) {
        if let Origin::File(Document { path: Some(path), .. }) = &start.origin {
            self.profile.remember_file(path);
        }
        self.session = Some(Session::start(start, &self.waker));
        self.page = Page::Game;
    }

    pub(super) fn recover(&mut self) {
        if self.has_only_copy() {
            self.ask_to_save(Action::RecoverNow, Action::RecoverNow);
        } else {
            self.recover_now();
        }
    }

    pub(super) fn recover_now(&mut self) {
        let Some(abandoned) = self.abandoned.take() else { return };
        self.session = Some(Session::restore(
            abandoned.record.clone(),
            abandoned.session.clone(),
            &self.waker,
        ));
        self.page = Page::Game;
        // The old copy goes only once this window's autosave has the game.
        self.store_changes();
        self.autosave.flush();
        if !self.autosave.is_failing() {
            abandoned.forget();
        }
    }

    /// Whether quitting is more than closing the window.
    pub(crate) fn asks_before_quitting(&self) -> bool {
        self.files.is_exporting() || self.quitting_risks_game()
    }

    pub(super) fn quit(&mut self) {
        if self.quitting_risks_game() {
            self.with_session(Session::look_at_file);
            self.ask_to_save(Action::QuitNow, Action::DiscardAndQuit);
        } else {
            self.quit_now();
        }
    }

    /// The autosave must not bring back what the player has just thrown away.
    pub(super) fn discard_and_quit(&mut self) {
        self.session = self.session.take().and_then(|discarded| {
            let path = discarded.document.path?;
            let origin = Origin::File(Document::at(&path));
            let record = AnyRecord::open_without_waiting(&path).ok()?;
            Some(Session::start(*self.start_of(record, origin), &self.waker))
        });
        if self.session.is_none() {
            self.autosave.clear();
        }
        self.quit_now();
    }

    /// Stays open only to say that an export has failed.
    pub(super) fn quit_now(&mut self) {
        if self.finish_exports() {
            self.quitting = true;
            self.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    /// The autosave brings any game back, so only edits to a file need a question while it works.
    fn quitting_risks_game(&self) -> bool {
        let Some(session) = &self.session else { return false };
        if self.autosave.is_failing() {
            session.is_edited() || session.document.file_change().is_some()
        } else {
            session.is_edited() && session.document.path.is_some()
        }
    }

    /// Whether the game on the table is, as the disk is now, in no file.
    fn has_only_copy(&mut self) -> bool {
        self.with_session(Session::look_at_file);
        self.session.as_ref().is_some_and(Session::is_modified)
    }

    fn ask_to_save(&mut self, after_saving: Action, without_saving: Action) {
        let Some(session) = &self.session else { return };
        let text = session.file_news().unwrap_or_else(|| match &session.document.path {
            Some(_) => tr!("unsaved-file", name = session.name()),
            None => tr!("unsaved-game", game = session.screen.kind().title()),
        });
        let save = Action::Write(Output::Game { then: Some(Box::new(after_saving)) });
        let question = MessageBox::new(tr!("unsaved-title"), text).answer(tr!("menu-save"), save);
        self.dialogs.open(question.risk(tr!("do-not-save"), without_saving));
    }
}
