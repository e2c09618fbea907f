//! Searching and sorting the library.

use std::cmp::Reverse;
use std::sync::Arc;

use super::Catalog;
use super::entry::Entry;
use super::participant::Participant;
use super::position::PositionImages;
use super::spelling::searchable;
use super::summary::ChangedRules;
use crate::library::tally::PlayerResult;
use crate::record::GameDate;
use crate::rules::{GameKind, Outcome, Side};

/// A game must meet every part that is given. The words and the position may be in any version.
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
    pub(crate) position: Option<PositionImages>,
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
        let text = searchable(&self.words);
        let whole_date = known_date(&text);
        let words: Vec<_> = text.split_whitespace().map(|word| (word, known_date(word))).collect();
        let has_words = |entry: &Entry| {
            let has_date =
                |date: &Option<String>| date.as_ref().is_some_and(|it| entry.has_word(it));
            has_date(&whole_date)
                || words.iter().all(|(word, date)| entry.has_word(word) || has_date(date))
        };
        let matches = |entry: &&Arc<Entry>| self.fits(entry) && entry.files().any(has_words);
        let mut found: Vec<_> = catalog.games().filter(matches).cloned().collect();
        found.sort_by_cached_key(|entry| Reverse(entry.when()));
        order.apply(&mut found);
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
            && self
                .position
                .as_ref()
                .is_none_or(|position| entry.version_reaching(position).is_some())
    }

    /// With the query's player on `side`.
    fn fits_as(&self, side: Side, entry: &Entry) -> bool {
        let sits = |wanted: &Option<Participant>, side| {
            wanted.as_ref().is_none_or(|wanted| *wanted == entry.summary.players[side])
        };
        let outcome = entry.summary.outcome();
        let stands = self.result.is_none_or(|result| match result {
            ResultFilter::InProgress => entry.last_played().is_in_progress(),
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

/// The date that a text is, however it is written, as entries have theirs among their words.
fn known_date(text: &str) -> Option<String> {
    GameDate::read(text).filter(|date| date.doubt().is_none()).map(|date| date.to_string())
}

impl Sorting {
    /// `games` has the latest first, and those that are level in the column stay so.
    fn apply(self, games: &mut [Arc<Entry>]) {
        let compare = |one: &Arc<Entry>, other: &Arc<Entry>| {
            let (ours, theirs) = (&one.summary, &other.summary);
            let ordering = match self.column {
                Column::Game => (ours.kind, &ours.rules).cmp(&(theirs.kind, &theirs.rules)),
                Column::Players => ours.players.0.cmp(&theirs.players.0),
                Column::Length => ours.length.cmp(&theirs.length),
                Column::Result => ours.result.cmp(&theirs.result),
                Column::Date => other.when().cmp(&one.when()),
            };
            if self.reversed { ordering.reverse() } else { ordering }
        };
        games.sort_by(compare);
    }
}
