//! What the player has achieved: puzzles, lessons and the drill. And what they keep missing.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::coach::Idea;
use crate::coach::puzzles::{Bundled, puzzles_on};
use crate::engine::Level;
use crate::rules::{GameKind, Outcome, Side};
use crate::text::{Message, msg};

/// One miss may be a slip of the hand.
const MISSES_WORTH_A_WORD: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    /// The names of the listed puzzles that have been solved.
    pub(crate) puzzles: BTreeMap<GameKind, BTreeSet<String>>,
    /// The lessons that have been finished.
    pub(crate) lessons: BTreeSet<Topic>,
    /// The longest run of right answers in the drill.
    pub(crate) drill_streak: u32,
    /// How often each idea has been missed in a game. Practice halves the count, so that old
    /// misses give way to new ones.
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
    /// A game's lessons, in order.
    pub(crate) fn course(kind: GameKind) -> impl Iterator<Item = Self> {
        [Self::Basics(kind)].into_iter().chain(Idea::of(kind).iter().copied().map(Self::Idea))
    }

    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::Idea(idea) => idea.game(),
            Self::Basics(kind) => kind,
        }
    }

    /// The lesson that builds on this one.
    pub(crate) fn sequel(self) -> Option<Self> {
        Self::course(self.game()).skip_while(|topic| *topic != self).nth(1)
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

    /// The idea of a game that is missed most, if any is missed often. Of equals, the one
    /// that is taught first.
    pub(crate) fn most_missed(&self, kind: GameKind) -> Option<Idea> {
        let missed = self.misses.iter().rev().filter(|(idea, _)| idea.game() == kind);
        let (idea, misses) = missed.max_by_key(|(_, misses)| **misses)?;
        (*misses >= MISSES_WORTH_A_WORD).then_some(*idea)
    }

    pub(crate) fn finish_lesson(&mut self, topic: Topic) {
        self.lessons.insert(topic);
        if let Topic::Idea(idea) = topic {
            self.practise(idea);
        }
    }

    pub(crate) fn solve(&mut self, kind: GameKind, puzzle: &str) {
        self.puzzles.entry(kind).or_default().insert(puzzle.to_owned());
        if let Some(puzzle) = Bundled::named(kind, puzzle) {
            self.practise(puzzle.theme.idea());
        }
    }

    fn practise(&mut self, idea: Idea) {
        self.misses.entry(idea).and_modify(|misses| *misses /= 2);
    }

    pub(crate) fn first_unsolved(&self, idea: Idea) -> Option<&'static Bundled> {
        puzzles_on(idea).iter().find(|puzzle| !self.has_solved(idea.game(), puzzle.name))
    }

    pub(crate) fn has_solved(&self, kind: GameKind, puzzle: &str) -> bool {
        self.puzzles.get(&kind).is_some_and(|solved| solved.contains(puzzle))
    }
}
