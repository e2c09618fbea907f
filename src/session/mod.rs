//! Which game is open, and how it is opened, kept, saved and left.
//!
//! A window makes a [`Request`], and hears of what comes of it as [`SessionEvent`]s. Whatever touches a
//! disk is an errand on another thread, so no method here waits.

mod errand;
mod far;
mod files;
mod leaving;
mod library;
mod open_game;
mod request;
mod shared_folder;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

pub(crate) use open_game::{OnTable, OpenGame, Origin, Start, file_name};
pub(crate) use request::{Question, Replacing, Request, SessionEvent};

use self::errand::{Errand, Sequel};
use self::library::Deletion;
use self::shared_folder::Following;
use crate::job::{Job, Waker};
use crate::library::Librarian;
use crate::play::Mode;
use crate::record::AnyRecord;
use crate::text::Message;

/// What the player is looking at, which decides what may happen to the game unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attention {
    Game,
    /// A text field beside the game.
    Field,
    OtherPage,
    Dialog,
}

/// Makes whatever shows a game.
type Lay<T> = fn(AnyRecord, Mode, &Waker) -> Box<T>;

pub(crate) struct Session<T: ?Sized> {
    game: Option<OpenGame<T>>,
    lay: Lay<T>,
    /// Whether the game's page is the one in the window.
    is_shown: bool,
    librarian: Librarian,
    waker: Waker,
    errand: Option<Errand<T>>,
    /// The requests that wait for it.
    queue: VecDeque<Request>,
    /// Looks at the disk that nobody is waiting for.
    checks: Vec<Job<Sequel<T>>>,
    following: Following,
    /// What this window has deleted, the latest last.
    deletions: Vec<Deletion>,
    /// Of the files that were last asked about, those that are not there.
    missing: Vec<PathBuf>,
    events: Vec<SessionEvent>,
}

impl<T: OnTable + ?Sized> Session<T> {
    pub(crate) fn new(librarian: Librarian, lay: Lay<T>, waker: Waker) -> Self {
        Self {
            game: None,
            lay,
            is_shown: false,
            librarian,
            waker,
            errand: None,
            queue: VecDeque::new(),
            checks: Vec::new(),
            following: Following::default(),
            deletions: Vec::new(),
            missing: Vec::new(),
            events: Vec::new(),
        }
    }

    pub(crate) fn game(&self) -> Option<&OpenGame<T>> {
        self.game.as_ref()
    }

    pub(crate) fn game_mut(&mut self) -> Option<&mut OpenGame<T>> {
        self.game.as_mut()
    }

    pub(crate) fn librarian(&self) -> &Librarian {
        &self.librarian
    }

    pub(crate) fn allows(&self, request: &Request) -> bool {
        match request {
            Request::Save(_) | Request::SaveAs | Request::SaveTo(..) => self.game.is_some(),
            Request::Begin(_) | Request::MoveLibrary(_) => self.librarian.running().is_none(),
            _ => true,
        }
    }

    /// Requests are carried out in order, each when the errands of the one before are over.
    pub(crate) fn request(&mut self, request: Request) {
        self.keep_changes();
        match request {
            Request::StopWaiting => (self.errand, self.queue) = (None, VecDeque::new()),
            Request::StopBatch => self.librarian.stop_batch(),
            request if self.errand.is_some() => self.queue.push_back(request),
            request if !self.allows(&request) => {}
            Request::Start(start) => self.start(start),
            Request::Replace(start) => self.replace(start),
            Request::LeaveUnsaved(then) => self.leave_unsaved(*then),
            Request::Quit => self.quit(),
            Request::LookAgain => self.look_again(),

            Request::Open(path) => self.open(path),
            Request::Save(then) => self.save(then),
            Request::SaveAs => self.events.push(SessionEvent::ChooseFile(None)),
            Request::SaveTo(path, replacing, then) => self.save_to(path, replacing, then),
            Request::CheckFiles(paths) => self.check_files(paths),

            Request::OpenKept(path, position) => self.open_kept(path, position),
            Request::Rename(path, title) => self.change_library(move |it| it.rename(&path, &title)),
            Request::Delete(paths, name) => self.delete(paths, name),
            Request::Undelete => self.undelete(),
            Request::Restore(paths) => self.restore(paths),
            Request::Erase(paths) => self.erase(paths),
            Request::MoveLibrary(path) => self.move_library(path),
            Request::Begin(batch) => self.librarian.begin(batch),

            Request::Deliver(post) => self.deliver(post),
            Request::Accept { letter, hints } => self.accept(letter, hints),
            Request::FindAwaiting(text) => self.find_awaiting(text),
            Request::ShareThrough(folder) => self.share_through(folder),
            Request::StopSharing => self.stop_sharing(),
        }
    }

    /// Takes up what the other threads have finished.
    pub(crate) fn poll(&mut self, attention: Attention) {
        if attention != Attention::Dialog {
            self.is_shown = attention != Attention::OtherPage;
        }
        self.keep_changes();
        // These come first, so that the catalog is at least as new as they are. A dialog belongs
        // to the game that it was opened for, which a check may replace.
        let mut sequels = Vec::from_iter(self.finished_errand());
        if attention != Attention::Dialog {
            sequels.extend(self.finished_checks());
        }
        self.hear_librarian();
        sequels.into_iter().for_each(|sequel| sequel(self));
        while self.errand.is_none()
            && let Some(request) = self.queue.pop_front()
        {
            self.request(request);
        }
        self.follow_shared_folder(attention);
    }

    pub(crate) fn take_events(&mut self) -> Vec<SessionEvent> {
        std::mem::take(&mut self.events)
    }

    /// Hands the game to the library if anything about it has changed.
    pub(crate) fn keep_changes(&mut self) {
        if let Some(snapshot) = self.game.as_mut().and_then(OpenGame::take_changes) {
            self.librarian.keep(snapshot);
        }
    }

    /// For the last moments of the program.
    pub(crate) fn close(&mut self, patience: Duration) {
        self.keep_changes();
        self.errand.take().and_then(|errand| errand.job.wait(patience));
        self.librarian.close(patience);
    }

    fn notice(&mut self, title: Message, cause: Message) {
        self.events.push(SessionEvent::Ask(Question::about(title, cause)));
    }

    /// Waits for the library's threads to do all that they have been asked.
    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn wait_for_library(&mut self) {
        self.keep_changes();
        self.librarian.ask_when_read(|_| ()).wait(Duration::MAX);
    }

    #[cfg(any(test, feature = "lab"))]
    pub(crate) fn is_checking(&self) -> bool {
        !self.checks.is_empty()
    }
}
