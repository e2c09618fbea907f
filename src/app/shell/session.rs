//! The game on the table, together with its place in the library and any file of its own.

use std::path::{Path, PathBuf};

use super::files::file_name;
use crate::app::action::{Origin, Start};
use crate::app::game::{self, Screen};
use crate::app::i18n::{say, tr};
use crate::formats::Stamp;
use crate::job::Waker;
use crate::library::{
    Catalog, Counted, GameId, KeptGame, LibraryNotes, OwnFile, PlayerResult, Tie, id_on_arrival,
};
use crate::play::{Document, FileChange, GameResult, Keeper, KeeperNews, Librarian, Mode};
use crate::record::{AnyRecord, Bookmark, NodeId, with_record};
use crate::store::StoredPath;
use crate::text::Message;

pub(crate) struct Session {
    pub(crate) screen: Box<dyn Screen>,
    pub(crate) document: Document,
    /// Its name, if it is a puzzle from the list.
    pub(crate) puzzle: Option<String>,
    /// `None` until there is something to keep.
    pub(crate) keeper: Option<Keeper>,

    id: GameId,
    counted: Option<Counted>,
    tie: Tie,
    /// What had become of the file when Pasu last looked.
    file_change: Option<FileChange>,
    /// What the keeper last got.
    kept: Option<(u64, NodeId, LibraryNotes)>,
}

impl Session {
    pub(crate) fn start(start: Start, librarian: &Librarian, waker: &Waker) -> Self {
        let Start { mut record, mode, origin } = start;
        let carried = LibraryNotes::take(&mut record);
        let bookmark = with_record!(&mut record, record => {
            record.take_bookmark().inspect(|bookmark| record.go_to(bookmark.node))
        });
        let id = match origin {
            Origin::Unsaved | Origin::File(_) => id_on_arrival(&record),
            _ => GameId::random(),
        };
        let mut screen = game::screen(record, mode, waker);
        if origin == Origin::Unsaved || bookmark.is_some_and(|bookmark| !bookmark.counts) {
            screen.stop_counting();
        }
        let revision = screen.revision();
        let mut session = Self {
            screen,
            document: Document::default().clean_at(revision),
            puzzle: None,
            keeper: None,
            id,
            counted: None,
            tie: Tie::Original,
            file_change: None,
            kept: None,
        };
        match origin {
            Origin::Fresh => {}
            Origin::Unsaved => session.document.clean = None,
            Origin::Puzzle(name) => session.puzzle = Some(name),
            Origin::File(document) => {
                (session.document, session.tie) = (document.clean_at(revision), Tie::Draft);
                if let Some(notes) = carried {
                    (session.id, session.counted) = (notes.id, notes.counted);
                }
            }
            Origin::Library(game) => session.resume(*game, librarian),
        }
        session
    }

    fn resume(&mut self, game: KeptGame, librarian: &Librarian) {
        let notes = game.notes();
        (self.id, self.counted) = (notes.id, notes.counted);
        if let Some(OwnFile { path, stamp, saved, tie }) = notes.file.clone() {
            let clean = saved.then(|| self.screen.revision());
            (self.document, self.tie) = (Document { path: Some(path.0), stamp, clean }, tie);
        }
        self.keeper = Some(librarian.keeper(Some(game)));
        self.look_at_file();
    }

    fn notes(&self) -> LibraryNotes {
        let Document { path, stamp, .. } = self.document.clone();
        let mut notes = LibraryNotes::new(self.id);
        notes.study = self.screen.mode() == Mode::Study;
        notes.counted = self.counted;
        notes.file = path.map(|path| OwnFile {
            path: StoredPath(path),
            stamp,
            saved: !self.is_edited(),
            tie: self.tie,
        });
        notes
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

    /// The game as a file outside the library is to have it.
    pub(crate) fn record_to_save(&self) -> AnyRecord {
        self.notes().portable().put_on(self.bookmarked_record())
    }

    /// The game has just been written to `path`.
    pub(crate) fn saved_to(&mut self, path: &Path) {
        self.document = Document::at(path).clean_at(self.screen.revision());
        self.file_change = None;
        self.outlast_changes();
    }

    /// The first result stands, whatever is taken back later.
    pub(crate) fn count(&mut self, GameResult { level, person, outcome, .. }: GameResult) {
        let result = PlayerResult::of(person, outcome);
        self.counted.get_or_insert(Counted { id: self.id, side: person, level, result });
        self.outlast_changes();
    }

    /// From now on the library keeps the game even if changes to it are discarded.
    fn outlast_changes(&mut self) {
        if self.tie == Tie::Draft {
            self.tie = Tie::Copy;
        }
    }

    /// Whether the player has changed the game since it was opened or saved.
    pub(crate) fn is_edited(&self) -> bool {
        self.document.is_edited(self.screen.revision())
    }

    /// Whether the game came from a file that lacks the player's changes.
    pub(crate) fn has_unsaved_changes(&self) -> bool {
        self.tie != Tie::Original && self.is_edited()
    }

    /// Whether the library cannot be written to, and no other file has the game.
    pub(crate) fn is_at_risk(&self) -> bool {
        let is_in_own_file = self.document.path.is_some() && !self.is_modified();
        self.keeper.as_ref().is_some_and(Keeper::is_failing) && !is_in_own_file
    }

    /// Whether the game differs from its own file, through the player's doing or another's.
    pub(crate) fn is_modified(&self) -> bool {
        self.document.path.is_some() && (self.is_edited() || self.file_change.is_some())
    }

    /// Notices what has become of the game's own file, and says so under the board. A game that has
    /// lost its file belongs to the library.
    pub(crate) fn look_at_file(&mut self) {
        let before = std::mem::replace(&mut self.file_change, self.document.file_change());
        if let Some(change) = self.file_change.filter(|change| Some(*change) != before) {
            self.tie = Tie::Original;
            self.screen.warn(match change {
                FileChange::Rewritten => tr!("own-file-rewritten", name = self.name()),
                FileChange::Removed => tr!("own-file-removed", name = self.name()),
            });
        }
    }

    /// The file's name, or failing that the game's.
    pub(crate) fn name(&self) -> String {
        self.document.path.as_deref().map_or_else(|| say(&self.screen.kind().title()), file_name)
    }

    pub(crate) fn title(&self) -> String {
        let name = self.name();
        if self.is_modified() || self.is_at_risk() {
            tr!("title-modified", name = name)
        } else {
            tr!("title", name = name)
        }
    }

    /// Hands the game to its keeper if anything about it has changed.
    pub(crate) fn keep_if_changed(&mut self, librarian: &Librarian) {
        if self.keeper.is_none() && self.is_worth_keeping() {
            self.keeper = Some(librarian.keeper(self.take_up_copy(librarian.catalog())));
        }
        let Some(keeper) = &self.keeper else { return };
        let now = Some((self.screen.revision(), self.screen.cursor(), self.notes()));
        if now != self.kept {
            keeper.write(self.bookmarked_record(), self.notes());
            self.kept = now;
        }
    }

    /// Makes sure that the library has the game, whatever has happened to its file there, and waits
    /// for the disk. Returns that file.
    pub(crate) fn keep_now(&mut self, librarian: &Librarian) -> Option<PathBuf> {
        self.kept = None;
        self.keep_if_changed(librarian);
        self.keeper.as_ref()?.flush()
    }

    /// An empty game, a sample, a puzzle and a file that is only looked at can all be had again.
    fn is_worth_keeping(&self) -> bool {
        self.is_edited() || self.file_change.is_some()
    }

    /// The library's copy of the game's file, so that working on one file makes one game there.
    fn take_up_copy(&mut self, catalog: &Catalog) -> Option<KeptGame> {
        let entry = catalog.copy_of(self.document.path.as_ref()?, self.document.stamp)?;
        let is_as_listed = |copy: &KeptGame| copy.notes().file.as_ref() == entry.own_file();
        let copy = KeptGame::open(&entry.path).ok().filter(is_as_listed)?;
        (self.id, self.counted) = (copy.notes().id, copy.notes().counted.or(self.counted));
        self.outlast_changes();
        Some(copy)
    }

    /// Passes the keeper's news on, and returns a failure.
    pub(crate) fn hear_keeper(&mut self) -> Option<Message> {
        match self.keeper.as_ref()?.take_news()? {
            KeeperNews::NewFile(id, reason) => {
                self.id = id;
                self.screen.warn(say(&reason));
                None
            }
            KeeperNews::Failure(cause) => Some(cause),
        }
    }

    /// Takes the unsaved changes out of the library, so that they never come back.
    pub(crate) fn discard(mut self) -> Result<(), Message> {
        let Some(keeper) = self.keeper.take() else { return Ok(()) };
        let mut notes = self.notes();
        let earlier = notes.file.as_mut().filter(|file| file.tie == Tie::Copy).and_then(|file| {
            file.saved = true;
            let mut record = AnyRecord::open_without_waiting(&file.path.0).ok()?;
            LibraryNotes::take(&mut record);
            (Stamp::of(&file.path.0) == file.stamp).then_some(record)
        });
        keeper.discard(earlier.map(|record| (record, notes)))
    }
}
