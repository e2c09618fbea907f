//! A board as someone describes it, which becomes a [`Position`] only if it is possible.

use std::fmt;
use std::str::FromStr;

use super::board::Board;
use super::hole::{letter, side_of_letter};
use super::open_holes::OpenHoles;
use super::{CowGoesTo, Hole, Kasi, NORTH, Pallankuli, Position, SOUTH};
use crate::rules::{BySide, GameKind, PositionError, Side};
use crate::text::{Message, excerpt, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    /// By [`Hole::index`]. `None` is blind.
    pub(crate) holes: [Option<u8>; Hole::COUNT],
    /// For the middle hole of each row, who has claimed it.
    pub(crate) claims: BySide<BySide<bool>>,
    pub(crate) reserves: BySide<u8>,
    pub(crate) mover: Side,
    pub(crate) opener: Side,
}

impl Setup {
    /// The position as round 1 of a game. A mover with no seeds passes, or ends the round.
    pub(crate) fn validate(&self, game: &Pallankuli) -> Result<Position, PositionError> {
        let mut position = self.position(game).map_err(PositionError::impossible)?;
        if !position.board.is_empty()
            && let Some(end) = game.offer_move(&mut position, self.mover, &mut |_| {})
        {
            game.end_round(&mut position, end, &mut |_| {});
        }
        Ok(position)
    }

    /// The position just as it is described, or why it cannot be.
    fn position(&self, game: &Pallankuli) -> Result<Position, Message> {
        let kasis = BySide([self.kasi(game, SOUTH)?, self.kasi(game, NORTH)?]);
        Side::BOTH.into_iter().try_for_each(|side| self.check_blind_holes(game, side))?;
        let everywhere = self.holes.iter().flatten().chain(&self.reserves.0);
        let total: u32 = everywhere.map(|seeds| u32::from(*seeds)).sum();
        if total != u32::from(game.total_seeds()) {
            return Err(msg!("position-seed-total", found = total, wanted = game.total_seeds()));
        }
        // A hole that was dealt full is no cow.
        let cows_never_stay = game.cow != CowGoesTo::Nobody && game.seeds != game.cow_size;
        let mut board = Board::EMPTY;
        for hole in Hole::all().filter(|hole| !game.is_kasi(*hole)) {
            let seeds = self.holes[hole.index()].unwrap_or(0);
            if cows_never_stay && seeds == game.cow_size {
                return Err(msg!("position-cow-in-hole", hole = hole, seeds = seeds));
            }
            board.put(hole, seeds);
        }
        if board.is_empty() && self.claims != BySide::default() {
            return Err(msg!("position-claim-after-end"));
        }
        let open_holes = OpenHoles::new(|hole| self.holes[hole.index()].is_some());
        let Self { reserves, mover, opener, .. } = *self;
        Ok(Position { board, kasis, open_holes, reserves, mover, opener, round: 1 })
    }

    fn kasi(&self, game: &Pallankuli, owner: Side) -> Result<Kasi, Message> {
        let (hole, claims) = (Hole::middle(owner), self.claims[owner]);
        match self.holes[hole.index()] {
            _ if !game.kasi && claims == BySide::default() => Ok(Kasi::default()),
            _ if !game.kasi => Err(msg!("position-claim-without-kasi", hole = hole)),
            None | Some(0) => Err(msg!("position-kasi-empty", hole = hole)),
            Some(seeds) => Ok(Kasi { seeds, claims }),
        }
    }

    fn check_blind_holes(&self, game: &Pallankuli, side: Side) -> Result<(), Message> {
        let mut row = Hole::row(side).filter(|hole| !game.is_kasi(*hole));
        let is_open = |hole: &Hole| self.holes[hole.index()].is_some();
        let Some(last_open) = row.rfind(is_open) else {
            return Err(msg!("position-row-blind", side = GameKind::Pallankuli.side_title(side)));
        };
        row.find(|hole| !is_open(hole)).map_or(Ok(()), |blind| {
            Err(msg!("position-blind-before-open", blind = blind, open = last_open))
        })
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Self {
        let Position { reserves, mover, opener, .. } = *position;
        let holes = std::array::from_fn(|index| position.seeds(Hole::from_index(index as u8)));
        let claims = BySide::from_fn(|owner| position.claims(Hole::middle(owner)));
        Self { holes, claims, reserves, mover, opener }
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |hole: Hole| {
            let mut cell =
                self.holes[hole.index()].map_or("x".to_owned(), |seeds| seeds.to_string());
            let claimants = Side::BOTH.into_iter().filter(|side| self.claims[hole.owner()][*side]);
            if hole.is_middle() {
                cell.extend(claimants.map(|side| letter(side).to_ascii_lowercase()));
            }
            cell
        };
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

        let (mut holes, mut claims) = ([None; Hole::COUNT], BySide([BySide::default(); 2]));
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
            for (hole, mut cell) in Hole::row(side).zip(row.split(',').map(str::trim)) {
                if hole.is_middle() {
                    (cell, claims[side]) = split_claims(cell);
                }
                holes[hole.index()] =
                    if cell.eq_ignore_ascii_case("x") { None } else { Some(seeds(cell)?) };
            }
        }
        let reserves = BySide([seeds(south_reserve)?, seeds(north_reserve)?]);
        Ok(Self { holes, claims, reserves, mover: side(mover)?, opener: side(opener)? })
    }
}

/// Parts a cell such as `14sn` into its seeds and who has claimed it.
fn split_claims(mut cell: &str) -> (&str, BySide<bool>) {
    let mut claims = BySide([false; 2]);
    while let Some((rest, last)) = cell.split_at_checked(cell.len().saturating_sub(1))
        && let Some(side) = side_of_letter(last).filter(|side| !rest.is_empty() && !claims[*side])
    {
        (cell, claims[side]) = (rest, true);
    }
    (cell, claims)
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
