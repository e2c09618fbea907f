//! Taking whatever comes from far away to its game.

use std::path::PathBuf;
use std::sync::Arc;

use super::{OnTable, OpenGame, Origin, Request, Session, SessionEvent, Start};
use crate::far::{FarStatus, ForkCause, Letter, Post};
use crate::play::{Command, FarCommand, Mode};
use crate::record::{AnyRecord, with_record};
use crate::rules::Side;
use crate::text::{Explain, Message, msg};

impl<T: OnTable + ?Sized> Session<T> {
    pub(super) fn find_awaiting(&mut self, text: String) {
        let games = self.librarian.catalog().far_games().map(|(_, entry)| entry);
        let awaiting = games.filter(|entry| {
            matches!(entry.summary.far, Some((_, FarStatus::Waiting | FarStatus::ToSend)))
        });
        let paths: Vec<_> = awaiting.map(|entry| entry.path.clone()).collect();
        if paths.is_empty() {
            return self.events.push(SessionEvent::Awaiting(text, Vec::new()));
        }
        self.in_library(
            move |library| {
                paths.iter().filter_map(|path| Some(library.open(path).ok()?.record)).collect()
            },
            |session, games| session.events.push(SessionEvent::Awaiting(text, games)),
        );
    }

    /// A file of a game by message may be either player's. One that is ahead of the library's own, or
    /// only there to be read, opens like any other.
    pub(super) fn start_as_post(&mut self, start: Box<Start>, letter: Letter) {
        self.with_fresh_catalog(|session| {
            let post = Post::from(letter.clone());
            match session.home_of(&post) {
                Some(home) => session.read_kept(home, move |session, kept| {
                    let is_behind = |kept: Letter| {
                        kept.sender == letter.sender && kept.lateness() < letter.lateness()
                    };
                    if kept.record.letter().is_some_and(is_behind) {
                        session.replace(start);
                    } else {
                        session.deliver(post);
                    }
                }),
                None if session.far_side_on_table(&post).is_some() => session.deliver(post),
                None if with_record!(&start.record, record => record.is_far_game_over()) => {
                    session.replace(start)
                }
                None => session.invite(Arc::new(letter), Some(Request::Replace(start))),
            }
        });
    }

    pub(super) fn deliver(&mut self, post: Post) {
        if self.far_side_on_table(&post).is_some() {
            // It may answer a turn that was made in another window.
            return self.after_taking_up_newer_game(move |session| session.hand_over(&post));
        }
        // A game that the catalog has yet to list would be begun a second time.
        self.with_fresh_catalog(|session| match (session.home_of(&post), post.invitation()) {
            (Some(home), _) if session.may_leave(Request::Deliver(post.clone())) => {
                session.read_kept(home, move |session, game| {
                    session.replace(Start::kept(game));
                    session.hand_over(&post);
                });
            }
            (Some(_), _) => {}
            (None, Some(letter)) => session.invite(letter.clone(), None),
            (None, None) => session.refuse_post(msg!("far-other-game")),
        });
    }

    /// A library that is in trouble is not waited for.
    pub(super) fn after_taking_up_newer_game(
        &mut self,
        then: impl FnOnce(&mut Self) + Send + 'static,
    ) {
        if self.librarian.obstacle().is_some() || !self.game.as_ref().is_some_and(OpenGame::is_kept)
        {
            then(self);
        } else if let Some(job) = self.ask_for_newer_game(then) {
            self.await_job(job);
        }
    }

    fn hand_over(&mut self, post: &Post) {
        let Some(incoming) = self.far_side_on_table(post).and_then(|there| post.incoming(there))
        else {
            return;
        };
        if !self.is_shown {
            self.show_game();
        }
        let rival = self.game_under_other_rules();
        self.apply_far(incoming.into());
        // The record's tree has no place for it.
        if let Some(record) =
            self.game_under_other_rules().filter(|game| Some(game) != rival.as_ref())
        {
            let start = Start { record, mode: Mode::Study, origin: Origin::Unsaved };
            let game = OpenGame::new(start, self.lay, self.librarian.catalog(), &self.waker);
            self.librarian.keep(game.snapshot());
        }
    }

    pub(super) fn apply_far(&mut self, command: FarCommand) {
        if let Some(game) = &mut self.game {
            game.screen.apply(Command::Far(command));
            self.waker.wake();
        }
    }

    fn game_under_other_rules(&self) -> Option<AnyRecord> {
        with_record!(self.game.as_ref()?.screen.record(), record => {
            record.far()?.fork.as_ref().filter(|fork| fork.cause == ForkCause::Rules)?;
            record.far_game()?.their_game()
        })
    }

    fn far_side_on_table(&self, post: &Post) -> Option<Side> {
        with_record!(self.game.as_ref()?.screen.record(), record => {
            record.far_side().filter(|_| record.far().is_some_and(|far| post.is_for(far.id)))
        })
    }

    /// The library's file of the game that `post` is for.
    fn home_of(&self, post: &Post) -> Option<PathBuf> {
        let mut games = self.librarian.catalog().far_games();
        games.find(|(id, _)| post.is_for(*id)).map(|(_, entry)| entry.path.clone())
    }

    pub(super) fn invite(&mut self, letter: Arc<Letter>, as_sender: Option<Request>) {
        match letter.accept(false) {
            Ok(preview) => self.events.push(SessionEvent::Invite { letter, preview, as_sender }),
            Err(fault) => self.refuse_post(fault.explain()),
        }
    }

    pub(super) fn accept(&mut self, letter: Arc<Letter>, hints: bool) {
        let Ok(record) = letter.accept(hints) else { return };
        if self.may_leave(Request::Accept { letter, hints }) {
            self.replace(Box::new(Start { record, mode: Mode::Play, origin: Origin::Unsaved }));
            self.apply_far(FarCommand::ShowLastTurn);
        }
    }

    pub(super) fn refuse_post(&mut self, cause: Message) {
        self.notice(msg!("far-unreadable"), cause);
    }
}
