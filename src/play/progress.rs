//! What the player has achieved: puzzles, lessons and the drill.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::coach::Idea;
use crate::engine::Level;
use crate::rules::{GameKind, Outcome, Side};
use crate::text::{Message, msg};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The names of the listed puzzles that have been solved.
    pub(crate) puzzles: BTreeMap<GameKind, BTreeSet<String>>,
    /// The lessons that have been finished.
    pub(crate) lessons: BTreeSet<Topic>,
    /// The longest run of right answers in the drill.
    pub(crate) drill_streak: u32,
    /// How often each idea has been missed in a game.
    misses: BTreeMap<Idea, u32>,
}

/// What a lesson teaches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Topic {
    Idea(Idea),
    /// How a game is played. It is stored under the game's name.
    Basics(GameKind),
}

impl Topic {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        GameKind::ALL.into_iter().map(Self::Basics).chain([Self::Idea(Idea::Dens)])
    }

    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::Idea(idea) => idea.game(),
            Self::Basics(kind) => kind,
        }
    }

    /// The lesson that builds on this one.
    pub(crate) fn sequel(self) -> Option<Self> {
        (self == Self::Basics(GameKind::Deviyan)).then_some(Self::Idea(Idea::Dens))
    }

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Idea(idea) => idea.title(),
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

impl Progress {
    pub(crate) fn count_miss(&mut self, idea: Idea) {
        let misses = self.misses.entry(idea).or_default();
        *misses = misses.saturating_add(1);
    }

    pub(crate) fn has_solved(&self, kind: GameKind, puzzle: &str) -> bool {
        self.puzzles.get(&kind).is_some_and(|solved| solved.contains(puzzle))
    }
}
