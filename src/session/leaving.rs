//! Leaving a game, for another or by quitting, with nothing lost unasked.

use super::{OnTable, OpenGame, Origin, Question, Request, Session, SessionEvent, Start};
use crate::play::Mode;
use crate::record::AnyRecord;
use crate::text::{Message, msg};

impl<T: OnTable + ?Sized> Session<T> {
    /// How a game from outside starts: a puzzle as a puzzle, and a student stays in study.
    pub(crate) fn start_of(&self, record: AnyRecord, origin: Origin) -> Box<Start> {
        let is_studying = self.game.as_ref().is_some_and(|game| game.screen.mode() == Mode::Study);
        let mode = if record.info().puzzle.is_some() {
            Mode::Puzzle
        } else if is_studying && self.is_shown {
            Mode::Study
        } else {
            Mode::Play
        };
        Box::new(Start { record, mode, origin })
    }

    pub(super) fn start(&mut self, start: Box<Start>) {
        let is_from_outside =
            matches!(start.origin, Origin::File(..) | Origin::Text | Origin::Unsaved);
        match start.record.letter().filter(|_| is_from_outside) {
            Some(letter) => self.start_as_post(start, letter),
            None => self.replace(start),
        }
    }

    pub(super) fn replace(&mut self, start: Box<Start>) {
        let own = self.game.as_ref().and_then(OpenGame::file);
        let again = match &start.origin {
            // Saving would change what is being opened.
            Origin::File(path, _) if own.is_some_and(|(own, _)| own == path) => {
                Request::Open(path.clone())
            }
            _ => Request::Replace(start.clone()),
        };
        if self.may_leave(again) {
            if let Origin::File(path, _) = &start.origin {
                self.events.push(SessionEvent::UsedFile(path.clone()));
            }
            self.lay_game(*start);
            self.show_game();
        }
    }

    pub(super) fn lay_game(&mut self, start: Start) {
        self.keep_changes();
        let is_resumed = matches!(start.origin, Origin::Library(_));
        self.game = Some(OpenGame::new(start, self.lay, self.librarian.catalog(), &self.waker));
        if is_resumed {
            self.check_own_file();
        }
    }

    pub(super) fn show_game(&mut self) {
        self.is_shown = true;
        self.events.push(SessionEvent::ShowGame);
    }

    pub(super) fn quit(&mut self) {
        if self.may_leave(Request::Quit) {
            self.events.push(SessionEvent::MayQuit);
        }
    }

    /// If not, it asks the player, whose answer leads to `again`.
    pub(super) fn may_leave(&mut self, again: Request) -> bool {
        let Some(question) = self.question_before_leaving() else { return true };
        let question =
            question.safe(msg!("menu-save"), Request::Save(Some(Box::new(again.clone()))));
        self.events.push(SessionEvent::Ask(
            question.risky(msg!("do-not-save"), Request::LeaveUnsaved(Box::new(again))),
        ));
        false
    }

    fn question_before_leaving(&self) -> Option<Question> {
        let game = self.game.as_ref().filter(|game| !game.is_given_up())?;
        if self.is_at_risk() {
            Some(Question::new(msg!("unsaved-title"), msg!("library-unkept-game")))
        } else {
            let text = msg!("unsaved-file", name = game.name());
            game.is_ahead_of_file().then(|| Question::new(msg!("unsaved-changes"), text))
        }
    }

    /// The file is left alone, and the changed game stays in the library.
    pub(super) fn leave_unsaved(&mut self, then: Request) {
        if let Some(game) = &mut self.game {
            game.forget_file();
            game.give_up();
        }
        self.request(then);
    }

    /// Whether the game is on no disk as it stands.
    fn is_at_risk(&self) -> bool {
        let is_only_here = |game: &OpenGame<T>| game.is_kept() && !game.is_saved();
        self.librarian.unkept().is_some() && self.game.as_ref().is_some_and(is_only_here)
    }

    pub(crate) fn asks_before_leaving(&self) -> bool {
        self.question_before_leaving().is_some()
    }

    /// Whether something is being written that quitting would cut off.
    pub(crate) fn is_writing(&self) -> bool {
        self.errand.is_some() || self.librarian.is_keeping() || self.librarian.running().is_some()
    }

    /// For the window's title bar.
    pub(crate) fn title(&self) -> Option<Message> {
        let game = self.game.as_ref()?;
        let is_modified = self.is_at_risk() || (game.file().is_some() && !game.is_saved());
        let name = game.name();
        Some(if is_modified {
            msg!("title-modified", name = name)
        } else {
            msg!("title", name = name)
        })
    }
}
