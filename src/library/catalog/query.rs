//! Searching and sorting the library.

use std::cmp::Ordering;
use std::sync::Arc;

use super::Catalog;
use super::entry::Entry;
use super::participant::Participant;
use super::position::PositionKey;
use super::summary::ChangedRules;
use super::tally::PlayerResult;
use crate::rules::{GameKind, Outcome, Side};

/// A game must meet every part that is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Query {
    /// Each must be somewhere in the names, title, date, rules or comments.
    pub(crate) words: String,
    pub(crate) kind: Option<GameKind>,
    pub(crate) rules: Option<(GameKind, ChangedRules)>,
    pub(crate) player: Option<Participant>,
    /// The player's.
    pub(crate) side: Option<Side>,
    pub(crate) opponent: Option<Participant>,
    pub(crate) result: Option<ResultFilter>,
    /// In the main line or a variation.
    pub(crate) position: Option<PositionKey>,
}

/// How far a game has got, and how it came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ResultFilter {
    InProgress,
    Finished,
    WonBy(GameKind, Side),
    /// For the query's player, or with none for either side.
    Scored(PlayerResult),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Column {
    /// And within one game, the rules.
    Game,
    Players,
    Length,
    Result,
    #[default]
    Date,
}

/// The default is the latest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sorting {
    pub(crate) column: Column,
    pub(crate) reversed: bool,
}

impl ResultFilter {
    /// Whether it says nothing unless the query names a player.
    pub(crate) fn needs_player(self) -> bool {
        matches!(self, Self::Scored(PlayerResult::Won | PlayerResult::Lost))
    }
}

impl Query {
    pub(crate) fn run(&self, catalog: &Catalog, order: Sorting) -> Vec<Arc<Entry>> {
        let words = self.words.to_lowercase();
        let words: Vec<_> = words.split_whitespace().collect();
        let matches = |entry: &&Arc<Entry>| {
            self.fits(entry) && words.iter().all(|word| entry.words.contains(word))
        };
        let mut found: Vec<_> = catalog.games().filter(matches).cloned().collect();
        found.sort_by(|one, other| order.compare(one, other));
        found
    }

    fn fits(&self, entry: &Entry) -> bool {
        let summary = &entry.summary;
        self.kind.is_none_or(|kind| kind == summary.kind)
            && self
                .rules
                .as_ref()
                .is_none_or(|(kind, rules)| (kind, rules) == (&summary.kind, &summary.rules))
            && Side::BOTH.into_iter().any(|side| self.fits_as(side, entry))
            && self.position.is_none_or(|position| summary.positions.contains(&position))
    }

    /// With the query's player on `side`.
    fn fits_as(&self, side: Side, entry: &Entry) -> bool {
        let sits = |wanted: &Option<Participant>, side| {
            wanted.as_ref().is_none_or(|wanted| *wanted == entry.players[side])
        };
        let outcome = entry.summary.outcome();
        let stands = self.result.is_none_or(|result| match result {
            ResultFilter::InProgress => entry.is_in_progress(),
            ResultFilter::Finished => outcome.is_some(),
            ResultFilter::WonBy(kind, winner) => {
                kind == entry.summary.kind && outcome == Some(Outcome::Win(winner))
            }
            ResultFilter::Scored(score) => outcome == Some(score.outcome(side)),
        });
        stands
            && self.side.is_none_or(|wanted| wanted == side)
            && sits(&self.player, side)
            && sits(&self.opponent, !side)
    }
}

impl Sorting {
    /// Games that are level in the column go by date, the latest first.
    fn compare(self, one: &Entry, other: &Entry) -> Ordering {
        let latest_first = other.when().cmp(&one.when());
        let result = |entry: &Entry| {
            entry.summary.outcome().map(|outcome| PlayerResult::of(Side::First, outcome))
        };
        let ordering = match self.column {
            Column::Game => (one.summary.kind, &one.summary.rules)
                .cmp(&(other.summary.kind, &other.summary.rules)),
            Column::Players => one.players.0.cmp(&other.players.0),
            Column::Length => one.summary.length.cmp(&other.summary.length),
            Column::Result => result(one).cmp(&result(other)),
            Column::Date => latest_first,
        };
        if self.reversed { ordering.reverse() } else { ordering }.then(latest_first)
    }
}
