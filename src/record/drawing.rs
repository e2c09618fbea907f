//! Arrows and circles that a person draws on a position.

use std::fmt;

use crate::rules::GameKind;
use crate::rules::deviyan::Point;
use crate::rules::pallankuli::Hole;
use crate::text::Message;

/// An arrow from one spot to another, or a circle if they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Drawing {
    pub(crate) pen: Pen,
    pub(crate) from: Spot,
    pub(crate) to: Spot,
}

impl Drawing {
    pub(crate) fn is_circle(self) -> bool {
        self.from == self.to
    }

    /// Whether one would hide the other.
    pub(crate) fn covers(self, other: Self) -> bool {
        (self.from, self.to) == (other.from, other.to)
    }

    /// `drawings` with this one added, or taken off if it was there.
    pub(crate) fn toggled_in(self, drawings: &[Self]) -> Vec<Self> {
        let others = drawings.iter().copied().filter(|other| !self.covers(*other));
        others.chain((!drawings.contains(&self)).then_some(self)).collect()
    }

    /// Reads what it displays as.
    pub(crate) fn parse(kind: GameKind, text: &str) -> Option<Self> {
        let (pen, spots) = text.trim().split_once(' ')?;
        let (from, to) = spots.split_once('-').unwrap_or((spots, spots));
        let pen = Pen::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(pen))?;
        Some(Self { pen, from: Spot::named(kind, from)?, to: Spot::named(kind, to)? })
    }
}

/// As a file has it: `green e5-e7` or `red S3`.
impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.pen.name(), self.from)?;
        if self.is_circle() { Ok(()) } else { write!(f, "-{}", self.to) }
    }
}

/// The colour of a drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Pen {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Pen {
    pub(crate) const ALL: [Self; 4] = [Self::Green, Self::Red, Self::Blue, Self::Yellow];

    pub(crate) fn title(self) -> Message {
        Message::new(format!("pen-{}", self.name()))
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Red => "red",
            Self::Blue => "blue",
            Self::Yellow => "yellow",
        }
    }
}

/// A place on the board of either game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Spot {
    Hole(Hole),
    Point(Point),
}

impl Spot {
    /// The spot of that game with this name, in either letter case.
    pub(crate) fn named(kind: GameKind, name: &str) -> Option<Self> {
        match kind {
            GameKind::Pallankuli => name.parse().ok().map(Self::Hole),
            GameKind::Deviyan => Point::named(name).map(Self::Point),
        }
    }
}

impl From<Hole> for Spot {
    fn from(hole: Hole) -> Self {
        Self::Hole(hole)
    }
}

impl From<Point> for Spot {
    fn from(point: Point) -> Self {
        Self::Point(point)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Hole(hole) => hole.fmt(f),
            Self::Point(point) => point.fmt(f),
        }
    }
}
