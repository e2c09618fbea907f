//! The mistakes that people made in the library's reviewed games, gathered as puzzles.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::coach::puzzles::Mistake;
use crate::job::{Ended, Job, Waker};
use crate::library::{Catalog, Entry, Participant};
use crate::record::{AnyRecord, with_record};
use crate::rules::{GameKind, Side};

/// Of each kind, the latest. Each file has to be read.
const MOST_GAMES: usize = 100;

/// One side's mistakes in one game. There is at least one.
pub(crate) struct GameMistakes {
    pub(crate) game: Arc<Entry>,
    pub(crate) side: Side,
    pub(crate) mistakes: Vec<Mistake>,
}

impl GameMistakes {
    pub(crate) fn player(&self) -> &Participant {
        &self.game.summary.players[self.side]
    }
}

#[derive(Default)]
pub(crate) struct OwnMistakes {
    /// That of the catalog which was last searched.
    edition: Option<u64>,
    search: Option<Job<Vec<GameMistakes>>>,
    found: Vec<GameMistakes>,
}

impl OwnMistakes {
    pub(crate) fn is_behind(&self, catalog: &Catalog) -> bool {
        self.edition != Some(catalog.edition()) && !self.is_searching()
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(crate) fn search(&mut self, catalog: &Arc<Catalog>, waker: &Waker) {
        let catalog = Arc::clone(catalog);
        self.edition = Some(catalog.edition());
        self.search = Some(Job::run(waker, move |_| {
            GameKind::ALL.into_iter().flat_map(|kind| gather(&catalog, kind)).collect()
        }));
    }

    /// # Errors
    /// If the search has died. What was found before stays.
    pub(crate) fn poll(&mut self) -> Result<(), Ended> {
        let Some(found) = self.search.as_ref().and_then(Job::news) else {
            return Ok(());
        };
        self.search = None;
        self.found = found?;
        Ok(())
    }

    /// The latest game first.
    pub(crate) fn of(&self, kind: GameKind) -> impl Iterator<Item = &GameMistakes> {
        self.found.iter().filter(move |found| found.game.summary.kind == kind)
    }

    /// The same player's next mistake that is not solved, going on from the one named and round to
    /// the start.
    pub(crate) fn next_unsolved(
        &self,
        kind: GameKind,
        after: &str,
        is_solved: impl Fn(&str) -> bool,
    ) -> Option<&Mistake> {
        let has_it = |game: &&GameMistakes| game.mistakes.iter().any(|one| one.name == after);
        let player = self.of(kind).find(has_it)?.player();
        let own = self.of(kind).filter(|game| game.player() == player);
        let own: Vec<_> = own.flat_map(|game| &game.mistakes).collect();
        let (earlier, rest) = own.split_at(own.iter().position(|one| one.name == after)?);
        rest[1..].iter().chain(earlier).copied().find(|one| !is_solved(&one.name))
    }
}

/// A position in which someone went wrong twice is listed once, and so are its mirror images.
fn gather(catalog: &Catalog, kind: GameKind) -> Vec<GameMistakes> {
    let reviewed = catalog.games().filter(|game| {
        let summary = &game.summary;
        summary.kind == kind
            && summary.is_reviewed()
            && !summary.is_puzzle
            && summary.seats.has_person()
    });
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    for game in reviewed.take(MOST_GAMES) {
        // A file that has gone or been damaged since is the library's to report.
        let Ok(record) = AnyRecord::read_without_waiting(&game.path) else { continue };
        for side in
            Side::BOTH.into_iter().filter(|side| game.summary.seats[*side].level().is_none())
        {
            let mut mistakes = with_record!(&record, record => Mistake::made_in(record, side));
            mistakes.retain(|mistake| {
                seen.insert((&game.summary.players[side], mistake.likeness.clone()))
            });
            if !mistakes.is_empty() {
                found.push(GameMistakes { game: Arc::clone(game), side, mistakes });
            }
        }
    }
    found
}
