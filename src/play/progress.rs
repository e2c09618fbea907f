//! What the player has achieved: results against the computer, puzzles, lessons and the drill.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::rules::{GameKind, Outcome, Side};
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    results: BTreeMap<GameKind, BTreeMap<Level, LevelResults>>,
    /// The names of the bundled puzzles that have been solved.
    pub(crate) puzzles: BTreeMap<GameKind, BTreeSet<String>>,
    /// The lessons that have been finished.
    pub(crate) lessons: BTreeSet<Course>,
    /// The longest run of right answers in the drill.
    pub(crate) drill_streak: u32,
}

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Course {
    /// The doors and dens of Deviyan Keliya.
    Dens,
    /// How a game is played. It is stored under the game's name.
    #[serde(untagged)]
    Basics(GameKind),
}

impl Course {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.into_iter().map(Self::Basics).chain([Self::Dens])
    }

    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::Dens => GameKind::Deviyan,
            Self::Basics(kind) => kind,
        }
    }

    /// The lesson that builds on this one.
    pub(crate) fn sequel(self) -> Option<Self> {
        (self == Self::Basics(GameKind::Deviyan)).then_some(Self::Dens)
    }

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Dens => msg!("learn-dens"),
            Self::Basics(kind) => msg!("learn-game", game = kind.title()),
        }
    }
}

/// How a game against the computer ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GameResult {
    pub(crate) kind: GameKind,
    pub(crate) level: Level,
    /// The player's side.
    pub(crate) person: Side,
    pub(crate) outcome: Outcome,
}

/// The player's results against one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct LevelResults {
    pub(crate) won: u32,
    pub(crate) drawn: u32,
    pub(crate) lost: u32,
}

impl LevelResults {
    /// Two wins could hardly both be luck.
    fn is_mastered(self) -> bool {
        self.won >= 2 && self.won >= self.lost / 2
    }
}

impl Progress {
    pub(crate) fn count(&mut self, result: GameResult) {
        let GameResult { kind, level, person, outcome } = result;
        let score = self.results.entry(kind).or_default().entry(level).or_default();
        let tally = match outcome {
            Outcome::Win(winner) if winner == person => &mut score.won,
            Outcome::Win(_) => &mut score.lost,
            Outcome::Draw => &mut score.drawn,
        };
        *tally = tally.saturating_add(1);
    }

    pub(crate) fn score(&self, kind: GameKind, level: Level) -> LevelResults {
        self.results.get(&kind).and_then(|results| results.get(&level)).copied().unwrap_or_default()
    }

    /// The level above the highest that the player has mastered.
    pub(crate) fn suggested_level(&self, kind: GameKind) -> Level {
        let mastered = Level::all().rfind(|level| self.score(kind, *level).is_mastered());
        mastered.map_or(Level::WEAKEST, |level| Level::new(level.number() + 1).unwrap_or(level))
    }

    pub(crate) fn has_solved(&self, kind: GameKind, puzzle: &str) -> bool {
        self.puzzles.get(&kind).is_some_and(|solved| solved.contains(puzzle))
    }
}
