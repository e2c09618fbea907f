//! What can be learnt from all the library's games at once. Nothing here touches a disk.

mod entry;
mod moves;
mod participant;
mod position;
mod query;
mod results;
mod sameness;
mod spelling;
mod summary;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use entry::{Damaged, Entry};
pub(crate) use moves::{MoveTally, moves_from};
pub(crate) use participant::Participant;
pub(super) use participant::rename_person;
pub(crate) use position::{PositionImages, PositionKey};
pub(crate) use query::{Column, Query, ResultFilter, Sorting};
pub(crate) use results::Results;
pub(super) use sameness::has_all_of;
pub(crate) use sameness::notes_on_arrival;
pub(super) use summary::main_line_text;
pub(crate) use summary::{ChangedRules, GameSummary};

use self::results::add_up;
use self::sameness::games_among;
use crate::engine::Level;
use crate::far::FarId;
use crate::far::folder::{Deliveries, Delivery};
use crate::rules::{GameKind, Side};

/// The whole library at one moment.
#[derive(Debug, Default)]
pub(crate) struct Catalog {
    /// The one whose file was changed last comes first.
    files: Vec<Arc<Entry>>,
    /// One entry for each game, in the same order.
    games: Vec<Arc<Entry>>,
    damaged: Vec<Damaged>,
    people: Vec<Participant>,
    results: FxHashMap<Participant, Results>,
    shared: FolderTurns,
    edition: u64,
}

/// What is known of games that go through shared folders.
#[derive(Debug, Default)]
pub(super) struct FolderTurns {
    pub(super) deliveries: Deliveries,
    /// The turns that are in the library's own folder, by their games and senders.
    pub(super) turns: HashMap<(FarId, Side), PathBuf>,
}

impl Catalog {
    pub(super) fn new(
        mut files: Vec<Arc<Entry>>,
        mut damaged: Vec<Damaged>,
        shared: FolderTurns,
    ) -> Self {
        static EDITIONS: AtomicU64 = AtomicU64::new(1);
        files.sort_by(|one, other| {
            let key = |entry: &Entry| Reverse(entry.state.modified);
            key(one)
                .cmp(&key(other))
                .then_with(|| (&one.path, one.number).cmp(&(&other.path, other.number)))
        });
        damaged.sort_by(|one, other| (&one.path, one.number).cmp(&(&other.path, other.number)));
        let mut games = games_among(&files);
        let results = add_up(games.iter().map(|entry| &**entry));
        let players = games.iter().flat_map(|entry| &entry.summary.players.0);
        let mut seen = FxHashSet::default();
        let people = players.filter(|player| player.is_person() && seen.insert(*player));
        let people = people.cloned().collect();
        games.retain(|entry| !entry.is_only_results());
        Self {
            files,
            games,
            damaged,
            people,
            results,
            shared,
            edition: EDITIONS.fetch_add(1, Ordering::Relaxed),
        }
    }

    /// Differs between any two catalogs, so that a view knows when to search again.
    pub(crate) fn edition(&self) -> u64 {
        self.edition
    }

    /// Each game once, however many files hold it. The one that was changed last comes first.
    pub(crate) fn games(&self) -> impl ExactSizeIterator<Item = &Arc<Entry>> {
        self.games.iter()
    }

    /// Every version of every game, and the files that only carry results.
    pub(crate) fn files(&self) -> impl Iterator<Item = &Arc<Entry>> {
        self.files.iter()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty() && self.damaged.is_empty()
    }

    pub(crate) fn damaged(&self) -> &[Damaged] {
        &self.damaged
    }

    /// The files of games against someone far away, the one that was changed last first.
    pub(crate) fn far_games(&self) -> impl Iterator<Item = (FarId, &Entry)> {
        self.files().filter_map(|entry| Some((entry.summary.far?.0, &**entry)))
    }

    /// How a game stands with its shared folder, if it has one.
    pub(crate) fn delivery(&self, id: FarId) -> Option<&Delivery> {
        self.shared.deliveries.games.get(&id)
    }

    /// A game that is shared through the library's own folder, but has not been from this computer,
    /// may be another person's. This is the file with that person's turn.
    pub(crate) fn turn_of_unjoined(&self, game: &Path) -> Option<&Path> {
        let FolderTurns { deliveries, turns } = &self.shared;
        let (id, entry) = self.far_games().find(|(_, entry)| entry.path == game)?;
        let turn = turns.get(&(id, !entry.summary.seats.far_side()?))?;
        (!deliveries.sides.contains_key(&id)).then_some(turn)
    }

    /// Whoever played last comes first.
    pub(crate) fn people(&self) -> &[Participant] {
        &self.people
    }

    pub(crate) fn results(&self, person: &Participant) -> Option<&Results> {
        self.results.get(person)
    }

    pub(crate) fn have_met(&self, one: &Participant, other: &Participant) -> bool {
        let results = self.results(one);
        results
            .is_some_and(|it| GameKind::ALL.iter().any(|kind| it.against(*kind, other).games() > 0))
    }

    /// For the person who goes by `name`, which may be empty.
    pub(crate) fn suggested_level(&self, kind: GameKind, name: &str) -> Level {
        let results = self.results(&Participant::person(name));
        results.map_or(Level::WEAKEST, |results| results.suggested_level(kind))
    }

    /// The last `count` finished games of one kind that a person played, the earliest first.
    pub(crate) fn career(
        &self,
        person: &Participant,
        kind: GameKind,
        count: usize,
    ) -> Vec<Arc<Entry>> {
        let games = results::career(self.games(), person, kind);
        games[games.len().saturating_sub(count)..].iter().copied().cloned().collect()
    }
}
