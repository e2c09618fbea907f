//! What the bundled puzzles teach.

use crate::coach::Idea;
use crate::text::Message;

/// Easy, medium and hard.
#[cfg(any(feature = "lab", test))]
pub(crate) const GRADES: [u8; 3] = [1, 2, 3];

/// In the order in which they are taught.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PuzzleTheme {
    Cow,
    Capture,
    Relay,
    Gift,
    Starve,
    Quiet,

    Defend,
    LastCow,
    Enclose,
    ReachDen,
    DenyDen,
}

impl PuzzleTheme {
    /// The idea that it is practice for.
    pub(crate) fn idea(self) -> Idea {
        match self {
            Self::Cow => Idea::FeedCows,
            Self::Capture | Self::Relay => Idea::Capture,
            Self::Gift => Idea::Guard,
            Self::Starve => Idea::KeepMoves,
            Self::Quiet => Idea::PlanAhead,
            Self::Defend => Idea::SafePoints,
            Self::LastCow => Idea::Hunt,
            Self::Enclose => Idea::Trap,
            Self::ReachDen | Self::DenyDen => Idea::Dens,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Cow => "cow",
            Self::Capture => "capture",
            Self::Relay => "relay",
            Self::Gift => "gift",
            Self::Starve => "starve",
            Self::Quiet => "quiet",
            Self::Defend => "defend",
            Self::LastCow => "last-cow",
            Self::Enclose => "enclose",
            Self::ReachDen => "reach-den",
            Self::DenyDen => "deny-den",
        }
    }

    pub(crate) fn title(self) -> Message {
        Message::new(format!("motif-{}", self.name()))
    }

    /// What it teaches, in a sentence.
    pub(crate) fn note(self) -> Message {
        Message::new(format!("motif-{}-note", self.name()))
    }
}
