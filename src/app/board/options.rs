//! What the window tells a board on each frame.

use serde::{Deserialize, Serialize};

use super::{HasBoard, SeedStyle};
use crate::app::i18n::language;
use crate::engine::Candidate;
use crate::record::{Drawing, Pen};
use crate::rules::BySide;
use crate::scene::DiagramStyle;
use crate::text::{Message, msg};

pub(crate) struct BoardOptions<'a, G: HasBoard> {
    pub(crate) look: Look,
    pub(crate) input: Input,
    pub(crate) flipped: bool,
    /// Whether the other side is about to move by itself, so that a typed move waits its turn.
    pub(crate) awaits_reply: bool,
    pub(crate) faint_coordinates: bool,
    /// Whether the players have stopped, so that it is nobody's turn.
    pub(crate) stopped: bool,
    /// An empty name stands for the side's title.
    pub(crate) names: BySide<&'a str>,
    pub(crate) hint: Option<G::Move>,
    /// A move that was played here, and was worse than the hint.
    pub(crate) mistake: Option<G::Move>,
    /// Live analysis, best first.
    pub(crate) values: &'a [Candidate<G::Move>],
    /// Whether pointing at a hole shows the path of its sowing and what it takes.
    pub(crate) preview: bool,
    pub(crate) highlight: &'a [G::Spot],
    pub(crate) drawings: &'a [Drawing],
    /// What to draw with, if the player may draw.
    pub(crate) pen: Option<Pen>,
    /// Whether lids hide the seeds.
    pub(crate) covered: bool,
}

impl<G: HasBoard> BoardOptions<'_, G> {
    pub(crate) fn new(look: Look) -> Self {
        Self {
            look,
            input: Input::Moves,
            flipped: false,
            awaits_reply: false,
            faint_coordinates: false,
            stopped: false,
            names: BySide::default(),
            hint: None,
            mistake: None,
            values: &[],
            preview: false,
            highlight: &[],
            drawings: &[],
            pen: None,
            covered: false,
        }
    }

    pub(super) fn style(&self) -> DiagramStyle {
        DiagramStyle {
            names: BySide(self.names.0.map(str::to_owned)),
            language: language(),
            flipped: self.flipped,
            faint_coordinates: self.faint_coordinates && !self.look.high_contrast,
            stopped: self.stopped,
            counts: self.look.counts,
            seeds: self.look.seeds,
            tilted: self.look.tilted,
            high_contrast: self.look.high_contrast,
            large_print: false,
        }
    }
}

/// What a click on the board means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Moves,
    /// Any hole or point is just reported.
    Spots,
    /// Arrows and circles.
    Drawing,
    None,
}

/// The player's settings for the boards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Look {
    pub(crate) speed: Speed,
    pub(crate) counts: bool,
    pub(crate) seeds: SeedStyle,
    pub(crate) tilted: bool,
    /// Marks the cows that a leopard could take.
    pub(crate) threats: bool,
    /// Shades the points that the leopards can reach.
    pub(crate) room: bool,
    /// Things appear where they land instead of travelling there.
    pub(crate) reduced_motion: bool,
    /// Follows the theme.
    #[serde(skip)]
    pub(crate) high_contrast: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Speed {
    pub(crate) const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub(crate) fn title(self) -> Message {
        match self {
            Self::Slow => msg!("speed-slow"),
            Self::Normal => msg!("speed-normal"),
            Self::Fast => msg!("speed-fast"),
            Self::Instant => msg!("speed-instant"),
        }
    }

    /// How many times faster than normal. `None` takes no time at all.
    pub(crate) fn rate(self) -> Option<f32> {
        match self {
            Self::Slow => Some(0.5),
            Self::Normal => Some(1.0),
            Self::Fast => Some(2.4),
            Self::Instant => None,
        }
    }
}
