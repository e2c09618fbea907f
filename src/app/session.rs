//! The game on the table together with its file, and how both are kept across a quit or a crash.

use serde::{Deserialize, Serialize};

use super::action::{Origin, Start};
use super::files::file_name;
use super::game::{self, Screen};
use super::i18n::{say, tr};
use crate::play::{Document, Mode, Waker};
use crate::record::{AnyRecord, NodeId, Stamp};
use crate::store::{Autosave, StoredPath};

pub(super) struct Session {
    pub(super) screen: Box<dyn Screen>,
    pub(super) document: Document,
    /// The name of the bundled puzzle, if it is one.
    pub(super) puzzle: Option<String>,
    /// Whether its result is in the player's record. A game counts once, however often it is
    /// replayed.
    pub(super) counted: bool,
    /// What the autosave last got.
    kept: Option<(u64, NodeId, Extras)>,
}

/// What the autosave holds beside the game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Extras {
    mode: Mode,
    path: Option<StoredPath>,
    stamp: Option<Stamp>,
    /// False by default, so that a session that cannot be read puts the game at no risk.
    pub(super) saved: bool,
    puzzle: Option<String>,
    counted: bool,
}

impl Session {
    pub(super) fn start(start: Start, waker: &Waker) -> Self {
        let screen = game::screen(start.record, start.mode, waker);
        let (document, puzzle) = match start.origin {
            Origin::Fresh => (Document::untitled(screen.revision()), None),
            Origin::Unsaved => (Document::default(), None),
            Origin::File(path) => (Document::at(&path, screen.revision()), None),
            Origin::Puzzle(name) => (Document::untitled(screen.revision()), Some(name)),
        };
        Self { counted: screen.is_over(), screen, document, puzzle, kept: None }
    }

    pub(super) fn restore(record: AnyRecord, extras: Extras, waker: &Waker) -> Self {
        let Extras { mode, path, stamp, saved, puzzle, counted } = extras;
        let screen = game::screen(record, mode, waker);
        let document = Document {
            path: path.map(|path| path.0),
            stamp,
            clean: saved.then(|| screen.revision()),
        };
        Self { screen, document, puzzle, counted, kept: None }
    }

    pub(super) fn is_modified(&self) -> bool {
        self.document.is_modified(self.screen.revision())
    }

    /// The file's name, or failing that the game's.
    pub(super) fn name(&self) -> String {
        self.document.path.as_deref().map_or_else(|| say(&self.screen.kind().title()), file_name)
    }

    pub(super) fn title(&self) -> String {
        let name = self.name();
        if self.is_modified() {
            tr!("title-modified", name = name)
        } else {
            tr!("title", name = name)
        }
    }

    /// Hands the game to the autosave if anything about it has changed.
    pub(super) fn keep(&mut self, autosave: &Autosave) {
        let extras = Extras {
            mode: self.screen.mode(),
            path: self.document.path.clone().map(StoredPath),
            stamp: self.document.stamp,
            saved: !self.is_modified(),
            puzzle: self.puzzle.clone(),
            counted: self.counted,
        };
        let now = Some((self.screen.revision(), self.screen.cursor(), extras.clone()));
        if now != self.kept {
            autosave.write(self.screen.record(), extras);
            self.kept = now;
        }
    }
}
