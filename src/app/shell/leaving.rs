//! Leaving a game, for another or by quitting, with nothing lost unasked.

use egui::ViewportCommand;

use super::session::Session;
use crate::app::action::{Action, Origin, Output, Start};
use crate::app::dialogs::MessageBox;
use crate::app::i18n::tr;
use crate::app::{App, Page};
use crate::play::Document;

impl App {
    pub(super) fn start(&mut self, start: Box<Start>) {
        if self.open_as_post(&start) {
            return;
        }
        let path = match &start.origin {
            Origin::File(document) => document.path.clone(),
            _ => None,
        };
        // Opening a file again is asking for what it holds now.
        let is_reload = |session: &Session| {
            path.is_some() && session.document.path == path && !session.is_edited()
        };
        if !self.session.as_ref().is_some_and(is_reload) {
            self.secure_game();
        }
        if !self.leaving_needs_answer() {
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
        self.clear_table();
        self.session = Some(Session::start(start, &self.librarian, &self.waker));
        self.show_game();
    }

    pub(super) fn show_game(&mut self) {
        self.page = Page::Game;
        self.click_shield.raise(&self.ctx);
    }

    /// Unsaved changes to a file are discarded. Anything else stays in the library.
    pub(super) fn clear_table(&mut self) {
        match self.session.take() {
            Some(session) if session.has_unsaved_changes() => self.report(session.discard().err()),
            Some(mut session) => drop(session.keep_now(&self.librarian)),
            None => {}
        }
    }

    /// Has the library keep the game on the table, whatever has become of its files.
    pub(crate) fn secure_game(&mut self) {
        if let Some(session) = &mut self.session {
            session.look_at_file();
            session.keep_now(&self.librarian);
        }
    }

    /// Whether quitting is more than closing the window.
    pub(crate) fn asks_before_quitting(&self) -> bool {
        self.files.is_exporting()
            || self.librarian.running().is_some()
            || self.leaving_needs_answer()
    }

    pub(super) fn quit(&mut self) {
        self.secure_game();
        if self.leaving_needs_answer() {
            self.ask_to_save(Action::QuitNow, Action::DiscardAndQuit);
        } else {
            self.quit_now();
        }
    }

    pub(super) fn discard_and_quit(&mut self) {
        self.clear_table();
        self.quit_now();
    }

    /// Stays open only to say that an export or an import has failed.
    pub(super) fn quit_now(&mut self) {
        if self.finish_exports() && self.finish_batch() {
            self.quitting = true;
            self.ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    }

    pub(super) fn leaving_needs_answer(&self) -> bool {
        self.session
            .as_ref()
            .is_some_and(|session| session.has_unsaved_changes() || session.is_at_risk())
    }

    pub(super) fn ask_to_save(&mut self, after_saving: Action, without_saving: Action) {
        let Some(session) = &self.session else { return };
        let question = if session.has_unsaved_changes() {
            MessageBox::new(tr!("unsaved-changes"), tr!("unsaved-file", name = session.name()))
        } else {
            MessageBox::new(tr!("unsaved-title"), tr!("library-unkept-game"))
        };
        let save = Action::Write(Output::Game { then: Some(Box::new(after_saving)) });
        self.dialogs
            .open(question.answer(tr!("menu-save"), save).risk(tr!("do-not-save"), without_saving));
    }
}
