//! The game on the table together with its file, and how both are kept across a quit or a crash.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::files::file_name;
use crate::app::action::{Origin, Start};
use crate::app::game::{self, Screen};
use crate::app::i18n::{say, tr};
use crate::play::{Document, FileChange, Mode, Waker};
use crate::record::{AnyRecord, Bookmark, NodeId, Stamp, with_record};
use crate::store::{Autosave, StoredPath};

pub(crate) struct Session {
    pub(crate) screen: Box<dyn Screen>,
    pub(crate) document: Document,
    /// The name of the bundled puzzle, if it is one.
    pub(crate) puzzle: Option<String>,

    /// What had become of the file when Pasu last looked.
    file_change: Option<FileChange>,
    /// What the autosave last got.
    autosaved: Option<(u64, NodeId, SessionState)>,
}

/// What the autosave holds beside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SessionState {
    mode: Mode,
    path: Option<StoredPath>,
    stamp: Option<Stamp>,
    /// False by default, so that a session that cannot be read puts the game at no risk.
    saved: bool,
    puzzle: Option<String>,
    /// Whether the game is past counting towards the player's results.
    counted: bool,
}

impl SessionState {
    /// Whether the game that goes with this is to be found nowhere else.
    pub(crate) fn is_only_copy(&self) -> bool {
        !self.saved || self.path.as_ref().is_some_and(|path| !path.0.is_file())
    }
}

impl Session {
    pub(crate) fn start(mut start: Start, waker: &Waker) -> Self {
        let bookmark = with_record!(&mut start.record, record => {
            record.take_bookmark().inspect(|bookmark| record.go_to(bookmark.node))
        });
        let mut screen = game::screen(start.record, start.mode, waker);
        if start.origin == Origin::Unsaved || bookmark.is_some_and(|bookmark| !bookmark.counts) {
            screen.stop_counting();
        }
        let revision = screen.revision();
        let (document, puzzle) = match start.origin {
            Origin::Fresh => (Document::default().clean_at(revision), None),
            Origin::Unsaved => (Document::default(), None),
            Origin::File(document) => (document.clean_at(revision), None),
            Origin::Puzzle(name) => (Document::default().clean_at(revision), Some(name)),
        };
        Self { screen, document, puzzle, file_change: None, autosaved: None }
    }

    pub(crate) fn restore(record: AnyRecord, state: SessionState, waker: &Waker) -> Self {
        let SessionState { mode, path, stamp, saved, puzzle, counted } = state;
        let mut screen = game::screen(record, mode, waker);
        if counted {
            screen.stop_counting();
        }
        let document = Document {
            path: path.map(|path| path.0),
            stamp,
            clean: saved.then(|| screen.revision()),
        };
        let mut session = Self { screen, document, puzzle, file_change: None, autosaved: None };
        session.look_at_file();
        session
    }

    /// The game as its file is to have it, so that it opens where it stands now.
    pub(crate) fn bookmarked_record(&self) -> AnyRecord {
        let bookmark = Bookmark { node: self.screen.cursor(), counts: self.screen.counts() };
        let mut record = self.screen.record();
        with_record!(&mut record, record => record.set_bookmark(bookmark));
        record
    }

    /// The game has just been written to `path`.
    pub(crate) fn saved_to(&mut self, path: &Path) {
        self.document = Document::at(path).clean_at(self.screen.revision());
        self.file_change = None;
    }

    /// Whether the player has changed the game since it was opened or saved.
    pub(crate) fn is_edited(&self) -> bool {
        self.document.is_edited(self.screen.revision())
    }

    /// Whether the game differs from its file, through the player's doing or another's.
    pub(crate) fn is_modified(&self) -> bool {
        self.is_edited() || self.file_change.is_some()
    }

    /// Notices what has become of the file, and says so under the board.
    pub(crate) fn look_at_file(&mut self) {
        let before = std::mem::replace(&mut self.file_change, self.document.file_change());
        if self.file_change != before
            && let Some(news) = self.file_news()
        {
            self.screen.warn(news);
        }
    }

    pub(crate) fn file_news(&self) -> Option<String> {
        Some(match self.file_change? {
            FileChange::Rewritten => tr!("file-rewritten", name = self.name()),
            FileChange::Removed => tr!("file-removed", name = self.name()),
        })
    }

    /// The file's name, or failing that the game's.
    pub(crate) fn name(&self) -> String {
        self.document.path.as_deref().map_or_else(|| say(&self.screen.kind().title()), file_name)
    }

    pub(crate) fn title(&self) -> String {
        let name = self.name();
        if self.is_modified() {
            tr!("title-modified", name = name)
        } else {
            tr!("title", name = name)
        }
    }

    /// Hands the game to the autosave if anything about it has changed.
    pub(crate) fn autosave_if_changed(&mut self, autosave: &Autosave) {
        let state = SessionState {
            mode: self.screen.mode(),
            path: self.document.path.clone().map(StoredPath),
            stamp: self.document.stamp,
            saved: !self.is_edited(),
            puzzle: self.puzzle.clone(),
            counted: !self.screen.counts(),
        };
        let now = Some((self.screen.revision(), self.screen.cursor(), state.clone()));
        if now != self.autosaved {
            autosave.write(self.screen.record(), state);
            self.autosaved = now;
        }
    }
}
