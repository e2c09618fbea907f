//! The game on the table together with its file, and how both are kept across a quit or a crash.

use serde::{Deserialize, Serialize};

use super::files::file_name;
use crate::app::action::{Origin, Start};
use crate::app::game::{self, Screen};
use crate::app::i18n::{say, tr};
use crate::play::{Document, Mode, Waker};
use crate::record::{AnyRecord, Bookmark, NodeId, Stamp, with_record};
use crate::store::{Autosave, StoredPath};

pub(crate) struct Session {
    pub(crate) screen: Box<dyn Screen>,
    pub(crate) document: Document,
    /// The name of the bundled puzzle, if it is one.
    pub(crate) puzzle: Option<String>,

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
    pub(crate) saved: bool,
    puzzle: Option<String>,
    /// Whether the game is past counting towards the player's results.
    counted: bool,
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
        let (document, puzzle) = match start.origin {
            Origin::Fresh => (Document::untitled(screen.revision()), None),
            Origin::Unsaved => (Document::default(), None),
            Origin::File(path) => (Document::at(&path, screen.revision()), None),
            Origin::Puzzle(name) => (Document::untitled(screen.revision()), Some(name)),
        };
        Self { screen, document, puzzle, autosaved: None }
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
        Self { screen, document, puzzle, autosaved: None }
    }

    /// The game as its file is to have it, so that it opens where it stands now.
    pub(crate) fn bookmarked_record(&self) -> AnyRecord {
        let bookmark = Bookmark { node: self.screen.cursor(), counts: self.screen.counts() };
        let mut record = self.screen.record();
        with_record!(&mut record, record => record.set_bookmark(bookmark));
        record
    }

    pub(crate) fn is_modified(&self) -> bool {
        self.document.is_modified(self.screen.revision())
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
            saved: !self.is_modified(),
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
