//! A board as someone describes it, which becomes a [`Position`] only if it is possible.

use std::fmt;
use std::str::FromStr;

use super::board::{Board, Layout};
use super::hole::{letter, side_of_letter};
use super::{COW, CowGoesTo, Hole, NORTH, Pallankuli, Position, SOUTH};
use crate::rules::{BySide, GameKind, PositionError, Side};
use crate::text::{excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// By [`Hole::index`]. `None` is blind.
    pub(crate) holes: [Option<u8>; Hole::COUNT],
    pub(crate) reserves: BySide<u8>,
    pub(crate) mover: Side,
    pub(crate) opener: Side,
}

impl Setup {
    /// The position as round 1 of a game. A mover with no seeds passes, or ends the round.
    pub(crate) fn validate(&self, game: &Pallankuli) -> Result<Position, PositionError> {
        let layout = Layout(BySide([self.open_holes(SOUTH)?, self.open_holes(NORTH)?]));
        let everywhere = self.holes.iter().flatten().chain(&self.reserves.0);
        let total: u32 = everywhere.map(|seeds| u32::from(*seeds)).sum();
        if total != u32::from(game.total_seeds()) {
            return Err(PositionError::impossible(msg!(
                "position-seed-total",
                found = total,
                wanted = game.total_seeds()
            )));
        }
        let mut board = Board::default();
        for hole in Hole::all() {
            let seeds = self.holes[hole.index()].unwrap_or(0);
            if seeds == COW && game.cow != CowGoesTo::Nobody {
                return Err(PositionError::impossible(msg!(
                    "position-hole-of-four",
                    hole = hole.to_string()
                )));
            }
            board.put(hole, seeds);
        }
        let Self { reserves, mover, opener, .. } = *self;
        let mut position = Position { board, layout, reserves, mover, opener, round: 1 };
        if !board.is_empty()
            && let Some(end) = game.offer_move(&mut position, mover, &mut |_| {})
        {
            game.end_round(&mut position, end, &mut |_| {});
        }
        Ok(position)
    }

    fn open_holes(&self, side: Side) -> Result<u8, PositionError> {
        let is_open = |hole: &Hole| self.holes[hole.index()].is_some();
        let Some(last_open) = Hole::row(side).rfind(is_open) else {
            return Err(PositionError::impossible(msg!(
                "position-row-blind",
                side = GameKind::Pallankuli.side_title(side)
            )));
        };
        match Hole::row(side).find(|hole| !is_open(hole) && *hole < last_open) {
            Some(blind) => Err(PositionError::impossible(msg!(
                "position-blind-before-open",
                blind = blind.to_string(),
                open = last_open.to_string()
            ))),
            None => Ok(last_open.number()),
        }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let Position { reserves, mover, opener, .. } = *position;
        let holes = std::array::from_fn(|index| position.seeds(Hole::from_index(index as u8)));
        Self { holes, reserves, mover, opener }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell =
            |hole: Hole| self.holes[hole.index()].map_or("x".to_owned(), |seeds| seeds.to_string());
        let row = |side| Hole::row(side).map(cell).collect::<Vec<_>>().join(",");
        write!(f, "{}/{} ", row(SOUTH), row(NORTH))?;
        write!(f, "{}-{} ", self.reserves[SOUTH], self.reserves[NORTH])?;
        write!(f, "{} {}", letter(self.mover), letter(self.opener))
    }
}

impl FromStr for Setup {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let malformed =
            || PositionError::malformed(msg!("position-not-pallankuli", text = excerpt(text)));
        // The board is whatever precedes the last three fields, so it may have spaces in it.
        let fields: Vec<_> = text.split_whitespace().collect();
        let [board @ .., reserves, mover, opener] = fields.as_slice() else {
            return Err(malformed());
        };
        let board = board.join(" ");
        let (south, north) = board.split_once('/').ok_or_else(malformed)?;
        let (south_reserve, north_reserve) = reserves.split_once('-').ok_or_else(malformed)?;

        let mut holes = [None; Hole::COUNT];
        for (side, row) in [(SOUTH, south), (NORTH, north)] {
            let found = row.split(',').count();
            if found != usize::from(Hole::ROW) {
                let side = GameKind::Pallankuli.side_title(side);
                return Err(PositionError::malformed(msg!(
                    "position-row-length",
                    side = side,
                    found = found
                )));
            }
            for (hole, cell) in Hole::row(side).zip(row.split(',').map(str::trim)) {
                holes[hole.index()] =
                    if cell.eq_ignore_ascii_case("x") { None } else { Some(seeds(cell)?) };
            }
        }
        let reserves = BySide([seeds(south_reserve)?, seeds(north_reserve)?]);
        Ok(Self { holes, reserves, mover: side(mover)?, opener: side(opener)? })
    }
}

fn seeds(text: &str) -> Result<u8, PositionError> {
    text.parse()
        .map_err(|_| PositionError::malformed(msg!("position-not-seeds", text = excerpt(text))))
}

fn side(text: &str) -> Result<Side, PositionError> {
    side_of_letter(text).ok_or_else(|| {
        PositionError::malformed(msg!(
            "position-not-a-side",
            text = excerpt(text),
            first = "S",
            second = "N"
        ))
    })
}
