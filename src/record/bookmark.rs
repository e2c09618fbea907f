//! How the window left a game when it saved it.

use serde::Deserialize;

use super::{NodeId, Record};
use crate::rules::Game;

/// Where the window is to take a saved game up. It is no part of the game: the cursor of an opened
/// record pays it no heed, and any change to the record drops it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub(crate) node: NodeId,
    /// Whether the game's result may still go into the player's results.
    pub(crate) counts: bool,
}

/// A bookmark as a file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WrittenBookmark {
    /// The number of the line, which is 0 for the main one.
    pub(crate) line: usize,
    /// The steps from the start of the game.
    pub(crate) after: usize,
    pub(crate) counts: Option<bool>,
}

impl<G: Game> Record<G> {
    pub(crate) fn set_bookmark(&mut self, bookmark: Bookmark) {
        self.bookmark = Some(bookmark);
    }

    pub(crate) fn take_bookmark(&mut self) -> Option<Bookmark> {
        self.bookmark.take()
    }

    /// `None` if the bookmark says only what a file without one would.
    pub(crate) fn written_bookmark(&self) -> Option<WrittenBookmark> {
        let Bookmark { node, counts } = self.bookmark?;
        let last = self.last();
        let would_count = self.info.seats.duel().is_some() && self.outcome(last).is_none();
        let counts = (would_count && !counts).then_some(false);
        if self.info.puzzle.is_some() || (node == last && counts.is_none()) {
            return None;
        }
        let mut lines = self.numbered_lines();
        let line = lines.find(|line| self.line_from(line.first).any(|other| other == node))?;
        Some(WrittenBookmark { line: line.id, after: self.depth(node), counts })
    }

    /// A place that the game does not have, as after an edit by hand, gives way to the cursor.
    pub(crate) fn read_bookmark(&self, written: &WrittenBookmark) -> Bookmark {
        let node = self.numbered_lines().nth(written.line).and_then(|line| {
            self.line_from(line.first).find(|node| self.depth(*node) == written.after)
        });
        let node = node.filter(|_| self.info.puzzle.is_none()).unwrap_or(self.cursor);
        Bookmark { node, counts: written.counts.unwrap_or(true) }
    }
}
