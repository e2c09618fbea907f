//! A board as someone describes it, which becomes a [`Position`] only if it is possible.

use std::fmt;
use std::str::FromStr;

use super::{COWS, HERD, LEOPARDS, PAIR, Point, Points, Position};
use crate::rules::{PositionError, Side};
use crate::text::{excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) leopards: Points,
    pub(crate) cows: Points,
    pub(crate) in_hand: u8,
    pub(crate) mover: Side,
    pub(crate) steps: u32,
}

impl Setup {
    pub(crate) fn validate(&self) -> Result<Position, PositionError> {
        let Self { leopards, cows, in_hand, mover, steps } = *self;
        let herd = u32::from(cows.len()) + u32::from(in_hand);
        let fault = if let Some(point) = (leopards & cows).into_iter().next() {
            return Err(two_pieces(point));
        } else if leopards.len() > PAIR {
            msg!("position-too-many-leopards", found = leopards.len())
        } else if herd > u32::from(HERD) {
            msg!("position-too-many-cows", found = herd)
        } else if steps > 0 && in_hand > 0 {
            msg!("position-steps-too-early")
        } else if leopards.len() < PAIR && !self.is_opening() {
            msg!("position-missing-leopard")
        } else {
            return Ok(Position {
                leopards,
                cows,
                steps,
                in_hand,
                taken: HERD - herd as u8,
                mover,
            });
        };
        Err(PositionError::impossible(fault))
    }

    /// Whether the leopards have had no more turns than there are leopards on the board.
    fn is_opening(&self) -> bool {
        let placed = HERD - self.in_hand;
        placed == self.cows.len() && placed + u8::from(self.mover == COWS) <= self.leopards.len()
    }
}

fn two_pieces(point: Point) -> PositionError {
    PositionError::impossible(msg!("position-two-pieces", point = point))
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let Position { leopards, cows, in_hand, mover, steps, .. } = *position;
        Self { leopards, cows, in_hand, mover, steps }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mover = if self.mover == LEOPARDS { 'L' } else { 'C' };
        write!(f, "{}/{} {} {mover} {}", self.leopards, self.cows, self.in_hand, self.steps)
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let malformed =
            || PositionError::malformed(msg!("position-not-deviyan", text = excerpt(text)));
        // The board is whatever precedes the last three fields, so it may have spaces in it.
        let fields: Vec<_> = text.split_whitespace().collect();
        let [board @ .., in_hand, mover, steps] = fields.as_slice() else {
            return Err(malformed());
        };
        let board = board.join(" ");
        let (leopards, cows) = board.split_once('/').ok_or_else(malformed)?;
        Ok(Self {
            leopards: points(leopards)?,
            cows: points(cows)?,
            in_hand: in_hand.parse().map_err(|_| {
                PositionError::malformed(msg!("position-not-cows", text = excerpt(in_hand)))
            })?,
            mover: side(mover)?,
            steps: steps.parse().map_err(|_| {
                PositionError::malformed(msg!("position-not-steps", text = excerpt(steps)))
            })?,
        })
    }
}

fn points(text: &str) -> Result<Points, PositionError> {
    if text.trim() == "-" {
        return Ok(Points::NONE);
    }
    text.split(',').try_fold(Points::NONE, |points, name| match Point::named(name) {
        Some(point) if points.contains(point) => Err(two_pieces(point)),
        Some(point) => Ok(points.with(point)),
        None => Err(PositionError::malformed(msg!("not-a-point", text = excerpt(name)))),
    })
}

fn side(text: &str) -> Result<Side, PositionError> {
    match text {
        "L" | "l" => Ok(LEOPARDS),
        "C" | "c" => Ok(COWS),
        _ => Err(PositionError::malformed(msg!(
            "position-not-a-side",
            text = excerpt(text),
            first = "L",
            second = "C"
        ))),
    }
}
