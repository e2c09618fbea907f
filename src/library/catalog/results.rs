//! Who has won and lost against whom.

use std::collections::{BTreeMap, HashSet};

use super::entry::Entry;
use super::participant::Participant;
use super::tally::{PlayerResult, Tally};
use crate::engine::Level;
use crate::record::Seats;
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

    /// The level above the highest that they have mastered.
    pub(crate) fn suggested_level(&self, kind: GameKind) -> Level {
        let is_mastered =
            |level: &Level| self.against(kind, &Participant::Computer(*level)).shows_mastery();
        let next = |level: Level| Level::new(level.number() + 1).unwrap_or(level);
        Level::all().rfind(is_mastered).map_or(Level::WEAKEST, next)
    }

    fn sum(&self, wanted: impl Fn(&Meeting) -> bool) -> Tally {
        self.0.iter().filter(|row| wanted(row)).map(|row| row.tally).sum()
    }

    fn add(&mut self, new: Meeting) {
        let is_alike = |row: &&mut Meeting| {
            (row.kind, row.side, &row.opponent) == (new.kind, new.side, &new.opponent)
        };
        match self.0.iter_mut().find(is_alike) {
            Some(row) => row.tally += new.tally,
            None => self.0.push(new),
        }
    }
}

/// Everyone's results. Copies of one game, as a sync program makes, count once.
pub(super) fn add_up<'a>(games: impl Iterator<Item = &'a Entry>) -> BTreeMap<Participant, Results> {
    let mut all = BTreeMap::<_, Results>::new();
    let mut add = |player: &Participant, row| {
        if player.is_person() {
            all.entry(player.clone()).or_default().add(row);
        }
    };
    let mut seen = HashSet::new();
    for entry in games {
        let (summary, kind) = (&entry.summary, entry.summary.kind);
        if let Some(notes) = entry.notes().filter(|_| entry.is_only_results()) {
            if seen.insert(notes.id) {
                for (&level, &tally) in &notes.earlier {
                    let row =
                        Meeting { kind, side: None, opponent: Participant::Computer(level), tally };
                    add(&Participant::person(&summary.names[Side::First]), row);
                }
            }
        } else if let Some(counted) = entry.notes().and_then(|notes| notes.counted) {
            if seen.insert(counted.id) {
                let (opponent, tally) =
                    (Participant::Computer(counted.level), counted.result.into());
                add(
                    &entry.players[counted.side],
                    Meeting { kind, side: Some(counted.side), opponent, tally },
                );
            }
        } else if let Some(outcome) = summary.outcome()
            && is_between_people(entry)
            && summary.notes.as_ref().is_none_or(|notes| seen.insert(notes.id))
        {
            for side in Side::BOTH {
                let (opponent, tally) =
                    (entry.players[!side].clone(), PlayerResult::of(side, outcome).into());
                add(&entry.players[side], Meeting { kind, side: Some(side), opponent, tally });
            }
        }
    }
    all
}

/// Whether it is a real game between two different people.
fn is_between_people(entry: &Entry) -> bool {
    let summary = &entry.summary;
    summary.seats == Seats::default()
        && entry.players[Side::First] != entry.players[Side::Second]
        && summary.has_usual_start
        && !summary.is_puzzle
        && !entry.is_draft()
}
