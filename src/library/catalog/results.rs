//! Who has won and lost against whom: in all, and game by game.

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::entry::Entry;
use super::participant::Participant;
use crate::engine::Level;
use crate::library::notes::Counted;
use crate::library::tally::{PlayerResult, Tally};
use crate::rules::{GameKind, Side};

/// A tally of the games that one person played in the same circumstances.
#[derive(Clone, Debug, PartialEq)]
struct Meeting {
    kind: GameKind,
    /// Earlier results do not say.
    side: Option<Side>,
    opponent: Participant,
    tally: Tally,
}

/// One person's results.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Results(Vec<Meeting>);

impl Results {
    /// In one game: on one side, or with `None` in all.
    pub(crate) fn in_game(&self, kind: GameKind, side: Option<Side>) -> Tally {
        self.sum(|row| row.kind == kind && (side.is_none() || row.side == side))
    }

    pub(crate) fn against(&self, kind: GameKind, opponent: &Participant) -> Tally {
        self.sum(|row| row.kind == kind && row.opponent == *opponent)
    }

    /// People by name, and then the levels in order.
    pub(crate) fn opponents(&self, kind: GameKind) -> Vec<&Participant> {
        let rows = self.0.iter().filter(|row| row.kind == kind);
        let mut opponents: Vec<_> = rows.map(|row| &row.opponent).collect();
        opponents.sort();
        opponents.dedup();
        opponents
    }

    /// The highest level that they hold their own against, or the next if they have mastered it.
    pub(crate) fn suggested_level(&self, kind: GameKind) -> Level {
        let suited = |level: Level| {
            let Tally { won, lost, .. } = self.against(kind, &Participant::Computer(level));
            // Two wins could hardly both be luck.
            let next = Level::new(level.number() + 1).filter(|_| won >= 2);
            (won >= (lost / 2).max(1)).then(|| next.unwrap_or(level))
        };
        Level::all().filter_map(suited).max().unwrap_or(Level::WEAKEST)
    }

    fn sum(&self, wanted: impl Fn(&Meeting) -> bool) -> Tally {
        self.0.iter().filter(|row| wanted(row)).map(|row| row.tally).sum()
    }
}

/// Everyone's results, from one entry for each game.
pub(super) fn add_up<'a>(
    games: impl Iterator<Item = &'a Entry>,
) -> FxHashMap<Participant, Results> {
    let mut tallies = FxHashMap::<_, Tally>::default();
    for entry in games {
        let mut add = |player: Side, side, opponent, tally| {
            if entry.summary.players[player].is_person() {
                let meeting = (&entry.summary.players[player], entry.summary.kind, side, opponent);
                *tallies.entry(meeting).or_default() += tally;
            }
        };
        if let Some(notes) = entry.notes().filter(|_| entry.is_only_results()) {
            for (&level, &tally) in &notes.earlier {
                add(Side::First, None, Cow::Owned(Participant::Computer(level)), tally);
            }
        } else if let Some(Counted { side, level, result, .. }) = entry.counted() {
            add(side, Some(side), Cow::Owned(Participant::Computer(level)), result.into());
        } else if let Some(outcome) = entry.summary.outcome().filter(|_| is_between_people(entry)) {
            for side in Side::BOTH {
                let result = PlayerResult::of(side, outcome);
                add(side, Some(side), Cow::Borrowed(&entry.summary.players[!side]), result.into());
            }
        }
    }
    let mut all = FxHashMap::<_, Results>::default();
    for ((person, kind, side, opponent), tally) in tallies {
        let meeting = Meeting { kind, side, opponent: opponent.into_owned(), tally };
        all.entry(person).or_default().0.push(meeting);
    }
    all.into_iter().map(|(person, results)| (person.clone(), results)).collect()
}

/// A person's finished games of one kind, the earliest first. It has those that do not count, too.
pub(super) fn career<'a>(
    games: impl Iterator<Item = &'a Arc<Entry>>,
    person: &Participant,
    kind: GameKind,
) -> Vec<&'a Arc<Entry>> {
    let is_theirs = |entry: &&Arc<Entry>| {
        let summary = &entry.summary;
        summary.kind == kind
            && (summary.length > 1 || entry.counted().is_some())
            && !summary.is_puzzle
            && entry.result_of(person).is_some()
    };
    let mut games: Vec<_> = games.filter(is_theirs).collect();
    games.sort_by_cached_key(|entry| entry.when());
    games
}

/// Whether it is a real game between two different people, at one screen or far apart.
fn is_between_people(entry: &Entry) -> bool {
    let summary = &entry.summary;
    summary.seats.0.iter().all(|seat| seat.level().is_none())
        && entry.summary.players[Side::First] != entry.summary.players[Side::Second]
        && !summary.has_own_start
        && !summary.is_puzzle
}
