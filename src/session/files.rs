//! Files outside the library. Open only reads one, and only Save writes one.

use std::path::{Path, PathBuf};

use super::open_game::{FileChange, file_name};
use super::request::Then;
use super::{OnTable, OpenGame, Origin, Question, Replacing, Request, Session, SessionEvent};
use crate::error::{ErrorKind, Fault};
use crate::far::Letter;
use crate::far::folder::{has_turn_from, letter_in};
use crate::formats::{is_plain_json, read_game_file, read_games};
use crate::library::{FileGames, Folder, Obstacle, absolute};
use crate::record::{AnyRecord, OpenError, with_record};
use crate::store::{FileState, Folders, SaveError, Stamp, disk, write_atomically};
use crate::text::{Explain, msg};

/// What a file has turned out to be.
enum Opened {
    /// A turn in a shared folder.
    Turn(Letter),
    BrokenTurn(Fault),
    /// A file of the library, under the name that it has there.
    Kept(PathBuf),
    Several(FileGames),
    /// With whether its player's turns are passed through its folder.
    Game(AnyRecord, Origin, bool),
}

/// `library` is left out while it does not answer.
fn read(path: &Path, library: Option<&Folders>) -> Result<Opened, OpenError> {
    match letter_in(path) {
        Ok(Some(letter)) => return Ok(Opened::Turn(letter)),
        Err(fault) if !matches!(fault.kind(), ErrorKind::Io(_)) => {
            return Ok(Opened::BrokenTurn(fault));
        }
        _ => {}
    }
    let bytes = read_game_file(path)?;
    let games = read_games(&bytes);
    if games.len() > 1 {
        let state = FileState::of(&disk::metadata(path)?);
        return Ok(Opened::Several(FileGames::of(path, state, &games, true)));
    }
    if let Some(listed) = listed_as(path, library) {
        return Ok(Opened::Kept(listed));
    }
    let record = games.only()?;
    let is_shared = record
        .letter()
        .zip(path.parent())
        .is_some_and(|(letter, folder)| has_turn_from(folder, &letter));
    let origin = if is_plain_json(&bytes) {
        Origin::File(path.to_owned(), Stamp::of(&bytes))
    } else {
        Origin::Text
    };
    Ok(Opened::Game(record, origin, is_shared))
}

fn listed_as(path: &Path, library: Option<&Folders>) -> Option<PathBuf> {
    Folder::of_user(library?).ok()?.listed_as(path)
}

/// `None` if there is no such file.
fn stamp_of(path: &Path) -> Result<Option<Stamp>, Fault> {
    Ok(disk::if_there(read_game_file(path))?.map(|bytes| Stamp::of(&bytes)))
}

enum Saved {
    Elsewhere(Stamp),
    /// Under the name that the file has there.
    InLibrary(PathBuf),
    /// The player has yet to agree to one of these.
    WouldReplaceFile,
    WouldReplaceChanges,
}

/// `seen` is the stamp that Pasu last saw at `path`, if that is the game's own file.
fn write(
    record: &AnyRecord,
    path: &Path,
    replacing: Replacing,
    seen: Option<Option<Stamp>>,
    library: Option<&Folders>,
) -> Result<Saved, SaveError> {
    let failure = |fault| SaveError::new(path, fault);
    disk::check_not_a_stream(path).map_err(failure)?;
    let count = read_game_file(path).map_or(0, |bytes| read_games(&bytes).len());
    if count > 1 {
        return Err(failure(Fault::new(
            ErrorKind::InvalidEdit,
            msg!("save-over-games", count = count),
        )));
    }
    if replacing != Replacing::Anything && disk::is_there(path).map_err(failure)? {
        if replacing == Replacing::Nothing {
            return Ok(Saved::WouldReplaceFile);
        }
        match seen.map(|seen| (seen, stamp_of(path))) {
            Some((_, Err(fault))) if matches!(fault.kind(), ErrorKind::Io(_)) => {
                return Err(failure(fault));
            }
            Some((seen, now)) if now != Ok(seen) => return Ok(Saved::WouldReplaceChanges),
            _ => {}
        }
    }
    let bytes = with_record!(record, record => record.to_file()).map_err(failure)?;
    write_atomically(path, &bytes)?;
    Ok(listed_as(path, library)
        .map_or_else(|| Saved::Elsewhere(Stamp::of(&bytes)), Saved::InLibrary))
}

impl<T: OnTable + ?Sized> Session<T> {
    fn answering_library(&self) -> Option<Folders> {
        (self.librarian.obstacle() != Some(Obstacle::Slow))
            .then(|| self.librarian.folders().clone())
    }

    /// A file that cannot be opened leaves the game on the table alone.
    pub(super) fn open(&mut self, path: PathBuf) {
        let (path, library) = (absolute(&path), self.answering_library());
        let work = move || (read(&path, library.as_ref()), path);
        self.on_disk(work, |session, (opened, path)| match opened {
            Ok(Opened::Turn(letter)) => session.open_turn(letter, path),
            Ok(Opened::BrokenTurn(fault)) => session.refuse_post(fault.explain()),
            Ok(Opened::Kept(listed)) => session.open_kept(listed.into(), None),
            Ok(Opened::Several(games)) => {
                session.events.push(SessionEvent::UsedFile(path.clone()));
                session.events.push(SessionEvent::ChooseGame(path, games));
            }
            Ok(Opened::Game(record, origin, is_shared)) => {
                if let Some(letter) = record.letter().filter(|_| is_shared) {
                    session.join(letter.id, &path);
                }
                session.start(session.start_of(record, origin));
            }
            Err(error) => session.offer_what_can_be_read(error.in_file(&path)),
        });
    }

    pub(super) fn offer_what_can_be_read(&mut self, error: OpenError) {
        let text = match error.kind() {
            ErrorKind::Io(_) | ErrorKind::Unsupported => error.explain(),
            _ => msg!("open-failed-text", cause = error.explain()),
        };
        let mut question = Question::about(msg!("open-failed"), text);
        if let Some(record) = error.into_partial() {
            let start = Request::Start(self.start_of(record, Origin::Unsaved));
            question = question.safe(msg!("open-partial"), start);
        }
        self.events.push(SessionEvent::Ask(question));
    }

    pub(super) fn save(&mut self, then: Then) {
        match self.game.as_ref().and_then(|game| game.file()) {
            Some((path, _)) => self.save_to(path.to_owned(), Replacing::File, then),
            None => self.events.push(SessionEvent::ChooseFile(then)),
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf, replacing: Replacing, then: Then) {
        let Some(game) = &self.game else { return };
        let (path, library) = (absolute(&path), self.answering_library());
        let seen = game.file().filter(|(own, _)| *own == path).map(|(_, stamp)| stamp);
        let (record, sitting, revision) =
            (game.record_to_save(), game.sitting, game.screen.revision());
        let work = move || (write(&record, &path, replacing, seen, library.as_ref()), path);
        self.on_disk(work, move |session, (saved, path)| {
            let Some(game) = session.game.as_mut().filter(|game| game.sitting == sitting) else {
                return;
            };
            let name = file_name(&path);
            let replace = Request::SaveTo(path.clone(), Replacing::Anything, then.clone());
            let question = match saved {
                Ok(Saved::Elsewhere(stamp)) => {
                    game.note_saved(path.clone(), stamp, revision);
                    session.events.push(SessionEvent::UsedFile(path.clone()));
                    return session.after_saving(&path, seen.is_none(), then);
                }
                Ok(Saved::InLibrary(listed)) => {
                    // The library keeps that file up to date from now on.
                    game.forget_file();
                    game.keep_anyway();
                    game.place = Some(listed);
                    return session.after_saving(&path, seen.is_none(), then);
                }
                Ok(Saved::WouldReplaceFile) => {
                    Question::new(msg!("replace-title"), msg!("replace-text", name = name))
                        .risky(msg!("replace"), replace)
                }
                Ok(Saved::WouldReplaceChanges) => {
                    Question::new(msg!("changed-title"), msg!("changed-text", name = name))
                        .safe(msg!("menu-save-as"), Request::SaveAs)
                        .risky(msg!("replace"), replace)
                }
                Err(error) => Question::about(msg!("save-failed"), error.explain())
                    .safe(msg!("menu-save-as"), Request::SaveAs),
            };
            session.events.push(SessionEvent::Ask(question));
        });
    }

    fn after_saving(&mut self, path: &Path, is_new: bool, then: Then) {
        self.events.push(SessionEvent::Tell(msg!("saved", name = file_name(path))));
        match then {
            Some(request) => self.request(*request),
            None if is_new => self.offer_to_share(path),
            None => {}
        }
    }

    /// Notices what has become of the game's own file. One that cannot be read now is not gone.
    pub(super) fn check_own_file(&mut self) {
        let Some((path, seen)) = self.game.as_ref().and_then(|game| game.file()) else { return };
        let path = path.to_owned();
        let check = self.spawn(
            move || (stamp_of(&path), path),
            move |session, (found, path)| {
                // A save that is under way, or done since, has changed the file itself.
                let is_current = |game: &&mut OpenGame<T>| game.file() == Some((&*path, seen));
                let game =
                    session.game.as_mut().filter(is_current).filter(|_| session.errand.is_none());
                let (Some(game), Ok(found)) = (game, found) else { return };
                let name = file_name(&path);
                session.events.extend(game.note_file(found).map(|change| match change {
                    FileChange::Rewritten => {
                        SessionEvent::Warn(msg!("own-file-rewritten", name = name))
                    }
                    FileChange::Removed => {
                        SessionEvent::Warn(msg!("own-file-removed", name = name))
                    }
                }));
            },
        );
        self.checks.push(check);
    }

    pub(super) fn check_files(&mut self, mut paths: Vec<PathBuf>) {
        let work = move || {
            paths.retain(|path| disk::is_there(path) == Ok(false));
            paths
        };
        let check = self.spawn(work, |session, missing| session.missing = missing);
        self.checks.push(check);
    }

    /// As far as the last [`Request::CheckFiles`] found.
    pub(crate) fn missing_files(&self) -> &[PathBuf] {
        &self.missing
    }
}
