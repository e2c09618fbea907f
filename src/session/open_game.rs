//! The game on the table, with its place in the library and any file of its own.

use std::path::{Path, PathBuf};

use crate::far::FarStatus;
use crate::job::Waker;
use crate::library::{
    Catalog, Counted, KeptGame, LibraryNotes, OwnFile, PlayerResult, Sitting, Snapshot,
    notes_on_arrival,
};
use crate::play::{Command, GameResult, Mode};
use crate::record::{AnyRecord, Bookmark, GameId, NodeId, with_record};
use crate::store::{Stamp, StoredPath};
use crate::text::{Message, msg, printable};

/// What the session needs of whatever shows a game.
pub(crate) trait OnTable: 'static {
    fn apply(&mut self, command: Command);
    fn mode(&self) -> Mode;
    /// A copy, which is cheap.
    fn record(&self) -> AnyRecord;
    fn revision(&self) -> u64;
    fn cursor(&self) -> NodeId;
    /// Whether the game may yet go into the player's results.
    fn counts(&self) -> bool;
    fn stop_counting(&mut self);
}

/// A game to put on the table.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Start {
    pub(crate) record: AnyRecord,
    pub(crate) mode: Mode,
    pub(crate) origin: Origin,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// It can be made again, so there is nothing to keep yet.
    Fresh,
    /// Pasted, set up or rescued: it exists nowhere else.
    Unsaved,
    /// A file outside the library, with the stamp of what was read.
    File(PathBuf, Stamp),
    /// A file that has more than a game in it, such as a mail, and so is not one to save to.
    Text,
    Library(Box<KeptGame>),
    /// The puzzle of that name in the list.
    Puzzle(String),
}

impl Start {
    /// A finished game opens for study, and any other as it was left.
    pub(super) fn kept(game: KeptGame) -> Box<Self> {
        let record = game.record.clone();
        let far_status = with_record!(&record, record => record.far_status());
        let mode = if far_status.is_some_and(|status| status != FarStatus::Over) {
            Mode::Play
        } else if game.notes.as_ref().is_some_and(|notes| notes.study) {
            Mode::Study
        } else if record.info().puzzle.is_some() {
            Mode::Puzzle
        } else if record.is_finished() {
            Mode::Study
        } else {
            Mode::Play
        };
        Box::new(Self { record, mode, origin: Origin::Library(Box::new(game)) })
    }
}

/// What something else has done to a game's own file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileChange {
    Rewritten,
    Removed,
}

/// The file outside the library that Save writes to.
struct Document {
    path: PathBuf,
    /// The file as Pasu last saw it.
    stamp: Option<Stamp>,
    /// The revision of the game that it held then, if that is one of this sitting.
    revision: Option<u64>,
    change: Option<FileChange>,
}

/// How far the library has been told of the game.
#[derive(PartialEq)]
enum Keeping {
    /// An empty game, a sample, a puzzle and a file that is only looked at can all be had again.
    NotWhileAt(u64),
    Due,
    Told(u64, NodeId, LibraryNotes),
}

pub(crate) struct OpenGame<T: ?Sized> {
    pub(crate) screen: Box<T>,
    /// Its name, if it is a puzzle from the list.
    pub(crate) puzzle: Option<String>,
    pub(super) sitting: Sitting,
    /// Its file in the library, once that is known.
    pub(super) place: Option<PathBuf>,
    /// But for the mode and the file, which `screen` and `document` know.
    notes: LibraryNotes,
    opened: Option<KeptGame>,
    document: Option<Document>,
    keeping: Keeping,
    /// The revision that the player has agreed to leave unsaved.
    given_up: Option<u64>,
}

impl<T: OnTable + ?Sized> OpenGame<T> {
    pub(super) fn new(
        start: Start,
        lay: fn(AnyRecord, Mode, &Waker) -> Box<T>,
        catalog: &Catalog,
        waker: &Waker,
    ) -> Self {
        let Start { mut record, mode, origin } = start;
        let carried = LibraryNotes::take(&mut record);
        let adopt = || notes_on_arrival(&record, catalog.files());
        let mut notes = match &origin {
            Origin::Fresh | Origin::Puzzle(_) => LibraryNotes::new(GameId::random()),
            Origin::Unsaved => adopt(),
            Origin::File(..) | Origin::Text => carried.map_or_else(adopt, LibraryNotes::portable),
            Origin::Library(game) => game.notes.clone().unwrap_or_else(adopt),
        };
        let opened = match &origin {
            Origin::File(path, _) => {
                Some(KeptGame::elsewhere(path.clone(), record.clone(), notes.clone()))
            }
            Origin::Library(game) => Some(KeptGame::clone(game)),
            Origin::Fresh | Origin::Unsaved | Origin::Text | Origin::Puzzle(_) => None,
        };
        let bookmark = with_record!(&mut record, record => {
            record.take_bookmark().inspect(|bookmark| record.go_to(bookmark.node))
        });
        let mut screen = lay(record, mode, waker);
        if matches!(origin, Origin::Unsaved | Origin::Text)
            || bookmark.is_some_and(|bookmark| !bookmark.counts)
        {
            screen.stop_counting();
        }
        let revision = screen.revision();
        let document = notes.file.take().map(|OwnFile { path, stamp, saved }| Document {
            path: path.0,
            stamp,
            revision: saved.then_some(revision),
            change: None,
        });
        let mut game = Self {
            screen,
            puzzle: None,
            sitting: Sitting::new(),
            place: None,
            notes,
            opened,
            document,
            keeping: Keeping::NotWhileAt(revision),
            given_up: None,
        };
        match origin {
            Origin::Fresh | Origin::Text => {}
            Origin::Unsaved => game.keeping = Keeping::Due,
            Origin::Puzzle(name) => game.puzzle = Some(name),
            Origin::File(path, stamp) => game.note_saved(path, stamp, revision),
            Origin::Library(kept) => {
                game.place = kept.place().map(Path::to_owned);
                game.keeping = game.as_told();
            }
        }
        game
    }

    pub(crate) fn apply(&mut self, command: Command) {
        let before = matches!(command, Command::SetInfo(_)).then(|| self.screen.record());
        self.screen.apply(command);
        if let Some(before) = before {
            self.notes.note_correction(before, self.screen.record());
        }
    }

    fn notes(&self) -> LibraryNotes {
        let mut notes = self.notes.clone();
        notes.study = self.screen.mode() == Mode::Study;
        notes.file = self.document.as_ref().map(|document| OwnFile {
            path: StoredPath(document.path.clone()),
            stamp: document.stamp,
            saved: !self.is_ahead_of_file(),
        });
        notes
    }

    fn as_told(&self) -> Keeping {
        Keeping::Told(self.screen.revision(), self.screen.cursor(), self.notes())
    }

    /// The game, set to open where it stands now.
    fn bookmarked_record(&self) -> AnyRecord {
        let mut record = self.screen.record();
        with_record!(&mut record, record => {
            // The board may still be playing out moves that have arrived.
            let is_far = record.far().is_some() && self.screen.mode() == Mode::Play;
            let node = if is_far { record.far_tip() } else { self.screen.cursor() };
            record.set_bookmark(Bookmark { node, counts: self.screen.counts() });
        });
        record
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            sitting: self.sitting,
            record: self.bookmarked_record(),
            notes: self.notes(),
            place: self.place.clone(),
            opened: self.opened.clone(),
        }
    }

    /// Whether the game belongs in the library.
    pub(crate) fn is_kept(&self) -> bool {
        self.keeping != Keeping::NotWhileAt(self.screen.revision())
    }

    /// The game, if the library has yet to be told of it as it is now.
    pub(super) fn take_changes(&mut self) -> Option<Snapshot> {
        let now = self.is_kept().then(|| self.as_told()).filter(|now| *now != self.keeping)?;
        self.keeping = now;
        Some(self.snapshot())
    }

    /// Has the library told of the game, changed or not.
    pub(super) fn keep_anyway(&mut self) {
        self.keeping = Keeping::Due;
    }

    /// The game as a file outside the library is to have it.
    pub(crate) fn record_to_save(&self) -> AnyRecord {
        self.notes().portable().put_on(self.bookmarked_record())
    }

    /// Its own file, and the stamp that Pasu last saw there.
    pub(crate) fn file(&self) -> Option<(&Path, Option<Stamp>)> {
        self.document.as_ref().map(|document| (&*document.path, document.stamp))
    }

    pub(super) fn note_saved(&mut self, path: PathBuf, stamp: Stamp, revision: u64) {
        self.document =
            Some(Document { path, stamp: Some(stamp), revision: Some(revision), change: None });
    }

    /// `found` is the stamp of its own file now. Returns a change that has not been told. The game
    /// then belongs in the library, as its file no longer has it.
    pub(super) fn note_file(&mut self, found: Option<Stamp>) -> Option<FileChange> {
        let document = self.document.as_mut()?;
        let change = match found {
            None => Some(FileChange::Removed),
            found => (found != document.stamp).then_some(FileChange::Rewritten),
        };
        let before = std::mem::replace(&mut document.change, change);
        change.filter(|_| change != before).inspect(|_| self.keep_anyway())
    }

    /// From now on it is a game of the library like any other.
    pub(super) fn forget_file(&mut self) {
        self.document = None;
    }

    /// The first result stands, whatever is taken back later.
    pub(crate) fn count(&mut self, GameResult { level, person, outcome, .. }: GameResult) {
        let result = PlayerResult::of(person, outcome);
        self.notes.counted.get_or_insert(Counted {
            id: self.notes.id,
            side: person,
            level,
            result,
        });
    }

    /// Whether it has a file that lacks the player's changes.
    pub(super) fn is_ahead_of_file(&self) -> bool {
        self.document.as_ref().is_some_and(|file| file.revision != Some(self.screen.revision()))
    }

    /// Whether it has a file that holds it as it is.
    pub(super) fn is_saved(&self) -> bool {
        self.document.as_ref().is_some_and(|file| file.change.is_none()) && !self.is_ahead_of_file()
    }

    pub(super) fn give_up(&mut self) {
        self.given_up = Some(self.screen.revision());
    }

    pub(super) fn is_given_up(&self) -> bool {
        self.given_up == Some(self.screen.revision())
    }

    /// The file's name, or failing that the game's.
    pub(super) fn name(&self) -> Message {
        match &self.document {
            Some(document) => msg!("file-name", name = file_name(&document.path)),
            None => self.screen.record().kind().title(),
        }
    }
}

pub(crate) fn file_name(path: &Path) -> String {
    printable(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy())
}
