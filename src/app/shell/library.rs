//! Carrying out what is asked of the library, and keeping the table in step with it.

use std::path::{Path, PathBuf};

use super::files::file_name;
use super::session::Session;
use crate::app::action::{Action, FolderUse, LibraryAction, Origin, Start};
use crate::app::dialogs::{MessageBox, Rename, RenamePerson};
use crate::app::i18n::{sentence, tr};
use crate::app::{App, Page};
use crate::far::FarStatus;
use crate::library::{Batch, BatchReport, KeptGame, PositionImages, PositionKey, Query};
use crate::play::{Command, Mode};
use crate::record::{Record, with_record};
use crate::rules::Game;
use crate::text::{Message, printable};

/// Of the files that a batch failed on, as many as a dialog names.
const FAILURES_NAMED: usize = 8;

fn position_at_cursor<G: Game>(record: &Record<G>) -> PositionImages {
    PositionImages::of::<G>(record.position(record.cursor()))
}

/// A finished game opens for study, and any other as it was left.
pub(super) fn start_of(game: KeptGame) -> Box<Start> {
    let record = game.record().clone();
    let far_status = with_record!(&record, record => record.far_status());
    let mode = if far_status.is_some_and(|status| status != FarStatus::Over) {
        Mode::Play
    } else if game.notes().study {
        Mode::Study
    } else if with_record!(&record, record => record.info().puzzle.is_some()) {
        Mode::Puzzle
    } else if game.is_finished() {
        Mode::Study
    } else {
        Mode::Play
    };
    Box::new(Start { record, mode, origin: Origin::Library(Box::new(game)) })
}

impl App {
    pub(super) fn allows_in_library(&self, action: &LibraryAction) -> bool {
        match action {
            LibraryAction::FindPosition => self.session.is_some(),
            LibraryAction::ChooseFolder(_)
            | LibraryAction::Begin(_)
            | LibraryAction::AskToRenamePerson(_) => self.librarian.running().is_none(),
            _ => true,
        }
    }

    pub(super) fn apply_to_library(&mut self, action: LibraryAction) {
        match action {
            LibraryAction::ShowGames => {
                self.library_page.show_games(None);
                self.go_to_library();
            }
            LibraryAction::ShowPeople => {
                self.library_page.show_people();
                self.go_to_library();
            }
            LibraryAction::Search(query) => {
                self.library_page.show_games(Some(*query));
                self.go_to_library();
            }
            LibraryAction::FindPosition => self.find_position(),
            LibraryAction::Open(path, position) => self.open_kept(&path, position),
            LibraryAction::AskToRename(path, title) => self.dialogs.open(Rename::new(path, &title)),
            LibraryAction::Rename(path, title) => {
                self.secure_game();
                let renamed = self.librarian.rename(&path, &title);
                self.report_refusal(renamed);
                self.take_up_newer_game();
            }
            LibraryAction::AskToRenamePerson(person) => {
                self.dialogs.open(RenamePerson::new(person))
            }
            LibraryAction::Delete(path, name) => self.delete(&path, name),
            LibraryAction::Undelete => {
                let restored = self.librarian.undelete();
                self.report_refusal(restored);
            }
            LibraryAction::ChooseFolder(purpose) => self.choose_folder(purpose),
            LibraryAction::Begin(batch) => {
                self.secure_game();
                self.librarian.begin(batch);
            }
            LibraryAction::StopBatch => self.librarian.stop_batch(),
        }
    }

    fn go_to_library(&mut self) {
        if !matches!(self.page, Page::Library) {
            self.look_again();
            self.library_page.forget_news();
            self.page = Page::Library;
        }
    }

    /// The search stays as it is, but for the position.
    fn find_position(&mut self) {
        let Some(session) = &self.session else { return };
        let position = with_record!(&session.screen.record(), record => position_at_cursor(record));
        let so_far = match self.page {
            Page::Library => self.library_page.query().clone(),
            _ => Query::default(),
        };
        self.apply(LibraryAction::search(Query { position: Some(position), ..so_far }).into());
    }

    fn is_on_table(&mut self, path: &Path) -> bool {
        let kept = self.session.as_mut().and_then(|session| session.keep_now(&self.librarian));
        kept.is_some_and(|kept| kept == path)
    }

    /// `path` is a file of the library.
    pub(super) fn open_kept(&mut self, path: &Path, position: Option<PositionKey>) {
        if self.is_on_table(path) {
            self.apply(Action::Continue);
        } else {
            match KeptGame::open(path) {
                Ok(game) => self.start_kept(game),
                Err(error) => return self.offer_what_can_be_read(error),
            }
        }
        if let Some(position) = position.filter(|_| self.is_on_table(path))
            && let Some(session) = &self.session
            && let Some(node) =
                with_record!(&session.screen.record(), record => position.find_in(record))
        {
            self.apply(Command::SetMode(Mode::Study).into());
            self.apply(Command::GoTo(node).into());
        }
    }

    fn delete(&mut self, path: &Path, name: String) {
        let was_on_table = self.is_on_table(path);
        let deleted = self.librarian.delete(path, name.clone());
        if deleted.is_ok() {
            self.announcer.announce(&tr!("library-deleted", name = name));
            self.session.take_if(|_| was_on_table);
        }
        self.report_refusal(deleted);
    }

    pub(super) fn use_folder(&mut self, purpose: FolderUse, folder: PathBuf) {
        match purpose {
            FolderUse::Import => self.apply(LibraryAction::Begin(Batch::Import(folder)).into()),
            FolderUse::Export(games) => {
                self.apply(LibraryAction::Begin(Batch::Export { games, target: folder }).into());
            }
            FolderUse::Share => self.share_through(&folder),
            FolderUse::Library => {
                self.secure_game();
                let moved = self.librarian.move_to(&folder);
                self.report_refusal(moved);
                self.follow_library_folder();
            }
        }
    }

    /// Catches up with whatever other windows and programs have done.
    pub(crate) fn look_again(&mut self) {
        self.librarian.look_again();
        self.follow_library_folder();
        self.secure_game();
        // A dialog belongs to the game that it was opened for.
        if !self.is_modal() {
            self.take_up_newer_game();
        }
    }

    fn follow_library_folder(&self) {
        if let Some(Session { keeper: Some(keeper), .. }) = &self.session {
            keeper.move_to(self.librarian.folder().clone());
        }
    }

    /// Shows the game on the table as the library has it, if it was changed there.
    pub(super) fn take_up_newer_game(&mut self) {
        let Some(Session { keeper: Some(keeper), screen, .. }) = &self.session else { return };
        if let Some(newer) = keeper.newer() {
            let start = Start { mode: screen.mode(), ..*start_of(newer) };
            self.session = Some(Session::start(start, &self.librarian, &self.waker));
        }
    }

    pub(crate) fn poll_library(&mut self) {
        self.librarian.poll();
        if let Some((batch, report)) = self.librarian.poll_batch() {
            self.report_batch(&batch, &report);
        }
        let trouble = self.librarian.take_trouble();
        self.report(trouble);
    }

    /// Waits for the batch that is under way, and says whether all of it succeeded.
    pub(crate) fn finish_batch(&mut self) -> bool {
        self.librarian.finish_batch().is_none_or(|(batch, report)| {
            self.report_batch(&batch, &report);
            report.failed.is_empty()
        })
    }

    fn report_batch(&mut self, batch: &Batch, report: &BatchReport) {
        let BatchReport { done, known, failed } = report;
        let mut news = match batch {
            Batch::Import(_) => tr!("library-imported", count = *done),
            Batch::Export { .. } => tr!("library-exported", count = *done),
            Batch::MoveFrom(_) => tr!("library-moved", count = *done),
            Batch::Review(_) => tr!("library-reviewed", count = *done),
            Batch::RenamePerson { name, .. } => {
                self.library_page.show_person(name);
                self.take_up_newer_game();
                tr!("people-renamed", count = *done)
            }
        };
        if *known > 0 {
            news = format!("{news} {}", tr!("library-known", count = *known));
        }
        if !failed.is_empty() {
            let named = failed.iter().take(FAILURES_NAMED).map(|failure| {
                format!("{}: {}", printable(&file_name(&failure.path)), sentence(&failure.cause))
            });
            let title = tr!("library-failed", count = failed.len());
            self.dialogs.open(MessageBox::new(title, named.collect::<Vec<_>>().join("\n")));
        }
        self.announcer.announce(&news);
        self.library_page.tell(news);
        self.ctx.request_repaint();
    }

    fn report_refusal(&mut self, outcome: Result<(), Message>) {
        if let Err(cause) = outcome {
            self.dialogs.open(MessageBox::notice(tr!("library-refused"), &cause));
        }
    }
}
