//! What follows a sowing: the turn changes hands, or the round ends and the next is dealt.

use std::hint::select_unpredictable;

use super::board::{Board, Layout};
use super::{COW, CowGoesTo, Event, Hole, Pallankuli, Position, RoundEnd};
use crate::rules::{BySide, Side};

impl Pallankuli {
    /// After a sowing: gives the move to whoever is next, or says why the round is over.
    #[inline]
    pub(crate) fn hand_over(
        &self,
        position: &mut Position,
        observer: &mut impl FnMut(Event),
    ) -> Option<RoundEnd> {
        self.offer_move(position, !position.mover, observer)
    }

    #[inline]
    pub(super) fn offer_move(
        &self,
        position: &mut Position,
        side: Side,
        observer: &mut impl FnMut(Event),
    ) -> Option<RoundEnd> {
        let has_no_seeds = position.board.row(side) == 0;
        if position.board.is_empty() {
            return Some(RoundEnd::BoardEmpty);
        } else if self.empty_row_ends_round && has_no_seeds {
            return Some(RoundEnd::RowEmpty(side));
        } else if has_no_seeds {
            observer(Event::Pass { side });
        }
        position.mover = select_unpredictable(has_no_seeds, !side, side);
        None
    }

    /// What each player gets of the seeds left on the board when the round ends.
    #[inline]
    pub(crate) fn shares(position: &Position, why: RoundEnd) -> BySide<u8> {
        let rows = BySide::from_fn(|side| position.board.row_total(side));
        match why {
            RoundEnd::BoardEmpty | RoundEnd::RowEmpty(_) => rows,
            RoundEnd::Repetition => {
                let left = rows[Side::First] + rows[Side::Second];
                BySide::from_fn(
                    |side| if side == position.opener { left / 2 } else { left.div_ceil(2) },
                )
            }
        }
    }

    /// Clears the board, then deals the next round unless the game is over.
    pub(super) fn end_round(
        &self,
        position: &mut Position,
        why: RoundEnd,
        observer: &mut impl FnMut(Event),
    ) {
        let shares = Self::shares(position, why);
        let reserves = BySide::from_fn(|side| position.reserves[side] + shares[side]);
        let round = position.round;
        observer(Event::RoundEnd { why, round, shares, reserves });
        if self.ends_after(round, reserves) {
            *position = Position { board: Board::default(), reserves, ..*position };
        } else {
            *position = self.deal(reserves, !position.opener, round.saturating_add(1), observer);
        }
    }

    /// Whether the game is over when `round` ends with these reserves.
    pub(crate) fn ends_after(&self, round: u32, reserves: BySide<u8>) -> bool {
        reserves.0.iter().any(|reserve| *reserve < self.seeds)
            || self.rounds.is_some_and(|rounds| round >= u32::from(rounds))
    }

    /// The start of a round before which South had `south` seeds. Each side must be able to fill a
    /// hole.
    pub(crate) fn round_start(&self, south: u8, opener: Side, round: u32) -> Position {
        self.deal(BySide([south, self.total_seeds() - south]), opener, round, &mut |_| {})
    }

    fn deal(
        &self,
        mut reserves: BySide<u8>,
        opener: Side,
        round: u32,
        observer: &mut impl FnMut(Event),
    ) -> Position {
        let layout =
            Layout(BySide::from_fn(|side| reserves[side].div_ceil(self.seeds).min(Hole::ROW)));
        let mut board = Board::default();
        for owner in Side::BOTH {
            let mut left = reserves[owner];
            for hole in Hole::row(owner) {
                let seeds = left.min(self.seeds);
                left -= seeds;
                observer(Event::Deal { hole, seeds });
                if seeds == COW && self.cow != CowGoesTo::Nobody {
                    observer(Event::Cow { hole, to: owner });
                } else {
                    board.put(hole, seeds);
                    reserves[owner] -= seeds;
                }
            }
        }
        Position { board, layout, reserves, mover: opener, opener, round }
    }
}
