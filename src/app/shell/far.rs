//! Sending a turn, and taking whatever comes from far away to its game.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Event;

use super::session::Session;
use crate::app::action::{Action, FarAction, FolderUse, Origin, Start};
use crate::app::dialogs::{Invitation, MessageBox, fork_choice, reply_choice};
use crate::app::game::reported_title;
use crate::app::i18n::{language, tr};
use crate::app::{App, Page};
use crate::far::{FarStatus, ForkCause, Letter, Post, Reported};
use crate::library::KeptGame;
use crate::play::{FarCommand, Mode};
use crate::record::{AnyRecord, with_record};
use crate::rules::Side;
use crate::text::{Explain, Message, msg};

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
            FarAction::Deliver(post) => self.deliver(post),
            FarAction::DiscardAndDeliver(post) => {
                self.clear_table();
                self.deliver(post);
            }
            FarAction::Accept { letter, hints } => self.accept(&letter, hints),
            FarAction::AskToEnd(reported) => self.ask_to_end(reported),
            FarAction::ChooseFolder => self.choose_folder(FolderUse::Share),
            FarAction::ShareThrough(folder) => self.share_through(&folder),
            FarAction::StopSharing => self.stop_sharing(),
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

    fn copy_message(&mut self) {
        let Some(session) = &mut self.session else { return };
        let message = with_record!(session.screen.record(), record => {
            record.far_game().and_then(|far| far.message(far.state.language.unwrap_or(language())))
        });
        if let Some(message) = message {
            self.ctx.copy_text(message);
            session.screen.apply(FarCommand::Send.into());
            session.screen.tell(tr!("far-copied"));
        }
    }

    /// Takes a pasted message out of the input, so that it reaches its game past a field or a notice.
    pub(crate) fn intercept_post(&mut self) -> Option<Action> {
        let is_in_the_way = self.dialogs.is_open() || self.ctx.text_edit_focused();
        if !is_in_the_way || self.files.is_choosing() || !self.dialogs.only_tell() {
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

    /// Deals with a paste that is from far away, and says whether it was.
    pub(super) fn paste_post(&mut self, text: &str) -> bool {
        let table = self.game().map(|game| game.screen.record());
        match Post::read(text, table.as_ref()) {
            Ok(None) => return self.offer_as_reply(text),
            Ok(Some(post)) => self.deliver(post),
            Err(fault) => self.refuse_post(&fault.explain()),
        }
        true
    }

    /// Away from any game, offers those in which a text could be the awaited move. Says if there are any.
    fn offer_as_reply(&mut self, text: &str) -> bool {
        if matches!(self.page, Page::Game | Page::Activity(_)) {
            return false;
        }
        self.refresh_catalog();
        let entries = self.librarian.catalog().far_games().map(|(_, entry)| entry);
        let waiting = entries.filter(|entry| {
            matches!(entry.summary.far, Some((_, FarStatus::Waiting | FarStatus::ToSend)))
        });
        let games = waiting.filter_map(|entry| KeptGame::open(&entry.path).ok());
        let choice = reply_choice(text, games.map(|game| game.record().clone()));
        choice.map(|choice| self.dialogs.open(choice)).is_some()
    }

    /// Deals with a file of a game by message, which may be either player's, and says whether it did.
    /// A file that is ahead of the library's own, or only there to be read, opens like any other.
    pub(super) fn open_as_post(&mut self, start: &Start) -> bool {
        let is_from_outside = matches!(start.origin, Origin::File(_) | Origin::Unsaved);
        let Some(letter) = start.record.letter().filter(|_| is_from_outside) else { return false };
        let post = Post::from(letter.clone());
        let home = self.home_of(&post);
        if home.is_none() && self.far_side_on_table(&post).is_none() {
            let is_over = with_record!(&start.record, record => record.is_far_game_over());
            if !is_over {
                self.invite(Arc::new(letter), Some(Action::Replace(Box::new(start.clone()))));
            }
            return !is_over;
        }
        let kept = home.and_then(|path| KeptGame::open(&path).ok()?.record().letter());
        if kept
            .is_some_and(|kept| kept.sender == letter.sender && kept.lateness() < letter.lateness())
        {
            return false;
        }
        self.deliver(post);
        true
    }

    /// Opens the game that `post` is for and hands it over, or else offers to begin that game.
    pub(crate) fn deliver(&mut self, post: Post) {
        if self.far_side_on_table(&post).is_none() {
            let home = self.home_of(&post);
            if home.is_none() && post.invitation().is_none() {
                return self.refuse_post(&msg!("far-other-game"));
            }
            if self.leaving_needs_answer() {
                let discard = FarAction::DiscardAndDeliver(post.clone());
                return self.ask_to_save(FarAction::Deliver(post).into(), discard.into());
            }
            match (home, post.invitation()) {
                (Some(path), _) => self.open_kept(&path, None),
                (None, Some(letter)) => return self.invite(letter.clone(), None),
                (None, None) => {}
            }
        }
        if let Some(incoming) = self.far_side_on_table(&post).and_then(|there| post.incoming(there))
        {
            let command = FarCommand::from(incoming);
            if self.game().is_none() {
                self.apply(Action::Continue);
            }
            let rival = self.game_under_other_rules();
            self.apply(command.into());
            // The record's tree has no place for it.
            if let Some(record) =
                self.game_under_other_rules().filter(|game| Some(game) != rival.as_ref())
            {
                let start = Start { record, mode: Mode::Study, origin: Origin::Unsaved };
                Session::start(start, &self.librarian, &self.waker).keep_now(&self.librarian);
            }
        }
    }

    fn game_under_other_rules(&self) -> Option<AnyRecord> {
        with_record!(self.game()?.screen.record(), record => {
            record.far()?.fork.as_ref().filter(|fork| fork.cause == ForkCause::Rules)?;
            record.far_game()?.their_game()
        })
    }

    fn far_side_on_table(&self, post: &Post) -> Option<Side> {
        with_record!(self.session.as_ref()?.screen.record(), record => {
            record.far_side().filter(|_| record.far().is_some_and(|far| post.is_for(far.id)))
        })
    }

    /// The library's file of the game that `post` is for.
    fn home_of(&mut self, post: &Post) -> Option<PathBuf> {
        // A game that the catalog has yet to list would be begun a second time.
        self.refresh_catalog();
        let mut games = self.librarian.catalog().far_games();
        games.find(|(id, _)| post.is_for(*id)).map(|(_, entry)| entry.path.clone())
    }

    fn refresh_catalog(&mut self) {
        self.secure_game();
        self.librarian.look_again();
        self.librarian.catch_up();
    }

    /// `as_sender` is for a reader who may turn out to be the one who wrote it.
    pub(super) fn invite(&mut self, letter: Arc<Letter>, as_sender: Option<Action>) {
        match letter.accept(false) {
            Ok(preview) => self.dialogs.open(Invitation::new(letter, preview, as_sender)),
            Err(fault) => self.refuse_post(&fault.explain()),
        }
    }

    fn accept(&mut self, letter: &Letter, hints: bool) {
        let Ok(record) = letter.accept(hints) else { return };
        let start = Box::new(Start { record, mode: Mode::Play, origin: Origin::Unsaved });
        if self.leaving_needs_answer() {
            return self.ask_to_save(Action::Replace(start.clone()), Action::Replace(start));
        }
        self.replace(*start);
        self.apply(FarCommand::ShowLastTurn.into());
    }

    pub(super) fn refuse_post(&mut self, cause: &Message) {
        self.dialogs.open(MessageBox::notice(tr!("far-unreadable"), cause));
    }
}
