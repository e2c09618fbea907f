//! Carrying out what is asked of the library, and keeping the table in step with it.

use std::path::PathBuf;

use super::errand::{Sequel, sequel};
use super::{OnTable, OpenGame, Origin, Request, Session, SessionEvent, Start};
use crate::formats::{Address, GameReader};
use crate::job::Job;
use crate::library::{Arrival, KeptGame, Library, LibraryNews, Obstacle, PositionKey, Whereabouts};
use crate::play::{Command, Mode};
use crate::record::with_record;
use crate::text::{Explain, msg, printable};

/// A game that this window has deleted.
pub(super) struct Deletion {
    name: String,
    /// Where its files are now.
    files: Vec<PathBuf>,
}

impl<T: OnTable + ?Sized> Session<T> {
    pub(super) fn hear_librarian(&mut self) {
        for news in self.librarian.poll() {
            match news {
                LibraryNews::Arrived(Arrival { sitting, place, reason }) => {
                    if let Some(game) = self.game.as_mut().filter(|game| game.sitting == sitting) {
                        game.place = Some(place);
                        self.events.extend(reason.map(SessionEvent::Warn));
                    }
                }
                LibraryNews::Unkept(cause) => {
                    self.notice(
                        msg!("library-cannot-keep"),
                        msg!("library-not-keeping", cause = cause),
                    );
                }
                LibraryNews::Trouble(trouble) => self.notice(msg!("own-file-trouble"), trouble),
                LibraryNews::BatchEnded(batch, Ok(report)) => {
                    self.check_for_newer_game();
                    self.events.push(SessionEvent::BatchEnded(batch, report));
                }
                LibraryNews::BatchEnded(_, Err(obstacle)) => self.refuse(&obstacle),
            }
        }
    }

    fn refuse(&mut self, obstacle: &Obstacle) {
        self.notice(msg!("library-refused"), obstacle.explain());
    }

    pub(super) fn look_again(&mut self) {
        self.librarian.look_again();
        // Its file in the library may have been lost or damaged.
        if let Some(game) = self.game.as_mut().filter(|game| game.is_kept()) {
            game.keep_anyway();
        }
        self.check_for_newer_game();
        self.check_own_file();
    }

    fn check_for_newer_game(&mut self) {
        let check = self.ask_for_newer_game(|_| {});
        self.checks.extend(check);
    }

    /// A job that shows the game as the library has it, if it was changed there, and then goes on.
    /// `None` if the library does not have the game.
    pub(super) fn ask_for_newer_game(
        &mut self,
        then: impl FnOnce(&mut Self) + Send + 'static,
    ) -> Option<Job<Sequel<T>>> {
        self.keep_changes();
        let game = self.game.as_ref().filter(|game| game.is_kept())?;
        let (snapshot, revision) = (game.snapshot(), game.screen.revision());
        let take_up = move |session: &mut Self, (sitting, whereabouts)| {
            let is_same = |game: &&mut OpenGame<T>| {
                (game.sitting, game.screen.revision()) == (sitting, revision)
            };
            let is_all_kept = session.librarian.unkept().is_none();
            match (session.game.as_mut().filter(is_same).filter(|_| is_all_kept), whereabouts) {
                (Some(game), Some(Whereabouts::At(place))) => game.place = Some(place),
                (Some(game), Some(Whereabouts::Changed(newer))) => {
                    let start = Start { mode: game.screen.mode(), ..*Start::kept(*newer) };
                    session.lay_game(start);
                }
                _ => {}
            }
            then(session);
        };
        Some(self.librarian.ask(move |library| {
            sequel((snapshot.sitting, library.whereabouts(&snapshot)), take_up)
        }))
    }

    pub(super) fn open_kept(&mut self, address: Address, position: Option<PositionKey>) {
        let again = Request::OpenKept(address.clone(), position);
        if address.number.is_some() {
            return self.open_one_of_several(address, position, again);
        }
        self.read_kept(address.path, move |session, game| {
            if session.has_on_table(&game) {
                session.look_again();
                session.show_game();
            } else if !session.may_leave(again) {
                return;
            } else if game.record.letter().is_some() {
                return session.start_kept_far(game, position);
            } else {
                session.replace(Start::kept(game));
            }
            session.go_to_position(position);
        });
    }

    /// Its file is never saved to. Once the game is changed, the library keeps it in a file of its own.
    fn open_one_of_several(
        &mut self,
        address: Address,
        position: Option<PositionKey>,
        again: Request,
    ) {
        let work = move || {
            GameReader::default().read(&address).map_err(|error| error.in_file(&address.path))
        };
        self.on_disk(work, move |session, opened| match opened {
            Ok(record) if session.may_leave(again) => {
                let mut start = session.start_of(record, Origin::Text);
                if start.record.is_finished() && start.mode == Mode::Play {
                    start.mode = Mode::Study;
                }
                session.replace(start);
                session.go_to_position(position);
            }
            Ok(_) => {}
            Err(error) => session.offer_what_can_be_read(error),
        });
    }

    /// Goes on only if the game can be read.
    pub(super) fn read_kept(
        &mut self,
        path: PathBuf,
        then: impl FnOnce(&mut Self, KeptGame) + Send + 'static,
    ) {
        self.in_library(
            move |library| library.open(&path),
            |session, opened| match opened {
                Ok(game) => then(session, game),
                Err(error) => session.offer_what_can_be_read(error),
            },
        );
    }

    fn has_on_table(&self, kept: &KeptGame) -> bool {
        self.game.as_ref().is_some_and(|game| {
            kept.sitting() == Some(game.sitting) || game.place.as_ref() == Some(&kept.path)
        })
    }

    pub(super) fn go_to_position(&mut self, position: Option<PositionKey>) {
        if let (Some(position), Some(game)) = (position, &mut self.game)
            && let Some(node) =
                with_record!(&game.screen.record(), record => position.find_in(record))
        {
            game.screen.apply(Command::SetMode(Mode::Study));
            game.screen.apply(Command::GoTo(node));
        }
    }

    pub(super) fn change_library(
        &mut self,
        change: impl FnOnce(&mut Library) -> Result<(), Obstacle> + Send + 'static,
    ) {
        self.in_library(change, |session, changed| match changed {
            Ok(()) => session.check_for_newer_game(),
            Err(obstacle) => session.refuse(&obstacle),
        });
    }

    pub(super) fn move_library(&mut self, path: PathBuf) {
        self.in_library(
            move |library| library.move_to(&path),
            |session, moved| match moved {
                Ok(None) => session.check_for_newer_game(),
                Ok(Some(away)) => {
                    let folder = printable(&away.to_string_lossy());
                    session.notice(
                        msg!("library-left-behind"),
                        msg!("library-left-behind-text", folder = folder),
                    );
                }
                Err(obstacle) => session.refuse(&obstacle),
            },
        );
    }

    pub(super) fn delete(&mut self, paths: Vec<PathBuf>, name: String) {
        let work = move |library: &mut Library| {
            Vec::from_iter(paths.into_iter().map(|path| (library.delete(&path), path)))
        };
        self.in_library(work, |session, outcomes| {
            let (mut files, mut refusal) = (Vec::new(), None);
            for (outcome, path) in outcomes {
                match outcome {
                    Ok(file) => {
                        files.push(file);
                        session.game.take_if(|game| game.place.as_ref() == Some(&path));
                    }
                    Err(obstacle) => refusal = Some(obstacle),
                }
            }
            refusal.iter().for_each(|obstacle| session.refuse(obstacle));
            if !files.is_empty() {
                session.events.push(SessionEvent::Announce(msg!("library-deleted", name = &name)));
                session.deletions.push(Deletion { name, files });
            }
        });
    }

    /// The name of the game that [`Request::Undelete`] would bring back.
    pub(crate) fn last_deleted(&self) -> Option<&str> {
        Some(&self.deletions.last()?.name)
    }

    pub(super) fn undelete(&mut self) {
        if let Some(deletion) = self.deletions.pop() {
            self.restore(deletion.files);
        }
    }

    pub(super) fn restore(&mut self, files: Vec<PathBuf>) {
        self.deletions.retain(|deletion| !deletion.files.iter().any(|file| files.contains(file)));
        self.change_library(move |library| files.iter().try_for_each(|file| library.restore(file)));
    }

    pub(super) fn erase(&mut self, files: Vec<PathBuf>) {
        self.deletions.clear();
        self.change_library(move |library| library.erase(&files));
    }
}
