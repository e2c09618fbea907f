//! The ideas of strategy that the course teaches, one to a lesson. `docs/reference/course.md` has
//! what each is worth.

use serde::{Deserialize, Serialize};

use crate::rules::deviyan::{COWS, LEOPARDS};
use crate::rules::{GameKind, Side};
use crate::text::Message;

/// In the order in which they are taught. Progress is stored under their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Idea {
    /// Make cows in your own row, and none in the other.
    FeedCows,
    /// Follow each sowing to its end, and capture what you can.
    Capture,
    /// Leave the other player no heap to capture and no cow to make.
    Guard,
    /// Keep more holes to sow than the other player.
    KeepMoves,
    /// Set up your next move.
    PlanAhead,

    /// Cows: put and leave no cow where she can be jumped.
    SafePoints,
    /// Leopards: take a cow, or threaten two.
    Hunt,
    /// Cows: stand together.
    Wall,
    /// Leopards: stay out of traps.
    KeepRoom,
    /// Cows: take the leopards' room away, and close the trap.
    Trap,
    /// Both sides: reach a den, or deny one.
    Dens,
}

impl Idea {
    pub(crate) fn of(kind: GameKind) -> &'static [Self] {
        match kind {
            GameKind::Pallankuli => {
                &[Self::FeedCows, Self::Capture, Self::Guard, Self::KeepMoves, Self::PlanAhead]
            }
            GameKind::Deviyan => {
                &[Self::SafePoints, Self::Hunt, Self::Wall, Self::KeepRoom, Self::Trap, Self::Dens]
            }
        }
    }

    pub(crate) fn game(self) -> GameKind {
        let is_pallankulis = Self::of(GameKind::Pallankuli).contains(&self);
        if is_pallankulis { GameKind::Pallankuli } else { GameKind::Deviyan }
    }

    /// The side that it is for, if it is not for both.
    pub(crate) fn side(self) -> Option<Side> {
        match self {
            Self::SafePoints | Self::Wall | Self::Trap => Some(COWS),
            Self::Hunt | Self::KeepRoom => Some(LEOPARDS),
            _ => None,
        }
    }

    /// As its messages and its lesson's file have it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::FeedCows => "feed-cows",
            Self::Capture => "capture",
            Self::Guard => "guard",
            Self::KeepMoves => "keep-moves",
            Self::PlanAhead => "plan-ahead",
            Self::SafePoints => "safe-points",
            Self::Hunt => "hunt",
            Self::Wall => "wall",
            Self::KeepRoom => "keep-room",
            Self::Trap => "trap",
            Self::Dens => "dens",
        }
    }

    /// That of its lesson.
    pub(crate) fn title(self) -> Message {
        Message::new(format!("lesson-{}", self.name()))
    }

    /// Its rule of thumb, in a sentence.
    pub(crate) fn rule(self) -> Message {
        Message::new(format!("lesson-{}-rule", self.name()))
    }
}
