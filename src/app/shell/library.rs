//! Going to the library's screens, and saying what came of work on many games.

use super::files::FileUse;
use crate::app::action::{LibraryAction, Request};
use crate::app::dialogs::{MessageBox, Rename, RenamePerson};
use crate::app::i18n::{sentence, tr};
use crate::app::{App, Page};
use crate::export::{Contents, Form};
use crate::library::{Batch, BatchReport, PositionImages, Query};
use crate::record::{Record, with_record};
use crate::rules::Game;
use crate::session::file_name;

/// Of the files that a batch failed on, as many as a dialog names.
pub(super) const FAILURES_NAMED: usize = 8;

fn position_at_cursor<G: Game>(record: &Record<G>) -> PositionImages {
    PositionImages::of::<G>(record.position(record.cursor()))
}

impl App {
    pub(super) fn allows_in_library(&self, action: &LibraryAction) -> bool {
        match action {
            LibraryAction::FindPosition => self.session.game().is_some(),
            LibraryAction::ChooseFolder(_) | LibraryAction::AskToRenamePerson(_) => {
                self.session.librarian().running().is_none()
            }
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
            LibraryAction::AskToRename(path, title) => self.dialogs.open(Rename::new(path, &title)),
            LibraryAction::AskToRenamePerson(person) => {
                self.dialogs.open(RenamePerson::new(person))
            }
            LibraryAction::AskToErase(files) => {
                let question =
                    MessageBox::new(tr!("deleted-erase-title"), tr!("deleted-erase-text"));
                self.dialogs
                    .open(question.risk(tr!("deleted-erase"), Request::Erase(files).into()));
            }
            LibraryAction::Share(files) => self.share(Contents::Files(files), Form::Page, false),
            LibraryAction::ChooseFolder(purpose) => self.choose(FileUse::Folder(purpose)),
        }
    }

    fn go_to_library(&mut self) {
        if !matches!(self.page, Page::Library) {
            self.session.request(Request::LookAgain);
            self.library_page.forget_news();
            self.page = Page::Library;
        }
    }

    /// The search stays as it is, but for the position.
    fn find_position(&mut self) {
        let Some(game) = self.session.game() else { return };
        let position = with_record!(&game.screen.record(), record => position_at_cursor(record));
        let so_far = match self.page {
            Page::Library => self.library_page.query().clone(),
            _ => Query::default(),
        };
        self.apply(LibraryAction::search(Query { position: Some(position), ..so_far }).into());
    }

    pub(super) fn report_batch(&mut self, batch: &Batch, report: &BatchReport) {
        let BatchReport { done, known, failed, doubtful } = report;
        let mut news = match batch {
            Batch::Import(_) => tr!("library-imported", count = *done),
            Batch::Export { .. } => tr!("library-exported", count = *done),
            Batch::Move => tr!("library-moved", count = *done),
            Batch::Review(_) => tr!("library-reviewed", count = *done),
            Batch::RenamePerson { name, .. } => {
                self.library_page.show_person(name);
                tr!("people-renamed", count = *done)
            }
        };
        if *known > 0 {
            news = format!("{news} {}", tr!("library-known", count = *known));
        }
        let lists = [
            (tr!("library-doubtful"), doubtful),
            (tr!("library-failed", count = failed.len()), failed),
        ];
        for (title, files) in lists.into_iter().filter(|(_, files)| !files.is_empty()) {
            let named = files.iter().take(FAILURES_NAMED);
            let named =
                named.map(|(path, cause)| format!("{}: {}", file_name(path), sentence(cause)));
            self.dialogs.open(MessageBox::new(title, named.collect::<Vec<_>>().join("\n")));
        }
        self.announcer.announce(&news);
        self.library_page.tell(news);
    }
}
