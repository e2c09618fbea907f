//! How the window left a game when it saved it.

use serde::Deserialize;

use crate::record::{Bookmark, Record};
use crate::rules::Game;

/// A bookmark as a file has it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenBookmark {
    /// The number of the line, which is 0 for the main one.
    pub(super) line: usize,
    /// The steps from the start of the game.
    pub(super) after: usize,
    pub(super) counts: Option<bool>,
}

impl WrittenBookmark {
    /// `None` if the bookmark says only what a file without one would.
    pub(super) fn of<G: Game>(record: &Record<G>) -> Option<Self> {
        let Bookmark { node, counts } = record.bookmark()?;
        let last = record.last();
        let would_count = record.info().seats.duel().is_some() && record.outcome(last).is_none();
        let counts = (would_count && !counts).then_some(false);
        if record.info().puzzle.is_some() || (node == last && counts.is_none()) {
            return None;
        }
        let mut lines = record.numbered_lines();
        let line = lines.find(|line| record.line_from(line.first).any(|other| other == node))?;
        Some(Self { line: line.id, after: record.depth(node), counts })
    }

    /// A place that the game does not have, as after an edit by hand, gives way to the cursor.
    pub(super) fn read<G: Game>(&self, record: &Record<G>) -> Bookmark {
        let node = record.numbered_lines().nth(self.line).and_then(|line| {
            record.line_from(line.first).find(|node| record.depth(*node) == self.after)
        });
        let node = node.filter(|_| record.info().puzzle.is_none()).unwrap_or(record.cursor());
        Bookmark { node, counts: self.counts.unwrap_or(true) }
    }
}
